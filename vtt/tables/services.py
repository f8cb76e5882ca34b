"""Every change to who may sit where. Callers bring the lock and tell the open sockets."""

import re
from itertools import count

from django.db import transaction

from rules.engine.errors import Refused
from vtt.accounts.models import User
from vtt.accounts.names import folded
from vtt.keys import new_key
from vtt.tables.models import Seat, Table

MAX_SEATS = 30
MAX_WAITING = 12
MAX_CO_GMS = 4
GM_NAMES = re.compile(r"(co\W?)?gm( ?\d+)?")


class SeatingError(Refused):
    """A refusal, in words for the person refused."""


@transaction.atomic
def create_table(owner: User, name: str, game: str) -> Table:
    """A table with its GM's seat, its spectators' seat, and both links switched on."""
    table = Table.objects.create(owner=owner, name=name, game=game, join_key=new_key())
    table.seats.create(role=Seat.Role.GM, name="GM", user=owner)
    table.seats.create(role=Seat.Role.SPECTATOR, name="Spectators", key=new_key())
    return table


def knock(table: Table, name: str) -> Seat:
    """A player's seat that waits for the GM to let it in."""
    players = table.seats.filter(role=Seat.Role.PLAYER).exclude(status=Seat.Status.REMOVED)
    if players.count() >= MAX_SEATS:
        raise SeatingError(f"This table is full: it seats {MAX_SEATS} players.")
    if players.filter(status=Seat.Status.WAITING).count() >= MAX_WAITING:
        raise SeatingError(
            f"{MAX_WAITING} people are already waiting. Try again once the GM has let them in."
        )
    if GM_NAMES.fullmatch(folded(name)):
        raise SeatingError(f"“{name}” is kept for those who run the table. Choose another.")
    if folded(name) in _names_at(table):
        raise SeatingError(
            f"Somebody at this table is already called {name}. Choose another name or, if"
            " that is you, ask the GM for your personal link."
        )
    return table.seats.create(
        role=Seat.Role.PLAYER, status=Seat.Status.WAITING, name=name, key=new_key()
    )


def seat_co_gm(table: Table) -> Seat:
    """A second GM's seat, reached by its personal link."""
    co_gms = table.seats.filter(role=Seat.Role.GM, user=None, status=Seat.Status.SEATED).count()
    if co_gms >= MAX_CO_GMS:
        raise SeatingError(f"A table has at most {MAX_CO_GMS} co-GMs.")
    taken = _names_at(table)
    names = (f"Co-GM {number}" if number > 1 else "Co-GM" for number in count(1))
    name = next(each for each in names if folded(each) not in taken)
    return table.seats.create(role=Seat.Role.GM, name=name, key=new_key())


def _names_at(table: Table) -> set[str]:
    return {folded(seat.name) for seat in table.seats.exclude(status=Seat.Status.REMOVED)}


def hand_over(table: Table, owner: User) -> None:
    """Give the table to another account. Its last owner knew the co-GMs' links, so they end."""
    table.seats.filter(role=Seat.Role.GM).update(key=None)
    table.seats.filter(user=table.owner_id).update(user=owner)
    table.owner = owner
    table.save(update_fields=["owner"])


def admit(seat: Seat) -> None:
    _refuse_removed(seat)
    seat.status = Seat.Status.SEATED
    seat.save(update_fields=["status"])


def remove(seat: Seat) -> None:
    """Turn a seat away for good. Its row stays, because the log names it."""
    _refuse_owner(seat)
    if seat.role == Seat.Role.SPECTATOR:
        raise SeatingError("Spectators share one seat. Switch their link off instead.")
    seat.status, seat.key = Seat.Status.REMOVED, None
    seat.save(update_fields=["status", "key"])


def reissue(seat: Seat) -> None:
    """Give the seat a new link. The old one, and every browser that used it, loses access."""
    _refuse_owner(seat)
    _refuse_removed(seat)
    seat.key = new_key()
    seat.save(update_fields=["key"])


def switch_off(seat: Seat) -> None:
    """Shut everyone out of the seat until its link is reissued."""
    _refuse_owner(seat)
    seat.key = None
    seat.save(update_fields=["key"])


def replace_join_link(table: Table) -> None:
    table.join_key = new_key()
    table.save(update_fields=["join_key"])


def switch_off_join_link(table: Table) -> None:
    table.join_key = None
    table.save(update_fields=["join_key"])


def rename(table: Table, name: str) -> None:
    table.name = name
    table.save(update_fields=["name"])


def _refuse_owner(seat: Seat) -> None:
    if seat.user_id is not None:
        raise SeatingError("That seat belongs to the table's owner.")


def _refuse_removed(seat: Seat) -> None:
    if seat.status == Seat.Status.REMOVED:
        raise SeatingError(f"{seat.name} was removed, and can join again by the players' link.")

"""Who sits at the table, who plays whom, and the links that lead there."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.inputs import plain_text
from vtt.play.models import Character
from vtt.play.orders.base import Order
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables import services
from vtt.tables.models import Seat


class _AboutSeat(Order, frozen=True, kw_only=True):
    seat: UUID

    def change(self, seat: Seat) -> None:
        raise NotImplementedError

    def apply(self, draft: Draft, seat: Seat) -> None:
        subject = Seat.objects.filter(table=seat.table_id, id=self.seat).first()
        if subject is None:
            raise Refused("There is no such seat.")
        self.change(subject)
        draft.stale = True


class Admit(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.admit(seat)


class RemoveSeat(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.remove(seat)
        seat.characters.clear()


class ReissueLink(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.reissue(seat)


class SwitchOffLink(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.switch_off(seat)


class AddCoGm(Order, frozen=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        services.seat_co_gm(draft.now.table)
        draft.stale = True


class SetJoinLink(Order, frozen=True, kw_only=True):
    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        change = services.replace_join_link if self.on else services.switch_off_join_link
        change(draft.now.table)


class RenameTable(Order, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=100)]

    def apply(self, draft: Draft, seat: Seat) -> None:
        if not (name := plain_text(self.name)):
            raise Refused("Give the table a name.")
        services.rename(seat.table, name)
        draft.stale = True


class Assign(Order, frozen=True, kw_only=True):
    """Give a character to a seat, or to nobody. A player may claim a free one, or let theirs go."""

    character: str
    seat: str = ""

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        owner = tabletop.owners.get(self.character)
        return self.seat == player.id.hex or (not self.seat and owner == player.id)

    def apply(self, draft: Draft, seat: Seat) -> None:
        character = draft.now.situation.find(self.character)
        if character is None or not character.in_party or draft.now.state.conceals(character):
            raise Refused("A seat can be given only a member of the party, on this scene.")
        holder = draft.now.player_of(character.id)
        if seat.role == Seat.Role.PLAYER and holder and holder != seat:
            raise Refused(f"{holder.name} has just taken {character.name}.")
        player = next((each for each in draft.now.players if each.id.hex == self.seat), None)
        if self.seat and player is None:
            raise Refused("They are no longer at the table.")
        Character.objects.filter(table=seat.table_id, key=character.id).update(seat=player)
        draft.stale = True
        who = player.name if player else "Nobody"
        draft.tell(Event(text=f"{who} plays {character.name}.", tone=Tone.MINOR))

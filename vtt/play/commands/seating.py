"""Who sits at the table, who plays whom, and the links that lead there."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.inputs import plain_text
from vtt.play.commands.base import (
    TableCommand,
    replacing,
    table_command,
)
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character
from vtt.tables import services
from vtt.tables.models import Seat


class _AboutSeat(TableCommand, frozen=True, kw_only=True):
    seat: UUID

    def change(self, seat: Seat) -> None:
        raise NotImplementedError

    def apply(self, draft: Draft, seat: Seat) -> None:
        subject = Seat.objects.filter(table=seat.table_id, id=self.seat).first()
        if subject is None:
            raise Refused("There is no such seat.")
        self.change(subject)
        draft.stale = True


@table_command("admit")
class Admit(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.admit(seat)


@table_command("remove_seat")
class RemoveSeat(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.remove(seat)
        seat.characters.clear()


@table_command("reissue_link")
class ReissueLink(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.reissue(seat)


@table_command("switch_off_link")
class SwitchOffLink(_AboutSeat, frozen=True):
    def change(self, seat: Seat) -> None:
        services.switch_off(seat)


@table_command("add_co_gm")
class AddCoGm(TableCommand, frozen=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        services.seat_co_gm(draft.now.table)
        draft.stale = True


@table_command("set_join_link")
class SetJoinLink(TableCommand, frozen=True, kw_only=True):
    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        change = services.replace_join_link if self.on else services.switch_off_join_link
        change(draft.now.table)


@table_command("rename_table")
class RenameTable(TableCommand, frozen=True, kw_only=True):
    name: Annotated[str, Meta(max_length=100)]
    seen: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        if not (name := plain_text(self.name)):
            raise Refused("Give the table a name.")
        services.rename(seat.table, replacing(draft.now.table.name, name, self.seen, "the name"))
        draft.stale = True


@table_command("assign")
class Assign(TableCommand, frozen=True, kw_only=True):
    """Give a character to a seat, or to nobody. A player may claim a free one, or let theirs go."""

    character: str
    seat: str = ""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        holder = table.player_of(self.character)
        return self.seat == player.id.hex or (not self.seat and holder == player)

    def apply(self, draft: Draft, seat: Seat) -> None:
        member = draft.now.index.party.get(self.character)
        if member is None:
            raise Refused("A seat can be given only a member of the party.")
        holder = draft.now.player_of(member.key)
        if draft.player and holder and holder != seat:
            raise Refused(f"{holder.name} has just taken {member.name}.")
        player = next((each for each in draft.now.players if each.id.hex == self.seat), None)
        if self.seat and player is None:
            raise Refused("They are no longer at the table.")
        Character.objects.filter(id=member.row_id).update(seat=player)
        draft.stale = True
        who = player.name if player else "Nobody"
        draft.tell(Event(text=f"{who} plays {member.name}.", tone=Tone.MINOR))

"""A character from a file comes to the table."""

from rules.engine.commands import CreateCharacter
from rules.engine.commands.bringing import Arrival, Bring
from rules.engine.errors import Refused
from rules.engine.state import Side
from rules.games import GAMES
from vtt.library import files
from vtt.play.models import Character
from vtt.play.orders.base import Order
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables.models import Seat


class _Import(Order, frozen=True, kw_only=True):
    arrival: Arrival
    notes: str
    scene: str | None

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        may_create = CreateCharacter(name=self.arrival.name).open_to(tabletop.characters_of(player))
        return may_create and self.arrival.side is Side.PARTY and not self.scene

    def apply(self, draft: Draft, seat: Seat) -> None:
        player = seat if seat.role == Seat.Role.PLAYER else None
        if player and draft.now.on_hold:
            raise Refused("The GM has paused the game.")
        draft.run(Bring(arrivals=(self.arrival,), scene=self.scene))
        made = draft.now.data["characters"].keys() - draft.before.data["characters"].keys()
        rows = Character.objects.filter(table=seat.table_id, key__in=made)
        rows.update(seat=player, notes=self.notes)
        draft.stale = True


def import_character(seat: Seat, data: bytes, side: Side, scene: str | None) -> Order:
    """The file is read here, before the table is locked."""
    character, notes = files.read(GAMES[seat.table.game], data)
    return _Import(arrival=character.arriving(side), notes=notes, scene=scene)

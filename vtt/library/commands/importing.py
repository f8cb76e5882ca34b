"""Importing a character from a file."""

from rules.engine.commands.arriving import Arrival, Bring
from rules.engine.state import Side
from rules.games import GAMES
from vtt.library import files
from vtt.play.commands.characters import NewCharacter
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.tables.models import Seat


class ImportCharacter(NewCharacter, frozen=True, kw_only=True):
    """No seat can send this by name, because only the server may vouch for the sheet."""

    arrival: Arrival
    notes: str

    @classmethod
    def from_file(cls, seat: Seat, data: bytes, side: Side) -> "ImportCharacter":
        """The file is read here, before the table is locked."""
        character, notes = files.read(GAMES[seat.table.game], data)
        return cls(arrival=character.arriving(side), notes=notes)

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return super().open_to(player, table) and self.arrival.side is Side.PARTY

    def apply(self, draft: Draft, seat: Seat) -> None:
        self.make(draft, Bring(arrivals=(self.arrival,)), self.notes)

"""Importing a character from a file."""

from rules.engine.events import Event
from rules.engine.state import Side
from rules.games import GAMES
from vtt.library import copying, files
from vtt.library.portable import AnyPlaced
from vtt.play.commands.characters import NewCharacter
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.tables.models import Seat


class ImportCharacter(NewCharacter, frozen=True, kw_only=True):
    """No seat can send this by name, because only the server may vouch for the sheet."""

    character: AnyPlaced
    remarks: list[str]

    @classmethod
    def from_file(cls, seat: Seat, data: bytes, side: Side) -> "ImportCharacter":
        """The file is read here, before the table is locked."""
        character, remarks = files.read(GAMES[seat.table.game], data, side)
        if character.own_actions and seat.role != Seat.Role.GM:
            names = (each.changes.get("name", each.base) for each in character.own_actions)
            remarks.append(f"Only a GM can bring in custom actions: {', '.join(names)}.")
            character.own_actions = []
        return cls(character=character.placed(side), remarks=remarks)

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return super().open_to(player, table) and self.character.side is Side.PARTY

    def make(self, draft: Draft, scene: str) -> None:
        copying.bring(draft, scene, [self.character])
        remarks = list(self.remarks)
        if unknown := draft.now.game.unknown_keys(self.character.sheet):
            names = ", ".join(path.partition(".")[2][:40] for path in unknown)
            remarks.append(f"What this table’s rules lack is kept unseen: {names}.")
        if remarks:
            text = " ".join([f"{self.character.name} is imported, with changes.", *remarks])
            draft.say(Event(text=text, secret=True), readers=[draft.player] if draft.player else [])

"""One scene as one seat sees it, who may know more of their own characters than others do."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from rules.engine.state import AnyCharacter
from vtt.play.loaded import LoadedTable
from vtt.play.view_builder import ViewBuilder
from vtt.tables.models import Seat


class Viewer(ViewBuilder):
    def __init__(self, table: LoadedTable, key: str, seat: Seat) -> None:
        super().__init__(table, key, seat.role == Seat.Role.GM)
        self.own_seat = seat

    def plays(self, character: AnyCharacter) -> bool:
        return self.is_gm or self.table.player_of(character.id) == self.own_seat

    def knows_readied(self, character: AnyCharacter) -> bool:
        return super().knows_readied(character) or self.plays(character)

    def character(self, key: str) -> AnyCharacter:
        """The character with this key. A concealed one gives the same 404 as an unknown key."""
        character = self.state.characters.get(key)
        if character is None or not self.sees(character):
            raise Http404
        if self.off_scene and not self.plays(character):
            raise Http404
        return character

    def actor(self, key: str) -> AnyCharacter:
        character = self.character(key)
        if not self.plays(character):
            raise PermissionDenied
        return character

    def actor_on_a_scene(self, key: str) -> AnyCharacter:
        """Someone who is on no scene has a sheet, but no actions."""
        if self.off_scene:
            raise Http404
        return self.actor(key)

from django.db.models import QuerySet
from django.db.models.fields.json import KT

from rules.engine.commands import SetPortrait
from vtt.maps.models import Picture
from vtt.play import loading
from vtt.play.commands.base import (
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character, LogEntry, Scene
from vtt.tables.models import Seat, Table


@table_command("drop_portrait")
class DropPortrait(TableCommand, frozen=True, kw_only=True):
    character: str

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return self.character in table.characters_of(player.id)

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.run(SetPortrait(character=self.character, picture=""))


@table_command("delete_unused_pictures")
class DeleteUnusedPictures(TableCommand, frozen=True, kw_only=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        unused_pictures(draft.now.table).delete()
        draft.mark_changed("pictures")


def unused_pictures(table: Table) -> QuerySet[Picture]:
    """Kept until the GM says otherwise, for undo and for replays."""
    scenes = Scene.objects.filter(table=table, removed=False)
    cast = Character.objects.filter(table=table, removed=False, token__scene__removed=False)
    backdrops = filter(None, scenes.values_list("board__backdrop", flat=True))
    used = [backdrop["picture"] for backdrop in backdrops]
    used += [data["portrait"] for data in cast.values_list("data", flat=True)]
    used += [each.picture for each in loading.current(table.id).game.content if each.picture]
    spoken = LogEntry.objects.filter(table=table, speech__isnull=False).order_by()
    used += filter(None, spoken.values_list(KT("speech__portrait"), flat=True).distinct())
    return Picture.objects.filter(table=table).exclude(key__in=used)

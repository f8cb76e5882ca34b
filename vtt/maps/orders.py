from django.db.models import QuerySet

from rules.engine.commands.scenes import SetPortrait
from vtt.maps.models import Picture
from vtt.play.orders.base import Order
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables.models import Seat


class DropPortrait(Order, frozen=True, kw_only=True):
    character: str

    def open_to(self, player: Seat, tabletop: Tabletop) -> bool:
        return self.character in tabletop.characters_of(player)

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.run(SetPortrait(character=self.character, picture=""))


class DeleteUnusedPictures(Order, frozen=True, kw_only=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        unused_pictures(draft.now).delete()


def unused_pictures(tabletop: Tabletop) -> QuerySet[Picture]:
    """Kept until the GM says otherwise, for undo and for replays."""
    state = tabletop.state
    used = [scene.backdrop.picture for scene in state.scenes.values() if scene.backdrop]
    used += [character.portrait for character in state.characters.values()]
    return Picture.objects.filter(table=tabletop.table).exclude(key__in=used)

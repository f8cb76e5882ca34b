"""The GM puts out piles and chests, and fills them, the stash, a shop or a foe's pockets."""

import copy
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import lots, piles, reaching, transfers
from rules.engine.board import Scene
from rules.engine.commands.base import AboutCharacter, command
from rules.engine.commands.editing import SetValue
from rules.engine.commands.scenes import SceneEdit
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Coordinate, Point
from rules.engine.inputs import one_line
from rules.engine.items import MAX_COUNT, Item, Pile, Store
from rules.engine.lots import Lot, amount
from rules.engine.play import AnyPlay
from rules.engine.rows import with_ids
from rules.engine.slots import Slot
from rules.engine.state import Character
from rules.engine.transfers import Holder, title

EDITABLE = ("name", "count", "description", "price")


def _pile(play: AnyPlay, key: str) -> Pile:
    if not isinstance(found := reaching.holder(play, key), Pile):
        raise Refused("That is no longer there.")
    return found


@command("add_pile")
class AddPile(SceneEdit, frozen=True, kw_only=True):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
    """Chosen by the screen, which then opens it."""
    x: Coordinate
    y: Coordinate
    chest: bool = False
    secret: bool = False

    def change(self, play: AnyPlay, scene: Scene) -> str:
        if reaching.holder(play, self.key):
            raise Refused("That is already there.")
        at = scene.clamp(Point(self.x, self.y))
        piles.add(play, at, chest=self.chest, secret=self.secret).id = self.key
        return "Place a chest" if self.chest else "Place a pile"


@command("move_pile")
class MovePile(SceneEdit, frozen=True, kw_only=True):
    pile: str
    x: Coordinate
    y: Coordinate

    def change(self, play: AnyPlay, scene: Scene) -> str:
        pile = _pile(play, self.pile)
        pile.at = scene.clamp(Point(self.x, self.y))
        return f"Move {pile.title}"


@command("remove_pile")
class RemovePile(SceneEdit, frozen=True, kw_only=True):
    pile: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        piles.remove(play, pile := _pile(play, self.pile))
        return f"Remove {pile.title}"


@command("set_store")
class SetStore(SceneEdit, frozen=True, kw_only=True):
    """Change one field of a pile or the stash or, with `item`, of a row that anyone holds."""

    holder: str
    item: str = ""
    path: str
    value: str = ""
    seen: str | None = None

    def change(self, play: AnyPlay, scene: Scene) -> str:
        holder = reaching.existing(play, self.holder)
        row = Lot.named(play, holder, self.item).row if self.item else None
        if self.path not in EDITABLE if row else not isinstance(holder, Store):
            raise Refused("That cannot be changed here.")
        slot = Slot.at(row or holder, self.path)
        edit = SetValue(path=self.path, value=self.value, seen=self.seen).change(play, slot)
        if row and not row.count:
            raise Refused("How many: enter 1 or more, or remove the row.")
        text = f"{row.name if row else title(holder)}: {edit or f'{slot.label} changed'}"
        if edit and holder is play.state.stash:
            play.tell(f"{text[0].upper()}{text[1:]}.", tone=Tone.MINOR)
        return text


@command("stock_item")
class StockItem(SceneEdit, frozen=True, kw_only=True):
    """Make a thing, from the table's content or else, in the last item list, from a bare name."""

    entry: Annotated[str, Meta(max_length=100)]
    """An entry's id or name."""
    kind: str = ""
    to: str = ""
    at: Point | None = None
    """In place of `to`: whatever lies on this square, or a new pile there."""
    count: Annotated[int, Meta(ge=0, le=MAX_COUNT)] = 0
    price: Annotated[int, Meta(ge=0, le=MAX_COUNT)] = 0
    """Unless they are 0, these two stand in place of the entry's own."""

    def change(self, play: AnyPlay, scene: Scene) -> str:
        holder = self._holder(play)
        goes_to, item, is_single = self._made(play)
        count, item.price = self.count or item.count, self.price or item.price
        what = amount(play, item, count)
        text = f"The GM adds {what} to {title(holder)}."
        for_sale = isinstance(holder, Character) and not holder.in_party and item.price
        together = for_sale or not is_single or transfers.stacks_in(play.game, holder, item)
        for each in [count] if together else [1] * count:
            made = with_ids(replace(copy.deepcopy(item), count=each), play.tape.new_id)
            transfers.add(play, made, goes_to, holder)
        lots.tell(play, text, None, holder, what, tone=Tone.MINOR)
        return text.removesuffix(".")

    def _holder(self, play: AnyPlay) -> Holder:
        if self.at is None:
            return reaching.existing(play, self.to)
        square = play.board.clamp(self.at)
        there = (each for each in play.board.piles if each.at == square)
        return next(there, None) or piles.add(play, square)

    def _made(self, play: AnyPlay) -> tuple[str, Item, bool]:
        """Its list, the thing, and whether it is one of the game's that comes singly."""
        game = play.game
        for kind in game.entry_kinds.values():
            is_wanted = kind.goes_to in game.item_lists and self.kind in ("", kind.key)
            if is_wanted and (entry := game.content.find(kind, self.entry)):
                item = entry.copy()
                return kind.goes_to, item, item.count == 1
        name = one_line(self.entry)
        if self.kind or not game.item_lists:
            raise Refused("That is not an item.")
        if not 0 < len(name) <= 60:
            raise Refused("Name the thing, in at most 60 characters.")
        goes_to, row_type = list(game.item_lists.items())[-1]
        return goes_to, row_type(name=name), False


@command("discard_item")
class DiscardItem(SceneEdit, frozen=True, kw_only=True):
    """It waits for the scene's open action, which may be using the row."""

    interleaves: ClassVar[bool] = False

    holder: str
    item: str

    def change(self, play: AnyPlay, scene: Scene) -> str:
        lot = Lot.named(play, reaching.existing(play, self.holder), self.item)
        if lot.row is None:
            raise Refused("That is not an item.")
        text = f"The GM removes {amount(play, lot.row, lot.count)} from {title(lot.source)}."
        transfers.take_out(play, lot.row, lot.source, lot.count)
        lots.tell(play, text, lot.source, lot.source, tone=Tone.MINOR)
        return text.removesuffix(".")


@command("set_shop")
class SetShop(AboutCharacter, SceneEdit, frozen=True, kw_only=True):
    sells: bool

    def change(self, play: AnyPlay, scene: Scene) -> str:
        seller = play.character(self.character)
        if self.sells and seller.in_party:
            raise Refused("Only someone outside the party can keep a shop.")
        seller.sells = self.sells
        return f"{seller} {'opens' if self.sells else 'shuts'} a shop"

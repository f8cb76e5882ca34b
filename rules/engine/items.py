"""Things that are carried, and the places where they lie when nobody carries them."""

from typing import Annotated, Any

from msgspec import Meta

from rules.engine.abilities import Abilities
from rules.engine.grids import Point
from rules.engine.layout import Folded, HiddenIf
from rules.engine.lights import Shines
from rules.engine.rows import Row

MAX_COUNT = 1_000_000
STASH = "stash"
"""The id of the party's stash, whose coins are the party's purse."""


class Item(Row, kw_only=True):
    """Each game's weapons and gear subclass it, with their own fields."""

    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)] = "Item"
    count: Annotated[int, Meta(title="How many", ge=0, le=MAX_COUNT)] = 1
    description: Annotated[str, Meta(title="Description", max_length=2000)] = ""
    price: Annotated[int, Meta(title="Price of one", ge=0, le=MAX_COUNT)] = 0
    """In the game's `coin`."""
    light: Shines = 0
    lit: Annotated[bool, Meta(title="Lit"), HiddenIf(light=(0,)), Folded()] = False
    """In a stack, only one burns."""
    abilities: Abilities = []

    @property
    def glow(self) -> int:
        """How many squares it lights just now."""
        return self.light if self.lit and self.count else 0

    @property
    def in_use(self) -> bool:
        """Whether its abilities can be used. A game says no for a stowed or broken weapon."""
        return True


class Stowed(Item, kw_only=True):
    """An item that is on no sheet. A store holds those of any game."""

    goes_to: str
    """Which of the game's `item_lists` it belongs in."""
    own: dict[str, Any] = {}
    """The game's own fields, as plain data."""


class Store(Row, kw_only=True):
    items: list[Stowed] = []
    coins: Annotated[int, Meta(title="Coins", ge=0, le=MAX_COUNT)] = 0


class Pile(Store, kw_only=True):
    """Things on one square of a scene."""

    at: Point
    name: Annotated[str, Meta(title="Name", max_length=60)] = ""
    chest: bool = False
    """A chest stays when it is emptied, and what is dropped on its square stays outside it."""
    locked: Annotated[bool, Meta(title="Locked")] = False
    secret: Annotated[bool, Meta(title="Secret")] = False
    left_by_party: dict[str, int] = {}
    """How many of each name, or of no name for coins. Taking them back is no find."""

    @property
    def title(self) -> str:
        return self.name or ("Chest" if self.chest else "Pile")

"""What a game tells the table to show. Any text here may mention characters."""

from enum import StrEnum
from fractions import Fraction

from msgspec import Struct

from rules.engine.events import Modifier
from rules.engine.state import AnyCharacter


class Pool(Struct, frozen=True):
    """A number that is spent or lost. `path` names its field in the sheet, with dots."""

    label: str
    path: str
    value: int
    maximum: int
    maximum_path: str = ""
    """The path of the maximum's field, by which a boss's part gets a maximum of its own."""


class Check(Struct, frozen=True):
    """Something on a sheet that can be rolled with one click."""

    id: str
    label: str
    value: str = ""


class Badge(Struct, frozen=True):
    """A state that follows from the sheet, and is shown like a condition."""

    title: str
    icon: str


class Held(Struct, frozen=True):
    """Something that a character keeps for later, other than a readied action."""

    text: str
    action: str
    """The id of the action that uses it."""


class Layout(StrEnum):
    ORDER = "order"
    """An entry for each item, in the order of play."""
    TOKENS = "tokens"
    """Discs, `count` of each item: what is in a bag."""
    METERS = "meters"
    """A bar for each item: `count` of `maximum`."""
    FACTS = "facts"
    """A compact list of labels and details."""

    @property
    def is_turn_order(self) -> bool:
        """Whether a seat sees it in the strip over the board, and not beside the roster."""
        return self in (Layout.ORDER, Layout.TOKENS)


class Item(Struct, frozen=True, kw_only=True):
    label: str
    detail: str = ""
    character: str | None = None
    """An id. The item is left out for anyone who may not know of that character."""
    count: int = 1
    maximum: int = 0
    current: bool = False
    spent: bool = False
    hostile: bool = False
    gm_only: bool = False
    aside: str = ""
    """A further detail, for the GM alone."""

    @classmethod
    def in_order(
        cls, character: AnyCharacter, figure: str, *, current: bool, spent: bool, note: str = ""
    ) -> "Item":
        """A row of a turn order. The figure is as secret as the sheet; a note is shown to all."""
        return cls(
            label=str(character),
            character=character.id,
            detail=note or (figure if character.sheet_known else ""),
            aside="" if character.sheet_known else figure,
            current=current,
            spent=spent,
            hostile=character.is_foe,
        )


class Panel(Struct, frozen=True, kw_only=True):
    title: str
    layout: Layout
    items: tuple[Item, ...]


class Fact(Struct, frozen=True):
    """A line of an action's forecast, shown to those who may see the sheets that it `reads`."""

    label: str
    value: str
    reads: tuple[AnyCharacter, ...] = ()

    @classmethod
    def of(cls, modifier: Modifier, *reads: AnyCharacter) -> "Fact":
        return cls(modifier.label, f"{modifier.value:+}", reads)

    @classmethod
    def chance(cls, label: str, chance: Fraction, *reads: AnyCharacter) -> "Fact":
        return cls(label, f"{float(chance):.1%}", reads)

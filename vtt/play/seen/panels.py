"""What stands beside the board: the roster's cards, the game's panels and the clocks."""

from msgspec import Struct

from rules.engine.display import Layout, Pool


class MarkSeen(Struct, frozen=True, kw_only=True):
    title: str
    detail: str = ""
    id: str = ""
    """Empty for a state that follows from the sheet, and so cannot be taken off."""
    secret: bool = False
    summary: str = ""
    """What the condition does."""
    icon: str = ""


class CardSeen(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    initials: str
    side: str
    colour: str
    portrait: str
    player: str
    pools: tuple[Pool, ...]
    health_word: str
    marks: tuple[MarkSeen, ...]
    readied: str
    down: bool
    acting: bool
    hidden: bool
    height: str = ""
    """How far above the ground they are, with its unit. Empty on the ground."""
    icon: str = ""


class ItemSeen(Struct, frozen=True, kw_only=True):
    label: str
    detail: str
    character: str | None
    count: int
    maximum: int
    current: bool
    spent: bool
    colour: str
    secret: bool


class PanelSeen(Struct, frozen=True, kw_only=True):
    title: str
    layout: Layout
    items: tuple[ItemSeen, ...]


class ProgressSeen(Struct, frozen=True, kw_only=True):
    """A progress clock."""

    id: str
    name: str
    segments: int
    filled: int
    secret: bool

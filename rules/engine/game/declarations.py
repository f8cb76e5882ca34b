"""What a game declares besides its actions: creatures, samples and the GM's controls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic

from rules.engine.grids import Point
from rules.engine.inputs import AnyInput, Values
from rules.engine.packs import Loaded
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.regions import Region
from rules.engine.scenery import Plan
from rules.engine.state import H, L, S, Side, W


@dataclass(frozen=True)
class Creature(Generic[S]):
    """A ready-made character. Each one on a table gets its own copy of the sheet."""

    name: str
    sheet: S
    size: int = 1
    icon: str = ""


@dataclass(frozen=True)
class Imported(Creature[S]):
    """A character from another program's file."""

    notes: str = ""
    """Text that has no place on the sheet, for the character's private notes."""
    remarks: tuple[str, ...] = ()
    """A sentence for each thing that could not be carried over as it was."""


@dataclass(frozen=True)
class Role(Generic[S]):
    creature: Creature[S]
    side: Side
    at: Point
    hidden: bool = False


@dataclass(frozen=True, kw_only=True)
class Sample(Generic[S, W, L]):
    id: str
    title: str
    opening: str
    """A sentence or two to set the scene."""
    cast: Sequence[Role[S]]
    columns: int = 20
    rows: int = 14
    plan: Plan = field(default_factory=Plan)
    region: Region | None = None
    """In place of the size and the plan."""
    fight: bool = True
    world: W | None = None
    local: L | None = None
    pack: Loaded | None = None
    """For a game that is taught, the rules and the content that the table starts with."""


@dataclass(frozen=True, kw_only=True)
class Control(Generic[S, W, H, L]):
    """A button of the GM's that belongs to no character: Draw, Rest, Next day."""

    id: str
    label: str
    resolve: Callable[[Play[S, W, H, L], Values], Steps[None]]
    inputs: Sequence[AnyInput] = ()
    hint: str = ""
    primary: bool = False
    """Whether this control moves the fight on when nobody is acting."""
    passes_time: bool = False
    """Whether it calls `play.pass_time`, which only one scene at a time may be doing."""

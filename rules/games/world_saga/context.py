"""What a script's effects leave for the procedure that plays it, or for later effects."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.effects import context
from rules.games.world_saga.house import House
from rules.games.world_saga.local import Local
from rules.games.world_saga.sheet import Armour, Kit, Sheet, Weapon
from rules.games.world_saga.types import Character
from rules.games.world_saga.world import Project, World


class Edge(Struct, frozen=True, kw_only=True):
    """What an attack has going for it or against it."""

    attack: Annotated[int, Meta(title="On the Attack Roll", ge=-20, le=20)] = 0
    defence: Annotated[int, Meta(title="On the Defense Roll", ge=-20, le=20)] = 0
    damage: Annotated[int, Meta(title="On damage", ge=-20, le=20)] = 0
    later: Annotated[int, Meta(title="On each blow after the first", ge=-20, le=20)] = 0
    reach: Annotated[int, Meta(title="Times the range", ge=1, le=9)] = 1
    exposes: Annotated[int, Meta(title="Leaves the target Exposed", ge=0, le=20)] = 0


@dataclass
class Context(context.Context[Sheet, World, House, Local]):
    edges: list[Edge] = field(default_factory=list)
    next_roll: int = 0
    """A modifier to the kill, or to the pursuers' Reflexes."""
    d6: int = 0
    """Dice that are rolled later, for a trap's damage or the prey's Meat."""
    meat: int | None = None
    """How much Meat the prey has, if any was found."""
    hide: int = 0
    toll: int = 0
    """Squares of movement that a Tumble has lost."""
    balked: bool = False
    cleared: bool = False
    """Whether a leap has crossed its gap."""
    chosen: list[Character] = field(default_factory=list)
    """The allies to be Motivated."""
    project: Project | None = None
    item: Weapon | Kit | Armour | None = None

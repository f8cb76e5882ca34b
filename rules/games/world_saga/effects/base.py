"""An effect is one small thing that an outcome does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.errors import Refused
from rules.engine.inputs import AnyInput
from rules.engine.labels import Labelled
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.games.world_saga import supplies
from rules.games.world_saga.sheet import Armour, Kit, Weapon
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import Project

Amount = Annotated[int, Meta(title="Amount", ge=0, le=99)]
Change = Annotated[int, Meta(title="Change", ge=-99, le=99)]
Dice = Annotated[int, Meta(title="Plus so many d6", ge=0, le=9)]
SignedDice = Annotated[int, Meta(title="Plus or minus so many d6", ge=-9, le=9)]


class Who(Labelled):
    ACTOR = "actor", "The actor"
    TARGET = "target", "The target"
    PARTY = "party", "The whole party"


Whom = Annotated[Who, Meta(title="Who")]


class Edge(Struct, frozen=True, kw_only=True):
    """What an attack has going for it or against it."""

    attack: Annotated[int, Meta(title="On the Attack Roll", ge=-20, le=20)] = 0
    defence: Annotated[int, Meta(title="On the Defense Roll", ge=-20, le=20)] = 0
    damage: Annotated[int, Meta(title="On damage", ge=-20, le=20)] = 0
    later: Annotated[int, Meta(title="On each blow after the first", ge=-20, le=20)] = 0
    reach: Annotated[int, Meta(title="Times the range", ge=1, le=9)] = 1
    exposes: Annotated[int, Meta(title="Leaves the target Exposed", ge=0, le=20)] = 0


@dataclass
class Context:
    """One outcome being applied. Some effects leave a note here for the procedure."""

    play: Play
    act: Act
    targets: Sequence[Character]
    die: int = 0
    edges: list[Edge] = field(default_factory=list)
    prey: tuple[int, int, int] | None = None
    """Flat Meat, d6 of Meat, and Hide."""
    penalty: int = 0
    """On the roll that follows."""
    balked: bool = False
    project: Project | None = None
    item: Weapon | Kit | Armour | None = None

    @property
    def actor(self) -> Character:
        return self.act.actor

    @property
    def target(self) -> Character:
        """A custom action can put any effect on an action that is aimed at nobody."""
        if not self.targets:
            raise Refused(f"{self.act.action.name} has no target, and an effect needs one.")
        return self.targets[0]

    def whom(self, who: Who) -> Sequence[Character]:
        if who is Who.PARTY:
            return supplies.mouths(self.play)
        named = [self.actor] if who is Who.ACTOR else self.targets
        return [character for character in named if not character.gone]

    def apply(self, effects: "Sequence[Effect]") -> Steps[None]:
        for effect in effects:
            yield from effect.apply(self)


class Effect(Row, frozen=True):
    """Override `happen`, or `apply` if it rolls or asks."""

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        """What it needs to be told when the action is declared."""
        return ()

    def happen(self, context: Context) -> None:
        raise NotImplementedError

    def apply(self, context: Context) -> Steps[None]:
        self.happen(context)
        yield from ()

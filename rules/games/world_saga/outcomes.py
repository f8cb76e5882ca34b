"""How an action states its Test and its outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.rows import Row
from rules.games.world_saga.effects import AnyEffect
from rules.games.world_saga.terms import Degree, Skill

Effects = Annotated[tuple[AnyEffect, ...], Meta(title="Effects")]


class Basic(Struct, frozen=True, tag="Basic"):
    """Pass or fail."""

    skill: Annotated[Skill, Meta(title="Skill")]


class Complex(Basic, frozen=True, tag="Complex"):
    """A higher die is a better success."""


class Opposed(Basic, frozen=True, tag="Opposed"):
    """Pass or fail, against the target's roll."""

    against: Annotated[Skill, Meta(title="Against")]


class Conflict(Opposed, frozen=True, tag="Conflict"):
    """An Opposed Test with the degrees of a Complex one."""


class Untested(Struct, frozen=True, tag="Untested"):
    pass


class Outcome(Row, frozen=True):
    degree: Annotated[Degree, Meta(title="Result")]
    says: Annotated[str, Meta(title="The log says", max_length=300)] = ""
    effects: Effects = ()
    deceives: Annotated[
        bool, Meta(title="Deceives", description="The table is shown a Success instead.")
    ] = False


Outcomes = Annotated[tuple[Outcome, ...], Meta(title="Outcomes")]


@dataclass(frozen=True)
class _OutcomeOf:
    degree: Degree

    def __call__(self, *parts: str | AnyEffect, deceives: bool = False) -> Outcome:
        says = " ".join(part for part in parts if isinstance(part, str))
        return Outcome(
            self.degree, says, tuple(p for p in parts if not isinstance(p, str)), deceives
        )


fumble, failure, complication, weak, success, strong, great = map(_OutcomeOf, Degree)

FALLS_BACK = {
    Degree.COMPLICATION: Degree.WEAK,
    Degree.WEAK: Degree.SUCCESS,
    Degree.GREAT: Degree.STRONG,
    Degree.STRONG: Degree.SUCCESS,
    Degree.FUMBLE: Degree.FAILURE,
}


def outcome_for(rows: Sequence[Outcome], degree: Degree) -> Outcome:
    """The outcome of this degree or, where the action lists none, of the one it falls back to."""
    if row := next((row for row in rows if row.degree is degree), None):
        return row
    return outcome_for(rows, FALLS_BACK[degree]) if degree in FALLS_BACK else Outcome(degree)

"""Declaring a special. Custom actions store its key, so a changed key needs an upgrade."""

from collections.abc import Callable
from typing import Any

from rules.engine.effects.vocabulary import SpecialRule
from rules.engine.prompts import Steps
from rules.games.world_saga import supplies
from rules.games.world_saga.context import Context
from rules.games.world_saga.types import Character

Procedure = Callable[[Context, int], Steps[None] | None]
"""Given the amount, and a context whose targets are those whom the effect names."""

RULES: dict[str, SpecialRule] = {}


def special(key: str, label: str, **how: Any) -> Callable[[Procedure], Procedure]:
    """`how` holds any other fields of `SpecialRule`."""

    def declare(procedure: Procedure) -> Procedure:
        def apply(context: Context, named: list[Character], amount: int) -> Steps[None]:
            everyone, context.targets = context.targets, named
            yield from procedure(context, amount) or ()
            context.targets = everyone

        RULES[key] = SpecialRule(label, apply, **how)
        return procedure

    return declare


def note(key: str, label: str) -> None:
    """One that only sets the context's field of the same name."""
    special(key, label)(lambda context, amount: setattr(context, key, amount))


note("next_roll", "Modify the kill, or the pursuers' Reflexes")
note("d6", "Add so many d6 to the trap or the prey that follows")


def _aim_at_party(context: Context, named: list[Character], amount: int) -> None:
    context.targets = supplies.living_party(context.play)


RULES["aim_at_party"] = SpecialRule("Aim what follows at the whole party", _aim_at_party)

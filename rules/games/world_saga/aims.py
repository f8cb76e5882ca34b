"""Whom an action may be used on."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.games.world_saga import status
from rules.games.world_saga.terms import MELEE, RANGED, Is
from rules.games.world_saga.types import Character, Situation

Filter = Callable[[Situation, Character, Character], object]
"""Given the actor and then a candidate."""


@dataclass(frozen=True)
class Aim:
    among: Callable[[Situation, Character], list[Character]]
    squares: int | None = 1
    """It only matters in a fight. None is any distance."""
    only: Filter | None = None
    optional: bool = False
    most: Callable[[Character], int] | None = None
    """How many can be picked at once, if more than one ever can."""

    def candidates(self, table: Situation, actor: Character) -> list[Character]:
        everyone = self.among(table, actor)
        return [other for other in everyone if not self.only or self.only(table, actor, other)]


def foes(table: Situation, actor: Character) -> list[Character]:
    return [foe for foe in table.foes(actor) if not foe.has(Is.HIDDEN)]


def hidden_foes(table: Situation, actor: Character) -> list[Character]:
    return [foe for foe in table.foes(actor) if foe.has(Is.HIDDEN)]


def allies(table: Situation, actor: Character) -> list[Character]:
    return [ally for ally in table.allies(actor) if not ally.has(Is.DEAD)]


def allies_and_self(table: Situation, actor: Character) -> list[Character]:
    return [*allies(table, actor), actor]


def who_is(*names: Is) -> Filter:
    return lambda table, actor, other: any(map(other.has, names))


def exhausted(table: Situation, actor: Character, other: Character) -> bool:
    return status.exhausted(other)


def hopeless(table: Situation, actor: Character, other: Character) -> bool:
    return status.hopeless(other)


def injured(table: Situation, actor: Character, other: Character) -> bool:
    return bool(other.sheet.injuries)


def traumatised(table: Situation, actor: Character, other: Character) -> bool:
    return bool(other.sheet.traumas)


def unmended(table: Situation, actor: Character, other: Character) -> bool:
    return status.freshly_hurt(table, other) and not other.sheet.record.mended


def known_to_ail(table: Situation, actor: Character, other: Character) -> bool:
    return other.has(Is.DIAGNOSED) or any(not c.secret for c in other.marked(Is.AFFLICTED))


def in_my_grip(table: Situation, actor: Character, other: Character) -> bool:
    return status.holding(actor, other)


def armed(table: Situation, actor: Character, other: Character) -> bool:
    return any(weapon.hands for weapon in other.sheet.wielding(*MELEE, *RANGED))


def not_stumping(table: Situation, actor: Character, other: Character) -> bool:
    return all(stumped.subject != other.sheet.kind for stumped in actor.marked(Is.STUMPED))


ADJACENT_FOE = Aim(foes)
FOE_IN_EARSHOT = Aim(foes, 6)
LISTENER = Aim(foes, None, optional=True)
"""With nobody picked, an Opposed Test is a Basic one."""

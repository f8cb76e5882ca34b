"""Whom an action may be used on."""

from collections.abc import Callable
from dataclasses import dataclass

from rules.engine import conditions
from rules.engine.state import Side
from rules.engine.statuses import Doing
from rules.games.world_saga import status
from rules.games.world_saga.terms import MELEE, RANGED, Is
from rules.games.world_saga.types import Character, Situation

Filter = Callable[[Situation, Character, Character], object]
"""Given the actor and then a candidate."""


@dataclass(frozen=True)
class Targeting:
    among: Callable[[Situation, Character], list[Character]]
    squares: int | None = 1
    """The range, which only matters in a fight. None is any distance."""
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


def strangers(table: Situation, actor: Character) -> list[Character]:
    """Foes and NPCs: those who can be talked to, robbed or slipped past."""
    return [
        other
        for other in table.others(actor)
        if status.down(other) in (None, Is.SURRENDERED)
        and not (other.allied_with(actor) or other.has(Is.HIDDEN))
    ]


def patients(table: Situation, actor: Character) -> list[Character]:
    """Living allies, and then living NPCs."""
    npcs = [c for c in table.others(actor) if c.side is Side.NPC and not c.has(Is.HIDDEN)]
    return [other for other in (*table.allies(actor), *npcs) if not other.has(Is.DEAD)]


def patients_and_self(table: Situation, actor: Character) -> list[Character]:
    """The actor comes before any NPC, so that the default is never a stranger."""
    return sorted([*patients(table, actor), actor], key=lambda other: not other.allied_with(actor))


def who_is(*conditions: Is) -> Filter:
    return lambda table, actor, other: any(map(other.has, conditions))


def at_my_mercy(table: Situation, actor: Character, other: Character) -> bool:
    """Exhausted, and open to a shot, a blade that can close in, or a fist that is already near."""
    near, sheet = table.board.adjacent(actor, other), actor.sheet
    means = (
        any(weapon.loaded for weapon in sheet.wielding(*RANGED))
        or (
            sheet.wielding(*MELEE)
            and (near or not conditions.forbidding(table, actor, Doing.MOVING))
        )
        or (near and (status.free_hands(table, actor) > 0 or status.holding(actor, other)))
    )
    return status.exhausted(other) and bool(means) and not other.has(Is.COWED)


def hopeless(table: Situation, actor: Character, other: Character) -> bool:
    return status.hopeless(other)


def injured(table: Situation, actor: Character, other: Character) -> bool:
    return table.can_read(actor, other) and bool(other.sheet.injuries)


def traumatised(table: Situation, actor: Character, other: Character) -> bool:
    return table.can_read(actor, other) and bool(other.sheet.traumas)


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


ADJACENT_FOE = Targeting(foes)
FOE_IN_EARSHOT = Targeting(foes, 6)
LISTENER = Targeting(strangers, None, optional=True)
"""With nobody picked, an Opposed Test is a Basic one."""

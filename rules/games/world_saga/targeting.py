"""Whom an action may be used on, and the requirements that are asked of a target."""

from collections.abc import Callable

from rules.engine import bosses, conditions
from rules.engine.effects.language import At
from rules.engine.effects.vocabulary import Requirement
from rules.engine.state import Side
from rules.engine.statuses import Doing
from rules.games.world_saga import status
from rules.games.world_saga.needs import REQUIREMENTS
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import MELEE, RANGED
from rules.games.world_saga.types import Character, Situation

Filter = Callable[[Situation, Character, Character], object]
"""Given the actor and then a candidate."""


def candidates(table: Situation, actor: Character, at: At) -> list[Character]:
    """Nobody can aim at a Hidden stranger. Oneself comes before any NPC."""
    seen = [
        other
        for other in table.others(actor)
        if other.allied_with(actor) or not bosses.body_of(table, other).has(Is.HIDDEN)
    ]
    if at is At.FOE:
        return [other for other in seen if other.opposes(actor) and not status.down(other)]
    if at is At.ANYONE:
        return seen
    npcs = [other for other in seen if other.side is Side.NPC]
    friends = [*table.allies(actor), *([actor] if at is At.ALLY_OR_SELF else []), *npcs]
    return [other for other in friends if not other.has(Is.DEAD)]


def _filter(key: str, label: str) -> Callable[[Filter], Filter]:
    def declare(met: Filter) -> Filter:
        refusal = f"Only for one who {label[0].lower()}{label[1:]}"
        REQUIREMENTS[key] = Requirement(label, refusal, met)
        return met

    return declare


@_filter("stranger", "Is a foe or an NPC who can be dealt with")
def stranger(table: Situation, actor: Character, other: Character) -> bool:
    return status.down(other) in (None, Is.SURRENDERED) and not other.allied_with(actor)


@_filter("at_my_mercy", "Is Exhausted, and at the actor's mercy")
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


@_filter("injured", "Has an Injury")
def injured(table: Situation, actor: Character, other: Character) -> bool:
    return table.can_read(actor, other) and bool(other.sheet.injuries)


@_filter("traumatised", "Has a Trauma")
def traumatised(table: Situation, actor: Character, other: Character) -> bool:
    return table.can_read(actor, other) and bool(other.sheet.traumas)


@_filter("unmended", "Has had no Mend since being hurt")
def unmended(table: Situation, actor: Character, other: Character) -> bool:
    return not other.sheet.record.mended


@_filter("known_to_ail", "Has a known affliction")
def known_to_ail(table: Situation, actor: Character, other: Character) -> bool:
    return other.has(Is.DIAGNOSED) or any(not c.secret for c in other.marked(Is.AFFLICTED))


@_filter("in_my_grip", "Is held by the actor")
def in_my_grip(table: Situation, actor: Character, other: Character) -> bool:
    return status.holding(actor, other)


@_filter("armed", "Has a weapon that can be taken")
def armed(table: Situation, actor: Character, other: Character) -> bool:
    return any(weapon.hands for weapon in other.sheet.wielding(*MELEE, *RANGED))


@_filter("not_stumping", "Is of no kind that has Stumped the actor")
def not_stumping(table: Situation, actor: Character, other: Character) -> bool:
    return all(stumped.subject != other.sheet.kind for stumped in actor.marked(Is.STUMPED))

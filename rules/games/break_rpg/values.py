"""Combat values: what follows from a sheet, its conditions and the board."""

from typing import NamedTuple

from rules.engine import conditions
from rules.engine.events import Modifier, sum_of
from rules.engine.statuses import Doing, Rolls
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Armor, Speed
from rules.games.break_rpg.types import Character, Situation

DEFEND_BONUS = 2
DEFEND_REACH = 5
MOST_DEFENDERS = 2


class Pace(NamedTuple):
    defense: int
    feet: int
    initiative_dice: int


PACES = {
    Speed.SLOW: Pace(0, 0, 1),
    Speed.AVERAGE: Pace(0, 15, 2),
    Speed.FAST: Pace(2, 30, 3),
    Speed.VERY_FAST: Pace(4, 30, 4),
}


def is_defeated(character: Character) -> bool:
    """Neither a mook nor a part of a boss rolls for injuries."""
    return bool(character.sheet.mook or character.part_of) and not character.sheet.hearts


def why_down(character: Character) -> str | None:
    defeated = is_defeated(character)
    return "Defeated" if defeated else first_label(character, Status.DEAD, Status.OUT_COLD)


def is_finished(character: Character) -> bool:
    """Down for good, and not merely Out Cold."""
    return character.has(Status.DEAD) or is_defeated(character)


def first_label(character: Character, *keys: Status) -> str | None:
    """The wording of the first of these conditions that they have."""
    return next((each.label for each in keys if character.has(each)), None)


def most_hearts(character: Character) -> int:
    return max(character.sheet.max_hearts - len(character.marked(Status.WOUND)), 1)


def pace(table: Situation, character: Character) -> Pace:
    if character.has(Status.BROKEN_LEG):
        return PACES[Speed.SLOW]
    house, sheet = table.house, character.sheet
    caps = {
        Armor.MEDIUM: house.medium_cap,
        Armor.HEAVY: house.heavy_cap,
        Armor.SUPERHEAVY: house.superheavy_cap,
    }
    return min(PACES[sheet.speed], PACES[caps.get(sheet.armor, Speed.VERY_FAST)])


def feet_left(table: Situation, character: Character) -> float:
    """Movement that remains this turn, or all of it for someone whose turn is to come."""
    if conditions.forbidding(table, character, Doing.MOVING, despite=[Status.PRONE]):
        return 0
    feet = pace(table, character).feet
    if table.active is not character:
        return feet
    turn = table.local.turn
    return max(feet + turn.extra_feet - turn.moved, 0)


def evasion(table: Situation, character: Character, *, unaware: bool = False) -> int:
    """The Speed bonus to Defense, which needs someone aware and free to move."""
    caught = character.has(Status.UNAWARE, Status.BLINDED, Status.PRONE, Status.SNARED)
    return 0 if unaware or caught or why_down(character) else pace(table, character).defense


def defenders(table: Situation, ward: Character) -> list[Character]:
    return [
        guard
        for guard in approachable(table, ward)
        if any((mark.other or guard.id) == ward.id for mark in guard.marked(Status.DEFENDING))
    ][:MOST_DEFENDERS]


def approachable(table: Situation, actor: Character) -> list[Character]:
    """The actor and then their allies, NPCs and foes, less any whom help would give away."""
    others = table.others(actor)
    if not table.state.conceals(actor):
        others = table.unconcealed(others)
    others.sort(key=lambda each: (each.opposes(actor), not each.allied_with(actor)))
    return [each for each in (actor, *others) if not each.has(Status.DEAD)]


def defense_parts(
    table: Situation, character: Character, by: Character | None = None, *, unaware: bool = False
) -> list[Modifier]:
    sheet = character.sheet
    armor = 0 if character.has(Status.ARMOR_CRASH) else list(Armor).index(sheet.armor)
    parts = [
        Modifier("base", table.house.base_defense),
        Modifier("armor", armor * table.house.armor_step),
        Modifier("other", sheet.defense_bonus),
        Modifier("Speed", evasion(table, character, unaware=unaware)),
        Modifier("Defend", DEFEND_BONUS * len(defenders(table, character))),
        *conditions.modifiers(table, character, Rolls.DEFENCE, against=by),
    ]
    return [part for part in parts if part.value]


def defense(
    table: Situation, character: Character, by: Character | None = None, *, unaware: bool = False
) -> int:
    return sum_of(defense_parts(table, character, by, unaware=unaware))

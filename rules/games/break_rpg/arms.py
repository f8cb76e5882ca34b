"""Which weapons a character can strike with."""

from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.rolls import Boon, has_boon
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Character, Situation
from rules.games.break_rpg.values import has_any

UNARMED = Weapon("bare hands", Carried.INNATE)


def held(character: Character, hand: Carried) -> Weapon | None:
    return next((weapon for weapon in character.sheet.weapons if weapon.carried is hand), None)


def one_armed(character: Character) -> bool:
    return has_any(character, Status.BROKEN_ARM, Status.SEVERED)


def off_hand(character: Character) -> Weapon | None:
    """The second weapon, unless it would mix melee with missile."""
    main, second = held(character, Carried.MAIN_HAND), held(character, Carried.OFF_HAND)
    return None if main and second and main.missile != second.missile else second


def usable(character: Character) -> dict[str, Weapon]:
    """Weapons by id, the preferred one first."""
    second = off_hand(character)
    rows = [
        (weapon.id, weapon)
        for carried in (Carried.MAIN_HAND, Carried.INNATE, Carried.OFF_HAND)
        for weapon in character.sheet.weapons
        if weapon.carried is carried and (carried is not Carried.OFF_HAND or weapon is second)
    ]
    return dict(rows) | {"unarmed": UNARMED}


def longest_reach(character: Character) -> int:
    return max(weapon.reach for weapon in usable(character).values())


def reaches(table: Situation, character: Character, weapon: Weapon, target: Character) -> bool:
    return has_boon(character, Boon.REACH) or table.board.within(character, target, weapon.reach)

"""Which weapons a character can strike with."""

from rules.games.break_rpg import conditions as c
from rules.games.break_rpg.rolls import Boon, has_boon
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Character, Table
from rules.games.break_rpg.values import first_of

UNARMED = Weapon("bare hands", Carried.INNATE)


def held(character: Character, hand: Carried) -> Weapon | None:
    return next((weapon for weapon in character.sheet.weapons if weapon.carried is hand), None)


def one_armed(character: Character) -> bool:
    return bool(first_of(character, c.BROKEN_ARM, c.SEVERED))


def off_hand(character: Character) -> Weapon | None:
    """The second weapon, unless it would mix melee with missile."""
    main, second = held(character, Carried.MAIN_HAND), held(character, Carried.OFF_HAND)
    return None if main and second and main.missile != second.missile else second


def usable(character: Character) -> dict[str, Weapon]:
    """Weapons by their row on the sheet, the preferred one first."""
    second = off_hand(character)
    rows = [
        (str(row), weapon)
        for carried in (Carried.MAIN_HAND, Carried.INNATE, Carried.OFF_HAND)
        for row, weapon in enumerate(character.sheet.weapons)
        if weapon.carried is carried and (carried is not Carried.OFF_HAND or weapon is second)
    ]
    return dict(rows) | {"unarmed": UNARMED}


def longest_reach(character: Character) -> int:
    return max(weapon.reach for weapon in usable(character).values())


def reaches(table: Table, character: Character, weapon: Weapon, target: Character) -> bool:
    return has_boon(character, Boon.REACH) or table.board.within(character, target, weapon.reach)

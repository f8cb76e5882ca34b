"""Which weapons a character can strike with."""

from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.rolls import Boon, has_boon
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Act, Character, Situation

UNARMED = Weapon("bare hands", Carried.INNATE)


def held(character: Character, hand: Carried) -> Weapon | None:
    return next((weapon for weapon in character.sheet.weapons if weapon.carried is hand), None)


def one_armed(character: Character) -> bool:
    return character.has(Status.BROKEN_ARM, Status.SEVERED)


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


def chosen(table: Situation, act: Act) -> Weapon | None:
    """The weapon that an Attack names, or else the first that reaches."""
    named = [
        weapon for key, weapon in usable(act.actor).items() if act.text("weapon") in (key, "best")
    ]
    reaching = [weapon for weapon in named if reaches(table, act.actor, weapon, act.target)]
    return next(iter(reaching or (named if act.overruled else ())), None)


def drop(table: Situation, owner: Character, weapon: Weapon) -> None:
    weapon.carried = Carried.DROPPED
    if table.in_fight:
        table.local.dropped[f"{owner.id}/{weapon.id}"] = owner.at


def at_hand(table: Situation, owner: Character, weapon: Weapon) -> bool:
    """Whether they can take hold of it. A weapon dropped in this fight lies where it fell."""
    place = table.local.dropped.get(f"{owner.id}/{weapon.id}")
    if place is None or weapon.carried is not Carried.DROPPED:
        return True
    return table.board.within(owner, place, 0)


def longest_reach(character: Character) -> int:
    return max(weapon.reach for weapon in usable(character).values())


def reaches(table: Situation, character: Character, weapon: Weapon, target: Character) -> bool:
    return has_boon(character, Boon.REACH) or table.board.within(character, target, weapon.reach)

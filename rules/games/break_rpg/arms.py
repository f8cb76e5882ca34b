"""Which weapons a character can strike with, and what becomes of one that changes hands."""

from rules.engine import transfers
from rules.engine.items import Item
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.rolls import Boon, has_boon
from rules.games.break_rpg.sheet import Carried, Weapon
from rules.games.break_rpg.types import Act, Carrying, Character, Play, Situation

UNARMED = Weapon("bare hands", Carried.INNATE)


def held(character: Character, hand: Carried) -> Weapon | None:
    return next((w for w in character.sheet.weapons if w.carried is hand and w.count), None)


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


def drop(play: Play, owner: Character, weapon: Weapon) -> None:
    transfers.move(play, weapon, owner, owner.at)


def longest_reach(character: Character) -> int:
    return max(weapon.reach for weapon in usable(character).values())


def reaches(table: Situation, character: Character, weapon: Weapon, target: Character) -> bool:
    return has_boon(character, Boon.REACH) or table.board.within(character, target, weapon.reach)


class Packs(Carrying):
    coin_field = "coins"

    def stacks(self, item: Item) -> bool:
        return not isinstance(item, Weapon)

    def is_loose(self, owner: Character, item: Item) -> bool:
        return not (isinstance(item, Weapon) and item.carried is Carried.INNATE)

    def put_away(self, item: Item) -> None:
        if isinstance(item, Weapon):
            item.carried = Carried.STOWED

    def gained(self, play: Play, owner: Character, item: Item) -> None:
        """In a fight, a weapon goes straight into empty hands."""
        armed = any(each.in_hand for each in owner.sheet.weapons)
        if isinstance(item, Weapon) and play.in_fight and not armed:
            item.carried = Carried.MAIN_HAND

"""Which weapon suits a distance."""

from rules.engine.events import Modifier
from rules.games.open_adventure.sheet import Gear, Range, Tool, Trait, Weapon, is_armor, item_key
from rules.games.open_adventure.status import Status
from rules.games.open_adventure.types import Character, Situation

UNARMED = Weapon(name="Bare hands", trait=Trait.NON_LETHAL, types="unarmed", id="unarmed")


def at_hand(character: Character, item: Weapon | Gear) -> bool:
    """Whether they hold it, and nobody else does."""
    seized = (hold.subject for hold in character.marked(Status.ITEM_GRABBED))
    return item.held and item_key(item) not in seized


def stuck(table: Situation, owner: Character, item: Weapon | Gear) -> str:
    """Why it cannot be drawn, stowed or parted with just now."""
    if is_armor(item) and table.in_fight:
        return "Armor takes too long"
    return "Someone has hold of it" * (item.held != at_hand(owner, item))


def usable(character: Character, *, area: bool = False) -> list[Weapon]:
    arms = (weapon for weapon in character.sheet.weapons if at_hand(character, weapon))
    return [weapon for weapon in arms if (weapon.trait is Trait.AREA) == area]


def wear(table: Situation, item: Weapon | Gear) -> int:
    """The Drawbacks that its damage comes to."""
    return item.damage // table.house.item_damage


def has_tool(table: Situation, character: Character, tool: Tool, *, in_hand: bool = False) -> bool:
    sound = (i for i in character.sheet.gear if i.tool is tool and not wear(table, i))
    return any(not in_hand or at_hand(character, item) for item in sound)


def effect(table: Situation, wielder: Character, weapon: Weapon, target: Character) -> int:
    """A versatile weapon is swung two-handed by whoever holds nothing else."""
    two_handed = wielder.sheet.in_hand == [weapon] and table.board.adjacent(wielder, target)
    return weapon.effect + (two_handed and "versatile" in weapon.keys)


def droppable(character: Character) -> list[Weapon]:
    return [w for w in character.sheet.weapons if w.held and not w.is_natural]


def benefit(weapon: Weapon) -> Modifier:
    return Modifier(weapon.name, max(weapon.attack, 0))


def farthest(table: Situation, weapon: Weapon) -> int:
    house = table.house
    return {
        Range.MELEE: 0,
        Range.LONG: house.room,
        Range.HYBRID: house.stone_throw,
        Range.STONE_THROW: house.stone_throw,
        Range.BOW_SHOT: house.bow_shot,
    }[weapon.range]


def reaches(table: Situation, wielder: Character, weapon: Weapon, target: Character) -> bool:
    if weapon.range is Range.LONG and table.board.adjacent(wielder, target):
        return False
    return table.board.within(wielder, target, farthest(table, weapon))


def range_drawback(table: Situation, wielder: Character, weapon: Weapon, target: Character) -> str:
    """Short range is Across the Room; a weapon's long range is the last band that it reaches."""
    board, house = table.board, table.house
    if weapon.range in (Range.MELEE, Range.LONG):
        return ""
    if board.adjacent(wielder, target):
        return "" if weapon.range is Range.HYBRID else "Too close"
    long_from = house.stone_throw if weapon.range is Range.BOW_SHOT else house.room
    return "" if board.within(wielder, target, long_from) else "Long range"


def best(table: Situation, wielder: Character, target: Character | None = None) -> Weapon:
    def merit(weapon: Weapon) -> tuple[bool, bool, int]:
        score = max(map(wielder.sheet.stats.score, weapon.attributes))
        awkward = bool(target and range_drawback(table, wielder, weapon, target))
        return (
            target is None or reaches(table, wielder, weapon, target),
            weapon is not UNARMED,
            score + weapon.attack + weapon.effect - awkward,
        )

    return max([*usable(wielder), UNARMED], key=merit)

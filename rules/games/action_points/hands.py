"""What a character holds, and the time that it takes to make a weapon ready."""

from rules.engine import carrying
from rules.engine.effects.language import Cost
from rules.engine.items import Item
from rules.games.action_points.sheet import FISTS, Missile, Sheet, Weapon, WeaponSkill
from rules.games.action_points.types import Carrying, Character, Situation

Arm = Weapon | Missile


def _fitting(sheet: Sheet, arms: list[Arm]) -> list[Arm]:
    fitting, free = [], sheet.body.hands
    for arm in arms:
        if arm.hands <= free:
            fitting.append(arm)
            free -= arm.hands
    return fitting


def held(character: Character) -> list[Arm]:
    """A sheet may tick more than there are hands for. Ranged weapons then come first."""
    sheet = character.sheet
    arms = (arm for arm in sheet.arms if isinstance(arm, Weapon) or arm.shots)
    return _fitting(sheet, [arm for arm in arms if arm.held or not arm.hands])


def describe(character: Character) -> str:
    return ", ".join(arm.name for arm in held(character) if arm.hands) or "nothing"


def holds(character: Character, arm: Arm) -> bool:
    return arm is FISTS or arm in held(character)


def melee_weapons(character: Character) -> list[Weapon]:
    """All that they carry, and their fists when none of it is in hand."""
    carried = character.sheet.weapons
    return carried if any(holds(character, each) for each in carried) else [*carried, FISTS]


def time_to_ready(table: Situation, character: Character, arm: Arm) -> int:
    """The AP to draw it and to load it. Drawing a thrown weapon is its load time."""
    stowed = not holds(character, arm)
    draw = table.house.combat.draw * stowed
    if isinstance(arm, Weapon):
        return draw
    empty = not arm.loaded or (stowed and not arm.kind.stays_loaded)
    return (0 if arm.kind.thrown else draw) + table.house.missiles.of(arm.kind).load * empty


def make_ready(character: Character, arm: Arm) -> None:
    """Draw and load it, and stow what there is no longer a hand for: a shield last of all."""
    sheet = character.sheet
    if not holds(character, arm):
        shields_first = sorted(held(character), key=lambda each: not is_shield(each))
        kept = [arm, *_fitting(sheet, [arm, *shields_first])]
        for each in sheet.arms:
            each.held = each in kept
    if isinstance(arm, Missile):
        arm.loaded = True


def is_shield(arm: Arm) -> bool:
    return isinstance(arm, Weapon) and arm.skill is WeaponSkill.SHIELDS


class Packs(Carrying):
    coin_field = "coins"

    def stacks(self, item: Item) -> bool:
        return not isinstance(item, Arm)

    def is_loose(self, owner: Character, item: Item) -> bool:
        return not isinstance(item, Weapon) or item.hands > 0

    def cost(self, table: Situation, transfer: carrying.Transfer[Sheet]) -> Cost | None:
        """The draft sets no price, so it is that of drawing a weapon."""
        return super().cost(table, transfer) and Cost(takes=str(table.house.combat.draw))

    def put_away(self, item: Item) -> None:
        if isinstance(item, Arm):
            item.held = False

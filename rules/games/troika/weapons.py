"""The damage table, and the kinds of thing that a character can carry."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

ROW_PATTERN = r"^(\d{1,3}([\s,;/-]+\d{1,3}){6})?$"


class Kind(StrEnum):
    GEAR = auto()
    SWORD = auto()
    AXE = auto()
    KNIFE = auto()
    STAFF = auto()
    HAMMER = auto()
    SPEAR = auto()
    LONGSWORD = auto()
    MACE = auto()
    POLEARM = auto()
    MAUL = auto()
    GREATSWORD = auto()
    CLUB = auto()
    SHIELD = auto()
    FUSIL = auto()
    BOW = auto()
    CROSSBOW = auto()
    PISTOLET = auto()
    ARROWS = auto()
    BOLTS = auto()
    PLASMIC_CORE = auto()
    LIGHT_ARMOUR = auto()
    MODEST_ARMOUR = auto()
    HEAVY_ARMOUR = auto()
    REMEDY = auto()
    LUCKY_CHARM = auto()


class Melee(StrEnum):
    """The rows that a stat line may fight with."""

    SMALL_BEAST = auto()
    MODEST_BEAST = auto()
    LARGE_BEAST = auto()
    GIGANTIC_BEAST = auto()
    UNARMED = auto()
    SWORD = auto()
    AXE = auto()
    KNIFE = auto()
    STAFF = auto()
    HAMMER = auto()
    SPEAR = auto()
    LONGSWORD = auto()
    MACE = auto()
    POLEARM = auto()
    MAUL = auto()
    GREATSWORD = auto()
    CLUB = auto()
    SHIELD = auto()


class Ranged(StrEnum):
    NOTHING = auto()
    FUSIL = auto()
    BOW = auto()
    CROSSBOW = auto()
    PISTOLET = auto()


@dataclass(frozen=True)
class DamageRow:
    damage: tuple[int, ...]
    """The damage for a Damage Roll of 1 to 6, and 7 or more."""
    hands: int = 1
    pierces: int = 0
    """Points of Armour ignored."""
    ammunition: Kind | None = None
    shots: int = 1
    """How many one piece of ammunition gives."""

    @property
    def natural(self) -> bool:
        return self.hands == 0

    def at(self, roll: int) -> int:
        return self.damage[min(max(roll, 1), 7) - 1]

    def __str__(self) -> str:
        return " ".join(map(str, self.damage))


DAMAGE_ROWS: dict[str, DamageRow] = {
    Melee.SWORD: DamageRow((4, 6, 6, 6, 6, 8, 10)),
    Melee.AXE: DamageRow((2, 2, 6, 6, 8, 10, 12)),
    Melee.KNIFE: DamageRow((2, 2, 2, 2, 4, 8, 10)),
    Melee.STAFF: DamageRow((2, 4, 4, 4, 4, 6, 8)),
    Melee.HAMMER: DamageRow((1, 2, 4, 6, 8, 10, 12), pierces=1),
    Melee.SPEAR: DamageRow((4, 4, 6, 6, 8, 8, 10)),
    Melee.LONGSWORD: DamageRow((4, 6, 8, 8, 10, 12, 14)),
    Melee.MACE: DamageRow((2, 4, 4, 6, 6, 8, 10), pierces=1),
    Melee.POLEARM: DamageRow((2, 4, 4, 8, 12, 14, 18), hands=2, pierces=1),
    Melee.MAUL: DamageRow((1, 2, 3, 6, 12, 13, 14), hands=2, pierces=1),
    Melee.GREATSWORD: DamageRow((2, 4, 8, 10, 12, 14, 18), hands=2),
    Melee.CLUB: DamageRow((1, 1, 2, 3, 6, 8, 10)),
    Melee.UNARMED: DamageRow((1, 1, 1, 2, 2, 3, 4), hands=0),
    Melee.SHIELD: DamageRow((2, 2, 2, 4, 4, 6, 8)),
    Ranged.FUSIL: DamageRow(
        (2, 4, 4, 6, 12, 18, 24), hands=2, pierces=1, ammunition=Kind.PLASMIC_CORE, shots=6
    ),
    Ranged.BOW: DamageRow((2, 4, 6, 8, 8, 10, 12), hands=2, ammunition=Kind.ARROWS),
    Ranged.CROSSBOW: DamageRow((4, 4, 6, 8, 8, 8, 10), hands=2, ammunition=Kind.BOLTS),
    Ranged.PISTOLET: DamageRow(
        (2, 2, 4, 4, 6, 12, 16), pierces=1, ammunition=Kind.PLASMIC_CORE, shots=8
    ),
    Melee.SMALL_BEAST: DamageRow((2, 2, 3, 3, 4, 5, 6), hands=0),
    Melee.MODEST_BEAST: DamageRow((4, 6, 6, 8, 8, 10, 12), hands=0),
    Melee.LARGE_BEAST: DamageRow((4, 6, 8, 10, 12, 14, 16), hands=0, pierces=1),
    Melee.GIGANTIC_BEAST: DamageRow((4, 8, 12, 12, 16, 18, 24), hands=0, pierces=1),
}
ALL_ARMOUR = 999
MAGIC_ROWS = {
    "fire_bolt": DamageRow((3, 3, 5, 7, 9, 12, 16)),
    "jolt": DamageRow((2, 2, 3, 3, 5, 7, 9), pierces=ALL_ARMOUR),
    "dragon_fire": DamageRow((6, 8, 12, 16, 18, 24, 36)),
}
ARMOUR = {Kind.LIGHT_ARMOUR: 1, Kind.MODEST_ARMOUR: 2, Kind.HEAVY_ARMOUR: 3}
AMMUNITION = (Kind.ARROWS, Kind.BOLTS, Kind.PLASMIC_CORE)


def read_row(text: str) -> tuple[int, ...]:
    """The numbers of a row that was typed in, and none for a blank."""
    return tuple(map(int, re.findall(r"\d+", text)))

"""The damage table, and the kinds of thing that a character can carry."""

import re
from enum import StrEnum, auto
from pathlib import Path

from msgspec import Struct

from rules.engine import catalogues
from rules.engine.decoding import strictly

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


class DamageRow(Struct, frozen=True):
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


_TABLES = catalogues.read(Path(__file__).with_name("damage.yaml"))
DAMAGE_ROWS = strictly(_TABLES["weapons"], dict[str, DamageRow])
"""By the key of a `Melee` or a `Ranged`."""
MAGIC_ROWS = strictly(_TABLES["magic"], dict[str, DamageRow])
ALL_ARMOUR = MAGIC_ROWS["jolt"].pierces
ARMOUR = {Kind.LIGHT_ARMOUR: 1, Kind.MODEST_ARMOUR: 2, Kind.HEAVY_ARMOUR: 3}
AMMUNITION = (Kind.ARROWS, Kind.BOLTS, Kind.PLASMIC_CORE)


def read_row(text: str) -> tuple[int, ...]:
    """The numbers of a row that was typed in, and none for a blank."""
    return tuple(map(int, re.findall(r"\d+", text)))

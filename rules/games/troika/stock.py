"""Ready-made rows for a sheet, and short ways to write one."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules.games.troika.inventory import item
from rules.games.troika.sheet import Item, Skill, Spell
from rules.games.troika.skills import counts_as
from rules.games.troika.spells import SPELLS
from rules.games.troika.weapons import DAMAGE_ROWS, Kind

BUNDLES = {Kind.ARROWS: 12, Kind.BOLTS: 12}
TOOLS = {"Rope": "Climb", "Lockpicks": "Locks", "Bandages": "Healing", "Spyglass": "Awareness"}
COMMON_SKILLS = (
    *("Acrobatics", "Astrology", "Awareness", "Climb", "Disguise", "Dodge", "Etiquette"),
    *("Evaluate", "Healing", "Locks", "Ride", "Run", "Second Sight", "Sleight of Hand", "Sneak"),
    *("Strength", "Swim", "Tracking", "Trapping", "Wrestling", "Fist Fighting"),
)


def tool(name: str, skill: str = "") -> Item:
    return Item(name=name, skill=skill)


def skill(name: str, rank: int = 1) -> Skill:
    return Skill(name=name, rank=rank, key=counts_as(name))


def skills(ranks: dict[str, int]) -> list[Skill]:
    return [skill(name, rank) for name, rank in ranks.items()]


def spells(ranks: dict[str, int]) -> list[Spell]:
    return [replace(SPELLS[name], rank=rank) for name, rank in ranks.items()]


_ITEMS = [
    *(item(kind, count=BUNDLES.get(kind, 1)) for kind in Kind if kind is not Kind.GEAR),
    *(tool(name, skill) for name, skill in TOOLS.items()),
    tool("Lantern and oil"),
]
SKILLS = sorted([*COMMON_SKILLS, *(f"{k.title()} Fighting" for k in Kind if k in DAMAGE_ROWS)])

STOCK: Mapping[str, Mapping[str, Struct]] = {
    "sheet.items": {each.name: each for each in _ITEMS},
    "sheet.skills": {name: skill(name) for name in SKILLS},
    "sheet.spells": SPELLS,
}

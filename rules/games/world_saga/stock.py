"""Ready-made weapons, armour and tools. The numbers are ours."""

from msgspec.structs import replace

from rules.games.world_saga.sheet import Armour, Kit, Weapon
from rules.games.world_saga.terms import Group, Skill, Tool

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Rapier", Group.DUELING_BLADES, 3),
        Weapon("Dagger", Group.SMALL_BLADES, 2),
        Weapon("Greatsword", Group.LARGE_BLADES, 5, hands=2),
        Weapon("Axe", Group.AXES, 3),
        Weapon("Mace", Group.BLUDGEONS, 3),
        Weapon("Maul", Group.BLUDGEONS, 5, hands=2),
        Weapon("Flail", Group.FLAILS, 3),
        Weapon("Spear", Group.POLEARMS, 4, hands=2),
        Weapon("Bow", Group.BOWS, 3, hands=2),
        Weapon("Crossbow", Group.CROSSBOWS, 4, hands=2),
        Weapon("Javelins", Group.THROWN, 3),
        Weapon("Shield", Group.SHIELD, 0),
        Weapon("Buckler", Group.BUCKLER, 0),
    )
}
ARMOUR = {
    armour.name: armour
    for armour in (Armour("Leather", 2, craft=Skill.TEXTILES), Armour("Mail", 4), Armour("None", 0))
}
KITS = {tool.label: Kit(tool=tool) for tool in Tool}


def in_hand(name: str) -> Weapon:
    return replace(WEAPONS[name], held=True)


def stowed(name: str) -> Weapon:
    return replace(WEAPONS[name])


def worn(name: str) -> Armour:
    return replace(ARMOUR[name])

"""Weapons and armor. The draft refers to tables that it does not have, so these are ours."""

from msgspec.structs import replace

from rules.games.action_points.sheet import Armor, Launch, Material, Missile, Weapon, WeaponSkill

FISTS = Weapon("Fists", WeaponSkill.BRAWLING, damage=12, hands=0, id="fists")

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Sword", WeaponSkill.BLADES, damage=30, attack=3, parry=6),
        Weapon("Dagger", WeaponSkill.BLADES, damage=21, attack=3),
        Weapon("Axe", WeaponSkill.AXES_AND_CLUBS, damage=33, disable=3),
        Weapon("Club", WeaponSkill.AXES_AND_CLUBS, damage=24),
        Weapon(
            "Maul", WeaponSkill.AXES_AND_CLUBS, damage=42, attack=-6, parry=-6, disable=6, hands=2
        ),
        Weapon("Spear", WeaponSkill.POLEARMS, damage=27, attack=3, parry=3),
        Weapon("Billhook", WeaponSkill.POLEARMS, damage=33, parry=3, disable=12, hands=2),
        Weapon("Shield", WeaponSkill.SHIELDS, damage=24, attack=-6, parry=18),
    )
}

MISSILES = {
    missile.name: replace(missile, held=False)
    for missile in (
        Missile("Short bow", Launch.SHORT_BOW, damage=30, shots=20),
        Missile("Longbow", Launch.LONGBOW, damage=36, shots=20),
        Missile("Crossbow", Launch.CROSSBOW, damage=39, attack=3, shots=12),
        Missile("Musket", Launch.FIREARM, damage=54, attack=-6, shots=10),
        Missile("Javelin", Launch.THROWN, damage=30, shots=3),
        Missile("Throwing knife", Launch.THROWN, damage=21, attack=3, shots=4),
        Missile("Fire pot", Launch.FLASK, damage=27, shots=2),
    )
}

ARMOR = {
    "No armor": Armor(),
    "Padded coat": Armor(Material.CLOTH, 6, 6),
    "Leather": Armor(Material.LEATHER, 9, 9),
    "Mail": Armor(Material.METAL, 15, 15),
    "Plate": Armor(Material.METAL, 24, 24),
}

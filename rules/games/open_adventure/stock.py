"""Ready-made rows for a sheet."""

from rules.games.open_adventure import catalogue, training
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Gear, Range, Tool, Trait, Weapon, Wielded

STR, COR, EITHER = Wielded

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon(name="Dagger", wielded=COR, range=Range.HYBRID),
        Weapon(name="Shortsword", wielded=COR, effect=1),
        Weapon(name="Scimitar", wielded=STR, attack=1, effect=1),
        Weapon(name="Rapier", wielded=COR, attack=2),
        Weapon(name="Longsword", wielded=EITHER, attack=1, effect=1),
        Weapon(name="Greatsword", wielded=STR, attack=-1, effect=3),
        Weapon(name="Handaxe", wielded=EITHER, effect=1, range=Range.HYBRID),
        Weapon(name="Battleaxe", wielded=STR, attack=-1, effect=2),
        Weapon(name="Greataxe", wielded=STR, attack=-2, effect=3),
        Weapon(name="Club", wielded=STR, trait=Trait.NON_LETHAL),
        Weapon(name="Mace", wielded=STR, attack=1, effect=1),
        Weapon(name="Quarterstaff", wielded=STR, attack=1, trait=Trait.NON_LETHAL),
        Weapon(name="War hammer", wielded=STR, effect=2),
        Weapon(name="Spear", wielded=EITHER, range=Range.HYBRID),
        Weapon(name="Halberd", wielded=STR, effect=2, range=Range.LONG),
        Weapon(name="Sling", wielded=COR, range=Range.STONE_THROW),
        Weapon(name="Shortbow", wielded=COR, effect=1, range=Range.BOW_SHOT),
        Weapon(name="Longbow", wielded=COR, effect=1, range=Range.BOW_SHOT),
        Weapon(
            name="Crossbow",
            wielded=COR,
            attack=1,
            effect=2,
            range=Range.BOW_SHOT,
            trait=Trait.PIERCING,
        ),
        Weapon(
            name="Fire flasks", wielded=COR, effect=1, range=Range.STONE_THROW, trait=Trait.AREA
        ),
    )
}

GEAR = {
    item.name: item
    for item in (
        Gear(name="Shield", tool=Tool.SHIELD, armor=3, held=True),
        Gear(name="Thieves’ tools", tool=Tool.THIEVES_TOOLS),
        Gear(name="Disguise kit", tool=Tool.DISGUISE_KIT),
        Gear(name="Healer’s kit", tool=Tool.HEALERS_KIT),
        Gear(name="Rope", tool=Tool.ROPE),
        Gear(name="Saddle and bridle", tool=Tool.TACK),
    )
}

TRAINABLE = training.names(action for action in catalogue.ACTIONS if isinstance(action, Rolled))
TRAINING = {name: training.row(key, name) for key, name in TRAINABLE.items()}

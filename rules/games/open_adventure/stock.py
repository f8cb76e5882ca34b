"""Ready-made rows for a sheet."""

from rules.games.open_adventure import catalogue, training
from rules.games.open_adventure.procedures.rolled import Rolled
from rules.games.open_adventure.sheet import Gear, Range, Tool, Trait, Weapon, Wielded

STR, COR, EITHER = Wielded

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Dagger", COR, range=Range.HYBRID),
        Weapon("Shortsword", COR, effect=1),
        Weapon("Scimitar", STR, attack=1, effect=1),
        Weapon("Rapier", COR, attack=2),
        Weapon("Longsword", EITHER, attack=1, effect=1),
        Weapon("Greatsword", STR, attack=-1, effect=3),
        Weapon("Handaxe", EITHER, effect=1, range=Range.HYBRID),
        Weapon("Battleaxe", STR, attack=-1, effect=2),
        Weapon("Greataxe", STR, attack=-2, effect=3),
        Weapon("Club", STR, trait=Trait.NON_LETHAL),
        Weapon("Mace", STR, attack=1, effect=1),
        Weapon("Quarterstaff", STR, attack=1, trait=Trait.NON_LETHAL),
        Weapon("War hammer", STR, effect=2),
        Weapon("Spear", EITHER, range=Range.HYBRID),
        Weapon("Halberd", STR, effect=2, range=Range.LONG),
        Weapon("Sling", COR, range=Range.STONE_THROW),
        Weapon("Shortbow", COR, effect=1, range=Range.BOW_SHOT),
        Weapon("Longbow", COR, effect=1, range=Range.BOW_SHOT),
        Weapon("Crossbow", COR, attack=1, effect=2, range=Range.BOW_SHOT, trait=Trait.PIERCING),
        Weapon("Fire flasks", COR, effect=1, range=Range.STONE_THROW, trait=Trait.AREA),
    )
}

GEAR = {
    item.name: item
    for item in (
        Gear("Shield", Tool.SHIELD, armor=3, held=True),
        Gear("Thieves’ tools", Tool.THIEVES_TOOLS),
        Gear("Disguise kit", Tool.DISGUISE_KIT),
        Gear("Healer’s kit", Tool.HEALERS_KIT),
        Gear("Rope", Tool.ROPE),
        Gear("Saddle and bridle", Tool.TACK),
    )
}

TRAINABLE = training.names(action for action in catalogue.ACTIONS if isinstance(action, Rolled))
TRAINING = {name: training.row(key, name) for key, name in TRAINABLE.items()}

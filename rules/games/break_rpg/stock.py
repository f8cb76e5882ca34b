"""Ready-made weapons and Abilities. All are our own."""

from msgspec.structs import replace

from rules.games.break_rpg.sheet import Ability, Carried, Effect, Use, Weapon

WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Weapon("Sword"),
        Weapon("Dagger"),
        Weapon("Club"),
        Weapon("Spear", reach=10),
        Weapon("Great hammer", bonus=-2, extra_hearts=1),
        Weapon("Throwing knives", missile=True, reach=20),
        Weapon("Sling", missile=True, reach=40),
        Weapon("Bow", missile=True, reach=80),
    )
}

ABILITIES = {
    ability.name: ability
    for ability in (
        Ability("Ember Dart", Use.SPELL, hearts=-1, reach=40),
        Ability("Thunderclap", Use.SPELL, -1, Effect.PUSHED, reach=15, targets=3, cost=2),
        Ability("Glare", Use.SPELL, effect=Effect.BLINDED, targets=2, cost=1),
        Ability("Tangleweed", Use.SPELL, effect=Effect.SNARED, targets=2, cost=1),
        Ability("Mend", Use.SPELL, hearts=1, reach=15, cost=1),
        Ability("Shield Shove", Use.ACTION, effect=Effect.PUSHED, reach=5, cost=1),
        Ability("Second Wind", Use.FREE, hearts=1, reach=0, cost=1),
    )
}


def wielded(name: str, carried: Carried = Carried.MAIN_HAND) -> Weapon:
    return replace(WEAPONS[name], carried=carried)


def known(*names: str) -> list[Ability]:
    return [replace(ABILITIES[name]) for name in names]

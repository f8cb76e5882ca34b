"""Ready-made characters: callings for new ones, the bestiary, and the sample fight."""

from typing import Any

from msgspec.structs import replace

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.action_points.local import Ground, Local, Lock
from rules.games.action_points.sample_map import MAP
from rules.games.action_points.sheet import (
    Armor,
    Body,
    Cover,
    Hiding,
    Kit,
    Material,
    Sheet,
    Skills,
    WeakPoints,
    Weapon,
    WeaponSkill,
)
from rules.games.action_points.stock import ARMOR, MISSILES, WEAPONS
from rules.games.action_points.world import World


def _sheet(health: int, skills: Skills, armor: str, *arms: str, **fields: Any) -> Sheet:
    """Any ranged weapon is in hand, and the others where there is a hand left for them."""
    missiles = [replace(MISSILES[name], held=True) for name in arms if name in MISSILES]
    room = sum(missile.hands for missile in missiles) < 2
    return Sheet(
        health=health,
        max_health=health,
        skills=skills,
        armor=ARMOR[armor],
        weapons=[replace(WEAPONS[name], held=room) for name in arms if name in WEAPONS],
        missiles=missiles,
        **fields,
    )


SOLDIER = Skills(blades=24, shields=6, endurance=12, hardiness=12, perception=18, metalwork=6)
HUNTER = Skills(bows=18, blades=6, dodge=12, movement=6, perception=21, stealth=12, leatherwork=6)
BURGLAR = Skills(
    crossbows=12, blades=12, dodge=18, movement=9, perception=18, stealth=24, lock_picking=18
)
SURGEON = Skills(polearms=21, dodge=6, perception=18, medical_wisdom=24, lore=18, tailoring=6)
CALLINGS = {
    "Soldier": _sheet(70, SOLDIER, "Mail", "Sword", "Shield", kit=Kit(load=24)),
    "Hunter": _sheet(60, HUNTER, "Leather", "Longbow", "Dagger"),
    "Burglar": _sheet(60, BURGLAR, "Padded coat", "Crossbow", "Dagger", kit=Kit(lock_picks=True)),
    "Surgeon": _sheet(60, SURGEON, "Leather", "Billhook", kit=Kit(surgical_tools=True, herbs=3)),
}

STAGE_CARPENTER = Creature(
    "Stage carpenter",
    _sheet(60, Skills(axes_and_clubs=33, dodge=6, perception=6), "Leather", "Axe"),
)
TRICK_ARCHER = Creature(
    "Trick archer",
    _sheet(
        40,
        Skills(bows=27, dodge=9, perception=6, stealth=12),
        "Padded coat",
        "Short bow",
        "Dagger",
    ),
)
RUSTED_KNIGHT = Creature(
    "Rusted knight",
    replace(
        _sheet(
            64, Skills(blades=33, shields=6, endurance=12, perception=6), "Plate", "Sword", "Shield"
        ),
        kit=Kit(load=32, easy_load=25),
    ),
)
FIRE_EATER = Creature(
    "Fire-eater", _sheet(44, Skills(thrown_weapons=27, dodge=12), "Padded coat", "Fire pot", "Club")
)
BABOON = Creature(
    "Performing baboon",
    replace(
        _sheet(40, Skills(brawling=33, dodge=12, movement=12, perception=6), "No armor"),
        weapons=[Weapon("Bite", WeaponSkill.BRAWLING, damage=24, parry=-12, hands=0)],
        body=Body(size=-4, stealth=6),
    ),
)
PAGEANT_GIANT = Creature(
    "Pageant giant",
    replace(
        _sheet(160, Skills(axes_and_clubs=12, endurance=12, hardiness=24), "No armor", "Maul"),
        armor=Armor(Material.LEATHER, 12, 12),
        body=Body(size=12, tracks=6, weak_points=WeakPoints.OBSCURE),
    ),
    size=2,
)
BESTIARY = (STAGE_CARPENTER, TRICK_ARCHER, RUSTED_KNIGHT, FIRE_EATER, BABOON, PAGEANT_GIANT)


def _hero(name: str, calling: str, notes: str, at: Point) -> Role[Sheet]:
    return Role(Creature(name, replace(CALLINGS[calling], notes=notes)), Side.PARTY, at)


LURKING_ARCHER = Creature(
    TRICK_ARCHER.name, replace(TRICK_ARCHER.sheet, hiding=Hiding(44, Cover.FOLIAGE))
)

PLAYHOUSE: Sample[Sheet, World, Local] = Sample(
    id="toll_bridge",
    title="Last night at the Gilded Lark",
    plan=MAP,
    opening="The playhouse has closed owing you a season's wages, and you have come for the cash "
    "box. The leading man has come too, in his third-act armor, and the painted forest is moving.",
    cast=(
        _hero("Berrin", "Soldier", "Kept the door, and never once saw the ending.", Point(8, 6)),
        _hero("Ysolde", "Surgeon", "Hauled scenery by billhook, and set the bones.", Point(7, 8)),
        _hero("Tamsin", "Hunter", "Shot the apple nightly. Counts her arrows aloud.", Point(3, 4)),
        _hero("Corvin", "Burglar", "Sold the same front seat to eleven people.", Point(4, 10)),
        Role(RUSTED_KNIGHT, Side.FOE, Point(9, 6)),
        Role(STAGE_CARPENTER, Side.FOE, Point(8, 9)),
        Role(BABOON, Side.FOE, Point(5, 11)),
        Role(FIRE_EATER, Side.FOE, Point(11, 3)),
        Role(LURKING_ARCHER, Side.FOE, Point(13, 11), hidden=True),
    ),
    local=Local(
        ground=Ground(old_house=True),
        locks=[Lock("Manager's door", 40, door=True), Lock("Cash box", 52)],
    ),
)

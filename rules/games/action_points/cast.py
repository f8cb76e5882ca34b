"""Ready-made characters: callings for new ones, the bestiary, and the sample fight."""

from msgspec.structs import replace

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.action_points.gear import ARMOR, MISSILES, WEAPONS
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
from rules.games.action_points.world import Country, Ground, Lock, Trail, World


def _sheet(health: int, skills: Skills, armor: str, *arms: str) -> Sheet:
    return Sheet(
        health=health,
        max_health=health,
        skills=skills,
        armor=ARMOR[armor],
        weapons=[WEAPONS[name] for name in arms if name in WEAPONS],
        missiles=[MISSILES[name] for name in arms if name in MISSILES],
    )


CALLINGS = {
    "Soldier": replace(
        _sheet(
            70,
            Skills(blades=24, shields=6, endurance=12, hardiness=12, perception=6, metalwork=6),
            "Mail",
            "Sword",
            "Shield",
        ),
        kit=Kit(load=24),
    ),
    "Hunter": _sheet(
        60,
        Skills(bows=18, blades=6, dodge=12, movement=6, perception=18, stealth=12, leatherwork=6),
        "Leather",
        "Longbow",
        "Dagger",
    ),
    "Burglar": replace(
        _sheet(
            60,
            Skills(
                crossbows=12,
                blades=12,
                dodge=18,
                movement=9,
                perception=12,
                stealth=24,
                lock_picking=18,
            ),
            "Padded coat",
            "Crossbow",
            "Dagger",
        ),
        kit=Kit(lock_picks=True),
    ),
    "Surgeon": replace(
        _sheet(
            60,
            Skills(polearms=21, dodge=6, perception=9, medical_wisdom=24, lore=18, tailoring=6),
            "Leather",
            "Billhook",
        ),
        kit=Kit(surgical_tools=True, herbs=3),
    ),
}

TOLL_THIEF = Creature(
    "Toll thief", _sheet(50, Skills(axes_and_clubs=24, dodge=6, perception=6), "Leather", "Axe")
)
POACHER = Creature(
    "Poacher",
    _sheet(
        40,
        Skills(bows=18, dodge=9, perception=12, stealth=12),
        "Padded coat",
        "Short bow",
        "Dagger",
    ),
)
RUSTED_KNIGHT = Creature(
    "Rusted knight",
    replace(
        _sheet(
            55, Skills(blades=24, shields=6, endurance=12, perception=6), "Plate", "Sword", "Shield"
        ),
        kit=Kit(load=32, easy_load=25),
    ),
)
FIREBRAND = Creature(
    "Firebrand", _sheet(40, Skills(thrown_weapons=18, dodge=12), "Padded coat", "Fire pot", "Club")
)
FEN_HOUND = Creature(
    "Fen hound",
    replace(
        _sheet(35, Skills(brawling=24, dodge=12, movement=12, perception=18), "No armor"),
        weapons=[Weapon("Bite", WeaponSkill.BRAWLING, damage=24, parry=-12)],
        body=Body(size=-4, stealth=6),
    ),
)
PEAT_GIANT = Creature(
    "Peat giant",
    replace(
        _sheet(160, Skills(axes_and_clubs=12, endurance=12, hardiness=24), "No armor", "Maul"),
        armor=Armor(Material.LEATHER, 12, 12),
        body=Body(size=12, tracks=6, weak_points=WeakPoints.OBSCURE),
    ),
    size=2,
)
BESTIARY = (TOLL_THIEF, POACHER, RUSTED_KNIGHT, FIREBRAND, FEN_HOUND, PEAT_GIANT)


def _hero(name: str, calling: str, notes: str, at: Point) -> Role[Sheet]:
    return Role(Creature(name, replace(CALLINGS[calling], notes=notes)), Side.PARTY, at)


LURKING_POACHER = Creature("Poacher", replace(POACHER.sheet, hiding=Hiding(44, Cover.FOLIAGE)))

TOLL_BRIDGE = Sample(
    id="toll_bridge",
    title="The toll at Eel Bridge",
    plan=MAP,
    opening="A knight in rusted plate has chained Eel Bridge and wants every purse. "
    "His thieves are already closing in, and the reeds are too quiet.",
    cast=(
        _hero("Berrin", "Soldier", "Guarded this bridge when the toll was honest.", Point(8, 6)),
        _hero("Odile", "Surgeon", "Opens plate with a billhook, then stitches.", Point(7, 8)),
        _hero("Tamsin", "Hunter", "Counts her arrows aloud.", Point(3, 4)),
        _hero("Wick", "Burglar", "Has never paid a toll, and has a record to keep.", Point(4, 10)),
        Role(RUSTED_KNIGHT, Side.FOE, Point(9, 6)),
        Role(TOLL_THIEF, Side.FOE, Point(8, 9)),
        Role(FEN_HOUND, Side.FOE, Point(5, 11)),
        Role(FIREBRAND, Side.FOE, Point(11, 3)),
        Role(LURKING_POACHER, Side.FOE, Point(13, 11), hidden=True),
    ),
    world=World(
        ground=Ground(country=Country.WET_SAND),
        trail=Trail(days_old=0.5, number=4),
        locks=[Lock("Bridge chain", 40), Lock("Toll chest", 52)],
    ),
)

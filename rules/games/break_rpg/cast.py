"""Foes and a sample fight, all our own."""

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.break_rpg.creation import make
from rules.games.break_rpg.local import Local
from rules.games.break_rpg.sample_map import MAP
from rules.games.break_rpg.sheet import Aptitude, Aptitudes, Armor, Carried, Sheet, Speed, Weapon
from rules.games.break_rpg.stock import known, wielded
from rules.games.break_rpg.world import World

TOLL_BANDIT = Creature(
    "Toll Bandit",
    Sheet(
        hearts=2,
        max_hearts=2,
        attack_bonus=3,
        armor=Armor.LIGHT,
        mook=True,
        weapons=[wielded("Club")],
    ),
)
REED_SLINGER = Creature(
    "Reed Slinger",
    Sheet(
        hearts=2,
        max_hearts=2,
        attack_bonus=1,
        mook=True,
        aptitudes=Aptitudes(6, 10, 6, 8, 6),
        weapons=[wielded("Sling"), wielded("Dagger", Carried.STOWED)],
    ),
)
GLASS_HOUND = Creature(
    "Glass Hound",
    Sheet(
        hearts=2,
        max_hearts=2,
        attack_bonus=3,
        speed=Speed.FAST,
        mook=True,
        aptitudes=Aptitudes(8, 11, 6, 9, 4),
        weapons=[Weapon("Crystal fangs", Carried.INNATE)],
    ),
)
BANDIT_CAPTAIN = Creature(
    "Bandit Captain",
    Sheet(
        rank=4,
        hearts=3,
        max_hearts=3,
        attack_bonus=4,
        armor=Armor.MEDIUM,
        aptitudes=Aptitudes(10, 10, 10, 8, 11),
        weapons=[wielded("Sword"), wielded("Dagger", Carried.OFF_HAND)],
    ),
)
BOG_HEXER = Creature(
    "Bog Hexer",
    Sheet(
        rank=3,
        hearts=2,
        max_hearts=2,
        mana=4,
        max_mana=4,
        aptitudes=Aptitudes(6, 8, 8, 12, 10),
        weapons=[wielded("Club")],
        abilities=known("Thunderclap", "Ember Dart", "Tangleweed"),
    ),
)
KILN_GOLEM = Creature(
    "Kiln Golem",
    Sheet(
        rank=6,
        hearts=6,
        max_hearts=6,
        attack_bonus=5,
        speed=Speed.SLOW,
        armor=Armor.HEAVY,
        defense_bonus=-1,
        mook=True,
        aptitudes=Aptitudes(14, 4, 14, 5, 5),
        weapons=[Weapon("Firebrick fists", Carried.INNATE, reach=10, extra_hearts=1)],
    ),
    size=2,
)
BESTIARY = (TOLL_BANDIT, REED_SLINGER, GLASS_HOUND, BANDIT_CAPTAIN, BOG_HEXER, KILN_GOLEM)


def _hero(name: str, calling: str, talent: Aptitude, at: Point) -> Role[Sheet]:
    return Role(Creature(name, make(calling, 2, talent)), Side.PARTY, at)


LANTERN_BRIDGE = Sample[Sheet, World, Local](
    id="lantern_bridge",
    title="The Toll at Lantern Bridge",
    plan=MAP,
    opening=(
        "Bandits have chained off Lantern Bridge, and today's toll is everything you carry. "
        "Their captain whistles, and a hound made of glass gets to its feet."
    ),
    cast=(
        _hero("Brannoch Kettle", "Vanguard", Aptitude.STRENGTH, Point(8, 6)),
        _hero("Sable Quill", "Duelist", Aptitude.DEXTERITY, Point(8, 8)),
        _hero("Pim Thistledown", "Stalker", Aptitude.DEXTERITY, Point(5, 9)),
        _hero("Oriel of the Moths", "Mystic", Aptitude.INSIGHT, Point(5, 5)),
        Role(Creature("Captain Marrow", BANDIT_CAPTAIN.sheet), Side.FOE, Point(12, 7)),
        Role(TOLL_BANDIT, Side.FOE, Point(11, 5)),
        Role(GLASS_HOUND, Side.FOE, Point(14, 9)),
        Role(REED_SLINGER, Side.FOE, Point(15, 4)),
    ),
)

"""The bestiary and the samples."""

from collections.abc import Mapping

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.open_adventure import training
from rules.games.open_adventure.creation import hero
from rules.games.open_adventure.local import Challenge, Local
from rules.games.open_adventure.sample_map import MAP
from rules.games.open_adventure.sheet import (
    Range,
    Sheet,
    StatBlock,
    Trait,
    Trio,
    Ward,
    Wards,
    Weapon,
)
from rules.games.open_adventure.stock import TRAINABLE
from rules.games.open_adventure.training import ATTACKS
from rules.games.open_adventure.world import World


def _creature_sheet(
    about: str,
    *weapons: Weapon,
    points: int,
    reaction: int,
    attributes: Trio,
    defenses: Trio,
    armor: int,
    expertise: Mapping[str, int],
    mind: Ward = Ward.NONE,
) -> Sheet:
    return Sheet(
        stats=StatBlock(
            points=points,
            maximum=points,
            reaction=reaction,
            attributes=attributes,
            defenses=defenses,
        ),
        armor=Trio(body=armor),
        wards=Wards(mind=mind),
        training=[
            training.row(key, TRAINABLE[key], mo=False, bonus=bonus)
            for key, bonus in expertise.items()
        ],
        weapons=list(weapons),
        about=about,
    )


WRECKER = Creature(
    "Wrecker",
    _creature_sheet(
        "Lures barges on to the weir, and strips them.",
        Weapon(name="Boathook", effect=2),
        points=11,
        reaction=4,
        attributes=Trio(2, 1, 1),
        defenses=Trio(3, 2, 2),
        armor=1,
        expertise={ATTACKS: 2, "shove": 1},
    ),
)
SLINGER = Creature(
    "False-Light Keeper",
    _creature_sheet(
        "Swings the lamp that barges steer by, then slings stones at the crew.",
        Weapon(name="Sling", effect=1, range=Range.STONE_THROW),
        points=6,
        reaction=6,
        attributes=Trio(2, 2, 1),
        defenses=Trio(4, 2, 2),
        armor=0,
        expertise={ATTACKS: 2, "hide": 2, "sneak": 2},
    ),
)
EEL = Creature(
    "Sluice Eel",
    _creature_sheet(
        "As long as a punt. It coils first and bites later.",
        Weapon(name="Bite", effect=1, trait=Trait.NATURAL),
        points=14,
        reaction=5,
        attributes=Trio(3, 1, 1),
        defenses=Trio(3, 2, 2),
        armor=0,
        expertise={ATTACKS: 1, "grab": 2, "harm": 2, "drag": 2, "swim": 4},
    ),
)
TAR_MOTHER = Creature(
    "Mother Pitch",
    _creature_sheet(
        "Queen of the wreckers, with a pot always on the boil.",
        Weapon(name="Ladle", effect=1),
        Weapon(name="Burning tar", attack=2, effect=1, range=Range.STONE_THROW, trait=Trait.AREA),
        points=17,
        reaction=5,
        attributes=Trio(3, 2, 3),
        defenses=Trio(3, 3, 4),
        armor=1,
        expertise={ATTACKS: 2, "deceive": 2},
    ),
)
MILLSTONE = Creature(
    "Millstone Giant",
    _creature_sheet(
        "A ruined mill that got up and walked.",
        Weapon(name="Axle", attack=-1, effect=3),
        Weapon(name="Stamp", attack=2, effect=2, trait=Trait.AREA),
        points=24,
        reaction=2,
        attributes=Trio(5, 1, 2),
        defenses=Trio(2, 1, 3),
        armor=3,
        expertise={ATTACKS: 2, "shove": 2},
        mind=Ward.RESISTANT,
    ),
    size=2,
)
LANTERN = Creature(
    "Drowned Lantern",
    _creature_sheet(
        "A light over deep water. It uses Attack: Special against the Spirit.",
        points=8,
        reaction=7,
        attributes=Trio(1, 2, 4),
        defenses=Trio(6, 3, 3),
        armor=0,
        expertise={ATTACKS: 2, "manipulate": 3},
        mind=Ward.IMMUNE,
    ),
)
BESTIARY = (WRECKER, SLINGER, EEL, TAR_MOTHER, MILLSTONE, LANTERN)

ODA = Creature(
    "Oda Ironside",
    hero(
        "Warrior",
        mo_score=2,
        about="A bridge guard who likes to Intercept what is meant for others.",
    ),
)
PIP = Creature(
    "Pip Tallow",
    hero(
        "Thief",
        mo_score=2,
        weapons=("Shortsword", "Dagger"),
        about="A candle thief who can Trip anyone in a hurry.",
    ),
)
ANSEL = Creature(
    "Brother Ansel", hero("Cleric", mo_score=2, about="Breaks bones and sets them with equal care.")
)
YEVA = Creature(
    "Yeva Quill",
    hero(
        "Scholar",
        mo_score=2,
        weapons=("Crossbow", "Fire flasks"),
        about="Expelled from two colleges, both of them since rebuilt.",
    ),
)


def _party(x: int) -> list[Role[Sheet]]:
    places = (Point(x + 1, 6), Point(x + 1, 8), Point(x, 7), Point(x - 1, 6))
    return [
        Role(each, Side.PARTY, at) for each, at in zip((ODA, PIP, ANSEL, YEVA), places, strict=True)
    ]


SAMPLES: tuple[Sample[Sheet, World, Local], ...] = (
    Sample(
        id="weir",
        title="The Wreckers' Weir",
        plan=MAP,
        opening=(
            "The barge is holed and hard aground on the weir. Out of the reeds come the "
            "wreckers, and something long is moving in the sluice."
        ),
        cast=[
            *_party(6),
            Role(WRECKER, Side.FOE, Point(11, 5)),
            Role(Creature("Wrecker 2", WRECKER.sheet), Side.FOE, Point(12, 8)),
            Role(SLINGER, Side.FOE, Point(16, 10)),
            Role(EEL, Side.FOE, Point(10, 11)),
            Role(TAR_MOTHER, Side.FOE, Point(15, 6)),
        ],
        local=Local(
            challenges=[
                Challenge("The flooding barge", points=8, maximum=8, difficulty=4, escalation=2),
                Challenge("The sluice gate", points=6, maximum=6, difficulty=5),
            ]
        ),
    ),
)

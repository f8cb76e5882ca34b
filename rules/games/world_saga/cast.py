"""The sample party, the bestiary and the two samples."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.world_saga.creation import full_tolerances
from rules.games.world_saga.local import Journey, Land, Local
from rules.games.world_saga.sample_map import MAP
from rules.games.world_saga.sheet import Attributes, Kit, Sheet, Training, Weapon
from rules.games.world_saga.stock import in_hand, stowed, worn
from rules.games.world_saga.terms import Group, Mode, Skill, Tool
from rules.games.world_saga.world import Stores, World


def _creature(
    name: str,
    attributes: Attributes,
    training: Mapping[Skill, int],
    weapons: list[Weapon],
    *,
    armour: str = "None",
    tools: Sequence[Tool] = (),
    stamina_bonus: int = 0,
    kind: str = "Human",
    speed: int = 5,
    special: str = "",
    lore: Skill = Skill.CULTURE,
    unyielding: bool = False,
    size: int = 1,
) -> Creature[Sheet]:
    sheet = Sheet(
        kind=kind,
        speed=speed,
        attributes=attributes,
        tolerances=full_tolerances(attributes, stamina_bonus),
        training=[Training(skill, rank) for skill, rank in training.items()],
        weapons=weapons,
        armour=worn(armour),
        kits=[Kit(tool=tool) for tool in tools],
        special=special,
        lore=lore,
        unyielding=unyielding,
    )
    return Creature(name, sheet, size)


ISAURE = _creature(
    "Isaure",
    Attributes(strength=9, agility=9, coordination=10, perception=10, charisma=9, empathy=6),
    {
        Skill.DUELING_BLADES: 4,
        Skill.PARRY: 4,
        Skill.DECEIVE: 2,
        Skill.PERSUADE: 2,
        Skill.REFLEXES: 4,
        Skill.SURVIVAL: 2,
    },
    [in_hand("Rapier")],
    armour="Leather",
    tools=[Tool.WRITING, Tool.THIEVERY],
    stamina_bonus=4,
)
GRANNY_OSK = _creature(
    "Granny Osk",
    Attributes(strength=7, agility=6, endurance=7, intelligence=10, willpower=10, empathy=10),
    {
        Skill.POLEARMS: 8,
        Skill.PARRY: 2,
        Skill.HEALING: 4,
        Skill.NATURE: 4,
        Skill.SURVIVAL: 6,
        Skill.INSPIRE: 2,
    },
    [in_hand("Spear")],
    tools=[Tool.HEALER, Tool.TENT],
    stamina_bonus=4,
    speed=4,
)
BRAM = _creature(
    "Bram",
    Attributes(strength=11, agility=6, endurance=10, coordination=9, intelligence=9, perception=6),
    {Skill.AXES: 4, Skill.BLOCK: 3, Skill.CULINARY: 5, Skill.CARPENTRY: 2, Skill.COMMAND: 2},
    [in_hand("Axe"), in_hand("Shield")],
    armour="Mail",
    tools=[Tool.CULINARY, Tool.REPAIR],
    stamina_bonus=4,
)
TEASEL = _creature(
    "Teasel",
    Attributes(strength=7, agility=10, coordination=10, intelligence=9, perception=11, charisma=6),
    {Skill.BOWS: 4, Skill.SMALL_BLADES: 2, Skill.DODGE: 2, Skill.SURVIVAL: 5, Skill.STEALTH: 2},
    [in_hand("Bow"), stowed("Dagger")],
    armour="Leather",
    tools=[Tool.ENSNARING, Tool.FISHING],
    stamina_bonus=4,
    speed=6,
)

SACK_HAULER = _creature(
    "Sack Hauler",
    Attributes(strength=10, coordination=9, endurance=6, willpower=5, empathy=6),
    {Skill.BLUDGEONS: 3},
    [in_hand("Mace")],
    special="Clears a way for the cart with a Push.",
)
TALLY_CLERK = _creature(
    "Tally Clerk",
    Attributes(strength=6, endurance=5, coordination=9, perception=9, willpower=5),
    {Skill.CROSSBOWS: 4, Skill.STEALTH: 4},
    [in_hand("Crossbow"), stowed("Dagger")],
    special="Counts every bolt, and has to Reload after each.",
)
FALSE_BAILIFF = _creature(
    "False Bailiff",
    Attributes(strength=10, endurance=9, coordination=10, willpower=7),
    {Skill.LARGE_BLADES: 4, Skill.PARRY: 2, Skill.INTIMIDATE: 2},
    [in_hand("Greatsword")],
    armour="Leather",
    stamina_bonus=3,
    special="Can Swipe at two foes at once.",
)
YARD_GANDER = _creature(
    "Yard Gander",
    Attributes(agility=10, endurance=5, intelligence=4, willpower=4),
    {Skill.SMALL_BLADES: 4},
    [Weapon("Beak", Group.SMALL_BLADES, 3, hands=0, held=True)],
    kind="Beast",
    lore=Skill.NATURE,
    speed=7,
    special="Pecks twice in a Flurry.",
)
HARVEST_EFFIGY = _creature(
    "Harvest Effigy",
    Attributes(strength=10, agility=5, endurance=10, willpower=12),
    {Skill.FLAILS: 6, Skill.BLOCK: 3, Skill.INTIMIDATE: 4},
    [in_hand("Flail"), in_hand("Shield")],
    armour="Mail",
    kind="Construct",
    lore=Skill.ARCANA,
    unyielding=True,
    speed=4,
    stamina_bonus=4,
    special="Its flail can Trip and Knockdown.",
)
PLOUGH_OGRE = _creature(
    "Plough Ogre",
    Attributes(strength=12, agility=5, endurance=12, coordination=7, intelligence=4),
    {Skill.BLUDGEONS: 6, Skill.HARDINESS: 2, Skill.BRAWL: 4},
    [in_hand("Maul")],
    kind="Giant",
    stamina_bonus=12,
    size=2,
    special="Its maul can Crush and Knockdown.",
)

BESTIARY = (SACK_HAULER, TALLY_CLERK, FALSE_BAILIFF, YARD_GANDER, HARVEST_EFFIGY, PLOUGH_OGRE)

PARTY = (
    Role(ISAURE, Side.PARTY, Point(8, 6)),
    Role(BRAM, Side.PARTY, Point(8, 8)),
    Role(GRANNY_OSK, Side.PARTY, Point(8, 7)),
    Role(TEASEL, Side.PARTY, Point(4, 7)),
)

SAMPLES: tuple[Sample[Sheet, World, Local], ...] = (
    Sample(
        id="heron_ford",
        title="The Winter Grain",
        plan=MAP,
        opening="A man in a stolen chain of office is carting off the village's winter grain, "
        "and the party has just walked into the barn. "
        "Isaure has already drawn her rapier, and Granny Osk is waiting for someone to come close.",
        cast=(
            *PARTY,
            Role(FALSE_BAILIFF, Side.FOE, Point(12, 7)),
            Role(SACK_HAULER, Side.FOE, Point(11, 5)),
            Role(replace(SACK_HAULER, name="Sack Hauler 2"), Side.FOE, Point(13, 6)),
            Role(YARD_GANDER, Side.FOE, Point(12, 9)),
            Role(TALLY_CLERK, Side.FOE, Point(16, 4)),
        ),
    ),
    Sample(
        id="long_fen",
        title="Across the Long Fen",
        opening="Twelve hexes of fen lie between the party and Eelmarket. "
        "Let Granny Osk Guide, Teasel Hunt, Isaure Forage and Bram Cook; "
        "then the GM presses Next Day.",
        cast=PARTY,
        fight=False,
        world=World(
            stores=Stores(vegetables=2, grain=2, dry_rations=8, water=16, wood=4, alcohol=2)
        ),
        local=Local(mode=Mode.JOURNEY, land=Land(plenty=2), journey=Journey(goal=12)),
    ),
)

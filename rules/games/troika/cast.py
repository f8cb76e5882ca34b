"""Our own enemies, a henchman, the two creatures that an Oops can summon, and the sample fight."""

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.troika import stock
from rules.games.troika.backgrounds import BACKGROUNDS
from rules.games.troika.local import Local
from rules.games.troika.sample_map import MAP
from rules.games.troika.sheet import Sheet, StatLine
from rules.games.troika.weapons import Melee, Ranged
from rules.games.troika.world import World


def _creature(name: str, line: StatLine, size: int = 1) -> Creature[Sheet]:
    line.max_stamina = line.stamina
    return Creature(name, line, size)


TICKET_IMP = _creature(
    "Ticket Imp",
    StatLine(
        skill=7,
        stamina=8,
        initiative=2,
        melee=Melee.SPEAR,
        mien="Officious, Peckish, Gleeful, Sulky, Bribable, Bitey",
        notes="Spikes tickets, and whatever is holding them.",
    ),
)
INSPECTOR = _creature(
    "Brass Inspector",
    StatLine(
        skill=9,
        stamina=26,
        initiative=3,
        armour=1,
        melee=Melee.MACE,
        mien="Punctual, Suspicious, Overwound, Courteous, Implacable, Run down",
        notes="A clockwork official. It has never once found the papers in order.",
    ),
)
HERON = _creature(
    "Heron Sharpshooter",
    StatLine(
        skill=8,
        stamina=9,
        initiative=2,
        ranged=Ranged.CROSSBOW,
        mien="Motionless, Haughty, Hungry, Bored, Preening, Vengeful",
        notes="Stands on one leg to steady its aim.",
    ),
)
WARDROBE = _creature(
    "Feral Wardrobe",
    StatLine(
        skill=7,
        stamina=22,
        initiative=2,
        armour=2,
        melee=Melee.MODEST_BEAST,
        mien="Ajar, Creaking, Territorial, Moth-eaten, Broody, Ravenous",
        notes="Abandoned in a house move, and grown large on lodgers.",
    ),
    size=2,
)
MOTH_BISHOP = _creature(
    "Moth Bishop",
    StatLine(
        skill=7,
        stamina=12,
        initiative=3,
        melee=Melee.STAFF,
        spells=stock.spells({"Jolt": 1, "Sleep": 1, "Ward": 1}),
        mien="Rapt, Dusty, Preachy, Dazzled, Forgiving, Wrathful",
        notes="Has seen the light, and keeps flying into it.",
    ),
)
TUESDAY = _creature(
    "Stray Tuesday",
    StatLine(
        skill=11,
        stamina=36,
        initiative=5,
        armour=1,
        melee=Melee.LARGE_BEAST,
        mien="Dreary, Interminable, Overcast, Busy, Lonely, Almost over",
        notes="Dropped from a calendar reform. It wants to happen to someone.",
    ),
    size=3,
)
PORTER = _creature(
    "Hired Porter",
    StatLine(
        skill=5,
        stamina=10,
        initiative=1,
        melee=Melee.CLUB,
        mien="Willing, Footsore, Underpaid, Chatty, Nervous, Loyal",
        notes="Add one to the party's side for a henchman.",
    ),
)
ORC = _creature("Bewildered Orc", StatLine(skill=7, stamina=8, initiative=2, melee=Melee.CLUB))
GREMLIN = _creature("Gremlin", StatLine(skill=3, stamina=4, initiative=3))

BESTIARY = (TICKET_IMP, INSPECTOR, HERON, WARDROBE, MOTH_BISHOP, TUESDAY, PORTER, ORC, GREMLIN)


def _hero(
    name: str, background: str, at: Point, skill: int, stamina: int, luck: int
) -> Role[Sheet]:
    sheet = BACKGROUNDS[background].sheet(skill=skill, stamina=stamina, luck=luck, pence=7)
    return Role(Creature(name, sheet), Side.PARTY, at)


LAST_TRAM = Sample[Sheet, World, Local](
    id="last-tram",
    title="The Last Tram to the Moon",
    plan=MAP,
    opening=(
        "Midnight on Platform Nought. The last tram to the Moon is about to leave, your tickets "
        "are for yesterday, and the Brass Inspector has noticed."
    ),
    cast=(
        _hero("Dame Odile", "Knight of the Lost Property Office", Point(8, 6), 5, 19, 8),
        _hero("Wick", "Comet Poacher", Point(5, 4), 5, 16, 10),
        _hero("Mr Pluvius", "Disbarred Weather Lawyer", Point(5, 9), 5, 18, 11),
        _hero("Big Agnes", "Piano Mover of the Endless Stair", Point(8, 8), 5, 22, 7),
        Role(INSPECTOR, Side.FOE, Point(11, 7)),
        Role(Creature("Imp Snip", TICKET_IMP.sheet), Side.FOE, Point(10, 4)),
        Role(Creature("Imp Clip", TICKET_IMP.sheet), Side.FOE, Point(10, 10)),
        Role(Creature("Imp Nip", TICKET_IMP.sheet), Side.FOE, Point(12, 5)),
        Role(HERON, Side.FOE, Point(14, 11)),
    ),
)

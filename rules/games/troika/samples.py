"""The sample fight."""

from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.troika.backgrounds import BACKGROUNDS
from rules.games.troika.bestiary import HERON, INSPECTOR, TICKET_IMP
from rules.games.troika.sample_map import MAP
from rules.games.troika.sheet import Sheet
from rules.games.troika.types import World


def _hero(
    name: str, background: str, at: Point, skill: int, stamina: int, luck: int
) -> Role[Sheet]:
    sheet = BACKGROUNDS[background].sheet(skill=skill, stamina=stamina, luck=luck, pence=7)
    return Role(Creature(name, sheet), Side.PARTY, at)


LAST_TRAM = Sample[Sheet, World](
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

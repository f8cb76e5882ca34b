"""Who has noticed whom. Anyone who is not sneaking is in plain view, and needs no noticing."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine import poor_light
from rules.engine.cover import sheltered
from rules.engine.events import Tone, sum_of
from rules.engine.grids import bearing
from rules.engine.labels import Labelled
from rules.engine.scenery import Fog
from rules.games.action_points import rolls
from rules.games.action_points.arithmetic import AVERAGE_ROLL, doublings
from rules.games.action_points.sheet import Cover, Hiding, WindSide
from rules.games.action_points.types import Character, Play, Situation

AHEAD = 60
PERIPHERAL = 110
"""Degrees to either side of the way that a character faces."""


class Sense(Labelled):
    SIGHT = "sight", "Sight"
    SOUND = "sound", "Sound"
    SMELL = "smell", "Smell"
    TOUCH = "touch", "Touch"


def penalty(observer: Character, subject: Character) -> int | None:
    """What acting against the subject costs the observer, or None if they cannot at all."""
    hiding = subject.sheet.hiding
    return 0 if hiding is None or observer.allied_with(subject) else hiding.noticed.get(observer.id)


def noticed_foes(table: Situation, actor: Character) -> list[Character]:
    return [foe for foe in table.foes(actor) if penalty(actor, foe) is not None]


def eluding(table: Situation, observer: Character) -> Iterator[tuple[Character, Hiding]]:
    """Sneakers who are not fully noticed, and those whom only a wall or darkness hides."""
    by_sight = table.board.fog is Fog.SIGHT or table.board.is_dark
    for other in table.present:
        if hiding := other.sheet.hiding:
            if penalty(observer, other) != 0:
                yield other, hiding
        elif by_sight and not (other.hidden or other.sheet.down or table.knows(observer, other)):
            base_stealth = other.sheet.body.stealth + rolls.burden(table, other).value
            yield other, Hiding(base_stealth, Cover.NONE)


def aware_of(table: Situation, character: Character) -> dict[str, int]:
    """Who has noticed them. In plain view that is whoever sees them or is fighting them."""
    if character.sheet.hiding:
        return character.sheet.hiding.noticed
    fighting = table.state.is_fighting
    return {
        other.id: 0
        for other in table.present
        if not other.allied_with(character)
        and table.knows(other, character)
        and (in_sight(table, other, character) or (fighting(other.id) and fighting(character.id)))
    }


def circumstances(table: Situation, sneaker: Character, hiding: Hiding, sense: Sense) -> int:
    house = table.house.stealth
    match sense:
        case Sense.SIGHT:
            cover = {
                Cover.LOCAL: house.local_cover,
                Cover.FOLIAGE: house.foliage_sight,
                Cover.PLAIN_SIGHT: 0,
                Cover.NONE: house.no_cover,
            }
            return cover[hiding.cover] + house.per_size * sneaker.sheet.body.size
        case Sense.SOUND:
            rustle = house.foliage_sound if hiding.cover is Cover.FOLIAGE else 0
            return rustle + house.per_pace * hiding.noise
        case Sense.SMELL:
            sign = {WindSide.DOWNWIND: 1, WindSide.STILL: 0, WindSide.UPWIND: -1}[hiding.wind]
            return house.downwind * sign
        case Sense.TOUCH:
            return house.old_house if table.local.ground.old_house else 0


def range_penalty(table: Situation, observer: Character, subject: Character) -> int:
    return doublings(
        max(table.board.distance(observer, subject) / table.house.senses.clear_range, 1)
    )


def difficulty(
    table: Situation, observer: Character, sneaker: Character, hiding: Hiding, sense: Sense
) -> int:
    """Range counts here and not on the roll, since one roll is compared with every sneaker."""
    board = table.board
    if hiding.cover is Cover.NONE and sheltered(board, sneaker, observer):
        hiding = replace(hiding, cover=Cover.LOCAL)
    around = circumstances(table, sneaker, hiding, sense)
    passes = board.in_sight if sense is Sense.SIGHT else board.clear
    wall = 0 if passes(observer, sneaker) else table.house.senses.wall
    return hiding.stealth + around + range_penalty(table, observer, sneaker) - wall


def in_sight(table: Situation, observer: Character, subject: Character) -> bool:
    """Whether neither a wall nor darkness comes between them."""
    board = table.board
    if poor_light.hides(table, observer, subject):
        return False
    limited = board.fog is Fog.SIGHT and board.sight_range
    in_range = not limited or board.near(observer, subject, board.sight_range)
    return in_range and board.in_sight(observer, subject)


def passive_sight(table: Situation, observer: Character, subject: Character) -> int | None:
    """What stands in for a Perception roll, or None if the subject is out of their sight."""
    if not in_sight(table, observer, subject):
        return None
    sight = AVERAGE_ROLL + sum_of(rolls.ability(table, observer, "perception"))
    if (facing := observer.sheet.footwork.facing) is None:
        return sight
    aside = table.board.grid.aside(observer, facing, subject)
    if aside > PERIPHERAL:
        return None
    return sight + (table.house.senses.ahead if aside <= AHEAD else table.house.senses.peripheral)


def check_passive_sight(play: Play, mover: Character | None = None) -> None:
    """For everyone, or of and by one who has moved. It never finds a foe whom the GM is hiding."""
    for sneaker in play.present:
        if not (hiding := sneaker.sheet.hiding):
            continue
        for observer in [mover] if mover and mover is not sneaker else play.present:
            blind = observer.sheet.down or not play.knows(observer, sneaker)
            if blind or penalty(observer, sneaker) == 0:
                continue
            sight = passive_sight(play, observer, sneaker)
            needed = difficulty(play, observer, sneaker, hiding, Sense.SIGHT)
            if sight is not None and sight >= needed:
                hiding.noticed[observer.id] = 0
                play.tell(f"{observer} spots {sneaker}.", tone=Tone.MINOR)


def face(character: Character, other: Character) -> None:
    character.sheet.footwork.facing = bearing(character, other)

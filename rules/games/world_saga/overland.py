"""A Period of travel on a region map."""

import math
from collections.abc import Sequence
from itertools import groupby, takewhile

from rules.engine import journeys
from rules.engine.events import Tone
from rules.engine.grids import SLACK, Point, bearing
from rules.engine.marker import Marker
from rules.engine.prompts import Steps
from rules.games.world_saga import lands
from rules.games.world_saga.local import Leg
from rules.games.world_saga.types import Play, Situation
from rules.games.world_saga.world import MAX_COUNT

COMPASS = {
    0: "east",
    30: "south-east",
    60: "south-east",
    90: "south",
    120: "south-west",
    150: "south-west",
    180: "west",
    210: "north-west",
    240: "north-west",
    270: "north",
    300: "north-east",
    330: "north-east",
}


def leaves_the_road(table: Situation, marker: Marker) -> bool:
    """Whether this Period would take the party into a hex that has none."""
    spent = 0.0
    for step in marker.route:
        if spent >= table.house.travel.pace + marker.progress - SLACK:
            break
        if not (kind := lands.at(table, step)).road:
            return True
        spent += lands.going(table, kind)
    return False


def go(play: Play, marker: Marker, leg: Leg) -> Steps[bool]:
    """Move as the Period's travel actions allow, and return whether the party has left its hex."""
    if leg.astray:
        return (yield from _stray(play, marker))
    course = marker.route
    if not (leg.guided or play.local.land.road):
        from_here = takewhile(lambda at: lands.at(play, at).road, (marker.at, *course))
        course = tuple(from_here)[1:]
    if not course:
        why = "Off the road, someone has to Guide." if marker.route else "It has no route."
        play.tell(f"The party makes no progress. {why}", tone=Tone.FAILURE)
        return False

    steps, left = _reach(play, marker, course, marker.progress)
    if leg.hexes_lost:
        left = 0 if steps else marker.progress
        steps = steps[: max(len(steps) - leg.hexes_lost, 0)]
    steps = _enter(play, marker, steps)
    stopped = bool(play.trips.waiting)
    marker.progress = left if len(steps) < len(course) and not stopped else 0
    if steps:
        news = "" if marker.route else " It has arrived!"
        text = f"The party travels {journeys.hexes(len(steps))}: {_named(play, steps)}.{news}"
        play.tell(text, tone=Tone.SUCCESS)
    if marker.route and not stopped and _barred(play, marker, marker.route[0]):
        play.tell("The way on is barred.", tone=Tone.FAILURE)
        _turn_aside(play, marker)
    elif not steps:
        how = "makes no progress" if leg.hexes_lost else "is still working its way to the next hex"
        play.tell(f"The party {how}.", tone=Tone.FAILURE if leg.hexes_lost else Tone.PLAIN)
    return bool(steps)


def _stray(play: Play, marker: Marker) -> Steps[bool]:
    roll = yield from play.roll("d6", "Direction", None)
    board, face, course = play.board, min(max(roll.total, 1), 6) - 1, [marker.at]
    way = COMPASS[round(bearing(marker.at, journeys.directions(board, marker.at)[face])) % 360]
    while board.holds(step := journeys.directions(board, course[-1])[face]):
        course.append(step)
    steps, _ = _reach(play, marker, course[1:], 0)
    steps = _enter(play, marker, steps)
    marker.progress = 0
    how_far = f"{journeys.hexes(len(steps))} {way}: {_named(play, steps)}"
    text = f"The party wanders {how_far if steps else f'{way}, but gets nowhere'}."
    play.tell(text, roll, tone=Tone.FAILURE)
    return bool(steps)


def _reach(
    table: Situation, marker: Marker, course: Sequence[Point], head_start: float
) -> tuple[list[Point], float]:
    """The first hexes, as many as one Period pays for, and what is left of it."""
    steps, left = [marker.at], table.house.travel.pace + head_start
    for step in course:
        cost = _cost(table, steps[-1], step)
        if cost > left + SLACK:
            break
        steps.append(step)
        left = max(round(left - cost, 6), 0)
    return steps[1:], left


def _cost(table: Situation, start: Point, step: Point) -> float:
    return lands.going(table, lands.at(table, step)) if table.board.clear(start, step) else math.inf


def _barred(table: Situation, marker: Marker, step: Point) -> bool:
    return _cost(table, marker.at, step) == math.inf


def _turn_aside(play: Play, marker: Marker) -> None:
    """A lake is seen from its shore, and gone round. A wall ends the route."""
    if play.board.clear(marker.at, marker.route[0]):
        journeys.reveal(play, marker.route[0])
    else:
        marker.route = ()
    journeys.rejoin(play, marker)


def _enter(play: Play, marker: Marker, steps: Sequence[Point]) -> list[Point]:
    entered = journeys.advance(play, marker, steps)
    play.local.journey.hexes = min(play.local.journey.hexes + len(entered), MAX_COUNT)
    return entered


def _named(table: Situation, steps: Sequence[Point]) -> str:
    labels = groupby(lands.at(table, step).label.lower() for step in steps)
    return ", then ".join(label for label, _ in labels)

"""Carrying out what was declared, and the travel that it adds up to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine import journeys, reactions
from rules.engine.actions import Timing, declare
from rules.engine.effects import lasting
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Entries
from rules.engine.prompts import Steps
from rules.games.world_saga import lands, overland, plans, status, supplies
from rules.games.world_saga.catalogue import entry
from rules.games.world_saga.local import Amenity, Camp, Leg, Vein
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.terms import Span
from rules.games.world_saga.types import Character, Play
from rules.games.world_saga.world import MAX_COUNT, PERIODS

MARCH = entry("march", SagaAction)
HEX_DIRECTIONS = (
    ("straight on", 1, 0),
    ("ahead and to the right", 1, 1),
    ("back and to the right", 0, 1),
    ("straight back", 0, 1),
    ("back and to the left", 0, 1),
    ("ahead and to the left", 1, 1),
)
"""What a hex in each direction adds to the hexes travelled, and to those off course."""


class Task(NamedTuple):
    who: Character
    action: SagaAction
    entries: Entries
    joined: Sequence[str] = ()
    span: Span = Span.ACTIVITY


def take_due(play: Play, span: Span) -> list[Task]:
    """Take off the list whatever was declared for a step this long or shorter."""
    waiting = plans.waiting(play)
    play.local.declarations = [plan for plan in waiting if plan.span > span]
    return [
        Task(who, action, plan.entries, plan.joined, plan.span)
        for plan in waiting
        if plan.span <= span
        and (who := play.find(plan.character))
        and isinstance(action := play.action_of(who, plan.action), SagaAction)
    ]


def carry_out(play: Play, tasks: Iterable[Task]) -> Steps[None]:
    for who, action, entries, *_ in tasks:
        if who.gone:
            continue
        try:
            act = declare(play, who, replace(action, at_once=True), entries, Timing.FREE)
        except Refused as refusal:
            text = f"{who}'s plan comes to nothing. {refusal}"
            play.tell(text, tone=Tone.FAILURE, secret=not who.in_party)
        else:
            yield from reactions.perform(play, act)


def travel(play: Play, tasks: Sequence[Task], periods: int) -> Steps[None]:
    """One Period on the road, or as many of these as nobody has to March in."""
    travelled = max((who.sheet.today.periods for who in supplies.living_party(play)), default=0)
    for period in range(max(min(lands.EASY_PERIODS - travelled, periods), 1)):
        if (marker := journeys.marker_of(play)) and not marker.route:
            if not period:
                play.tell("The party has no route, and stays where it is.", tone=Tone.FAILURE)
            return
        yield from _travel_a_period(play, tasks)
        if play.trips.waiting:
            yield from lasting.spring(play)
            return


def _travel_a_period(play: Play, tasks: Sequence[Task]) -> Steps[None]:
    local, journey = play.local, play.local.journey
    marker = journeys.marker_of(play)
    journey.leg = leg = Leg(wild=bool(marker and overland.leaves_the_road(play, marker)))
    yield from carry_out(play, tasks)
    if not leg.moving:
        return
    marched = [task.who.id for task in tasks if task.action.id == MARCH.id]
    tired = [who for who in play.party if who.sheet.today.periods >= lands.EASY_PERIODS]
    others = [who for who in tired if who.id not in marched and not status.down(who)]
    yield from carry_out(play, [Task(who, MARCH, {}) for who in others])
    for who in play.party:
        who.sheet.today.periods = min(who.sheet.today.periods + 1, len(PERIODS))
    if not leg.halted and (marker := journeys.marker_of(play)):
        if (yield from overland.go(play, marker, leg)):
            _break_camp(play)
        return
    hexes = max(play.house.travel.pace - leg.hexes_lost, 0)
    if leg.halted or not (leg.guided or local.land.road):
        why = "" if leg.halted else " Off the road, someone has to Guide."
        play.tell(f"The party makes no progress.{why}", tone=Tone.FAILURE)
        return
    if hexes:
        _break_camp(play)
    if leg.astray:
        yield from _wander(play, hexes)
    else:
        regained = min(hexes, journey.off_course)
        news = _move(play, hexes - regained, -regained)
        play.tell(f"The party travels {hexes} hexes: {news}", tone=Tone.SUCCESS)


def _break_camp(play: Play) -> None:
    """Leave behind what belongs to this spot."""
    local = play.local
    local.camp, local.land.spring, local.land.vein = Camp(), False, Vein.NONE
    local.buildings = [each for each in local.buildings if each.amenity is Amenity.NONE]


def _wander(play: Play, hexes: int) -> Steps[None]:
    roll = yield from play.roll("d6", "Direction", None)
    way, onward, aside = HEX_DIRECTIONS[min(max(roll.total, 1), 6) - 1]
    news = _move(play, hexes * onward, hexes * aside)
    play.tell(f"The party wanders {hexes} hexes {way}: {news}", roll, tone=Tone.FAILURE)


def _move(play: Play, onward: int, aside: int) -> str:
    """Change the party's place, and word it."""
    journey = play.local.journey
    was_there = journey.at_goal
    journey.hexes = min(journey.hexes + onward, MAX_COUNT)
    journey.off_course = min(journey.off_course + aside, MAX_COUNT)
    if journey.off_course:
        return f"{journey.hexes} in all, and {journey.off_course} off course."
    return f"{journey.hexes} in all." + " It has arrived!" * (journey.at_goal and not was_there)

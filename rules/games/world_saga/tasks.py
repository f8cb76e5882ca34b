"""Carrying out what was declared, and the travel that it adds up to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine import reactions
from rules.engine.actions import Timing, declare
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.inputs import Entries
from rules.engine.prompts import Steps
from rules.games.world_saga import needs, plans, status, supplies
from rules.games.world_saga.catalogue.travel import MARCH
from rules.games.world_saga.local import Camp, Leg
from rules.games.world_saga.procedures.action import SagaAction
from rules.games.world_saga.terms import Span
from rules.games.world_saga.types import Character, Play
from rules.games.world_saga.world import MAX_COUNT, PERIODS

HEX_DIRECTIONS = ("north", "northeast", "southeast", "south", "southwest", "northwest")


class Task(NamedTuple):
    who: Character
    action: SagaAction
    entries: Entries
    joined: Sequence[str] = ()


def take_due(play: Play, span: Span) -> list[Task]:
    """Take off the list whatever was declared for a step this long or shorter."""
    waiting = plans.waiting(play)
    play.local.declarations = [plan for plan in waiting if plan.span > span]
    return [
        Task(play.character(plan.character), action, plan.entries, plan.joined)
        for plan in waiting
        if plan.span <= span and isinstance(action := play.actions.get(plan.action), SagaAction)
    ]


def carry_out(play: Play, tasks: Iterable[Task]) -> Steps[None]:
    for who, action, entries, _ in tasks:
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
    travelled = max((who.sheet.today.periods for who in supplies.mouths(play)), default=0)
    for _ in range(max(min(needs.EASY_PERIODS - travelled, periods), 1)):
        yield from _travel_a_period(play, tasks)


def _travel_a_period(play: Play, tasks: Sequence[Task]) -> Steps[None]:
    local, journey = play.local, play.local.journey
    journey.leg = leg = Leg()
    yield from carry_out(play, tasks)
    if not leg.moving:
        return
    marched = [task.who.id for task in tasks if task.action.id == MARCH.id]
    tired = [who for who in play.party if who.sheet.today.periods >= needs.EASY_PERIODS]
    others = [who for who in tired if who.id not in marched and not status.down(who)]
    yield from carry_out(play, [Task(who, MARCH, {}) for who in others])
    for who in play.party:
        who.sheet.today.periods = min(who.sheet.today.periods + 1, len(PERIODS))
    hexes = max(play.house.travel.pace - leg.hexes_lost, 0)
    if leg.halted or not (leg.guided or local.land.road):
        why = "" if leg.halted else " Off the road, someone has to Guide."
        play.tell(f"The party makes no progress.{why}", tone=Tone.FAILURE)
        return
    local.camp, local.land.spring = Camp(), False
    if leg.astray:
        roll = yield from play.roll("d6", "Direction", None)
        way = HEX_DIRECTIONS[min(max(roll.total, 1), 6) - 1]
        play.tell(f"The party wanders {hexes} hexes to the {way}.", roll, tone=Tone.FAILURE)
        return
    journey.hexes = min(journey.hexes + hexes, MAX_COUNT)
    arrived = " It has arrived!" if journey.hexes - hexes < journey.goal <= journey.hexes else ""
    play.tell(
        f"The party travels {hexes} hexes, {journey.hexes} in all.{arrived}", tone=Tone.SUCCESS
    )

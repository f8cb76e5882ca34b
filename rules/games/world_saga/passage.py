"""Time outside a fight: declarations resolve, the party travels, and days end."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine import reactions, timers
from rules.engine.actions import Act, Timing, declare
from rules.engine.errors import Refused
from rules.engine.events import Modifier, Tone
from rules.engine.inputs import Entries
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.world_saga import needs, rolls, status, supplies, tolerances
from rules.games.world_saga.catalogue.craft import BREW
from rules.games.world_saga.catalogue.recovery import REST
from rules.games.world_saga.catalogue.travel import MARCH
from rules.games.world_saga.effects.base import Context
from rules.games.world_saga.procedures.entry import Entry, Phase
from rules.games.world_saga.procedures.labour import Brew
from rules.games.world_saga.rolls import Trial
from rules.games.world_saga.supplies import Spend
from rules.games.world_saga.terms import Is, Mode, Skill, Span, Store, Use
from rules.games.world_saga.types import Character, Play
from rules.games.world_saga.world import MAX_COUNT, MAX_DAY, PERIODS, Camp, Leg

HEX_DIRECTIONS = ("north", "northeast", "southeast", "south", "southwest", "northwest")
RATIONS = Spend(1, (Store.RATIONS,), per_head=True)
WATER = Spend(1, (Store.WATER,), per_head=True, eaten=True)


class Task(NamedTuple):
    who: Character
    action: Entry
    entries: Entries
    joined: Sequence[str] = ()


def advance(play: Play, span: Span) -> Steps[None]:
    """Resolve whatever was declared for a step this long or shorter, and move the clock on."""
    world = play.world
    running_out = [
        (c, m)
        for c in play.state.characters.values()
        for m in c.conditions
        if m.until == status.ACTIVITY
    ]
    tasks = _due(play, span)
    elapsed = Span.DAY - world.activities if span is Span.DAY else span
    day_ends = world.activities + elapsed >= Span.DAY

    for phase in Phase:
        now = [task for task in tasks if task.action.phase is phase]
        if phase is Phase.TRAVEL and now:
            legs = min(needs.EASY_PERIODS - world.journey.periods, elapsed // Span.PERIOD)
            for _ in range(max(legs, 1)):
                yield from _travel(play, now)
        elif phase is Phase.SLEEP:
            for who, condition in running_out:
                if any(condition is held for held in who.conditions):
                    timers.lift(play, who, condition)
            yield from _perils(play)
            yield from _carry_out(play, now)
        else:
            yield from _carry_out(play, now)
    world.journey.leg = Leg()

    if day_ends:
        work = [task for task in tasks if span is Span.PERIOD and _takes_the_period(play, task)]
        night_work = [c for c in play.party if any(c is t.who or c.id in t.joined for t in work)]
        yield from _night(play, play.party if span is Span.ACTIVITY else night_work)
        world.day = min(world.day + 1, MAX_DAY)
    world.activities = (world.activities + elapsed) % Span.DAY
    world.steps += 1
    play.tell(f"{world.time}.", tone=Tone.TURN if span is Span.ACTIVITY else Tone.ROUND)


def _due(play: Play, span: Span) -> list[Task]:
    world = play.world
    due = [each for each in world.declarations if each.span <= span]
    world.declarations = [each for each in world.declarations if each.span > span]
    return [
        Task(who, action, each.entries, each.joined)
        for each in due
        if (who := play.find(each.character))
        and isinstance(action := play.actions.get(each.action), Entry)
    ]


def _takes_the_period(play: Play, task: Task) -> bool:
    return not task.action.phase.is_routine and task.action.span(play) >= Span.PERIOD


def _carry_out(play: Play, tasks: Iterable[Task]) -> Steps[None]:
    for who, action, entries, _ in tasks:
        try:
            act = declare(play, who, replace(action, at_once=True), entries, Timing.FREE)
        except Refused as refusal:
            text = f"{who}'s plan comes to nothing. {refusal}"
            play.tell(text, tone=Tone.FAILURE, secret=not who.in_party)
        else:
            yield from reactions.perform(play, act)


def _travel(play: Play, tasks: Sequence[Task]) -> Steps[None]:
    """One Period on the road. Past the second of the day, everyone has to March."""
    world, journey = play.world, play.world.journey
    journey.leg = leg = Leg()
    yield from _carry_out(play, tasks)
    if not leg.moving:
        return
    if journey.periods >= needs.EASY_PERIODS:
        marched = [task.who.id for task in tasks if task.action.id == MARCH.id]
        others = [who for who in play.party if who.id not in marched and not status.down(who)]
        yield from _carry_out(play, [Task(who, MARCH, {}) for who in others])
    journey.periods = min(journey.periods + 1, len(PERIODS))
    hexes = max(play.house.travel.pace - leg.hexes_lost, 0)
    if leg.halted or not (leg.guided or world.land.road):
        why = "" if leg.halted else " Off the road, someone has to Guide."
        play.tell(f"The party makes no progress.{why}", tone=Tone.FAILURE)
        return
    world.camp, world.land.spring = Camp(), False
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


def _perils(play: Play) -> Steps[None]:
    for who in play.present:
        yield from tolerances.linger(play, who)
        if not who.has(Is.BLEEDING_OUT):
            status.lift(play, who, Is.UNCONSCIOUS)


def _night(play: Play, awake: Sequence[Character]) -> Steps[None]:
    world = play.world
    sleeps = [a for a in play.actions.values() if isinstance(a, Entry) and a.phase is Phase.SLEEP]
    for who in play.party:
        if status.down(who) or any(sleep.done_today(play, who) for sleep in sleeps):
            continue
        if play.house.travel.rest_unasked and all(who is not other for other in awake):
            yield from _carry_out(play, [Task(who, REST, {})])
        else:
            _tire(play, [who], f"{who} has not slept")
    if world.mode is not Mode.SOJOURN:
        _provision(play)
    for who in supplies.mouths(play):
        for injury in list(who.sheet.injuries):
            tolerances.heal(play, who, injury, -1)
        yield from _fight_affliction(play, who)
    yield from _ferment(play)
    if world.camp.pitched:
        danger = [Modifier("Campsite", world.camp.danger)]
        roll = yield from play.roll("d20", "Camp Encounter", None, danger)
        found = roll.total >= play.house.travel.camp_encounter
        play.tell("Something finds the camp." if found else "A quiet night.", roll, secret=True)
    world.fed, world.journey.periods = False, 0


def _tire(play: Play, those: Iterable[Character], why: str) -> None:
    for who in those:
        status.mark(who, Condition(key=Is.WEARY))
    play.tell(f"{why}, and is Weary.", tone=Tone.FAILURE)


def _provision(play: Play) -> None:
    for spend, lack in ((RATIONS, "hungry"), (WATER, "thirsty")):
        if spend is RATIONS and play.world.fed:
            continue
        short = spend.shortfall(play)
        spend.take(play)
        if short and play.house.travel.hunger:
            _tire(play, supplies.mouths(play), f"The party goes {lack}")


def _fight_affliction(play: Play, who: Character) -> Steps[None]:
    if who.has(Is.AFFLICTED):
        secret = all(affliction.secret for affliction in who.marked(Is.AFFLICTED))
        trial = Trial(who, Skill.RESILIENCE, uses=[Use.AFFLICTION])
        if (yield from rolls.basic(play, trial, "against the affliction", secret=secret)).passed:
            status.lift(play, who, Is.AFFLICTED, *([] if secret else [Is.DIAGNOSED]))
        else:
            _tire(play, [who], f"{who} feels poorly")
    # It goes whether they are ill or not, or its staying would betray a false diagnosis.
    who.unmark(Is.REMEDY)


def _ferment(play: Play) -> Steps[None]:
    for keg in list(play.world.kegs):
        keg.days = max(keg.days - 1, 0)
        brewer = play.find(keg.brewer) or next(iter(play.party), None)
        if keg.days == 0 and brewer:
            play.world.kegs.remove(keg)
            recipe = play.actions.get(keg.recipe)
            brew = recipe if isinstance(recipe, Brew) else BREW
            yield from brew.tap(Context(play, Act(play, brewer, brew, {}, Timing.FREE), []))

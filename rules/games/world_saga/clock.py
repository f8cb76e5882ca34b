"""Steps of time. The GM takes one on any scene, and the party's other scenes follow."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec import Struct

from rules.engine import conditions, zones
from rules.engine.events import Tone
from rules.engine.prompts import Steps
from rules.engine.state import Condition
from rules.games.world_saga import night, status, tasks, tolerances, traps
from rules.games.world_saga.local import Leg
from rules.games.world_saga.procedures.action import Phase
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.tasks import Task
from rules.games.world_saga.terms import Span
from rules.games.world_saga.types import Character, Play
from rules.games.world_saga.world import World


class TimeStep(Struct, frozen=True):
    """What the other scenes are told: a span, and the world's clock as it began."""

    span: Span
    day: int
    activities: int
    steps: int


def advance(play: Play, span: Span) -> Steps[None]:
    world = play.world
    yield from _spend(play, span, leading=True)
    step = TimeStep(span, world.day, world.activities, world.steps)
    play.pass_time(msgspec.json.encode(step).decode())
    world.move_on(span)
    _tell_the_time(play, span)


def catch_up(play: Play, told: str) -> Steps[None]:
    """Spend here a step that another scene has taken."""
    step = msgspec.json.decode(told, type=TimeStep)
    with _as_it_began(play.world, step):
        yield from _spend(play, step.span, leading=False)
    _tell_the_time(play, step.span)


@contextmanager
def _as_it_began(world: World, step: TimeStep) -> Iterator[None]:
    """Limits such as "once a day" must read the time at which every scene's step began."""
    now = world.day, world.activities, world.steps
    world.day, world.activities, world.steps = step.day, step.activities, step.steps
    try:
        yield
    finally:
        world.day, world.activities, world.steps = now


def _tell_the_time(play: Play, span: Span) -> None:
    play.tell(f"{play.world.time}.", tone=Tone.TURN if span is Span.ACTIVITY else Tone.ROUND)


def _spend(play: Play, span: Span, *, leading: bool) -> Steps[None]:
    """What a step does on one scene. Only the leading scene counts down what all of them share."""
    running_out = [(c, m) for c in play.present for m in c.conditions if m.until == status.ACTIVITY]
    awake: Collection[str] = ()
    if play.in_fight:
        _end(play, running_out)
    else:
        awake = yield from _resolve(play, span, running_out)
    if play.world.activities + play.world.length_of(span) >= Span.DAY:
        yield from night.fall(play, awake, leading=leading)


def _resolve(
    play: Play, span: Span, running_out: Sequence[tuple[Character, Condition]]
) -> Steps[Collection[str]]:
    """Carry out what is due, and return the ids of those whom it left no time to sleep."""
    due, periods = tasks.take_due(play, span), play.world.length_of(span) // Span.PERIOD
    # Whoever faints in a step of ten minutes does not come round in the same one.
    waking = [who for who in play.present if span > Span.ACTIVITY or _out_cold(who)]
    resetting = [trap.id for trap in zones.of_kind(play, Is.JAMMED_TRAP)]
    for phase in Phase:
        now = [task for task in due if task.action.phase is phase]
        if phase is Phase.TRAVEL and now:
            yield from tasks.travel(play, now, periods - 1)  # The last Period is for sleep.
        elif phase is not Phase.SLEEP:
            yield from tasks.carry_out(play, now)
    _end(play, running_out)
    for trap in zones.of_kind(play, Is.JAMMED_TRAP):
        if trap.id in resetting:
            traps.reset(play, trap)
    yield from _perils(play, waking)
    awake = _busy(play, span, due) if periods < 2 else set()
    yield from _sleep(play, [task for task in due if task.action.phase is Phase.SLEEP], awake)
    play.local.journey.leg = Leg()
    return awake


def _end(play: Play, running_out: Sequence[tuple[Character, Condition]]) -> None:
    for who, condition in running_out:
        if not who.gone and any(condition is held for held in who.conditions):
            conditions.lift(play, who, condition)


def _out_cold(who: Character) -> bool:
    return who.has(Is.UNCONSCIOUS) and not who.has(Is.BLEEDING_OUT)


def _perils(play: Play, waking: Sequence[Character]) -> Steps[None]:
    for who in play.present:
        yield from tolerances.linger(play, who)
        if _out_cold(who) and any(who is each for each in waking):
            conditions.end(play, who, Is.UNCONSCIOUS)


def _busy(play: Play, span: Span, due: Sequence[Task]) -> set[str]:
    """The ids of those who have no time left in a step of one Period or less."""
    if span is Span.ACTIVITY or play.local.journey.leg.moving:
        return {who.id for who in play.party}
    work = [task for task in due if task.span is Span.PERIOD and not task.action.phase.is_routine]
    return {each for task in work for each in (task.who.id, *task.joined)}


def _sleep(play: Play, sleeps: Sequence[Task], awake: Collection[str]) -> Steps[None]:
    for task in sleeps:
        if task.who.id in awake:
            text = f"{task.who} has no time left for {task.action.name}."
            play.tell(text, tone=Tone.FAILURE, secret=not task.who.in_party)
        else:
            yield from tasks.carry_out(play, [task])

"""Moving by choice, with a window at each square."""

from collections.abc import Callable, Sequence

from rules.engine import movement, traps
from rules.engine.actions import Act, Action, Scripted, Timing
from rules.engine.effects import lasting
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.moments import Stepped
from rules.engine.play import Play
from rules.engine.prompts import Steps
from rules.engine.reactions.performing import stopped, window
from rules.engine.state import Character, H, S, W
from rules.engine.statuses import Doing


def walk(
    play: Play[S, W, H],
    act: Act[S, W, H],
    steps: Sequence[Point],
    *,
    dragging: Sequence[Character[S]] = (),
    over_walls: bool = False,
    pay: Callable[[Point], str | None] = lambda step: None,
) -> Steps[list[Point]]:
    """Move the actor square by square, with a window at each. Returns the steps taken.

    Each square is checked and paid for as it comes. Those who are dragged follow in single file.
    `pay` spends what the next square costs, or says why it cannot be paid for.
    """
    mover, previous = act.actor, None
    places = {each.id: each.at for each in dragging}
    had_room = bool(steps) and movement.has_room(play, mover, steps[-1])
    affordable = _affordable(play, act, steps)
    for taken, step in enumerate(steps):
        here = mover.at
        if not (reason := stopped(play, act, Doing.MOVING)):
            yield from window(play, moment := Stepped(act, previous, step))
            yield from lasting.at_the_edge(play, moment, step)
            reason = stopped(play, act, Doing.MOVING) or _balked(play, act, here, step, over_walls)
        if taken == affordable:
            reason = reason or "the going is worse than it looked"
        if reason := reason or pay(step):
            act.foiled = reason
            play.tell(f"{mover} is stopped: {reason}.", tone=Tone.FAILURE)
            if taken and not mover.gone:
                movement.make_room(play, mover)
            return list(steps[:taken])
        previous = here
        # Whoever has been moved by something else meanwhile is left behind.
        dragging = [each for each in dragging if not each.gone and each.at == places[each.id]]
        aloft = traps.LEAPING in act.action.counts_as and taken + 1 < len(steps)
        for each in (mover, *dragging):
            places[each.id], step = step, each.at
            play.step(each, places[each.id], aloft=aloft)
        play.settle()
        if (yield from lasting.waylay(play, mover, aloft=aloft)):
            act.foiled = "something is there"
    if had_room:  # Someone may have got there first, in a reaction.
        movement.make_room(play, mover)
    if steps:
        yield from window(play, Stepped(act, previous, None))
    return list(steps)


def walk_aside(
    play: Play[S, W, H],
    mover: Character[S],
    steps: Sequence[Point],
    *,
    despite: tuple[str, ...] = (),
) -> Steps[list[Point]]:
    """A walk that someone else's act grants, such as a dive from a blast."""
    move: Action[S, W, H] = Scripted(id="", name="move", summary="", despite=despite)
    act = Act(play, mover, move, {}, Timing.FREE)
    play.acts.append(act)
    try:
        return (yield from walk(play, act, steps))
    finally:
        play.acts.pop()


def _affordable(play: Play[S, W, H], act: Act[S, W, H], steps: Sequence[Point]) -> int:
    """How many steps can be taken, now that ground which was out of view counts too."""
    route, footing = act.route, play.footing(act.actor, unseen_too=True)
    if route is None or route.aloft or act.overruled or not footing.crossed([act.actor.at, *steps]):
        return len(steps)
    steps = footing.to_the_shore(steps) if play.in_fight else steps
    return len(steps if route.reach is None else footing.shorten(steps, route.reach))


def _balked(
    play: Play[S, W, H], act: Act[S, W, H], here: Point, step: Point, over_walls: bool
) -> str | None:
    if act.actor.at != here:
        return "thrown off course"
    walled_off = not (act.overruled or over_walls) and not play.board.up_to_a_wall(
        act.actor, [step]
    )
    return "the way is barred" if walled_off else None

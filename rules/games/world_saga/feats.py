"""Leaping, climbing, falling, and being shoved."""

import math
from collections.abc import Sequence

from rules.engine import bosses, conditions, reactions
from rules.engine.effects import lasting
from rules.engine.events import Tone
from rules.engine.grids import Footprint, Point, crow_flies
from rules.engine.inputs import AnyInput, Flag, Number, Option
from rules.engine.movement import as_far_as, force, has_room
from rules.engine.prompts import Question, Steps
from rules.engine.state import Condition
from rules.engine.statuses import Doing
from rules.games.world_saga import movement, status
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.types import Act, Character, Play, Situation

CLINGING = (Is.CLIMBING, Is.HANGING)
LONGEST = 30
"""In squares, of one Climb or one shove."""
FOLLOW = Flag(name="follow", label="Follow, and stay Engaged", advanced=True)


def leap(play: Play, act: Act, squares: int) -> Steps[bool]:
    """The declared path is the gap. Says whether there was one and they cleared it."""
    actor, path = act.actor, act.path() if "path" in act else []
    steps = as_far_as(play, actor, path, status.squares(play, squares), aloft=True)
    yield from movement.go(play, act, steps)
    if len(steps) < len(path):
        conditions.add(play, actor, Is.PRONE)
        play.tell(f"{actor} falls short, and is Prone.", tone=Tone.FAILURE)
    return bool(path) and actor.at == path[-1]


def climb_inputs(table: Situation, actor: Character) -> Sequence[AnyInput]:
    most = Number(
        name="most", label="Squares, at most", default=LONGEST, low=1, high=LONGEST, advanced=True
    )
    return [Flag(name="down", label="Climb down"), most] if actor.height else [most]


def climb(play: Play, act: Act, squares: int) -> Steps[None]:
    """Up or down, though never out of an Engaged foe's reach. Whoever hangs gets over the edge."""
    actor, before = act.actor, status.engaged_with(play, act.actor)
    conditions.end(play, actor, Is.HIDDEN)
    if actor.has(Is.HANGING):
        conditions.end(play, actor, Is.HANGING)
        return
    step = status.squares(play, -1 if act.ticked("down") else 1)
    for _ in range(min(squares, act.number("most"))):
        height = max(actor.height + step, 0)
        if foe := movement.left_behind(play, actor, Footprint(actor.at, actor.size, height)):
            play.tell(f"{actor} is Engaged with {foe}, and has to Withdraw to go farther.")
            break
        actor.height = height
    if actor.height:
        conditions.add(play, actor, Is.CLIMBING)
    play.tell(f"{actor} is now {play.board.scale.show(actor.height)} up.")
    play.settle()
    yield from movement.arrive(play, act, before)


def lose_grip(play: Play, who: Character, grip: Condition) -> None:
    """Climbing or Hanging has ended. Unless they have found footing there, they come down."""
    falls = who.has(Is.PRONE) or status.down(who)
    moved = grip.place is not None and grip.place.at != who.at
    if falls:
        conditions.add(play, who, Is.PRONE)
    if who.height and grip.key == Is.CLIMBING and (falls or moved):
        how, drop = "falls" if falls else "comes down", play.board.scale.show(who.height)
        who.height = 0
        play.tell(f"{who} {how} {drop}.")


def shove(
    play: Play, act: Act, victim: Character, squares: int, chooser: Character | None = None
) -> Steps[None]:
    """Drive them back, straight or by squares that someone chooses. The actor may follow."""
    victim = bosses.body_of(play, victim)
    actor, start = act.actor, victim.at
    behind: list[Point] = []
    for _ in range(min(squares, LONGEST)):
        if not (ways := _ways_back(play, actor, victim)):
            break
        way = (yield from _chosen(play, chooser, victim, ways)) if chooser and ways[1:] else ways[0]
        if victim.has(*CLINGING):
            conditions.add(play, victim, Is.PRONE)
        vacated = victim.at
        if victim.gone or not force(play, victim, [way]):
            break
        alongside = actor.at.shifted(way.x - start.x, way.y - start.y)
        behind.append(vacated if victim.size == actor.size == 1 else alongside)
        if (yield from lasting.waylay(play, victim)):
            break
    if not behind:
        play.tell(f"{victim} has nowhere to be pushed.")
        return
    play.tell(
        f"{victim} is pushed back {play.board.scale.show(play.board.distance(start, victim.at))}."
    )
    if act.ticked("follow") and not conditions.forbidding(play, actor, Doing.MOVING):
        yield from reactions.walk_aside(play, actor, as_far_as(play, actor, behind, math.inf))


def _chosen(
    play: Play, chooser: Character, victim: Character, ways: Sequence[Point]
) -> Steps[Point]:
    offered = tuple(Option(str(n), _compass(victim.at, way)) for n, way in enumerate(ways))
    text = f"Which way does {victim} go?"
    reply = yield from play.ask(Question(to=chooser.id, text=text, options=offered, default="0"))
    return ways[int(reply.choice)]


def _ways_back(play: Play, pusher: Character, target: Character) -> list[Point]:
    """The free squares that are farther from the pusher, the straightest first."""
    grid, straight = play.board.grid, play.board.pushed(target, pusher, 1)
    ways = [
        way
        for way in play.board.around(target)
        if grid.steps_apart(pusher, Footprint(way, target.size)) > grid.steps_apart(pusher, target)
        and has_room(play, target, way)
    ]
    return sorted(ways, key=lambda way: crow_flies(way, straight))


def _compass(start: Point, end: Point) -> str:
    vertical = "north" if end.y < start.y else "south" if end.y > start.y else ""
    across = "west" if end.x < start.x else "east" if end.x > start.x else ""
    return f"{vertical}{across}".title()

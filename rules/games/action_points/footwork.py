"""Moving square by square, and what it tells those who watch or shoot."""

import math
from collections.abc import Callable
from copy import deepcopy
from itertools import pairwise

from msgspec.structs import replace
from shapely import LineString

from rules.engine import bosses, conditions, movement, reactions
from rules.engine.actions import Timing
from rules.engine.events import Tone
from rules.engine.grids import Point, bearing
from rules.engine.prompts import Steps
from rules.games.action_points import awareness, effort
from rules.games.action_points.arithmetic import SECONDS_PER_AP, towards
from rules.games.action_points.motion import Gait, afloat, after_step, lengths_of, momentum_of
from rules.games.action_points.sheet import Cover, Momentum, Stride
from rules.games.action_points.status import Status
from rules.games.action_points.types import Act, Character, Play, Situation

ZIGZAG = 0.75
"""Squares by which a path may stray from a straight line and still count as one."""


def travel(play: Play, act: Act, gait: Callable[[], Gait], *, paid: bool = False) -> Steps[int]:
    """Walk the act's path, paying for each square as it comes. Returns the AP that it took.

    The gait is asked for at each square, since an interrupt may have slowed the mover.
    """
    mover, start, first, spent = act.actor, act.actor.at, gait(), 0
    lengths, charged = (
        iter(lengths_of(play.footing(mover, unseen_too=True), act.path())),
        not paid and act.timing is not Timing.FREE,
    )

    def pay(step: Point) -> str | None:
        nonlocal spent
        ap, momentum = after_step(momentum_of(mover), step, next(lengths), gait().speed)
        if charged and not act.overruled and ap > mover.sheet.ap:
            return "out of AP"
        mover.sheet.ap = max(mover.sheet.ap - ap * charged, 0)
        mover.sheet.footwork.momentum = momentum if play.in_fight else Momentum()
        mover.sheet.footwork.facing = bearing(mover.at, step)
        note_motion(play, mover, mover.at, ap, first.noise)
        spent += ap
        return None

    if taken := (yield from reactions.walk(play, act, act.path(), pay=pay)):
        distance = play.board.scale.show(play.board.length(start, taken))
        cost = mover.private(f" for {spent} AP") if charged else ""
        play.tell(f"{mover} {first.pace.verb} {distance}{cost}.", tone=Tone.MINOR)
    effort.exert(play, mover, first.stamina, spent)
    return spent


def note_motion(table: Situation, mover: Character, start: Point, ap: int, noise: int = 0) -> None:
    """Count AP towards the speed that a shot will meet, and give a sneaker's cover away."""
    footwork = mover.sheet.footwork
    if table.state.is_fighting(mover.id):
        if not (footwork.moved_this_turn and footwork.strides and footwork.strides[-1].at == start):
            footwork.strides = [Stride(start, 0)]
        footwork.strides[-1] = Stride(start, footwork.strides[-1].ap + ap)
        footwork.moved_this_turn = True
    if hiding := mover.sheet.hiding:
        hiding.noise = noise or hiding.noise or 1
        hiding.cover = Cover.NONE if hiding.cover is Cover.LOCAL else hiding.cover


def stepped(play: Play, mover: Character, came_from: Point) -> None:
    """Outside a fight, facing is kept only while there is a sneaker for it to matter to."""
    footwork, watching = mover.sheet.footwork, any(each.sheet.hiding for each in play.present)
    note_motion(play, mover, came_from, 0)
    footing = play.footing(mover, unseen_too=True)
    if footing.under(came_from).swum != footing.here.swum:
        footwork.momentum = Momentum()
        if not footing.here.swum:
            conditions.end(play, mover, Status.SWIMMING)
    if play.state.is_fighting(mover.id):
        footwork.strides.append(Stride(mover.at, footwork.strides[-1].ap))
    else:
        footwork.facing = bearing(came_from, mover.at) if watching else None
    awareness.check_passive_sight(play, mover)


def follow_boss(table: Situation, part: Character) -> None:
    """A part moves and sneaks only as its boss does."""
    if (boss := bosses.body_of(table, part)) is not part:
        part.sheet.footwork, part.sheet.hiding = deepcopy((boss.sheet.footwork, boss.sheet.hiding))


def stand_still(play: Play, character: Character) -> None:
    """A turn has gone by without a move. Whoever treads water drifts for a round's worth of AP."""
    character.sheet.footwork.strides, character.sheet.footwork.momentum = [], Momentum()
    if afloat(play, character):
        drift(play, character, play.house.economy.income)
    if character.sheet.hiding:
        character.sheet.hiding.noise = 0


def drift(play: Play, swimmer: Character, ap: int) -> None:
    """The current moves the whole stroke along with it, and so breaks no straight line."""
    water, footwork, before = play.local.water, swimmer.sheet.footwork, swimmer.at
    carried = footwork.drift + water.current * ap * SECONDS_PER_AP
    squares, footwork.drift = divmod(carried, play.board.scale.per_square)
    downstream = play.board.course(swimmer, [towards(before, water.flows.bearing, squares)])
    downstream = play.footing(swimmer, unseen_too=True).to_the_shore(downstream)
    if squares and movement.force(play, swimmer, downstream):
        dx, dy = swimmer.at.x - before.x, swimmer.at.y - before.y
        behind = (point.shifted(dx, dy) for point in footwork.momentum.recent[:-1])
        footwork.momentum = replace(footwork.momentum, recent=(*behind, swimmer.at))
        play.tell(f"The current carries {swimmer} {water.flows.label.lower()}.", tone=Tone.MINOR)


def speed_across(table: Situation, target: Character, shooter: Character) -> float:
    """The target's average speed across the line of sight, up to where they are now."""
    strides = target.sheet.footwork.strides
    if len(strides) < 2 or strides[-1].at != target.at:
        return 0
    way = LineString([(each.at.x, each.at.y) for each in strides])
    corners = way.simplify(ZIGZAG, preserve_topology=False).coords
    sight = math.radians(bearing(shooter, target))
    offsets = (y * math.cos(sight) - x * math.sin(sight) for x, y in corners)
    across = sum(abs(b - a) for a, b in pairwise(offsets)) * table.board.scale.per_square
    return across / (max(strides[-1].ap, 1) * SECONDS_PER_AP)

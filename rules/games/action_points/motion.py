"""Speeds, and what a path costs in action points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from shapely import LineString

from rules.engine.board import SLACK
from rules.engine.events import Modifier
from rules.engine.grids import Point
from rules.engine.labels import Labelled
from rules.games.action_points import effort, local
from rules.games.action_points.arithmetic import SECONDS_PER_AP, angle_between, bearing, factor
from rules.games.action_points.sheet import Cover, Momentum, Stride
from rules.games.action_points.status import Status
from rules.games.action_points.types import Character, Situation

RUN_SPEED = 4.5
SWIM_SPEED = 0.5
SHORT_OF_TOP_SPEED = 0.4
"""The metres that one AP covers, for each m/s of top speed, before the run-up is done."""
RUN_UP = 5
SHARP_TURN = 45
ZIGZAG = 0.75
"""Squares by which a path may stray from a straight line and still count as one."""


class Pace(Labelled):
    WALK = "walk", "Walk"
    JOG = "jog", "Jog"
    RUN = "run", "Run"
    SPRINT = "sprint", "Sprint"
    SWIM = "swim", "Swim"

    @property
    def verb(self) -> str:
        return f"{self.label.lower()}s"


@dataclass(frozen=True)
class Gait:
    pace: Pace
    speed: float
    stamina: int
    """The Stamina that each AP costs."""
    noise: int


@dataclass(frozen=True)
class MovePlan:
    gait: Gait
    costs: list[int]
    """The AP spent by the end of each step."""
    momentum: Momentum

    @property
    def ap(self) -> int:
        return self.costs[-1]


def running(
    table: Situation, mover: Character, terrain: local.Terrain, fraction: float = 1
) -> list[Modifier]:
    return [
        *effort.modifiers(table, mover, "movement", fraction),
        Modifier(terrain.label, local.RUNNING[terrain]),
        Modifier(
            Status.PRONE.label, table.house.combat.prone_movement if mover.has(Status.PRONE) else 0
        ),
    ]


def swimming(table: Situation, mover: Character, fraction: float = 1) -> list[Modifier]:
    turbulence = table.local.water.turbulence
    return [
        *effort.modifiers(table, mover, "movement", fraction),
        Modifier(turbulence.label, local.SWIMMING[turbulence]),
    ]


def afloat(table: Situation, character: Character) -> bool:
    return character.has(Status.SWIMMING) or table.local.water.extent is local.Extent.ALL


def top_speed(table: Situation, mover: Character) -> float:
    if afloat(table, mover):
        return SWIM_SPEED * factor(effort.total(swimming(table, mover)))
    return RUN_SPEED * factor(effort.total(running(table, mover, table.local.ground.terrain)))


def paces(top: float) -> list[Gait]:
    """Each doubles the stamina of the one before and adds 8, up to the top speed."""
    return [
        Gait(pace, top * factor(8 * (n - 3)), stamina=2**n, noise=n + 1)
        for n, pace in enumerate((Pace.WALK, Pace.JOG, Pace.RUN, Pace.SPRINT))
    ]


def covered(speed: float, ap: int, straight: int = 0) -> float:
    """How far so many AP go in a line, after `straight` have been spent on it."""
    slow = min(ap, max(RUN_UP - straight, 0))
    return speed * (slow * SHORT_OF_TOP_SPEED + (ap - slow) * SECONDS_PER_AP)


def _ap_to_cover(speed: float, distance: float, straight: int) -> int:
    slow = max(RUN_UP - straight, 0)
    beyond = distance - SLACK - covered(speed, slow, straight)
    if beyond > 0:
        return slow + math.ceil(beyond / (speed * SECONDS_PER_AP))
    return max(math.ceil((distance - SLACK) / (speed * SHORT_OF_TOP_SPEED)), 0)


def _turns_sharply(points: Sequence[Point], ap: float) -> bool:
    """Whether the last step, which takes so many AP, turns too far for each of them.

    Headings are taken over two steps, since a straight line on a grid is a zigzag.
    """
    if len(points) < 3:
        return False
    before, now = bearing(points[0], points[-2]), bearing(points[-3], points[-1])
    return points[-3] == points[-1] or angle_between(before, now) >= SHARP_TURN * max(ap, 1)


def momentum_of(mover: Character) -> Momentum:
    """A token that has been put somewhere else has no momentum."""
    momentum = mover.sheet.footwork.momentum
    return momentum if momentum.recent[-1:] == (mover.at,) else Momentum((mover.at,))


def plan(table: Situation, mover: Character, steps: Sequence[Point], gait: Gait) -> MovePlan:
    momentum = momentum_of(mover)
    recent, straight, spare = momentum.recent, momentum.straight, momentum.spare
    costs, spent, gone = [], 0, 0.0
    for count, step in enumerate(steps, 1):
        recent = (*recent[-3:], step)
        length = table.board.length(mover.at, steps[:count]) - gone
        if _turns_sharply(recent, length / covered(gait.speed, 1, straight)):
            straight = 0
        ap = _ap_to_cover(gait.speed, length - spare, straight)
        spare += covered(gait.speed, ap, straight) - length
        straight, spent, gone = straight + ap, spent + ap, gone + length
        costs.append(spent)
    return MovePlan(gait, costs, Momentum(recent, straight, spare))


def set_off(table: Situation, mover: Character, steps: Sequence[Point], plan: MovePlan) -> None:
    """Note a move before it is made, so that a shot on the way finds the speed up to there."""
    footwork = mover.sheet.footwork
    carried_on = [stride.at for stride in footwork.strides[-1:]] == [mover.at]
    if not (table.in_fight and footwork.moved_this_turn and carried_on):
        footwork.strides = [Stride(mover.at, 0)]
    before = footwork.strides[-1].ap
    footwork.strides += map(Stride, steps, (before + cost for cost in plan.costs))
    footwork.moved_this_turn, footwork.momentum = True, plan.momentum
    footwork.facing = bearing(footwork.strides[-2].at, steps[-1])
    break_cover(mover, plan.gait.noise)


def speed_across(table: Situation, target: Character, shooter: Character) -> float:
    """The target's average speed across the line of sight, up to where they are now."""
    strides = target.sheet.footwork.strides
    while strides and strides[-1].at != target.at:
        strides = strides[:-1]
    if len(strides) < 2:
        return 0
    way = LineString([(each.at.x, each.at.y) for each in strides])
    corners = way.simplify(ZIGZAG, preserve_topology=False).coords
    sight = math.radians(bearing(shooter, target))
    offsets = (y * math.cos(sight) - x * math.sin(sight) for x, y in corners)
    across = sum(abs(b - a) for a, b in pairwise(offsets)) * table.board.scale.per_square
    return across / (max(strides[-1].ap, 1) * SECONDS_PER_AP)


def break_cover(mover: Character, noise: int) -> None:
    if hiding := mover.sheet.hiding:
        hiding.noise = noise
        if hiding.cover is Cover.LOCAL:
            hiding.cover = Cover.NONE

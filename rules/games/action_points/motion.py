"""Speeds, and what a path costs in action points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.engine.events import Modifier, sum_of
from rules.engine.footing import Footing
from rules.engine.grids import SLACK, Point, angle_between, bearing
from rules.engine.labels import Labelled
from rules.games.action_points import rolls
from rules.games.action_points.arithmetic import SECONDS_PER_AP, factor
from rules.games.action_points.local import Extent, Rated
from rules.games.action_points.sheet import Momentum
from rules.games.action_points.status import Status
from rules.games.action_points.types import Character, Situation

RUN_SPEED = 4.5
SWIM_SPEED = 0.5
SHORT_OF_TOP_SPEED = 0.4
"""The metres that one AP covers, for each m/s of top speed, before the run-up is done."""
RUN_UP = 5
SHARP_TURN = 45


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


def out_of_depth(table: Situation, character: Character) -> bool:
    return table.local.water.extent is Extent.ALL or table.footing(character).here.swum


def afloat(table: Situation, character: Character) -> bool:
    return character.has(Status.SWIMMING) or out_of_depth(table, character)


def modifiers(
    table: Situation, mover: Character, medium: Rated, fraction: float = 1
) -> list[Modifier]:
    crawling = table.house.combat.prone_movement * mover.has(Status.PRONE)
    own = rolls.ability(table, mover, "movement", fraction)
    return [*own, medium.modifier, Modifier(Status.PRONE.label, crawling)]


def top_speed(table: Situation, mover: Character) -> float:
    if afloat(table, mover):
        base, changes = SWIM_SPEED, modifiers(table, mover, table.local.water.turbulence)
    else:
        base, changes = RUN_SPEED, modifiers(table, mover, table.local.ground.terrain)
    return base * factor(sum_of(changes))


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


def after_step(
    momentum: Momentum, step: Point, length: float, speed: float
) -> tuple[int, Momentum]:
    """The AP that one more square takes, and the momentum that it leaves."""
    recent, straight = (*momentum.recent[-3:], step), momentum.straight
    if _turns_sharply(recent, length / covered(speed, 1, straight)):
        straight = 0
    ap = _ap_to_cover(speed, length - momentum.spare, straight)
    return ap, Momentum(
        recent, straight + ap, momentum.spare + covered(speed, ap, straight) - length
    )


def lengths_of(footing: Footing, steps: Sequence[Point]) -> list[float]:
    """As the ground makes them count. A diagonal's may depend on the steps before it."""
    board, start = footing.board, footing.mover.at
    so_far = pairwise(board.length(start, steps[:count]) for count in range(len(steps) + 1))
    legs = zip(so_far, footing.tolls(steps), strict=True)
    return [after - before + toll for (before, after), toll in legs]


def ap_for(table: Situation, mover: Character, steps: Sequence[Point], gait: Gait) -> int:
    momentum, spent = momentum_of(mover), 0
    for step, length in zip(steps, lengths_of(table.footing(mover), steps), strict=True):
        ap, momentum = after_step(momentum, step, length, gait.speed)
        spent += ap
    return spent

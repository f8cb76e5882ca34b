"""The dice, and the logarithmic scale on which 12 is a doubling."""

import math
from fractions import Fraction
from functools import lru_cache

from rules.dice import chance_at_least, chance_to_beat
from rules.engine.grids import Point

DICE = "3d20"
AVERAGE_ROLL = 32
"""The dice average 31.5, and it takes 32 to meet that."""
DOUBLING = 12
SECONDS_PER_AP = 0.5
FIVE_FEET = 1.5


def doublings(ratio: float, each: float = DOUBLING) -> int:
    """The modifier for a ratio, at so much for each doubling."""
    return round(each * math.log2(ratio))


def factor(modifier: float) -> float:
    """The ratio that a modifier stands for."""
    return math.pow(2, modifier / DOUBLING)


def chance(bonus: int, difficulty: int) -> Fraction:
    return chance_at_least(DICE, difficulty - bonus)


@lru_cache(maxsize=1024)
def chance_to_avoid(defence: int, attack: int, least: int | None) -> Fraction:
    """That an attack roll falls short of a defence roll, or of the `least` that can hit."""
    needed = None if least is None else least - attack
    return 1 - chance_to_beat(DICE, [DICE], by=defence - attack, at_least=needed)


def towards(start: Point, degrees: float, squares: float) -> Point:
    angle = math.radians(degrees)
    return start.shifted(squares * math.cos(angle), squares * math.sin(angle))

"""From Action Score to dice, and from dice to the chance of success."""

from collections.abc import Sequence
from fractions import Fraction

from rules import dice

LEAST_SCORE = 2
ACTION_DICE = {
    2: "d6!",
    3: "d8!",
    4: "d10!",
    5: "d12!",
    6: "2d6!",
    7: "d6!+d8!",
    8: "d6!+d10!",
    9: "d6!+d12!",
    10: "3d6!",
    11: "2d6!+d8!",
    12: "2d6!+d10!",
    13: "2d6!+d12!",
    14: "4d6!",
}
HIGHEST_COUNTED = 72
"""Any of these dice reach it less than once in 100,000 rolls."""


def action_dice(score: int) -> str | None:
    return ACTION_DICE.get(min(score, max(ACTION_DICE)))


def _least(notation: str) -> int:
    """The lowest total that is not all 1s, which fail whatever the difficulty."""
    return dice.parse(notation).bounds[0] + 1


def chance(score: int, difficulty: int, opposition: Sequence[str] = ()) -> Fraction:
    """With any opposition, the difficulty is added to the highest of those rolls."""
    if (notation := action_dice(score)) is None or difficulty > HIGHEST_COUNTED:
        return Fraction(0)
    if opposition:
        return dice.chance_to_beat(notation, opposition, by=difficulty, at_least=_least(notation))
    return dice.chance_at_least(notation, max(difficulty, _least(notation)))

"""From Action Score to dice, and from dice to the chance of success."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import prod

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


@cache
def _sides(notation: str) -> tuple[int, ...]:
    pools = (term.pool for term in dice.parse(notation).terms)
    return tuple(pool.sides for pool in pools for _ in range(pool.count))


@cache
def _reach(sides: tuple[int, ...], total: int) -> Fraction:
    """An opposed Check needs every total, so they share their work, unlike `chance_at_least`."""
    if total <= 0 or not sides:
        return Fraction(total <= 0)
    top, rest = sides[0], sides[1:]
    exploded = _reach(sides, total - top)
    return sum((_reach(rest, total - face) for face in range(1, top)), exploded) / top


def _at_least(notation: str, total: int) -> Fraction:
    return _reach(_sides(notation), total) if total <= HIGHEST_COUNTED else Fraction(0)


def chance(score: int, difficulty: int) -> Fraction:
    """All 1s fail whatever the difficulty, and nothing else comes to so little."""
    if (notation := action_dice(score)) is None:
        return Fraction(0)
    return _at_least(notation, max(difficulty, len(_sides(notation)) + 1))


def opposed_chance(score: int, opposition: Sequence[str], extra: int) -> Fraction:
    """Against the highest of several rolls, plus `extra`."""

    def at_most(total: int) -> Fraction:
        return prod((1 - _at_least(each, total + 1) for each in opposition), start=Fraction(1))

    if not opposition:
        return chance(score, extra)
    totals = range(1, HIGHEST_COUNTED)
    return sum(
        ((at_most(n) - at_most(n - 1)) * chance(score, n + extra) for n in totals), Fraction(0)
    )

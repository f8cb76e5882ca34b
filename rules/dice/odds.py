"""Exact odds. What cannot be exact, or would take too long, is refused instead of estimated."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.dice.errors import DiceError
from rules.dice.expression import Expression, Pool
from rules.dice.notation import parse

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]


EXPLOSIONS = 72
"""In a contest, an exploding pool counts at most this far above its lowest roll.

A d12 gets there once in 3 million rolls, which no percentage on a screen can show.
"""


@lru_cache(maxsize=32)
def distribution(text: str) -> "icepool.Die[int]":
    """Every total of `text`, with how many ways there are to roll it."""
    expression = parse(text)
    if _explosive_signs(expression):
        raise DiceError(
            "Exploding dice have no highest roll, so their totals cannot all be listed. "
            "Ask for the chance of at least some number instead."
        )
    return _count(expression, margin=0)


@lru_cache(maxsize=1024)
def chance_at_least(text: str, n: int) -> Fraction:
    """The exact chance that `text` totals `n` or more."""
    expression = parse(text)
    signs = _explosive_signs(expression)
    if len(signs) == 2:
        raise DiceError(
            "The odds cannot be counted exactly when exploding dice are both added and "
            "subtracted: either side can always outgrow the other."
        )
    # Added explosions leave `lowest` a true bound, and subtracted ones `highest`.
    lowest, highest = expression.bounds
    if -1 not in signs and n <= lowest:
        return Fraction(1)
    if +1 not in signs and n > highest:
        return Fraction(0)
    margin = n - lowest if +1 in signs else highest - n + 1
    totals = _count(expression, margin)
    return Fraction(totals.quantity(">=", n), totals.denominator())


def chance_that(judge: Callable[..., bool | Fraction], *rolls: str) -> Fraction:
    """The exact chance that `judge`, given the total of each roll, says yes.

    It may instead give the chance that something further happens, once those totals are in.
    """
    return sum(
        (
            math.prod((chance for _, chance in case), start=Fraction(verdict))
            for case in itertools.product(*(_totals(each).items() for each in rolls))
            if (verdict := judge(*(total for total, _ in case)))
        ),
        Fraction(),
    )


def chance_to_beat(
    text: str, rivals: Sequence[str], *, by: int = 1, at_least: int | None = None
) -> Fraction:
    """The chance to lead every rival by so much, with a total of `at_least`. Dice may explode."""
    theirs = [_totals(each, EXPLOSIONS) for each in rivals]
    return sum(
        (
            math.prod((_at_most(each, total - by) for each in theirs), start=chance)
            for total, chance in _totals(text, EXPLOSIONS).items()
            if at_least is None or total >= at_least
        ),
        Fraction(),
    )


def _at_most(totals: Mapping[int, Fraction], most: int) -> Fraction:
    return sum((chance for total, chance in totals.items() if total <= most), Fraction())


@lru_cache(maxsize=256)
def _totals(text: str, margin: int | None = None) -> Mapping[int, Fraction]:
    ways = distribution(text) if margin is None else _count(parse(text), margin)
    return {total: Fraction(count, ways.denominator()) for total, count in ways.items()}


def _explosive_signs(expression: Expression) -> set[int]:
    """The directions in which the total has no bound."""
    signs = set[int]()
    for term in (each for each in expression.terms if each.weight):
        if isinstance(term.dice, Pool):
            inner = {1} if term.dice.is_unbounded else set()
        else:
            inner = _explosive_signs(term.dice.dividend)
        signs |= {sign if term.weight > 0 else -sign for sign in inner}
    return signs


def _count(expression: Expression, margin: int) -> "icepool.Die[int]":
    # Imported here so that a process which only rolls never loads icepool.
    from rules.dice.counting import count_totals

    return count_totals(expression, margin)

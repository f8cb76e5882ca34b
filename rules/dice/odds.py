"""Exact odds. What cannot be exact, or would take too long, is refused instead of estimated."""

from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.dice.errors import DiceError
from rules.dice.expression import Expression
from rules.dice.notation import parse

if TYPE_CHECKING:
    import icepool  # type: ignore[import-untyped]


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


def _explosive_signs(expression: Expression) -> set[int]:
    """The directions in which the total has no bound."""
    weights = (term.weight for term in expression.terms if term.pool.explodes and term.weight)
    return {1 if weight > 0 else -1 for weight in weights}


def _count(expression: Expression, margin: int) -> "icepool.Die[int]":
    # Imported here so that a process which only rolls never loads icepool.
    from rules.dice.counting import count_totals

    return count_totals(expression, margin)

"""Count the ways to roll each total with icepool, within a fixed budget of work."""

import icepool  # type: ignore[import-untyped]

from rules.dice.errors import DiceError
from rules.dice.expression import Expression, Pool

# Work is estimated in steps, not timed, so that every machine answers the same questions.
# A step combines one pair of outcomes. The budget is about a second.
MAX_STEPS = 4_000_000
STEPS_TO_STORE_AN_OUTCOME = 10
# icepool recurses once for each outcome of a die when it keeps several.
MAX_RANKED_OUTCOMES = 300

TOO_MUCH_WORK = (
    "The exact odds would take too long to count. "
    "Try fewer or smaller dice or, if they explode, a nearer target."
)


class Budget:
    def __init__(self) -> None:
        self._left = MAX_STEPS

    def spend(self, *, pairs: int = 0, outcomes: int = 0, bits: tuple[int, int] = (0, 0)) -> None:
        """Pay ahead for combining and storing outcomes whose counts are `bits` long."""
        long_arithmetic = sum(bits) / 3_000 + bits[0] * bits[1] / 100_000
        steps = (pairs + outcomes) * (1 + long_arithmetic) + outcomes * STEPS_TO_STORE_AN_OUTCOME
        if steps > self._left:
            raise DiceError(TOO_MUCH_WORK)
        self._left -= int(steps)


def count_totals(expression: Expression, margin: int) -> icepool.Die[int]:
    """The distribution of `expression`, with exploding pools cut off beyond `margin`.

    A pool that moves the total by `margin` settles the caller's question whatever the other
    dice show. All of its higher rolls can therefore count as one, and the answer stays exact.
    """
    budget = Budget()
    total: icepool.Die[int] = icepool.Die([expression.constant])
    for term in expression.terms:
        if term.weight:
            rise = -(-margin // abs(term.weight))
            pool = _pool(term.pool, rise, budget)
            pairs = len(total) * len(pool)
            span = _span(total) + _span(pool) * abs(term.weight)
            budget.spend(pairs=pairs, bits=(_bits(total), _bits(pool)))
            budget.spend(outcomes=len(pool) + min(pairs, span + 1))
            total += pool * term.weight
    return total


def _pool(pool: Pool, rise: int, budget: Budget) -> icepool.Die[int]:
    """The sum of the kept dice. Exploding ones count at most `rise` above their lowest roll."""
    if pool.is_d66:
        die = 10 * icepool.d6 + icepool.d6
    elif pool.explodes:
        die = _exploding_die(pool.sides, 1 + rise, budget)
    else:
        budget.spend(outcomes=pool.sides)
        die = icepool.Die(range(1, pool.sides + 1))
    return (_keep if pool.keep < pool.count else _add_up)(die, pool, budget)


def _exploding_die(sides: int, cap: int, budget: Budget) -> icepool.Die[int]:
    """An exploding die on which every roll of `cap` or more counts as `cap`."""
    budget.spend(outcomes=min(cap, MAX_STEPS))
    depth = (cap - 1) // sides
    bits = (depth + 1) * sides.bit_length()
    budget.spend(pairs=cap, bits=(bits, bits))
    # A multiple of `sides` always explodes again, so the die never stops on one.
    ways = {value: sides ** (depth - value // sides) for value in range(1, cap) if value % sides}
    return icepool.Die(ways | {cap: sides ** (depth + 1) - sum(ways.values())})


def _add_up(die: icepool.Die[int], pool: Pool, budget: Budget) -> icepool.Die[int]:
    span, bits = _span(die), _bits(die)
    for added in range(1, pool.count):
        outcomes = 1 + (span if pool.explodes else span * added)
        budget.spend(pairs=outcomes * len(die), bits=(bits * added, bits))
        budget.spend(outcomes=outcomes * (3 if pool.explodes else 1))
    # A loop, because `count @ die` recurses once for each die.
    total = die
    for _ in range(1, pool.count):
        total += die
        if pool.explodes:
            total = total.clip(max_outcome=total.min_outcome() + span)
    return total


def _keep(die: icepool.Die[int], pool: Pool, budget: Budget) -> icepool.Die[int]:
    bits = _bits(die) * pool.count
    budget.spend(outcomes=len(die), bits=(bits, bits))
    if pool.keep > 1:
        if len(die) > MAX_RANKED_OUTCOMES:
            raise DiceError(TOO_MUCH_WORK)
        # Fitted to timings of icepool's pool evaluator.
        states = len(die) * _span(die) * pool.keep
        steps = states * (pool.count + pool.keep**2 // 2) // 2 + pool.count**2
        budget.spend(pairs=steps, bits=(bits, 0))
    select = die.highest if pool.end == "highest" else die.lowest
    return select(pool.count, pool.keep)


def _span(die: icepool.Die[int]) -> int:
    return int(die.max_outcome() - die.min_outcome())


def _bits(die: icepool.Die[int]) -> int:
    return int(die.denominator()).bit_length()

"""Count the ways to roll each total with icepool, within a fixed budget of work."""

from collections import Counter
from math import comb

import icepool  # type: ignore[import-untyped]

from rules.dice.errors import DiceError
from rules.dice.expression import Comparison, Expression, Pool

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
    return _sum(expression, margin, Budget())


def _sum(expression: Expression, margin: int, budget: Budget) -> icepool.Die[int]:
    total: icepool.Die[int] = icepool.Die([expression.constant])
    for term in expression.terms:
        if term.weight:
            rise = -(-margin // abs(term.weight))
            if isinstance(term.dice, Pool):
                part = _pool(term.dice, rise, budget)
            else:
                dividend, divisor = term.dice.dividend, term.dice.divisor
                part = _sum(dividend, rise * divisor, budget)
                budget.spend(outcomes=len(part))
                part //= divisor
            pairs = len(total) * len(part)
            span = _span(total) + _span(part) * abs(term.weight)
            budget.spend(pairs=pairs, bits=(_bits(total), _bits(part)))
            budget.spend(outcomes=len(part) + min(pairs, span + 1))
            total += part * term.weight
    return total


def _pool(pool: Pool, rise: int, budget: Budget) -> icepool.Die[int]:
    """What the kept dice come to. Exploding ones count at most `rise` above their lowest roll."""
    if pool.successes and pool.keep < pool.count:
        return _kept_successes(pool, pool.successes, budget)
    die = 10 * icepool.d6 + icepool.d6 if pool.is_d66 else _die(pool, rise, budget)
    return (_keep if pool.keep < pool.count else _add_up)(die, pool, budget)


def _ways(pool: Pool, faces: range) -> int:
    """The ways in which one die ends on any of these faces, after its rerolls."""
    again = len(pool.reroll.faces.among(faces)) if pool.reroll and faces else 0
    if pool.reroll and pool.reroll.once:
        return (len(faces) - again) * pool.sides + len(faces) * len(pool.rerolled)
    return len(faces) - again


def _die(pool: Pool, rise: int, budget: Budget) -> icepool.Die[int]:
    """What one die adds, with all its further rolls."""
    last = pool.values[:-1] if pool.explodes else pool.values
    if pool.successes:
        hits = _ways(pool, pool.successes.among(last))
        ways = {0: _ways(pool, last) - hits, 1: hits}
    else:
        # An exploding die needs no face that is past its cap.
        listed = last[: pool.bounds[0] // pool.keep + rise] if pool.is_unbounded else last
        budget.spend(outcomes=len(listed))
        ways = {value: _ways(pool, range(value, value + 1)) for value in listed}
        ways[pool.sides] = ways.get(pool.sides, 0) + _ways(pool, last[len(listed) :])
    ways = {value: count for value, count in ways.items() if count}
    if not pool.is_unbounded:
        return icepool.Die(ways)
    again, step = _ways(pool, pool.values[-1:]), 1 if pool.successes else pool.sides
    return _exploding_die(ways, again, step, pool.bounds[0] // pool.keep + rise, budget)


def _exploding_die(
    stops: dict[int, int], again: int, step: int, cap: int, budget: Budget
) -> icepool.Die[int]:
    """A die that in `again` ways adds `step` and goes on. It counts at most `cap`."""
    budget.spend(outcomes=min(cap, MAX_STEPS))
    every, depth = sum(stops.values()) + again, max(cap - 1, 0) // step
    bits = (depth + 1) * every.bit_length()
    budget.spend(pairs=cap, bits=(bits, bits))
    ways: Counter[int] = Counter()
    for explosions in range(depth + 1):
        scale = again**explosions * every ** (depth - explosions)
        for value, count in stops.items():
            if (total := explosions * step + value) < cap:
                ways[total] += count * scale
    return icepool.Die({**ways, cap: every ** (depth + 1) - ways.total()})


def _kept_successes(pool: Pool, successes: Comparison, budget: Budget) -> icepool.Die[int]:
    """Faces that are kept sooner than a success use up places, and the rest do not matter."""
    faces, values = successes.among(pool.values), pool.values
    above, below = range(faces.stop, values.stop), range(values.start, faces.start)
    first, last = (above, below) if pool.end == "highest" else (below, above)
    sooner, hits, later = (_ways(pool, each) for each in (first, faces, last))
    bits = (sooner + hits + later).bit_length() * pool.count
    budget.spend(pairs=pool.count**2 * 3, bits=(bits, bits))
    ways: Counter[int] = Counter()
    for ahead in range(pool.count + 1):
        rest, start = pool.count - ahead, comb(pool.count, ahead) * sooner**ahead
        for found in range(rest + 1 if start else 0):
            count = start * comb(rest, found) * hits**found * later ** (rest - found)
            ways[max(min(found, pool.keep - ahead), 0)] += count
    return icepool.Die(+ways)


def _add_up(die: icepool.Die[int], pool: Pool, budget: Budget) -> icepool.Die[int]:
    span, bits = _span(die), _bits(die)
    for added in range(1, pool.count):
        outcomes = 1 + (span if pool.is_unbounded else span * added)
        budget.spend(pairs=outcomes * len(die), bits=(bits * added, bits))
        budget.spend(outcomes=outcomes * (3 if pool.is_unbounded else 1))
    # A loop, because `count @ die` recurses once for each die.
    total = die
    for _ in range(1, pool.count):
        total += die
        if pool.is_unbounded:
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

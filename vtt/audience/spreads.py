"""How each player's dice fell, against how fair dice are expected to."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from rules import dice
from vtt.play.seen import RollSeen

PLAIN_SUM = re.compile(r"([2-6])d(\d{1,2})([+-]\d+)*")
MOST_BARS = 20
HEIGHT, WIDTH = 100, 320


@dataclass(frozen=True, order=True)
class DicePool:
    count: int
    sides: int

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}d{self.sides}"

    def chance(self, totals: range) -> Fraction:
        if self.count == 1:
            return Fraction(len(totals), self.sides)
        ways = dice.distribution(str(self))
        return Fraction(sum(map(ways.quantity, totals)), ways.denominator())


def results(roll: RollSeen) -> Iterator[tuple[DicePool, int]]:
    """A plain sum counts as its total before modifiers. Otherwise each die counts by itself, kept
    or not, since keeping and exploding would bend the spread."""
    found = PLAIN_SUM.fullmatch(roll.notation.replace(" ", ""))
    if found and {die.sides for die in roll.dice} == {int(found[2])}:
        yield DicePool(len(roll.dice), int(found[2])), sum(die.face for die in roll.dice)
    else:
        yield from ((DicePool(1, die.sides), die.face) for die in roll.dice)


@dataclass(frozen=True)
class Bar:
    totals: range
    rolled: int
    expected: Fraction

    @property
    def label(self) -> str:
        low, high = self.totals[0], self.totals[-1]
        return str(low) if low == high else f"{low}–{high}"


@dataclass
class Spread:
    pool: DicePool
    tally: Counter[int] = field(default_factory=Counter)

    @property
    def rolls(self) -> int:
        return self.tally.total()

    @property
    def mean(self) -> float:
        return sum(self.tally.elements()) / self.rolls

    @property
    def expected_mean(self) -> float:
        return self.pool.count * (self.pool.sides + 1) / 2

    @property
    def bars(self) -> list[Bar]:
        totals = range(self.pool.count, self.pool.count * self.pool.sides + 1)
        step = ceil(len(totals) / MOST_BARS)
        groups = (totals[start : start + step] for start in range(0, len(totals), step))
        return [
            Bar(
                group,
                sum(times for total, times in self.tally.items() if total in group),
                self.rolls * self.pool.chance(group),
            )
            for group in groups
        ]

    @property
    def drawing(self) -> list[dict[str, object]]:
        """Where each bar goes in a chart of `WIDTH` by `HEIGHT`."""
        bars = self.bars
        unit = HEIGHT / max(max(bar.rolled, float(bar.expected)) for bar in bars)
        slot = WIDTH / len(bars)
        return [
            {
                "bar": bar,
                "expected": float(bar.expected),
                "x": round((index + 0.12) * slot, 1),
                "middle": round((index + 0.5) * slot, 1),
                "width": round(0.76 * slot, 1),
                "height": round(bar.rolled * unit, 1),
                "y": round(HEIGHT - bar.rolled * unit, 1),
                "expected_y": round(HEIGHT - bar.expected * unit, 1),
                "labelled": len(bar.totals) == 1 or index % 4 == 1,
            }
            for index, bar in enumerate(bars)
        ]

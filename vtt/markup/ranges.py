"""The numbers beside the rows of a random table, and the dice that they call for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules import dice
from vtt.markup.parsing import DICE, notation_of

D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]
UNBOUNDED = 10**9

_NUMBER = r"[-−–]?\d{1,6}"
RANGE = re.compile(
    rf"(?P<sign>[<≤>≥]=?)? ?(?P<low>{_NUMBER})"
    rf"(?:(?: ?(?:[-‐‑‒–—―−~]{{1,2}}|\.\.\.?|…|to) ?|(?:, ?\d{{1,3}})*?, ?| or )(?P<high>{_NUMBER})"
    r"(?![^\W\d]|\d))?"
    r"(?: ?(?P<up>\+(?!\d)|(?:or|and) (?:more|higher|above|over|up)\b)"
    r"| ?(?P<down>[-–]$|(?:or|and) (?:less|lower|below|under|fewer)\b))?",
    re.I,
)


class Row(NamedTuple):
    low: int
    high: int
    text: str
    """Markdown."""


def range_in(found: re.Match[str]) -> tuple[int, int] | None:
    low, high = (_number(found[end] or found["low"]) for end in ("low", "high"))
    sign = found["sign"] or ""
    if found["up"] or sign[:1] in (">", "≥"):
        return low + (sign == ">"), UNBOUNDED
    if found["down"] or sign:
        return -UNBOUNDED, high - (sign == "<")
    if found["low"] == "00" and high < 100:
        low = 0
    if low > high == 0:
        high = 10
    return (low, high) if low <= high else None


def _number(written: str) -> int:
    """Percentile dice show 100 as 00."""
    if re.fullmatch("00+", written):
        return int(f"1{written}")
    return int(re.sub("[−–]", "-", written))


def read_range(cell: str) -> tuple[int, int] | None:
    bare = " ".join(re.sub(r"[*_`\\%]", "", cell).split())
    found = RANGE.fullmatch(re.sub(r"(?:\.0+|[.):])$", "", bare.lstrip("'(")))
    return range_in(found) if found else None


def written_range(row: Row) -> str:
    if row.high == UNBOUNDED:
        return f"{row.low}+"
    if row.low == -UNBOUNDED:
        return f"{row.high} or less"
    return str(row.low) if row.low == row.high else f"{row.low}–{row.high}"


def dice_named(text: str) -> list[str]:
    """The dice that a heading or a sentence names. It reads them in either case."""
    found = (notation_of(each[0]) for each in DICE.finditer(re.sub("[*_]", " ", text.lower())))
    return [notation for notation in found if notation]


def faces(notation: str) -> Sequence[int]:
    expression = dice.parse(notation)
    lowest, highest = expression.bounds
    is_d66 = (lowest, highest) == (11, 66) and next(expression.pools).is_d66
    return D66 if is_d66 else range(lowest, highest + 1)


def covers(rows: Sequence[Row], notation: str) -> bool:
    """Whether the rows reach both ends of the dice, leaving aside a modifier that they carry."""
    expression = dice.parse(notation)
    lowest, highest = expression.bounds
    first, last = min(row.low for row in rows), max(row.high for row in rows)
    return any(first <= lowest - by and last >= highest - by for by in (0, expression.constant))


def dice_for(rows: Sequence[Row]) -> str:
    """The dice that rows with these numbers are meant for, or nothing."""
    ends = [end for row in rows for end in row[:2] if abs(end) != UNBOUNDED]
    first, last = min(ends), max(ends)
    if (first, last) == (11, 66) and all(end in D66 for end in ends):
        return "d66"
    if first > 1 and last > first and last % first == 0 and rows[0].low != -UNBOUNDED:
        return notation_of(f"{first}d{last // first}")
    if first == 0:
        return notation_of(f"d{last + 1}-1")
    # No die has 66 sides: `d66` is two d6.
    return notation_of(f"d{last}") if rows[0].low <= 1 < last != 66 else ""


def follows(before: Row, after: Row) -> bool:
    rolls_over = before.high in D66 and before.high % 10 == 6 and after.low == before.high + 5
    return after.low == before.high + 1 or rolls_over or (before.high, after.high) == (9, 0)


def settled(rows: Sequence[Row], notation: str) -> list[Row]:
    """Open ends reach as far as the dice do, and the 0 on a d10 or a d100 is its highest."""
    lowest, highest = dice.parse(notation).bounds
    shows_zero = lowest == 1 and highest in (10, 100, 1000)
    zero_is_highest = shows_zero and max(row.high for row in rows) == highest - 1
    done: list[Row] = []
    for low, high, text in rows:
        if low == 0 and zero_is_highest:
            done += [Row(1, high, text)] if high else []
            low = high = highest
        low = min(lowest, high) if low == -UNBOUNDED else low
        done.append(Row(low, max(highest, low) if high == UNBOUNDED else high, text))
    return done


def gaps(rows: Sequence[Row], notation: str) -> list[int]:
    """The first few totals that the dice can give, and no row has."""
    totals, missing = faces(notation), list[int]()
    starts = [row[:2] for row in sorted(rows)]
    if not covers(rows, notation):
        starts = sorted([*starts, *((end, end) for end in (totals[0] - 1, totals[-1] + 1))])
    reached = starts[0][0]
    for low, high in starts:
        missing += [each for each in range(reached + 1, min(low, reached + 20)) if each in totals]
        reached = max(reached, high)
    return missing[:5]

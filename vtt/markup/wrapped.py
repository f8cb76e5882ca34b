"""Finds the rows in lines as a book prints them, where a row runs on over several.

A line that runs on may itself begin with a number, even the next row's. So the rows are the run of
numbered lines that follow on from each other best and look most alike.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from vtt.markup.ranges import RANGE, Row, covers, faces, follows, range_in

LOOK_BACK = 24
"""How many numbered lines may lie between two rows."""
MOST_COLUMNS = 10
LONGEST_BESIDE = 200
"""The most characters of a row that has another beside it."""
_AFTER_THE_NUMBER = re.compile(
    r"(?:([.):])[*_]{0,2}|[*_]{0,2} ?([-–—:|]))?[*_]{0,2}(?:\s+|$|(?<=[.):])(?=[^\W\d]))"
)
_BEFORE_A_NUMBER = re.compile(r" (?=\d)")


class Numbered(NamedTuple):
    line: int
    row: Row
    mark: str
    """What parts the number from the text."""


def numbered(line: str, place: int = 0) -> Numbered | None:
    line = line.strip().lstrip("*_•").lstrip()
    found = RANGE.match(line)
    ends = found and range_in(found)
    after = found and _AFTER_THE_NUMBER.match(line, found.end())
    if not (ends and after):
        return None
    return Numbered(place, Row(*ends, line[after.end() :]), after[1] or after[2] or "")


def read(lines: Sequence[str], notation: str = "") -> tuple[int, list[Row]]:
    """How many lines stand before the first row, and the rows. `notation` is the dice, if known."""
    found = [each for place, line in enumerate(lines) if (each := numbered(line, place))]
    if not found:
        return len(lines), []
    chosen = _best_run(found, _likeness(found, lines, notation))
    ends = [each.line for each in chosen[1:]] + [len(lines)]
    rows = [
        each.row._replace(text=_joined([each.row.text, *lines[each.line + 1 : end]]))
        for each, end in zip(chosen, ends, strict=True)
    ]
    return chosen[0].line, _unfolded(rows, notation) if notation and len(rows) > 1 else rows


def _unfolded(rows: list[Row], notation: str) -> list[Row]:
    """Copied from columns that stand side by side, a line reads "1 Alba 4 Dora"."""
    done, column = list[Row](), rows
    while not covers([*done, *column], notation):
        left, right = list[Row](), list[Row]()
        for row in column:
            if parted := _parted(row, (right or column)[-1]):
                row, beside = parted
                right.append(beside)
            left.append(row)
        if len(right) < max(len(column) - 1, 1) or len(done) > MOST_COLUMNS * len(rows):
            return rows
        done, column = done + left, right
    return done + column


def _parted(row: Row, last: Row) -> tuple[Row, Row] | None:
    """The row up to the number that follows `last`, and the row that begins there."""
    for gap in _BEFORE_A_NUMBER.finditer(row.text, 0, LONGEST_BESIDE):
        if (found := numbered(row.text[gap.end() :])) and follows(last, found.row):
            return row._replace(text=row.text[: gap.start()]), found.row
    return None


def _likeness(found: Sequence[Numbered], lines: Sequence[str], notation: str) -> list[float]:
    """How much each numbered line looks like the start of a row. Below 0 it is likelier not."""
    looks = [(each.mark, each.row.text[:1].islower(), not each.row.text) for each in found]
    usual = Counter(looks).most_common(1)[0][0]
    totals = faces(notation) if notation else ()
    scores = []
    for each, look in zip(found, looks, strict=True):
        previous = lines[each.line - 1].rstrip() if each.line else ""
        score = (3 if look == usual else -1) + 0.5 * (previous[-1:] in '.!?”")')
        if totals:
            score += 2 if each.row.low <= totals[-1] else -1
        scores.append(score)
    return scores


def _best_run(found: Sequence[Numbered], scores: Sequence[float]) -> list[Numbered]:
    best: list[tuple[float, int]] = []
    for place, each in enumerate(found):
        ways = [(0.0, -1)]
        for earlier in range(max(place - LOOK_BACK, 0), place):
            before = found[earlier].row
            if follows(before, each.row):
                ways.append((best[earlier][0], earlier))
            elif 0 < each.row.low - before.high <= 10:
                ways.append((best[earlier][0] - 5.75, earlier))
        score, earlier = max(ways)
        best.append((score + scores[place], earlier))
    place, run = max(range(len(found)), key=lambda each: best[each][0]), []
    while place >= 0:
        run.append(found[place])
        place = best[place][1]
    return run[::-1]


def _joined(lines: Sequence[str]) -> str:
    """A word that was broken at the end of a line is whole again."""
    text = "\n".join(filter(None, map(str.strip, lines)))
    text = re.sub(r"\xad\n?|(?<=[^\W\d_]{2})[-‐]\n(?=[a-zß-ÿа-я])", "", text)
    return " ".join(re.sub(r"(?<=\w[-‐])\n", "", text).split())

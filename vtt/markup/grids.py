"""Reads random tables out of lines of cells, and writes such lines as Markdown."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from vtt.markup import ranges
from vtt.markup.parsing import DICE, unmarked
from vtt.markup.ranges import Row
from vtt.markup.secrets import without_marked

LONGEST_CAPTION = 80
ROLL_HEADER = re.compile(r"\b(?:rolls?|dic?e|range)\b|^\W*$", re.I)
_TWO_FACES = re.compile(r"[1-6] ?[-–,./ ] ?[1-6]")

Lines = list[list[str]]
"""All of one length, and the header first."""


class Read(NamedTuple):
    dice: str
    rows: list[Row]
    name: str


def title_in(caption: str) -> str:
    """A heading without its dice."""
    words = unmarked(without_marked(caption)[:300])
    words = re.sub(rf"[(\[]?(?:roll )?{DICE.pattern}[)\]]?", " ", words, flags=re.I)
    return " ".join(words.split()).strip(" :–—-,|")[:LONGEST_CAPTION]


def dice_in_header(header: str) -> list[str]:
    is_percentile = re.fullmatch(r"\W*(?:roll\W*)?%(?:\W*roll)?\W*", header, re.I)
    return ["d100"] if is_percentile else ranges.dice_named(header[:200])


def read(lines: Lines, dice_above: Sequence[str], name: str) -> list[Read]:
    """Several, if they stand side by side."""
    parts = side_by_side(_with_header(lines))
    if len(parts) == 1:
        return list(filter(None, [_table(parts[0], dice_above, name)]))
    names = (": ".join(filter(None, [name, title_in(" ".join(part[0][:2]))])) for part in parts)
    found = (_table(part, dice_above, own) for part, own in zip(parts, names, strict=True))
    return list(filter(None, found))


def _with_header(lines: Lines) -> Lines:
    header, *body = lines
    if header[2:] and dice_in_header(header[0]) and all(map(ranges.read_range, header[1:])):
        return [list(cells) for cells in zip(*lines, strict=True)]
    if ranges.read_range(header[0]):
        return [[""] * len(header), *lines]
    return body if body and not any(header) and not ranges.read_range(body[0][0]) else lines


def side_by_side(lines: Lines) -> list[Lines]:
    """The tables in these lines. A long one that is printed in several columns comes out whole."""
    starts = [0, *_further_starts(lines)]
    found: list[Lines] = []
    before: list[Row] = []
    for start, end in zip(starts, [*starts[1:], len(lines[0])], strict=True):
        part = [cells[start:end] for cells in lines]
        numbers, width = _numbers(part, 0), len(found[-1][0]) if found else 0
        if found and _goes_on(before, numbers, found[-1][0][0], part[0][0]):
            found[-1] += (_fitted(cells, width) for cells in part[1:] if any(cells))
        else:
            found.append(part)
        before = numbers
    return found


def _fitted(cells: list[str], width: int) -> list[str]:
    return [*cells[: width - 1], _row_text(cells[width - 1 :]), *[""] * (width - len(cells))][
        :width
    ]


def _further_starts(lines: Lines) -> Iterator[int]:
    """The columns that hold the numbers of rows, as the first does."""
    header, start, before = lines[0], 0, _numbers(lines, 0)
    for column in range(2, len(header) - 1) if before else ():
        if column - start > 1 and (numbers := _numbers(lines, column)):
            is_for_dice = dice_in_header(header[column]) or header[column] == header[0] != ""
            if is_for_dice or (not header[column] and ranges.follows(before[-1], numbers[0])):
                start, before = column, numbers
                yield column


def _numbers(lines: Lines, column: int) -> list[Row]:
    found = (ranges.read_range(cells[column][:60]) for cells in lines[1:])
    return [Row(*ends, "") for ends in found if ends]


def _goes_on(before: Sequence[Row], after: Sequence[Row], heading: str, own: str) -> bool:
    """Under the same heading the numbers may also run across: 1 and 2, then 3 and 4."""
    if own:
        return own == heading and after[0].low > before[0].high
    return ranges.follows(before[-1], after[0])


def _table(lines: Lines, dice_above: Sequence[str], name: str) -> Read | None:
    header, *body = lines
    column = next((n for n, cell in enumerate(header) if dice_in_header(cell)), 0)
    own = dice_in_header(header[column])
    if "d66" in (own or dice_above[:1]) and all(_TWO_FACES.fullmatch(c[column]) for c in body):
        for cells in body:
            cells[column] = cells[column][0] + cells[column][-1]
    if not (rows := _rows(body, column)):
        texts = [_row_text(cells) for cells in body if any(cells)]
        return in_order(texts, own[:1], name or title_in(header[column]))
    named = own or [each for each in dice_above if ranges.covers(rows, each)]
    is_for_dice = ROLL_HEADER.search(header[column]) and header[column].strip("* ") != "#"
    if not named and (is_for_dice or _has_spans_from_one(rows, header[column])):
        named = [ranges.dice_for(rows)]
    return Read(named[0], rows, name) if any(named) else None


def _has_spans_from_one(rows: Sequence[Row], header: str) -> bool:
    is_result = header.strip("* ").lower() in ("result", "#", "no.")
    return is_result and any(row.low < row.high for row in rows)


def _rows(body: Lines, column: int) -> list[Row]:
    """Nothing unless most lines have a number. One with an empty cell there runs on."""
    found: list[tuple[tuple[int, int], list[str]]] = []
    unread = 0
    for cells in body:
        text = _row_text(cells[:column] + cells[column + 1 :])
        if ends := ranges.read_range(cells[column][:60]):
            found.append((ends, [text]))
        elif cells[column]:
            unread += 1
        elif found:
            found[-1][1].append(text)
    rows = [Row(*ends, " ".join(filter(None, texts))) for ends, texts in found]
    return rows if len(rows) > unread else []


def _row_text(cells: Sequence[str]) -> str:
    return " · ".join(filter(None, cells))


def in_order(texts: Sequence[str], candidates: Sequence[str], name: str) -> Read | None:
    """Rows without numbers of their own, if some dice have just as many totals."""
    for notation in candidates:
        if len(totals := ranges.faces(notation)) == len(texts):
            rows = [Row(total, total, text) for total, text in zip(totals, texts, strict=True)]
            return Read(notation, rows, name)
    return None


def as_markdown(notation: str, rows: Sequence[Row], heading: str = "Result") -> str:
    lines = [[notation, heading], *([ranges.written_range(row), row.text] for row in rows)]
    return pipe_table(lines)


def pipe_table(lines: Lines) -> str:
    header, *body = ([_cell(text) for text in cells] for cells in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *body))


def _cell(text: str) -> str:
    return "<br>".join(filter(None, map(str.strip, re.sub(r"\\?\|", r"\\|", text).split("\n"))))

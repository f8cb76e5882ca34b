"""A random table from a spreadsheet, as CSV or with tabs."""

import csv
import re
from io import StringIO
from itertools import accumulate

from rules.engine.errors import Refused
from vtt.journal.readers.notes import Note
from vtt.markup import grids, ranges, tables
from vtt.markup.grids import Lines
from vtt.markup.ranges import Row

MAX_COLUMNS = 50

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(rf"\d+[- ](?:{_MONTH})\w*|(?:{_MONTH})\w*[- ]\d+|\d+([-/.])\d+\1\d+", re.I)
_LOW = re.compile(r"(?:\w+[ _])?(?:low|min|minimum|from|start)", re.I)
_HIGH = re.compile(r"(?:\w+[ _])?(?:high|max|maximum|to|end)", re.I)
_WEIGHT = re.compile(r"weights?|chance|odds|frequency", re.I)
_HEADER = re.compile(r"(?:result|text|name|item|entry|description|outcome|event|effect)s?", re.I)


def read(text: str, title: str) -> Note:
    lines = _lines(text)
    start = _first_row(lines)
    *above, header = lines[:start] or [[]]
    if sum(map(bool, header)) == 1 < sum(map(bool, lines[start])) and not _is_header(header):
        above, header = [*above, header], []
    header = header or [""] * len(lines[start])
    body = [cells for cells in lines[start:] if cells != header]
    captions = [" ".join(filter(None, cells)) for cells in above]
    if len(parts := grids.side_by_side([header, *body])) == 1:
        header, *body = parts[0]
    numbers, columns = _numbers(header, body)
    rows = [Row(*ends, "") for ends in numbers if ends]
    kept = [column for column in range(len(header)) if column not in columns]
    if len(rows) < 2 or not any(cells[column] for cells in body for column in kept):
        raise Refused("A table needs at least two rows, each with its result.")
    if len(rows) > tables.MAX_ROWS:
        raise Refused(f"It has {len(rows):,} rows, and a table holds {tables.MAX_ROWS:,}.")

    own = " ".join(header[column] for column in columns) if columns else header[0]
    named = ranges.dice_named(" ".join([*captions, title]))
    candidates = [*grids.dice_in_header(own), *(n for n in named if ranges.covers(rows, n))]
    notation = next(iter(candidates), "") or ranges.dice_for(rows)
    if not notation:
        raise Refused("Its numbers fit no dice. Name the dice above them, such as d20 or 2d6.")
    if not columns and len(totals := ranges.faces(notation)) == len(body):
        numbers = [(total, total) for total in totals]
    table = [[notation, *(header[column] for column in kept)]] + [
        [ranges.written_range(Row(*ends, "")) if ends else "", *(cells[each] for each in kept)]
        for ends, cells in zip(numbers, body, strict=True)
    ]
    name = (captions and grids.title_in(captions[0])) or title
    return Note(title=name, text="\n\n".join([*captions[1:], grids.pipe_table(table)]))


def is_copied(text: str) -> bool:
    """Whether plain text came from a spreadsheet, with tabs between its cells."""
    rows = [line for line in text.split("\n")[2:] if line.strip()]
    return "\t" in text and all("\t" in line for line in rows)


def _lines(text: str) -> Lines:
    """Without empty lines and empty columns, and all of one length."""
    text = re.sub(r"\A\s*sep=.\n", "", text)
    try:
        lines = _split(text, max("\t;,|", key=lambda each: _evenness(_split(text[:50_000], each))))
    except csv.Error as error:
        raise Refused(f"It cannot be read as CSV: {error}.") from None
    if not lines:
        raise Refused("It is empty.")
    used = sorted({column for cells in lines for column, cell in enumerate(cells) if cell})
    if len(used) > MAX_COLUMNS:
        raise Refused(f"It has {len(used):,} columns, and a table holds {MAX_COLUMNS}.")
    return [[cells[column] if column < len(cells) else "" for column in used] for cells in lines]


def _split(text: str, delimiter: str) -> Lines:
    rows = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return [cells for row in rows if any(cells := [cell.strip() for cell in row])]


def _evenness(lines: Lines) -> tuple[int, int]:
    """The right separator frees the most numbers, or else parts most lines alike."""
    numbered = sum(any(map(ranges.read_range, cells[:3])) for cells in lines if len(cells) > 1)
    widths = [len(cells) for cells in lines]
    alike = max((widths.count(width) for width in set(widths) if width > 1), default=0)
    return numbered, alike


def _is_header(cells: list[str]) -> bool:
    names = (_HEADER, _WEIGHT, _LOW)
    return any(
        any(name.fullmatch(cell) for name in names)
        or (grids.dice_in_header(cell) and not grids.title_in(cell).strip("% "))
        or cell.lower() in ("roll", "die", "dice", "range", "#")
        for cell in cells
        if cell
    )


def _first_row(lines: Lines) -> int:
    """How many lines of titles and headers there are."""
    for place, cells in enumerate(lines[:-1][:10]):
        if ranges.read_range(cells[0]) and any(cells[1:]):
            return place
        if _is_header(cells) and sum(map(bool, cells)) >= min(len(cells), 2):
            return place + 1
    if len(lines[0]) == 1:
        named = ranges.dice_named(lines[0][0])
        return int(any(len(ranges.faces(each)) == len(lines) - 1 for each in named))
    whole = next((place for place, cells in enumerate(lines) if all(cells[:2])), 0)
    return min(whole + (not ranges.read_range(lines[whole][0])), len(lines) - 1)


def _column(header: list[str], name: re.Pattern[str]) -> int | None:
    return next((column for column, cell in enumerate(header) if name.fullmatch(cell)), None)


def _numbers(header: list[str], body: Lines) -> tuple[list[tuple[int, int] | None], list[int]]:
    """Each line's range, and the columns that it was read from."""
    low, high, weight = (_column(header, name) for name in (_LOW, _HIGH, _WEIGHT))
    if low is not None and high is not None:
        return [_span(cells[low], cells[high]) for cells in body], [low, high]
    named = [n for n, cell in enumerate(header) if grids.dice_in_header(cell)]
    named += [n for n, cell in enumerate(header) if cell and grids.ROLL_HEADER.search(cell)]
    for column in (*named, 0):
        cells = [line[column] for line in body]
        is_numbered = sum(bool(ranges.read_range(c) or _DATE.fullmatch(c)) for c in cells)
        if column != weight and is_numbered * 2 > sum(map(bool, cells)):
            return list(map(_range, cells)), [column]
    if weight is None:
        return [(number, number) for number in range(1, len(body) + 1)], []
    weights = [_weight(cells[weight]) for cells in body]
    ends = zip(weights, accumulate(weights), strict=True)
    return [(end - each + 1, end) for each, end in ends], [weight]


def _range(cell: str) -> tuple[int, int] | None:
    if _DATE.fullmatch(cell):
        raise Refused(
            f"The spreadsheet has turned a range into the date “{cell}”. "
            "Format that column as text, and type its ranges again."
        )
    if (ends := ranges.read_range(cell)) is None and cell:
        raise Refused(f"“{cell[:60]}” stands where a number or a range such as 3-5 should.")
    return ends


def _span(low: str, high: str) -> tuple[int, int] | None:
    ends = [end for cell in (low, high) for end in _range(cell) or ()]
    return (min(ends), max(ends)) if ends else None


def _weight(cell: str) -> int:
    ends = ranges.read_range(cell or "1")
    if ends is None or not 0 < ends[0] == ends[1]:
        raise Refused(f"The weight “{cell[:60]}” is not a whole number above 0.")
    return ends[0]

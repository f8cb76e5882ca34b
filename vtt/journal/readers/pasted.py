"""Plain text, which may be tables copied from a book."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise

from rules.engine.errors import Refused
from vtt.journal.readers.notes import Note
from vtt.markup import grids, ranges, tables, wrapped
from vtt.markup.escaping import escaped

_COLUMN_NAMES = re.compile(r"(?:roll|die|dice|results?|effects?|outcomes?|\W)*", re.I)
_BEFORE_A_ROW = re.compile(r"[;,]? (?=\d{1,3}(?:[-–]\d{1,3})?[.):] \D)")
"""In a table that is printed as one sentence."""


def read_tables(text: str, title: str) -> Note | None:
    text = re.sub(
        "[\ufb00-\ufb06]", lambda one: unicodedata.normalize("NFKC", one[0]), text
    ).strip()
    if text.count("\n") < 2:
        text = _BEFORE_A_ROW.sub("\n", text)
    text, after = _without_what_follows(text)
    lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    found = [_table(lines[start:end]) for start, end in pairwise([*_starts(lines), len(lines)])]
    if not all(markdown for _, markdown in found):
        return None
    sections = [f"## {name or title}\n\n{markdown}" for name, markdown in found]
    if len(found) == 1:
        title, sections = found[0][0] or title, [found[0][1]]
    return Note(title=title, text="\n\n".join([*sections, escaped(after)]).strip())


def _without_what_follows(text: str) -> tuple[str, str]:
    """Where no empty line parts the rows, the first one below them ends the table."""
    blocks = re.split(r"\n\s*\n", text)
    rows = [sum(bool(wrapped.numbered(line)) for line in block.split("\n")) for block in blocks]
    last = max((place for place, count in enumerate(rows) if count), default=0)
    end = last + 1 if rows[last] > 2 else len(blocks)
    return "\n\n".join(blocks[:end]), "\n\n".join(blocks[end:])


def _starts(lines: Sequence[str]) -> list[int]:
    """A further table begins at a short line that names dice, just above their lowest total."""
    starts, has_rows = [0], False
    for place, (line, below) in enumerate(pairwise(lines)):
        if wrapped.numbered(line):
            has_rows = True
        elif has_rows and len(line) <= grids.LONGEST_CAPTION:
            first, named = wrapped.numbered(below), ranges.dice_named(line)
            above = lines[place - 1]
            if first and named and first.row.low == ranges.faces(named[0])[0]:
                is_title = not wrapped.numbered(above) and re.fullmatch(r"[^a-z].{,40}\w", above)
                starts.append(place - bool(is_title))
                has_rows = False
    return starts


def _table(lines: Sequence[str]) -> tuple[str, str]:
    """Its name and its Markdown, which is empty if it is no table."""
    top = next((place for place, line in enumerate(lines) if wrapped.numbered(line)), 0)
    named = [each for line in lines[:top][::-1] for each in grids.dice_in_header(line)]
    top, rows = wrapped.read(lines, named[0] if named else "")
    if len(rows) < 2:
        return "", ""
    if len(rows) > tables.MAX_ROWS:
        raise Refused(f"It has {len(rows):,} rows, and a table holds {tables.MAX_ROWS:,}.")
    fitting = [each for each in named if ranges.covers(rows, each)]
    notation = next(iter(fitting or named), "") or ranges.dice_for(rows)
    # Without dice above it, a few numbered lines in a long text are only a list.
    if not notation or (not named and (top > 5 or len(lines) > 8 * len(rows))):
        return "", ""
    above, heading = list(lines[:top]), "Result"
    if above and len(ranges.dice_named(above[-1])) > 1:
        above[-1] = re.sub(r"^(.{1,80}?)(?: \1)+$", r"\1", above[-1])
    if len(above) > 1 and re.match(r"(?:\d*d[\d%]+|roll|%)(?!\w)[^.]{,40}$", above[-1], re.I):
        heading = grids.title_in(above.pop()) or heading
    name = ""
    if above and len(above[0]) <= grids.LONGEST_CAPTION and not above[0].endswith("."):
        name = grids.title_in(above.pop(0))
        name = "" if _COLUMN_NAMES.fullmatch(name) else name
    table = grids.as_markdown(notation, rows, heading)
    return name, f"{escaped(' '.join(above))}\n\n{table}".strip()

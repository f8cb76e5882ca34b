"""Finds the random tables in a text: its tables and lists that have a die."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import NamedTuple

from markdown_it.token import Token

from vtt.markup import ranges, wrapped
from vtt.markup.parsing import DICE, parse, unmarked
from vtt.markup.ranges import Row
from vtt.markup.secrets import without_marked

MAX_ROWS = 5000
LONGEST_CAPTION = 80
ROLL_HEADER = re.compile(r"\b(?:rolls?|dic?e|range)\b|^\W*$", re.I)
_LISTS = ("ordered_list_open", "bullet_list_open")


class RandomTable(NamedTuple):
    name: str
    dice: str
    rows: tuple[Row, ...]
    secret: bool
    """Whether it stands in a secret passage."""
    place: int
    """Where its first token is."""

    @property
    def key(self) -> str:
        """It changes with the table, so a roll is never made on another than the one shown."""
        return blake2s(repr(self[:4]).encode(), digest_size=6).hexdigest()


@dataclass
class _Context:
    """What has been read since the last table."""

    heading: str = ""
    paragraphs: list[str] = field(default_factory=list)

    def dice(self) -> list[str]:
        """The nearest first."""
        near = (*self.paragraphs[:-4:-1], self.heading)
        return [each for text in near for each in ranges.dice_named(text[-1000:])]

    def name(self) -> str:
        last = self.paragraphs[-1] if self.paragraphs else ""
        is_caption = len(last) <= LONGEST_CAPTION and not re.search(
            r"[.!?]\W*$|^roll\b", last, re.I
        )
        return (is_caption and title_in(last)) or title_in(self.heading)


def title_in(caption: str) -> str:
    """A heading without its dice."""
    words = unmarked(without_marked(caption[:300]))
    words = re.sub(rf"[(\[]?(?:roll )?{DICE.pattern}[)\]]?", " ", words, flags=re.I)
    return " ".join(words.split()).strip(" :–—-,|")[:LONGEST_CAPTION]


def tables_of(source: str, title: str) -> list[RandomTable]:
    return find(parse(source, inlines=False), title)


def find(tokens: Sequence[Token], title: str) -> list[RandomTable]:
    """A table with no name of its own takes `title`."""
    found, context, secret = [], _Context(), False
    for place, block in _blocks(tokens):
        kind, read = block[0].type, None
        if kind.startswith("secret_"):
            secret = kind == "secret_open"
        elif kind == "heading_open":
            context = _Context(block[1].content)
        elif kind == "table_open":
            read = _from_table(_cells(block), context)
        elif kind in _LISTS:
            read = _from_list(block, context)
        elif kind == "paragraph_open" and not block[1].content.startswith(("`dice:", "^")):
            read = _from_lines(block[1].content.split("\n"), context)
            context.paragraphs.append(block[1].content)
        if read and len(read[1]) <= MAX_ROWS:
            notation, rows, name = read
            rows = ranges.settled(rows, notation)
            found.append(RandomTable(name or title, notation, tuple(rows), secret, place))
            context = _Context(context.heading)
    return found


def _blocks(tokens: Sequence[Token]) -> Iterator[tuple[int, Sequence[Token]]]:
    """Each block with its place. Quotations and secret passages are opened up."""
    place = 0
    while place < len(tokens):
        end, depth = place + 1, int(tokens[place].nesting)
        while depth > 0 and tokens[place].type not in ("blockquote_open", "secret_open"):
            depth, end = depth + tokens[end].nesting, end + 1
        yield place, tokens[place:end]
        place = end


Read = tuple[str, list[Row], str]
"""The dice, the rows and the name."""


def _cells(block: Sequence[Token]) -> list[list[str]]:
    lines: list[list[str]] = []
    for token in block:
        if token.type == "tr_open":
            lines.append([])
        elif token.type == "inline":
            lines[-1].append(token.content)
    return lines


def _from_table(lines: list[list[str]], context: _Context) -> Read | None:
    header, *body = lines
    if ranges.read_range(header[0]):
        header, body = [""] * len(header), lines
    elif body and not any(header):
        header, body = (header, body) if ranges.read_range(body[0][0]) else (body[0], body[1:])
    column = next((n for n, cell in enumerate(header) if dice_in_header(cell)), 0)
    own, rows = dice_in_header(header[column]), _rows(_stacked(header, body, column), column)
    name = context.name() or (title_in(header[column]) if not rows else "")
    if not rows:
        texts = [_row_text(cells) for cells in body if any(cells)]
        return _in_order(texts, own[:1], name)
    named = own or [each for each in context.dice() if ranges.covers(rows, each)]
    is_for_dice = ROLL_HEADER.search(header[column]) and header[column].strip("* ") != "#"
    if not named and (is_for_dice or _has_spans_from_one(rows, header[column])):
        named = [ranges.dice_for(rows)]
    return (named[0], rows, name) if any(named) else None


def dice_in_header(header: str) -> list[str]:
    is_percentile = re.fullmatch(r"\W*(?:roll\W*)?%(?:\W*roll)?\W*", header, re.I)
    return ["d100"] if is_percentile else ranges.dice_named(header[:200])


def _has_spans_from_one(rows: Sequence[Row], header: str) -> bool:
    is_result = header.strip("* ").lower() in ("result", "#", "no.")
    return is_result and any(row.low < row.high for row in rows)


def _stacked(header: list[str], body: list[list[str]], column: int) -> list[list[str]]:
    """A long table is often printed as two halves, side by side."""
    starts = [n for n, cell in enumerate(header) if cell and cell == header[0]]
    if column or len(starts) < 2:
        return body
    spans = zip(starts, [*starts[1:], len(header)], strict=True)
    return [cells[start:end] for start, end in spans for cells in body]


def _rows(body: list[list[str]], column: int) -> list[Row]:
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


def _in_order(texts: Sequence[str], candidates: Sequence[str], name: str) -> Read | None:
    """Rows without numbers of their own, if some dice have just as many totals."""
    for notation in candidates:
        if len(totals := ranges.faces(notation)) == len(texts):
            return notation, [Row(n, n, text) for n, text in zip(totals, texts, strict=True)], name
    return None


def _from_list(block: Sequence[Token], context: _Context) -> Read | None:
    if not (candidates := context.dice()):
        return None
    items: list[tuple[Token, list[str]]] = []
    for token in block:
        if token.type == "list_item_open" and token.level == block[0].level + 1:
            items.append((token, []))
        elif token.type == "inline":
            items[-1][1].extend(token.content.split("\n"))
    texts = [" ".join(lines) for _, lines in items]
    if block[0].type == "bullet_list_open":
        return _from_lines(texts, context) or _in_order(texts, candidates, context.name())
    if read := _in_order(texts, candidates, context.name()):
        for (token, _), row in zip(items, read[1], strict=True):
            token.meta["number"] = row.low
        return read
    # To Markdown, a line such as "2-3. Rain" only runs on from the item above it.
    numbered = (f"{token.info}. " + "\n".join(lines) for token, lines in items)
    if read := _from_lines("\n".join(numbered).split("\n"), context):
        for token, _ in items:
            token.meta["number"] = int(token.info)
    return read


def _from_lines(lines: Sequence[str], context: _Context) -> Read | None:
    if len(lines) < 2 or not any(map(wrapped.numbered, lines[:3])):
        return None
    above = [] if wrapped.numbered(lines[0]) else [lines[0]]
    context = _Context(context.heading, context.paragraphs[-3:] + above)
    for notation in context.dice()[:3]:
        rows = wrapped.read(lines, notation)[1]
        if len(rows) > 1 and ranges.covers(rows, notation):
            return notation, rows, context.name()
    return None


def as_markdown(notation: str, rows: Sequence[Row], heading: str = "Result") -> str:
    lines = [[notation, heading], *([ranges.written_range(row), row.text] for row in rows)]
    return pipe_table(lines)


def pipe_table(lines: Sequence[Sequence[str]]) -> str:
    """The first line is the header."""
    header, *body = ([_cell(text) for text in cells] for cells in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *body))


def _cell(text: str) -> str:
    return "<br>".join(filter(None, map(str.strip, re.sub(r"\\?\|", r"\\|", text).split("\n"))))

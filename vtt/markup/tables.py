"""Finds the random tables in a text: its tables and lists that have a die."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2s
from typing import NamedTuple

from markdown_it.token import Token

from vtt.markup import grids, ranges, wrapped
from vtt.markup.grids import LONGEST_CAPTION, Read, in_order, title_in
from vtt.markup.parsing import parse
from vtt.markup.ranges import Row
from vtt.markup.secrets import BEGIN, END, without_marked

MAX_ROWS = 5000
_LISTS = ("ordered_list_open", "bullet_list_open")
_OPENED_UP = ("blockquote_open", "secret_open", "list_item_open")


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

    def copy(self) -> "_Context":
        return _Context(self.heading, self.paragraphs[-3:])

    def dice(self) -> list[str]:
        """The nearest first."""
        near = (*self.paragraphs[:-4:-1], self.heading)
        return [each for text in near for each in ranges.dice_named(text[-1000:])]

    def name(self) -> str:
        last = without_marked(self.paragraphs[-1]) if self.paragraphs else ""
        is_caption = len(last) <= LONGEST_CAPTION and not re.search(
            r"[.!?]\W*$|^roll\b", last, re.I
        )
        return (is_caption and title_in(last)) or title_in(self.heading)


def tables_of(source: str, title: str) -> list[RandomTable]:
    return find(parse(source, inlines=False), title)


def find(tokens: Sequence[Token], title: str) -> list[RandomTable]:
    """A table with no name of its own takes `title`."""
    return [
        RandomTable(name or title, notation, tuple(ranges.settled(rows, notation)), secret, place)
        for place, secret, (notation, rows, name) in _read(tokens, _Context())
        if len(rows) <= MAX_ROWS
    ]


def _read(tokens: Sequence[Token], context: _Context) -> Iterator[tuple[int, bool, Read]]:
    """Each table with its place, and whether it is secret."""
    outside: _Context | None = None
    for place, block in _blocks(tokens):
        kind, found = block[0].type, list[Read]()
        if kind == "secret_open":
            outside, context = context, context.copy()
        elif kind == "secret_close" and outside:
            # An open roll tells a table's name, so no secret may give it one.
            context = outside
            outside = None
        elif kind == "heading_open":
            context = _Context(block[1].content)
        elif kind == "table_open":
            found = grids.read(_cells(block), context.dice(), context.name())
        elif kind in _LISTS:
            found = list(filter(None, [_from_list(block, context)]))
            for within, _, read in () if found else _read(block[1:-1], context.copy()):
                yield place + 1 + within, outside is not None, read
        elif kind == "paragraph_open" and not block[1].content.startswith(("`dice:", "^")):
            text = "\n".join(token.content for token in block[1::3])
            found = list(filter(None, [_from_lines(text.split("\n"), context)]))
            context.paragraphs.append(text)
        yield from ((place, outside is not None, read) for read in found)
        if found:
            context = _Context(context.heading)


def _blocks(tokens: Sequence[Token]) -> Iterator[tuple[int, Sequence[Token]]]:
    """Each block with its place. Paragraphs that each begin with a number are one."""
    place = 0
    while place < len(tokens):
        end, depth = place + 1, int(tokens[place].nesting)
        while depth > 0 and tokens[place].type not in _OPENED_UP:
            depth, end = depth + tokens[end].nesting, end + 1
        while _is_numbered(tokens, place) and _is_numbered(tokens, end):
            end += 3
        yield place, tokens[place:end]
        place = end


def _is_numbered(tokens: Sequence[Token], place: int) -> bool:
    is_paragraph = place < len(tokens) and tokens[place].type == "paragraph_open"
    return is_paragraph and bool(wrapped.numbered(tokens[place + 1].content[:60]))


def _cells(block: Sequence[Token]) -> list[list[str]]:
    lines: list[list[str]] = []
    for token in block:
        if token.type == "tr_open":
            lines.append([])
        elif token.type == "inline":
            # A secret may run over several cells, which can end up in different rows.
            before = lines[-1][-1] if lines[-1] else ""
            lines[-1].append(BEGIN * (before.rfind(BEGIN) > before.rfind(END)) + token.content)
    return lines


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
        return _from_lines(texts, context) or in_order(texts, candidates, context.name())
    if read := in_order(texts, candidates, context.name()):
        for (token, _), row in zip(items, read[1], strict=True):
            token.meta["number"] = row.low
        return read
    # To Markdown, a line such as "2-3. Rain" only runs on from the item above it.
    numbered = (f"{token.info}. " + "\n".join(lines) for token, lines in items)
    if read := _from_lines("\n".join(numbered).split("\n"), context, is_list=True):
        for token, _ in items:
            token.meta["number"] = int(token.info)
    return read


def _from_lines(lines: Sequence[str], context: _Context, is_list: bool = False) -> Read | None:
    """A numbered list may fall short of the dice in its heading, as one does until it is done."""
    if len(lines) < 2 or not any(map(wrapped.numbered, lines[:3])):
        return None
    above = [] if wrapped.numbered(lines[0]) else [lines[0]]
    context = _Context(context.heading, context.paragraphs[-3:] + above)
    for notation in context.dice()[:3]:
        rows = wrapped.read(lines, notation)[1]
        is_most = is_list and 2 * len(rows) > len(ranges.faces(notation))
        is_begun = is_most and notation in ranges.dice_named(context.heading[:300])
        if len(rows) > 1 and (is_begun or ranges.covers(rows, notation)):
            return Read(notation, rows, context.name())
    return None

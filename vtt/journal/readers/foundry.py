"""Foundry VTT's journal entries and roll tables, from version 9 on."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from rules.engine.errors import Refused
from vtt.journal.readers import html
from vtt.journal.readers.notes import Note
from vtt.markup import grids, ranges
from vtt.markup.parsing import notation_of
from vtt.markup.ranges import Row

_REFERENCE = re.compile(r"[@&](\w{1,30})\[([^\[\]\n]{1,300})\](?:\{([^{}\n]{0,200})\})?")
_LABELLED_ROLL = re.compile(r"\[\[([^\[\]\n]{1,200})(?:\[\w*\])?\]\](?:\{([^{}\n]{0,200})\})?")
_LINKED = ("JournalEntry", "RollTable", "Scene", "Actor")
MARKDOWN = 2


class Text(Struct):
    content: str | None = None
    markdown: str | None = None
    format: int = 1


class Document(Struct, kw_only=True):
    id: str | None = msgspec.field(name="_id", default=None)
    name: str | None = None


class JournalPage(Document):
    sort: float = 0
    text: Text | None = None
    src: str | None = None


class Result(Document):
    range: list[int | None] = []
    weight: int | None = 1
    text: str | None = None
    description: str | None = None
    collection: str | None = None
    documentCollection: str | None = None
    documentUuid: str | None = None


class Entry(Document):
    """A journal entry, a roll table, or an adventure that holds both."""

    pages: list[JournalPage] | None = None
    content: str | None = None
    results: list[Result] | None = None
    formula: str | None = None
    description: Any = None
    journal: list["Entry"] = []
    tables: list["Entry"] = []


def read(text: str, *, by_line: bool = False) -> list[Note]:
    """`by_line` is for a compendium's `.db`, which has a document on each line."""
    try:
        data = msgspec.json.Decoder().decode_lines(text) if by_line else msgspec.json.decode(text)
        found = msgspec.convert(
            data if isinstance(data, list) else [data], list[Entry], strict=False
        )
    except msgspec.ValidationError as error:
        raise Refused(f"It is not a Foundry journal or roll table: {error}.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(f"It is not valid JSON: {error}.") from None
    entries = [each for top in found for each in (top, *top.journal, *top.tables)]
    reader = _Reader(entries)
    if notes := [note for entry in entries for note in reader.notes(entry)]:
        return notes
    raise Refused("It holds no Foundry journal pages and no roll table.")


class _Reader:
    def __init__(self, entries: list[Entry]) -> None:
        everything = [each for entry in entries for each in (entry, *(entry.pages or ()))]
        self.names = {each.id: each.name for each in everything if each.id and each.name}

    def notes(self, entry: Entry) -> Iterator[Note]:
        name = entry.name or "Untitled"
        if entry.results:
            yield Note(title=name, text=self._table(entry, entry.results))
        elif entry.pages:
            pages = sorted(entry.pages, key=lambda page: page.sort)
            for position, page in enumerate(pages, 1):
                yield Note(
                    title=page.name or name,
                    text=self._page(page),
                    folder=name.replace("/", "-") if len(pages) > 1 else "",
                    aliases=[name] if position == 1 else [],
                    position=position if len(pages) > 1 else 0,
                )
        elif entry.content is not None:
            yield Note(title=name, text=self._markdown(entry.content))

    def _page(self, page: JournalPage) -> str:
        text = page.text or Text()
        if text.format == MARKDOWN and text.markdown and not text.content:
            return self._linked(text.markdown)
        picture = f"![](<{page.src}>)\n\n" if page.src else ""
        return picture + self._markdown(text.content or "")

    def _table(self, entry: Entry, results: list[Result]) -> str:
        rows: list[Row] = []
        for result in results:
            ends = [end for end in result.range if end is not None]
            start = rows[-1].high + 1 if rows else 1
            ends = ends or [start, start + max(result.weight or 1, 1) - 1]
            rows.append(Row(min(ends), max(ends), self._result(result)))
        rows.sort(key=lambda row: row[:2])
        # A formula may add a field of a sheet, which is typed here as the modifier.
        named = [notation_of(entry.formula or ""), *ranges.dice_named(entry.formula or "")]
        notation = next(filter(None, named), "") or ranges.dice_for(rows) or "d1"
        about = self._markdown(entry.description) if isinstance(entry.description, str) else ""
        heading = f"\n\n## {entry.name}" if about else ""
        return f"{about}{heading}\n\n{grids.as_markdown(notation, rows)}"

    def _result(self, result: Result) -> str:
        name, text = result.name or "", self._markdown(result.text or result.description or "")
        kind = result.documentUuid or result.documentCollection or result.collection or ""
        if re.search("RollTable|tables$", kind):
            return f"[[{name or text}]]"
        return f"{name}: {text}" if name and text and name != text else name or text

    def _markdown(self, source: str) -> str:
        return self._linked(html.as_markdown(source))

    def _linked(self, text: str) -> str:
        return _REFERENCE.sub(self._reference, _LABELLED_ROLL.sub(_roll, text))

    def _reference(self, found: re.Match[str]) -> str:
        kind, address, label = found[1], found[2].split(" ")[0].partition("#")[0], found[3]
        if name := self.names.get(address.rpartition(".")[2]):
            return f"[[{name}|{label}]]" if label and label != name else f"[[{name}]]"
        if kind.lower() == "embed":
            return label or "*(Embedded in Foundry, and not in this file.)*"
        if kind in ("UUID", "Compendium") and not label:
            return "*(a link in Foundry)*"
        label = label or found[2]
        is_linked = kind in _LINKED or address.startswith(_LINKED) or ".RollTable." in address
        return f"[[{label}]]" if is_linked else label


def _roll(found: re.Match[str]) -> str:
    """A game system adds commands of its own, such as `[[/damage 2d6 fire]]`."""
    formula, label = found[1].replace("\\*", "*"), found[2]
    command, _, rest = formula.partition(" ") if formula.startswith("/") else ("", "", formula)
    if notation_of(rest.partition("#")[0]):
        return f"[[{formula}]] ({label})" if label else f"[[{formula}]]"
    return label or f"{rest} {command[1:]}".strip()

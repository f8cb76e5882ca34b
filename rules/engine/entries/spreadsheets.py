"""Entries from the rows of a spreadsheet, pasted with tabs or saved as CSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from io import StringIO
from typing import TYPE_CHECKING, Any

from msgspec import Struct, inspect

from rules.engine.content import AnyEntry, AnyKind, id_for
from rules.engine.effects.language import Script
from rules.engine.entries import forms
from rules.engine.errors import Refused
from rules.engine.fields import MAX_ROWS, made, shown
from rules.engine.rows import numbered
from rules.engine.slots import Slot

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

MAX_LINES = 1000
LINES_ABOVE_HEADER = 20
YES, NO = ("yes", "y", "true", "x", "1", "✓"), ("no", "n", "false", "0")
NOTHING = ("", "-", "–", "—")
_TOTAL = re.compile(r"(?:grand |sub[- ]?)?totals?:?", re.IGNORECASE)
_NUMBERED = re.compile(
    r"(?:(?P<before>\d+)\s*[x×]?\s+)?(?P<name>.+?)(?:\s+[x×+(]?\s*(?P<after>\d+)\)?)?"
)


@dataclass(frozen=True)
class Line:
    number: int
    cells: Mapping[str, str]
    """By the path of their field in a `forms.Form`. Empty ones are left out."""


@dataclass(frozen=True)
class Rows:
    lines: list[Line]
    unknown: list[str]
    """The headings of columns that hold something, and name no field."""


def columns(game: "AnyGame", kind: AnyKind) -> dict[str, str]:
    """The heading of each column, by the path of its field."""
    form = forms.form_of(forms.blank(kind, "", kind.label))
    found = [leaf for slot in forms.slots(game, kind, form) for leaf in _leaves(slot)]
    titles = Counter(each.field.title for each in found)
    return {each.path: _heading(each, titles[each.field.title] > 1) for each in found}


def read(game: "AnyGame", kind: AnyKind, text: str) -> Rows:
    if "\ufffd" in text or "\0" in text:
        raise Refused("Some letters cannot be read. Save the file as CSV in UTF-8.")
    known = columns(game, kind)
    ends = Counter(path.rpartition(".")[2] for path in known)
    paths = {id_for(kind.label): "name", id_for(f"{kind.label} name"): "name"}
    for path in known:
        paths[id_for(path.removeprefix("sheet."))] = path
        if ends[end := path.rpartition(".")[2]] == 1:
            paths[id_for(end)] = path
    paths |= {id_for(heading): path for path, heading in known.items()}
    header, body = _table(text.removeprefix("\ufeff").replace("\xa0", " "), paths)
    fields = [paths.get(id_for(each), "") for each in header]
    if "name" in map(id_for, header):
        fields = [
            "" if p == "name" != id_for(h) else p for p, h in zip(fields, header, strict=True)
        ]
    if twice := [path for path, count in Counter(fields).items() if path and count > 1]:
        raise Refused(f"Two columns are both “{known[twice[0]]}”.")
    lines, unknown = [], dict[str, None]()
    for number, cells in body:
        if any(cells[len(header) :]):
            raise Refused(f"Row {number} has more cells than there are headings.")
        given = [
            each for each in zip(fields, header, cells, strict=False) if each[2] not in NOTHING
        ]
        unknown |= {heading or "(no heading)": None for path, heading, _ in given if not path}
        lines.append(Line(number, {path: cell for path, _, cell in given if path}))
        if "name" not in lines[-1].cells:
            raise Refused(f"Row {number} has no name.")
    return Rows(lines, list(unknown))


class Filler:
    """Fills in entries of one kind from lines."""

    def __init__(self, game: "AnyGame", kind: AnyKind) -> None:
        self.game, self.kind = game, kind
        self._stocks: dict[str, dict[str, Struct]] = {}

    def filled(self, entry: AnyEntry, line: Line) -> AnyEntry:
        form = forms.form_of(entry)
        for path, cell in line.cells.items():
            slot = self.game.slot(form, path)
            if slot.is_rows:
                rows = [
                    _row(slot, each, self._stock(slot)) for each in _listed(cell)[: MAX_ROWS + 1]
                ]
                slot.set_rows(numbered(rows))
            else:
                slot.set(_parsed(slot, cell))
            if (twin := forms.twin_of(self.kind, form, path)) and twin.path not in line.cells:
                twin.set(slot.value)
        return forms.filled(entry, form)

    def _stock(self, rows: Slot) -> Mapping[str, Struct]:
        if rows.path not in self._stocks:
            stock = self.game.stock_for(rows).items()
            self._stocks[rows.path] = {id_for(getattr(r, "name", key)): r for key, r in stock}
        return self._stocks[rows.path]


def _leaves(slot: Slot) -> Iterator[Slot]:
    if not slot.is_group and slot.value is not None:
        yield slot
    elif not isinstance(slot.value, Script):
        yield from (leaf for child in slot.children for leaf in _leaves(child))


def _heading(slot: Slot, is_shared: bool) -> str:
    within = slot.parent.field.title if slot.parent else ""
    return f"{within} {slot.field.title}".strip() if is_shared else slot.field.title


def _table(text: str, paths: Mapping[str, str]) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, and the numbered lines under it. The separator is the one that finds it."""
    found = []
    for separator in "\t,;|":
        reader = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            rows = [(n, [cell.strip() for cell in row]) for n, row in enumerate(reader, start=1)]
        except csv.Error as error:
            raise Refused(f"That cannot be read as CSV: {error}.") from None
        rows = [(number, cells) for number, cells in rows if any(cells) and cells != ["```"]]
        for place, (_, cells) in enumerate(rows[:LINES_ABOVE_HEADER]):
            named = {paths.get(id_for(cell)) for cell in cells} - {None}
            if "name" in named:
                found.append((len(named), cells, rows[place + 1 :]))
    if not found:
        raise Refused("Begin with a row of headings, of which one is “Name”.")
    _, header, body = max(found, key=lambda each: each[0])
    body = [(number, cells) for number, cells in body if cells != header and not _is_total(cells)]
    if not body:
        raise Refused("There are no rows under the headings.")
    if len(body) > MAX_LINES:
        raise Refused(f"That is {len(body):,} rows. Add at most {MAX_LINES:,} at a time.")
    return header, body


def _is_total(cells: list[str]) -> bool:
    return bool(_TOTAL.fullmatch(next(filter(None, cells))))


def _parsed(slot: Slot, cell: str) -> Any:
    shape = slot.field.shape
    if isinstance(shape, inspect.BoolType):
        if cell.casefold() not in YES + NO:
            raise Refused(f"{slot.label}: give yes or no, not “{cell[:60]}”.")
        return cell.casefold() in YES
    if isinstance(shape, inspect.EnumType):
        for each in shape.cls:
            if id_for(cell) in (id_for(str(each.value)), id_for(shown(each))):
                return each
        known = ", ".join(map(shown, shape.cls))
        raise Refused(f"{slot.label}: “{cell[:60]}” is none of {known}.")
    return slot.parse(cell.replace("\r\n", "\n"))


def _listed(cell: str) -> list[str]:
    """Commas part a list only where nothing else does, since a description may hold some."""
    separator = r"[;\n]" if re.search(r"[;\n:]", cell) else ","
    return [each.strip() for each in re.split(separator, cell) if each.strip()]


def _row(rows: Slot, text: str, stock: Mapping[str, Struct]) -> Any:
    """One of a list: `Sword`, `Climb 2`, `12 Arrows` or `Rage: what it does`."""
    field = rows.field.row
    if field.kinds:
        raise Refused(f"{rows.label} is entered in the entry’s form.")
    if not isinstance(field.shape, inspect.StructType):
        return _parsed(Slot(None, "", field, None), text)
    text, _, description = (each.strip() for each in text.partition(":"))
    name, number = text, ""
    if id_for(text) not in stock and (parts := _NUMBERED.fullmatch(text)):
        name, number = parts["name"], parts["before"] or parts["after"] or ""
    row = Slot.at(deepcopy(stock.get(id_for(name))) or made(field.shape.cls), "")
    cells = {each.key: each for each in row.children}
    numbers = [each for each in cells.values() if isinstance(each.field.shape, inspect.IntType)]
    if number and numbers:
        numbers[0].set(_parsed(numbers[0], number))
    else:
        name = text
    if id_for(name) not in stock and (first := cells.get("name") or next(iter(cells.values()))):
        first.set(_parsed(first, name))
    if description and "description" not in cells:
        raise Refused(f"{rows.label}: “{name[:60]}” has no place for a description.")
    if description:
        cells["description"].set(_parsed(cells["description"], description))
    return row.value

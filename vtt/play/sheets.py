"""Lays out any struct's titled fields as a form: a sheet, the house rules, a scene."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from msgspec import Struct, inspect

from rules.engine.fields import Slot, kind_key, kind_name, shown

LONG_TEXT = 120
MOST_COLUMNS = 4


@dataclass(frozen=True)
class Editor:
    """Where a form's edits go, when it shows neither a character nor the table."""

    command: str
    key: str


@dataclass(frozen=True)
class Widget:
    slot: Slot
    stocks: Mapping[str, Mapping[str, Struct]]

    @property
    def title(self) -> str:
        return self.slot.field.title

    @cached_property
    def children(self) -> "list[Widget]":
        return [Widget(child, self.stocks) for child in self.slot.children]

    @cached_property
    def kind(self) -> str:
        shape, value = self.slot.field.shape, self.slot.value
        if isinstance(value, Struct):
            return "section"
        if self.slot.is_rows:
            return "series" if value and all(row.is_plain for row in self.children) else "rows"
        if isinstance(value, bool):
            return "flag"
        if isinstance(value, Enum) or isinstance(shape, inspect.LiteralType):
            return "select"
        if isinstance(shape, inspect.StrType):
            in_row = self.slot.parent is not None and self.slot.parent.is_row
            return "text" if in_row or (shape.max_length or LONG_TEXT) < LONG_TEXT else "prose"
        return "number"

    @property
    def input_mode(self) -> str:
        """The keyboard for a number. An iPhone's keypad has no minus, and may have no point.

        It is typed as text, since a browser's number input turns `1,5` into 15 without a word.
        """
        shape = self.slot.field.shape
        is_count = isinstance(shape, inspect.IntType) and shape.ge is not None and shape.ge >= 0
        return "numeric" if is_count else "text"

    @property
    def rows(self) -> "list[tuple[Widget, Widget | None]]":
        """Each row of a list, with the one above it."""
        return list(zip(self.children, [None, *self.children], strict=False))

    @property
    def is_plain(self) -> bool:
        return self.kind not in ("section", "rows", "series")

    @property
    def is_tabular(self) -> bool:
        """Whether its rows are alike and short, so that one line of titles serves them all."""
        return not self.slot.field.row.kinds and all(
            0 < len(row.children) <= MOST_COLUMNS and all(cell.is_plain for cell in row.children)
            for row in self.children
        )

    @property
    def shown(self) -> str:
        return shown(self.slot.value)

    @property
    def choices(self) -> list[tuple[object, str, bool]]:
        shape, value = self.slot.field.shape, self.slot.value
        members = shape.values if isinstance(shape, inspect.LiteralType) else type(value)
        return [(getattr(each, "value", each), shown(each), each == value) for each in members]

    @property
    def kinds(self) -> list[tuple[str, str, bool]]:
        """What a member of a union can be turned into."""
        if not (kinds := dict(self.slot.field.kinds)):
            return []
        own = type(self.slot.value)
        kinds[kind_key(own)] = own
        return [(name, kind_name(kind), kind is own) for name, kind in sorted(kinds.items())]

    @property
    def stock(self) -> list[str]:
        return list(self.stocks.get(self.slot.path, ()))

    @property
    def row_kinds(self) -> list[tuple[str, str]]:
        return [(name, kind_name(kind)) for name, kind in sorted(self.slot.field.row.kinds.items())]

    @property
    def can_grow(self) -> bool:
        shape = self.slot.field.shape
        longest = getattr(shape, "max_length", None)
        return longest is None or longest != getattr(shape, "min_length", None)

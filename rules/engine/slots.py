"""Finds a titled field in a struct by its path, reads what was typed into it, and sets it."""

import copy
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct, inspect

from rules.engine import icons
from rules.engine.changes import digest
from rules.engine.errors import Refused
from rules.engine.fields import (
    MAX_NUMBER,
    MAX_ROWS,
    MAX_TEXT,
    Field,
    can_be_made,
    made,
    shown,
    titled_fields,
)
from rules.engine.inputs import plain_number, plain_text
from rules.engine.layout import HiddenIf
from rules.engine.rows import Row

KeyedFields = Callable[[Any, str], Iterable[tuple[str, Field, object]]]


class Slot:
    """One editable place inside a struct, named by a path such as `sheet.skills.9f2c.rank`.

    A row is named by its id. Only one that has none, such as a plain number, goes by its place.
    """

    keyed_fields: KeyedFields | None = None
    """Set on the root: lists the fields of a mapping. Without it, a mapping is one value."""

    def __init__(self, parent: "Slot | None", key: str, field: Field, value: Any) -> None:
        self.parent = parent
        self.key = key
        self.field = field
        self.value = value

    @classmethod
    def at(cls, root: Struct, path: str, keyed_fields: KeyedFields | None = None) -> "Slot":
        slot = cls(None, "", Field("", "", type(root)), root)
        slot.keyed_fields = keyed_fields
        for part in filter(None, path.split(".")):
            found = next((child for child in slot.children if child.key == part), None)
            if found is None:
                raise Refused("That field is no longer there.")
            slot = found
        return slot

    @property
    def path(self) -> str:
        return f"{self.parent.path}.{self.key}".lstrip(".") if self.parent else ""

    @property
    def root(self) -> "Slot":
        """The whole struct. A frozen one is replaced there, not changed."""
        return self.parent.root if self.parent else self

    @property
    def is_group(self) -> bool:
        """Whether it holds fields."""
        return isinstance(self.value, Struct | dict)

    @property
    def is_rows(self) -> bool:
        return isinstance(self.value, list | tuple)

    @property
    def is_row(self) -> bool:
        return self.parent is not None and self.parent.is_rows

    @property
    def applies(self) -> bool:
        """Whether it makes a difference, as the fields around it stand."""
        return not any(
            all(self._nearest(name) in values for name, values in mark.values.items())
            for mark in self.field.marks(HiddenIf)
        )

    def _nearest(self, name: str) -> object:
        if isinstance(self.value, Struct) and name in self.value.__struct_fields__:
            return getattr(self.value, name)
        return self.parent._nearest(name) if self.parent else None

    @property
    def version(self) -> str:
        """A digest that tells if rows without ids have moved. Empty if every row has an id."""
        by_id = all(isinstance(row, Row) and row.id for row in self.value)
        return "" if by_id else digest(self.value)

    def place_of(self, key: str) -> int:
        """Where in this list the row with that key is."""
        keys = [child.key for child in self.children] if self.is_rows else []
        if key not in keys:
            raise Refused("That row is no longer there.")
        return keys.index(key)

    @property
    def children(self) -> "list[Slot]":
        if isinstance(self.value, Struct):
            fields = titled_fields(self.value).items()
            return [Slot(self, name, field, getattr(self.value, name)) for name, field in fields]
        if self.is_rows:
            keys = (isinstance(row, Row) and row.id for row in self.value)
            rows = enumerate(zip(keys, self.value, strict=True))
            return [Slot(self, key or str(n), self.field.row, row) for n, (key, row) in rows]
        if self.is_group and self.parent and (keyed := self.root.keyed_fields):
            return [Slot(self, *each) for each in keyed(self.parent.value, self.key)]
        return []

    @property
    def label(self) -> str:
        """The title, with the row that it is in. A name that is changing cannot name its row."""
        row, title = self.parent, self.field.title
        if row is None or not row.is_row:
            return title
        name = "" if self.key == "name" else getattr(row.value, "name", "")
        return f"{title} of “{name}”" if name else f"{title} in {row.label}"

    def set(self, value: Any) -> None:
        """Change it in place, or where its parent is frozen, replace that in turn."""
        self.value = value
        if self.parent is None:
            return
        holder = self.parent.value
        if self.is_row:
            place = self.parent.place_of(self.key)
            self.parent.set_rows([*holder[:place], value, *holder[place + 1 :]])
        elif isinstance(holder, dict):
            holder[self.key] = value
        elif holder.__struct_config__.frozen:
            self.parent.set(msgspec.structs.replace(holder, **{self.key: value}))
        else:
            setattr(holder, self.key, value)

    def set_rows(self, rows: Sequence[Any]) -> None:
        if not self.is_rows:
            raise Refused(f"{self.label} is not a list.")
        shape = self.field.shape
        fewest = getattr(shape, "min_length", None) or 0
        most = getattr(shape, "max_length", None) or MAX_ROWS
        if not fewest <= len(rows) <= most:
            raise Refused(f"{self.label} holds {fewest} to {most} rows.")
        if isinstance(self.value, list):
            self.value[:] = rows
        else:
            self.set(tuple(rows))

    def blank_row(self, kind: str = "") -> Any:
        """A new row: of the kind that is named, or with its defaults, or like the last."""
        row = self.field.row
        shape = row.shape
        if kind in row.kinds:
            return made(row.kinds[kind])
        if isinstance(shape, inspect.EnumType):
            return min(shape.cls, key=self.value.count)
        if isinstance(shape, inspect.StructType) and can_be_made(shape.cls):
            blank = made(shape.cls)
            if self.value and isinstance(blank, Row):
                blank.go_on_from(self.value[-1])
            return blank
        if self.value:
            return copy.deepcopy(self.value[-1])
        raise Refused(f"Choose what to add to {self.label}.")

    def holds(self, text: str) -> bool:
        """Whether its value is the one that a form showed as this text."""
        with suppress(Refused):
            return text == shown(self.value) or bool(self.parse(text) == self.value)
        return False

    def parse(self, text: str) -> Any:
        """The value that a person means by this text."""
        if kind := self.field.kinds.get(text):
            return self.value if type(self.value) is kind else made(kind, like=self.value)
        if self.is_rows or self.is_group:
            raise Refused(f"{self.label} is edited one field at a time.")
        shape, text = self.field.shape, plain_text(text)
        if self.field.is_icon:
            return icons.checked(text)
        if isinstance(shape, inspect.BoolType):
            return text.lower() in ("on", "true")
        if isinstance(shape, inspect.IntType | inspect.FloatType):
            text = plain_number(text)
        try:
            value = msgspec.convert(text, self.field.annotation, strict=False)
        except msgspec.ValidationError:
            advice = getattr(shape, "pattern", None) and self.field.description
            raise Refused(f"{self.label}: {advice or f'give {_expected(shape)}.'}") from None
        if len(text) > MAX_TEXT or (
            isinstance(value, int | float) and not abs(value) <= MAX_NUMBER
        ):
            raise Refused(f"{self.label}: that is more than a sheet can hold.")
        return value


def _expected(shape: inspect.Type) -> str:
    match shape:
        case inspect.IntType() | inspect.FloatType():
            kind = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
            bounds = {"above": shape.gt, "at least": shape.ge, "at most": shape.le}
            return ", ".join([kind, *(f"{w} {n:g}" for w, n in bounds.items() if n is not None)])
        case inspect.StrType():
            return f"{shape.min_length or 0} to {shape.max_length or MAX_TEXT} characters"
        case _:
            return "one of the values offered"

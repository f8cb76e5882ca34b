"""Sheets, house rules and declarations describe their own forms.

A field annotated with `Meta(title=...)` is shown and can be edited; any other is the rules' own
business. Such a field holds a number, text, a flag, an enum, a struct, or a list or tuple of these.
A mapping by text keys holds fields that `Game.keyed_fields` declares.
Where it is a tagged union of frozen structs, such as the effects of an action, the kind is chosen.
"""

import copy
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct, inspect

from rules.engine import icons
from rules.engine.changes import digest
from rules.engine.errors import Refused
from rules.engine.inputs import plain_number, plain_text
from rules.engine.labels import Labelled
from rules.engine.layout import HiddenIf
from rules.engine.rows import Row

T = TypeVar("T")

MAX_ROWS = 200
MAX_TEXT = 5000
MAX_NUMBER = 10**6


class Field(Struct, frozen=True):
    title: str
    description: str
    annotation: Any
    words: str = ""
    """The list of the game's vocabulary that it holds a key of, if any."""
    blank: str = ""
    """For such a field, the label of choosing none. Without one, a choice must be made."""
    is_formula: bool = False
    is_icon: bool = False

    @property
    def shape(self) -> inspect.Type:
        return _shape(self.annotation)

    def marks(self, kind: type[T]) -> list[T]:
        """Those of `layout.py` in its annotation."""
        return [each for each in get_args(self.annotation) if isinstance(each, kind)]

    @property
    def row(self) -> "Field":
        """What one row of this list or tuple is."""
        return Field(self.title, "", get_args(get_args(self.annotation)[0])[0])

    @property
    def kinds(self) -> Mapping[str, type[Struct]]:
        """The members of a union that a form can make from nothing, by `kind_key`."""
        members = self.shape.types if isinstance(self.shape, inspect.UnionType) else ()
        return {
            kind_key(member.cls): member.cls
            for member in members
            if isinstance(member, inspect.StructType)
            and member.cls.__struct_config__.frozen
            and _can_be_made(member.cls)
        }


@cache
def _shape(annotation: Any) -> inspect.Type:
    shape = inspect.type_info(annotation)
    return shape.type if isinstance(shape, inspect.Metadata) else shape


def titled_fields(struct: Struct) -> Mapping[str, Field]:
    return titled_fields_of(type(struct))


@cache
def titled_fields_of(kind: type[Struct]) -> Mapping[str, Field]:
    return {
        field.name: Field(meta.title, meta.description or "", field.type, **(meta.extra or {}))
        for field in msgspec.structs.fields(kind)
        if get_origin(field.type) is Annotated
        for meta in get_args(field.type)[1:]
        if isinstance(meta, Meta) and meta.title
    }


def _required(kind: type[Struct]) -> set[str]:
    return {field.name for field in msgspec.structs.fields(kind) if field.required}


@cache
def _can_be_made(kind: type[Struct]) -> bool:
    return _required(kind) <= titled_fields_of(kind).keys()


def _blank(field: Field) -> Any:
    """The plainest value that a field takes."""
    match shape := field.shape:
        case inspect.StructType():
            return made(shape.cls)
        case inspect.EnumType():
            return next(iter(shape.cls))
        case inspect.BoolType():
            return False
        case inspect.IntType() | inspect.FloatType():
            return max(shape.ge or 0, 0)
        case inspect.StrType():
            return field.title if shape.min_length else ""
        case inspect.VarTupleType():
            return tuple(_blank(field.row) for _ in range(shape.min_length or 0))
    raise Refused(f"{field.title} cannot be made in a form.")


def made(kind: type[Struct], like: Struct | None = None) -> Struct:
    """A new struct, which keeps the fields that it has in common with the one it replaces."""
    fields, before = titled_fields_of(kind), titled_fields(like) if like else {}
    kept = {name: getattr(like, name) for name in fields if fields[name] == before.get(name)}
    if isinstance(like, Row) and issubclass(kind, Row):
        kept["id"] = like.id
    return kind(**{name: _blank(fields[name]) for name in _required(kind)} | kept)


KeyedFields = Callable[[Any, str], Iterable[tuple[str, Field, object]]]


class Slot:
    """One editable place inside a struct, named by a path such as `sheet.skills.9f2c.rank`.

    A row is named by its id. Only one that has none, such as a plain number, goes by its place.
    """

    keyed_fields: KeyedFields | None = None
    """Of the root. Without it, a mapping is one value."""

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
        if isinstance(shape, inspect.StructType) and _can_be_made(shape.cls):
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


def shown(value: object) -> str:
    """A value as the log and the forms word it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Struct):
        return kind_name(type(value))
    if isinstance(value, Labelled):
        return value.label
    if isinstance(value, Enum):
        words = value.value if isinstance(value.value, str) else value.name.lower()
        return words[:1].upper() + words[1:].replace("_", " ")
    return f"{value:g}" if isinstance(value, float) else str(value)


def kind_key(kind: type) -> str:
    """What a form sends for a member of a union: its tag, or its class name if it has none."""
    tag = kind.__struct_config__.tag if issubclass(kind, Struct) else None
    return kind.__name__ if tag is None else str(tag)


def kind_name(kind: type[Struct]) -> str:
    words = re.findall(r"[A-Z]{2,}$|[A-Z][a-z0-9]*", kind.__name__)
    return " ".join(
        [words[0], *(each if each[1:].isupper() else each.lower() for each in words[1:])]
    )

"""Sheets, house rules and declarations describe their own forms.

A field annotated with `Meta(title=...)` is shown and can be edited; any other is the rules' own
business. Such a field holds a number, text, a flag, an enum, a struct, or a list or tuple of these.
A mapping by text keys holds fields that `Game.keyed_fields` declares.
Where it is a tagged union of frozen structs, such as the effects of an action, the kind is chosen.
"""

import re
from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct, inspect

from rules.engine.errors import Refused
from rules.engine.labels import Labelled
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
            and can_be_made(member.cls)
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
def can_be_made(kind: type[Struct]) -> bool:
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

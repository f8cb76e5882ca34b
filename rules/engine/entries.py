"""Reads one entry of a pack from plain data, and writes it back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect

from rules.engine.changes import Plain, digest, plain
from rules.engine.content import CREATURE, AnyEntry, AnyKind, Entry, id_for
from rules.engine.decoding import refuse_unknown_fields
from rules.engine.effects.checking import checked
from rules.engine.errors import Refused
from rules.engine.fields import MAX_NUMBER, MAX_ROWS, MAX_TEXT
from rules.engine.inputs import plain_text
from rules.engine.rows import Row, numbered
from rules.engine.state import Colour, CustomAction

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

MAX_NOTES = 50_000
FROM = "from"

Lookup = Callable[[AnyKind, str], Plain | None]
"""The fields of the entry that has an id or a name."""


class Heading(Struct, kw_only=True):
    """What any entry has, beside the fields of its kind."""

    id: Annotated[str, Meta(pattern=r"\A[\w-]{0,80}\Z")] = ""
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    description: Annotated[str, Meta(max_length=2000)] = ""
    secret: bool = False
    picture: Annotated[str, Meta(max_length=200)] = ""


class CreatureHeading(Heading, kw_only=True):
    squares: Annotated[int, Meta(ge=1, le=8)] = 1
    colour: Colour | None = None
    gm_notes: Annotated[str, Meta(max_length=MAX_NOTES)] = ""
    own_actions: tuple[CustomAction, ...] = ()


def heading_type(kind: AnyKind) -> type[Heading]:
    return CreatureHeading if kind.key == CREATURE else Heading


def own_fields(kind: AnyKind, data: Plain) -> Plain:
    """What belongs to the struct of an entry's kind."""
    shared = {"name", "description"} & set(getattr(kind.type, "__struct_fields__", ()))
    heading = set(heading_type(kind).__struct_fields__) - shared
    return {name: value for name, value in data.items() if name not in heading}


def decode(game: "AnyGame", kind: AnyKind, data: Plain, lookup: Lookup, source: str) -> AnyEntry:
    """Checks every field. Its scripts and references are left to `check`."""
    names = heading_type(kind).__struct_fields__
    given = {
        name: plain_text(value) if isinstance(value, str) else value
        for name, value in data.items()
        if name in names
    }
    fields = own_fields(kind, data)
    for one, other in kind.twins.items():
        if known := [fields[name] for name in (one, other) if name in fields]:
            fields = {one: known[0], other: known[0]} | fields
    struct = _struct_type(game, kind, fields)
    try:
        heading = _converted(given, heading_type(kind))
        fields = _Expander(game, lookup).expanded(fields, _shape(struct))
        value = _converted(cleaned(fields, "$"), struct)
    except msgspec.ValidationError as error:
        raise Refused(f"{error}.".replace("`$.", "`")) from None
    described = msgspec.structs.asdict(heading) | {
        "id": heading.id or id_for(heading.name) or digest(heading.name)[:12]
    }
    return Entry(kind=kind.key, value=numbered(value), source=source, **described)


def check(game: "AnyGame", entry: AnyEntry) -> AnyEntry:
    """Checks its scripts and references against a game that has every entry they may name."""
    return replace(entry, value=checked(game, entry.value))


def written(kind: AnyKind, entry: AnyEntry) -> Plain:
    """As a pack holds it, with the defaults left out."""
    names = heading_type(kind).__struct_fields__
    heading = heading_type(kind)(**{name: getattr(entry, name) for name in names})
    fields: Plain = _brief(entry.value)
    if type(entry.value) is kind.type:
        fields.pop(entry.value.__struct_config__.tag_field, None)
    for one, other in kind.twins.items():
        fields |= {
            name: getattr(entry.value, name)
            for name in (one, other)
            if name in entry.value.__struct_fields__
        }
    described: Plain = _brief(heading)
    if entry.own_actions:
        described["own_actions"] = plain(entry.own_actions)
    return described | fields | described


def cleaned(value: object, place: str) -> Any:
    """Apply the limits that every field has, whatever its game declares."""
    match value:
        case dict() if len(value) <= MAX_ROWS:
            return {name: cleaned(each, f"{place}.{name}") for name, each in value.items()}
        case list() if len(value) <= MAX_ROWS:
            return [cleaned(each, f"{place}[{n}]") for n, each in enumerate(value)]
        case str() if len(value) <= MAX_TEXT:
            return plain_text(value)
        case int() | float() if abs(value) <= MAX_NUMBER:
            return value
        case None:
            return None
    raise msgspec.ValidationError(f"More than a sheet can hold - at `{place}`")


def _converted(data: Plain, struct: Any) -> Any:
    value = msgspec.convert(data, struct, strict=False)
    refuse_unknown_fields(data, value)
    return value


def _struct_type(game: "AnyGame", kind: AnyKind, fields: Plain) -> Any:
    """A creature may name another of the game's kinds of sheet by its tag."""
    config = getattr(kind.type, "__struct_config__", None)
    tagged = kind.key == CREATURE and config and config.tag_field in fields
    return game.sheet_type if tagged else kind.type


def _brief(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_brief(each) for each in value]
    if not isinstance(value, Struct):
        return plain(value)
    config = value.__struct_config__
    data = {config.tag_field: config.tag} if config.tag_field else {}
    for each in _fields(type(value)):
        held = getattr(value, each.name)
        made = each.default_factory
        default = each.default if made is msgspec.NODEFAULT else made()
        if held != default and not (each.name == "id" and isinstance(value, Row)):
            data[each.encode_name] = _brief(held)
    return data


_fields = cache(msgspec.structs.fields)
_shape = cache(inspect.type_info)


@cache
def _field_shapes(struct: type[Struct]) -> Mapping[str, inspect.Type]:
    return {each.encode_name: each.type for each in _shape(struct).fields}  # type: ignore[attr-defined]


class _Expander:
    """Replaces `"sword"` or `{"from": "sword", ...}` with that entry's fields, wherever a struct
    is of a type that some kind has."""

    MAX_COPIES = 1000

    def __init__(self, game: "AnyGame", lookup: Lookup) -> None:
        self.kinds = list(game.entry_kinds.values())
        self.lookup = lookup
        self.copies = 0

    def expanded(self, data: Any, shape: inspect.Type, within: tuple[str, ...] = ()) -> Any:
        match shape:
            case inspect.Metadata():
                return self.expanded(data, shape.type, within)
            case inspect.ListType() | inspect.VarTupleType() if isinstance(data, list):
                return [
                    self.expanded(each, shape.item_type, within) for each in data[: MAX_ROWS + 1]
                ]
            case inspect.UnionType():
                structs = [each for each in shape.types if isinstance(each, inspect.StructType)]
                for each in structs if isinstance(data, dict) else ():
                    if len(structs) == 1 or data.get(each.tag_field) == each.tag:
                        return self.expanded(data, each, within)
            case inspect.StructType() if isinstance(data, str):
                return self.expanded({FROM: data}, shape, within)
            case inspect.StructType() if isinstance(data, dict) and FROM in data:
                name, changes = str(data[FROM]), {k: v for k, v in data.items() if k != FROM}
                place = f"{shape.cls.__name__} {name}"
                if place in within:
                    raise Refused(f"“{name[:60]}” is copied from itself.")
                original = self._original(shape.cls, name)
                return self.expanded(
                    self.expanded(original, shape, (*within, place)) | changes, shape, within
                )
            case inspect.StructType() if isinstance(data, dict):
                shapes = _field_shapes(shape.cls)
                return {
                    name: self.expanded(each, shapes[name], within) if name in shapes else each
                    for name, each in data.items()
                }
        return data

    def _original(self, struct: type[Struct], name: str) -> Plain:
        self.copies += 1
        if self.copies > self.MAX_COPIES:
            raise Refused(f"An entry copies at most {self.MAX_COPIES:,} others.")
        kinds = [each for each in self.kinds if each.type is struct]
        for kind in kinds:
            if (found := self.lookup(kind, name)) is not None:
                return found
        what = " or ".join(each.label.lower() for each in kinds) or "entry of that kind"
        raise Refused(f"There is no {what} called “{name[:60]}” to copy.")

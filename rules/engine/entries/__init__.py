"""Reads one entry of a pack from plain data, and writes it back."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from msgspec import Meta, Struct

from rules.engine import icons
from rules.engine.changes import Plain, digest, plain
from rules.engine.content import CREATURE, AnyEntry, AnyKind, Entry, id_for
from rules.engine.custom import ID_PREFIX, ActionKey, changes_from, tuned
from rules.engine.decoding import refuse_unknown_fields
from rules.engine.effects.checking import checked
from rules.engine.entries.copies import Copier
from rules.engine.errors import Refused
from rules.engine.fields import MAX_NUMBER, MAX_ROWS, MAX_TEXT
from rules.engine.inputs import plain_text
from rules.engine.rows import Row, numbered
from rules.engine.state import Colour, CustomAction

if TYPE_CHECKING:
    from rules.engine.game import AnyGame

MAX_NOTES = 50_000
NAMING = ("name", "description", "icon")
"""The fields of an entry that its struct may have too."""


class Heading(Struct, kw_only=True):
    """What any entry has, beside the fields of its kind."""

    id: Annotated[str, Meta(pattern=r"\A[\w-]{0,80}\Z")] = ""
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    description: Annotated[str, Meta(max_length=2000)] = ""
    secret: bool = False
    picture: Annotated[str, Meta(max_length=200)] = ""
    icon: icons.IconKey = ""


class CreatureHeading(Heading, kw_only=True):
    squares: Annotated[int, Meta(ge=1, le=8)] = 1
    colour: Colour | None = None
    gm_notes: Annotated[str, Meta(max_length=MAX_NOTES)] = ""
    own_actions: Annotated[tuple[CustomAction, ...], Meta(max_length=MAX_ROWS)] = ()


def heading_type(kind: AnyKind) -> type[Heading]:
    return CreatureHeading if kind.key == CREATURE else Heading


def own_fields(kind: AnyKind, data: Plain) -> Plain:
    """What belongs to the struct of an entry's kind, with any twin that was left out."""
    shared = set(NAMING) & set(kind.type.__struct_fields__)
    heading = set(heading_type(kind).__struct_fields__) - shared
    fields = {name: value for name, value in data.items() if name not in heading}
    for one, other in kind.twins.items():
        fields = _twinned(fields, one, other)
    return fields


def decode(
    game: "AnyGame", kind: AnyKind, data: Plain, source: str, copier: Copier | None = None
) -> AnyEntry:
    """Checks every field. Its scripts and references are left to `check`."""
    given = {
        name: plain_text(value) if isinstance(value, str) else value
        for name, value in data.items()
        if name in heading_type(kind).__struct_fields__
    }
    fields = own_fields(kind, data)
    struct = _struct_type(game, kind, fields)
    try:
        heading = _converted(given, heading_type(kind))
        fields = copier.filled_in(fields, struct) if copier else fields
        value = _converted(cleaned(fields, "$"), struct)
    except msgspec.ValidationError as error:
        raise Refused(f"{error}.".replace(" - at `$`", "").replace("`$.", "`")) from None
    heading.icon = icons.checked(heading.icon)
    heading.id = heading.id or id_for(heading.name) or digest(heading.name)
    described = msgspec.structs.asdict(heading)
    return Entry(kind=kind.key, value=numbered(value), source=source, **described)


def check(game: "AnyGame", entry: AnyEntry) -> AnyEntry:
    """Checks its scripts and references against a game that has every entry they may name."""
    actions = tuple(checked_custom(game, each, references=True) for each in entry.own_actions)
    value = checked(game, game.read_entry(entry.value), references=True)
    return replace(entry, value=value, own_actions=actions)


def checked_custom(
    game: "AnyGame", custom: CustomAction, *, references: bool = False
) -> CustomAction:
    """One from a file, which may leave out its id."""
    base = game.originals.get(custom.base)
    if base is None:
        raise Refused(f"{game.name} has no action “{custom.base[:60]}” to copy.")
    key = custom.id or ID_PREFIX + digest((custom.base, custom.changes.get("name")))[:12]
    try:
        msgspec.convert(key, ActionKey)
    except msgspec.ValidationError:
        raise Refused(f"An action's id is “{ID_PREFIX}” and 12 hexadecimal digits.") from None
    try:
        custom = msgspec.structs.replace(custom, changes=cleaned(custom.changes, "changes"))
    except msgspec.ValidationError as error:
        raise Refused(f"{error}.") from None
    changes = changes_from(base, checked(game, tuned(base, custom), references=references))
    return msgspec.structs.replace(custom, id=key, changes=changes)


def written(kind: AnyKind, entry: AnyEntry) -> Plain:
    """As a pack holds it, with the defaults left out."""
    fields: Plain = _brief(entry.value)
    if type(entry.value) is kind.type:
        fields.pop(entry.value.__struct_config__.tag_field, None)
    # A twin that was left out would take the other's value, and not its default.
    twinned = {path.partition(".")[0] for pair in kind.twins.items() for path in pair}
    fields |= {name: each for name, each in plain(entry.value).items() if name in twinned}
    return _with_heading(kind, entry, fields)


def stored(kind: AnyKind, entry: AnyEntry) -> Plain:
    """As a table keeps one that is being edited: whole, and with its rows' ids."""
    return _with_heading(kind, entry, plain(entry.value))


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


@cache
def defaults_of(struct: type[Struct]) -> Plain:
    return {
        each.name: each.default
        if each.default_factory is msgspec.NODEFAULT
        else each.default_factory()
        for each in msgspec.structs.fields(struct)
    }


def _with_heading(kind: AnyKind, entry: AnyEntry, fields: Plain) -> Plain:
    heading = heading_type(kind)
    described: Plain = _brief(heading(**{n: getattr(entry, n) for n in heading.__struct_fields__}))
    if entry.own_actions:
        described["own_actions"] = plain(entry.own_actions)
    return described | {name: each for name, each in fields.items() if name not in described}


def _twinned(fields: Plain, one: str, other: str) -> Plain:
    """Twins are in one struct, which may lie within the entry's: `health.now`, `health.most`."""
    within, dot, rest = one.partition(".")
    if dot and isinstance(inner := fields.get(within), dict):
        return fields | {within: _twinned(inner, rest, other.partition(".")[2])}
    known = [fields[name] for name in (one, other) if name in fields]
    return {one: known[0], other: known[0]} | fields if known else fields


def _converted(data: Plain, struct: Any) -> Any:
    value = msgspec.convert(data, struct, strict=False)
    refuse_unknown_fields(data, value)
    return value


def _struct_type(game: "AnyGame", kind: AnyKind, fields: Plain) -> Any:
    """A creature may name another of the game's kinds of sheet by its tag."""
    tagged = kind.key == CREATURE and kind.type.__struct_config__.tag_field in fields
    return game.sheet_type if tagged else kind.type


def _brief(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_brief(each) for each in value]
    if not isinstance(value, Struct):
        return plain(value)
    config, defaults = value.__struct_config__, defaults_of(type(value))
    data = {config.tag_field: config.tag} if config.tag_field else {}
    for name, encoded in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
        is_row_id = name == "id" and isinstance(value, Row)
        if getattr(value, name) != defaults[name] and not is_row_id:
            data[encoded] = _brief(getattr(value, name))
    return data

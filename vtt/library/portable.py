"""A character away from any table: in a bestiary, an encounter or a file."""

from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct

from rules.engine.changes import Plain, plain
from rules.engine.commands.arriving import Arrival
from rules.engine.decoding import refuse_unknown_fields
from rules.engine.errors import Refused
from rules.engine.fields import MAX_NUMBER, MAX_ROWS, MAX_TEXT, titled_fields
from rules.engine.game import AnyGame
from rules.engine.inputs import plain_text
from rules.engine.rows import numbered
from rules.engine.state import AnyCharacter, S, Side


class Portable(Struct, Generic[S], kw_only=True):
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    size: Annotated[int, Meta(title="Size in squares", ge=1, le=8)] = 1
    sheet: Annotated[S, Meta(title="Sheet")]

    def arriving(self, side: Side, *, hidden: bool = False) -> Arrival:
        sheet = _written(self.sheet)
        return Arrival(name=self.name, size=self.size, sheet=sheet, side=side, hidden=hidden)

    def stored(self) -> Plain:
        return {"name": self.name, "size": self.size, "sheet": _written(self.sheet)}


AnyPortable = Portable[Any]


def of(character: AnyCharacter) -> AnyPortable:
    return Portable(name=character.name, size=character.size, sheet=character.sheet)


def read(game: AnyGame, data: Plain) -> AnyPortable:
    """Check a character from anywhere as if each field had been typed, or refuse it."""
    kind = Portable[game.sheet_type]  # type: ignore[name-defined]
    try:
        understood = msgspec.convert(data, kind, strict=False)
        refuse_unknown_fields(data, understood)
        return numbered(msgspec.convert(_cleaned(plain(understood), "$"), kind))
    except msgspec.ValidationError as error:
        raise Refused(f"That character does not fit a {game.name} sheet: {error}.") from None


def _written(sheet: Struct) -> Plain:
    """The sheet without its top-level untitled fields, which only matter at one table."""
    private = set(sheet.__struct_fields__) - titled_fields(sheet).keys()
    return {name: value for name, value in plain(sheet).items() if name not in private}


def _cleaned(value: object, place: str) -> object:
    """Apply the limits that every field has, whatever its game declares."""
    match value:
        case dict() if len(value) <= MAX_ROWS:
            return {name: _cleaned(each, f"{place}.{name}") for name, each in value.items()}
        case list() if len(value) <= MAX_ROWS:
            return [_cleaned(each, f"{place}[{n}]") for n, each in enumerate(value)]
        case str() if len(value) <= MAX_TEXT:
            return plain_text(value)
        case int() | float() if abs(value) <= MAX_NUMBER:
            return value
        case None:
            return None
    raise msgspec.ValidationError(f"More than a sheet can hold - at `{place}`")

"""A character away from any table: in a bestiary, an encounter or a file."""

from io import BytesIO
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from rules.engine import icons
from rules.engine.changes import Plain, plain
from rules.engine.commands.arriving import Arrival
from rules.engine.decoding import refuse_unknown_fields
from rules.engine.effects.checking import checked
from rules.engine.entries import MAX_NOTES, checked_custom, cleaned
from rules.engine.errors import Refused
from rules.engine.fields import titled_fields
from rules.engine.game import AnyGame
from rules.engine.grids import Point
from rules.engine.inputs import plain_text
from rules.engine.rows import numbered
from rules.engine.state import Colour, CustomAction, S, Side
from vtt.maps import pictures, portraits

MAX_PORTRAIT_PIXELS = 4_000_000
"""Lower than an upload's, because this one is not decoded in a subprocess."""


class Portable(Struct, Generic[S], kw_only=True):
    """All that a character is, apart from its part in play: its place, conditions and plans."""

    name: Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
    icon: icons.Icon = ""
    given_number: Annotated[int, Meta(ge=0)] = 0
    size: Annotated[int, Meta(title="Size in squares", ge=1, le=8)] = 1
    colour: Colour | None = None
    sheet_open: Annotated[bool, Meta(title="Sheet open to the table")] = False
    sells: bool = False
    description: Annotated[str, Meta(title="Card text", max_length=2000)] = ""
    sheet: Annotated[S, Meta(title="Sheet")]
    gm_notes: Annotated[str, Meta(title="Private notes", max_length=MAX_NOTES)] = ""
    """Written while it was outside the party. No player may read them."""
    player_notes: Annotated[str, Meta(max_length=MAX_NOTES)] = ""
    own_actions: list[CustomAction] = []
    portrait: bytes = b""
    """WebP, as `pictures.portrait` wrote it. It is a copy, so it outlives the table's picture."""

    def placed(self, side: Side, *, hidden: bool = False, at: Point | None = None) -> "Placed[S]":
        return Placed(**asdict(self), side=side, hidden=hidden, at=at)

    def stored(self) -> Plain:
        data: Plain = plain(self)
        return data | {"sheet": _written(self.sheet)}

    def rewrite_portrait(self) -> None:
        """Encode the portrait afresh, since no bytes from outside this server may be served."""
        if self.portrait:
            self.portrait = pictures.portrait(BytesIO(self.portrait), MAX_PORTRAIT_PIXELS)


class Placed(Portable[S], kw_only=True):
    """One that is ready to come onto a scene."""

    side: Side = Side.FOE
    hidden: bool = False
    at: Point | None = None

    def arrival(self) -> Arrival:
        fields = asdict(self)
        del fields["gm_notes"], fields["player_notes"]
        fields["sheet"] = _written(self.sheet)
        fields["own_actions"] = tuple(self.own_actions)
        fields["portrait"] = portraits.key_of(self.portrait)
        return Arrival(**fields)


AnyPortable = Portable[Any]
AnyPlaced = Placed[Any]
P = TypeVar("P", bound=AnyPortable)


def read(game: AnyGame, data: Plain) -> AnyPortable:
    """Check a character from anywhere as if each field had been typed, or refuse it."""
    return _read(game, data, Portable[game.sheet_type])  # type: ignore[name-defined]


def read_placed(game: AnyGame, data: Plain) -> AnyPlaced:
    return _read(game, data, Placed[game.sheet_type])  # type: ignore[name-defined]


def _read(game: AnyGame, data: Plain, kind: type[P]) -> P:
    try:
        understood = msgspec.convert(data, kind, strict=False)
        refuse_unknown_fields(data, understood)
        fields = plain(understood)
        long = {name: plain_text(fields.pop(name)) for name in ("gm_notes", "player_notes")}
        long["portrait"] = fields.pop("portrait")
        fields = {name: cleaned(value, f"$.{name}") for name, value in fields.items()}
        character = numbered(msgspec.convert(fields | long, kind))
        character.icon = icons.checked(character.icon)
        character.sheet = checked(game, character.sheet)
        character.own_actions = [checked_custom(game, each) for each in character.own_actions]
    except msgspec.ValidationError as error:
        raise Refused(f"That character does not fit a {game.name} sheet: {error}.") from None
    return character


def _written(sheet: Struct) -> Plain:
    """The sheet without its top-level untitled fields, which only matter at one table."""
    private = set(sheet.__struct_fields__) - titled_fields(sheet).keys()
    return {name: value for name, value in plain(sheet).items() if name not in private}

"""What the row types cannot say. Each check raises `ValueError` or one of msgspec's errors."""

from io import BytesIO
from typing import Annotated, Any, Literal, get_type_hints

import msgspec
import shapely
from msgspec import Meta, Struct
from PIL import Image

from rules.engine import shapes
from rules.engine.board import Scene
from rules.engine.commands import Command
from rules.engine.game import AnyGame
from rules.engine.pauses import Pause
from rules.engine.situation import Situation
from rules.engine.state import AnyState
from rules.engine.tape import Patched as Edited
from vtt.campaign.archive import layout
from vtt.maps import drawing
from vtt.play import history
from vtt.play.seen import OwnSeen as SeatSeen, PlaySeen as TableSeen
from vtt.play.updates import Update

PARTS = get_type_hints(TableSeen) | get_type_hints(SeatSeen)


class _Change(Struct):
    path: Annotated[list[str], Meta(min_length=1)]


class _Public(Struct):
    version: Literal[1]
    update: Update


class _Keyframe(Struct):
    version: Literal[1]
    table: TableSeen


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def state(game: AnyGame, typed: AnyState) -> None:
    require(typed.scene in typed.scenes, "the scene in play is missing")
    for key, each in typed.characters.items():
        require(each.id == key, f"{each.name} is filed under another id")
        require(each.scene in typed.scenes, f"the scene that {each.name} is on is missing")
    members = typed.fight.members if typed.fight else ()
    require(all(key in typed.characters for key in members), "someone in the fight is missing")
    known = {action.id for action in game.actions}
    for custom in typed.custom_actions:
        require(custom.base in known, f"the game has no action {custom.base!r} to copy")
    Situation(game, typed).actions  # noqa: B018


def scene(typed: Scene) -> None:
    try:
        drawing.whole(typed)
        for cover in typed.covered:
            shapes.read(cover.shape)
        shapes.walls(shapes.segments(shapes.read(typed.walls)))
    except shapely.errors.ShapelyError as error:
        raise ValueError(f"a shape cannot be read ({error})") from None


def chart(row: layout.ChartRow) -> None:
    readable = not row.explored or shapely.from_wkt(row.explored, on_invalid="ignore") is not None
    require(readable, "the explored ground cannot be read")


def pause(game: AnyGame, paused: Pause) -> None:
    """One that is well formed but no longer fits the rules is the GM's to abandon or undo."""
    state(game, msgspec.json.decode(paused.start, type=game.state_type))
    require(paused.prompts, "the paused action waits for nothing")
    for prompt in paused.prompts:
        options = prompt.question.options
        require(any(not each.unavailable for each in options), "a prompt has no answer")
    edits = (entry.command for entry in paused.tape if isinstance(entry, Edited))
    for command in (paused.command, *edits):
        try:
            Command.from_json(command)
        except (KeyError, TypeError):
            raise ValueError("the paused action has an unknown command") from None


def commit(row: layout.CommitRow, expected: int) -> None:
    require(row.revision == expected, f"revision {expected} is missing")
    msgspec.convert(row.changes, list[_Change])
    if row.public is not None:
        parts: dict[str, Any] = msgspec.convert(row.public, _Public).update.parts
        for name, part in parts.items():
            require(name in PARTS, f"the public saw an unknown part, {name!r}")
            msgspec.convert(part, PARTS[name])
    if history.keyframe_of(row.revision) == row.revision:
        msgspec.convert(row.keyframe, _Keyframe)


def picture(data: bytes, kind: str, longest_side: int) -> None:
    try:
        with Image.open(BytesIO(data), formats=[kind]) as image:
            require(max(image.size) <= longest_side, f"it is over {longest_side} pixels to a side")
            image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("it is not a whole picture") from None

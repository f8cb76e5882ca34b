"""What the row types cannot say. Each check raises an error that `reading.blaming` words."""

import re
from collections.abc import Callable, Collection, Iterable
from io import BytesIO
from typing import Any, Literal, get_type_hints

import msgspec
import shapely
from msgspec import UNSET, Struct
from PIL import Image

from rules.engine import shapes, transfers
from rules.engine.changes import Change
from rules.engine.commands import Command
from rules.engine.commands.things import checked_trap
from rules.engine.content import AnyEntry
from rules.engine.decoding import strictly
from rules.engine.effects.checking import checked
from rules.engine.entries import checked_custom
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.layers import Layers
from rules.engine.pauses import Pause
from rules.engine.situation import Situation
from rules.engine.state import AnyState, Side
from rules.engine.tape import Patched
from vtt.campaign.archive import layout
from vtt.maps import drawing
from vtt.play import history
from vtt.play.seen import PlaySeen, TokenSeen

PARTS = get_type_hints(PlaySeen)
SHORTEST_PATHS = {"shared": 2, "scenes": 3, "characters": 2, "places": 2}
"""The fewest keys in a change's path, for each part of `undo.document.Document`."""


class _Public(Struct):
    version: Literal[2]
    update: history.PublicUpdate


class _Keyframe(Struct):
    version: Literal[2]
    table: PlaySeen


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)


def state(game: AnyGame, typed: AnyState) -> None:
    """One scene, with all that is on it."""
    for key in typed.fight.members if typed.fight else ():
        member = typed.characters.get(key)
        require(member and member.side is not Side.NPC, "someone in the fight is missing")
    for custom in typed.custom_actions:
        require(custom.base in game.originals, f"the game has no action {custom.base!r} to copy")
    table = Situation(game, typed)
    game, known = table.game, table.actions
    if game.definition is not None:
        checked(game.taught(game.definition), game.definition)
    for custom in typed.custom_actions:
        checked(game, known[custom.id])
    for character in typed.characters.values():
        checked(game, character.sheet)
    for store in (typed.stash, *typed.scene.piles):
        for item in store.items:
            checked(game, transfers.unpacked(game, item))
    for trap in filter(None, (zone.trap for zone in typed.scene.zones)):
        checked_trap(game, trap)
    shapes.walls(typed.scene.layers.segments)
    drawing.whole(typed.scene)


def layer_item(row: layout.LayerItemRecord) -> None:
    strictly({row.layer: {row.key: row.data}}, Layers)
    _shapes_in(row.data)


def _shapes_in(value: object, name: str = "") -> None:
    if isinstance(value, dict):
        for key, each in value.items():
            _shapes_in(each, key)
    elif isinstance(value, list):
        for each in value:
            _shapes_in(each)
    elif name == "shape" and isinstance(value, str) and value:
        shapely.from_wkt(value)


def undo_step(row: layout.UndoStepRecord, scenes: Collection[str], clock: int) -> None:
    """The types of what it would put back are checked when it is undone, as for any step."""
    ticks = (row.began_at, row.ended_at, row.undone_at or 0, *(part.at for part in row.parts))
    require(max(ticks) <= clock, "it is later than the table's undo clock")
    for change in (change for part in row.parts for change in part.changes):
        path = change.path
        is_known = path and path[0] in SHORTEST_PATHS and len(path) >= SHORTEST_PATHS[path[0]]
        require(is_known, "it changes something that a table does not have")
        for value in (each for each in (change.before, change.after) if each is not UNSET):
            _changed_value(path, value, scenes)


def _changed_value(path: tuple[str, ...], value: Any, scenes: Collection[str]) -> None:
    match path:
        case ("places", *_):
            require(isinstance(value, str) and value in scenes, "it names a missing scene")
        case ("characters", key):
            require(isinstance(value, dict) and value.get("id") == key, "it changes an id")
        case ("characters", _, "id") | ("scenes", _, "board") | ("scenes", _, "board", "id"):
            raise ValueError("it changes an id")
        case ("scenes", key, part, *_):
            require(key in scenes, "it names a missing scene")
            if part == "board":
                _shapes_in(value, path[-1])


def pause(game: AnyGame, paused: Pause) -> None:
    """One that is well formed but no longer fits the rules is the GM's to abandon or undo."""
    msgspec.convert(paused.id, layout.Key)
    require(paused.prompts, "the paused action waits for nothing")
    for prompt in paused.prompts:
        options = prompt.question.options
        require(any(not each.unavailable for each in options), "a prompt has no answer")
    patches = (entry.changes for entry in paused.tape if isinstance(entry, Patched))
    for changes in (paused.map_edits, *patches):
        _have_paths(changes)
    if paused.command:
        msgspec.json.decode(paused.start, type=game.state_type)
        try:
            Command.from_json(paused.command)
        except KeyError:
            raise ValueError("the paused action has an unknown command") from None


def _have_paths(changes: Iterable[Change]) -> None:
    require(all(change.path for change in changes), "a change has no path")


def commit(row: layout.CommitRecord, expected: int) -> None:
    require(row.revision == expected, f"revision {expected} is missing")
    if row.public is not None:
        update = msgspec.convert(row.public, _Public).update
        msgspec.convert(update.tokens, dict[str, TokenSeen | None])
        for name, part in update.parts.items():
            require(name in PARTS, f"spectators saw an unknown part, {name!r}")
            msgspec.convert(part, PARTS[name])
    if history.is_keyframe(row.revision):
        msgspec.convert(row.keyframe, _Keyframe)


def picture(data: bytes, kind: str, longest_side: int) -> None:
    try:
        with Image.open(BytesIO(data), formats=[kind]) as image:
            require(max(image.size) <= longest_side, f"it is over {longest_side} pixels to a side")
            image.load()
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise ValueError("it is not a whole picture") from None


def content(game: AnyGame, read: Callable[[], list[AnyEntry]]) -> None:
    try:
        for entry in read():
            require(bool(re.fullmatch("[0-9a-z]{0,32}", entry.picture)), "a picture has no key")
            checked(game, entry.value)
            for action in entry.own_actions:
                checked_custom(game, action)
    except Refused as refusal:
        raise ValueError(str(refusal).removesuffix(".")) from None

"""The loaded part of a table as one struct, in which a step's changes have their paths."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic

import msgspec
from msgspec import Struct

from rules.engine import changes
from rules.engine.board import Scene
from rules.engine.changes import Change
from rules.engine.errors import Refused
from rules.engine.state import Character, Fight, H, L, S, Side, W
from vtt.play.loaded import LoadedTable, Shared


class SceneRecord(Struct, Generic[L]):
    board: Scene
    fight: Fight | None
    local: L
    removed: bool


class Document(Struct, Generic[S, W, H, L]):
    shared: Shared[W, H]
    scenes: dict[str, SceneRecord[L]]
    characters: dict[str, Character[S]]
    places: dict[str, str]
    """The key of the scene that each character is on."""


class DoesNotFit(Refused):
    def __init__(self) -> None:
        super().__init__("Too much has changed since then for that to be put back.")


def document(table: LoadedTable, keys: Sequence[str]) -> Document[Any, Any, Any, Any]:
    scenes = {key: table.scenes[key] for key in keys}
    return Document(
        shared=table.shared,
        scenes={k: SceneRecord(s.board, s.fight, s.local, s.removed) for k, s in scenes.items()},
        characters={k: c for scene in scenes.values() for k, c in scene.characters.items()},
        places={k: key for key, scene in scenes.items() for k in scene.characters},
    )


def between(before: LoadedTable, after: LoadedTable) -> list[Change]:
    keys = [key for key, scene in after.scenes.items() if scene is not before.scenes[key]]
    return list(changes.diff(document(before, keys), document(after, keys)))


def characters_in(made: Sequence[Change]) -> set[str]:
    return {change.path[1] for change in made if change.path[0] in ("characters", "places")}


def scenes_named_in(made: Sequence[Change]) -> set[str]:
    places = (change for change in made if change.path[0] == "places")
    keys = {key for change in places for key in (change.before, change.after)}
    keys |= {change.path[1] for change in made if change.path[0] == "scenes"}
    return keys - {msgspec.UNSET}


def applied(table: LoadedTable, made: Sequence[Change]) -> tuple[LoadedTable, list[Change]]:
    """The table with these changes, and those of them that found another value than they expected.

    Every scene that they concern must be loaded.
    """
    game, data = table.game, changes.plain(document(table, list(table.scenes)))
    overtaken = changes.apply(data, made)
    kind: Any = Document[game.sheet_type, game.world_type, game.house_type, game.local_type]  # type: ignore[name-defined]
    try:
        whole = msgspec.convert(data, kind)
    except msgspec.ValidationError:
        raise DoesNotFit from None
    if whole.places.keys() != whole.characters.keys():
        raise DoesNotFit
    table = replace(table, shared=whole.shared)
    for key, record in whole.scenes.items():
        here = {k: each for k, each in whole.characters.items() if whole.places[k] == key}
        members = record.fight.members if record.fight else ()
        if any(member not in here or here[member].side is Side.NPC for member in members):
            raise DoesNotFit
        was = table.scenes[key]
        # What is equal stays the same object, and so is neither saved nor worked out again.
        here = {k: was.characters[k] if was.characters.get(k) == c else c for k, c in here.items()}
        if record.board.layers == was.board.layers:
            record.board.layers = was.board.layers
        scene = replace(was, characters=here, **msgspec.structs.asdict(record))
        if scene != was:
            table = table.with_scene(key, scene)
    return table, overtaken

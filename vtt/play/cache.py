"""What this process has already decoded. Rows stay the only truth.

Each copy carries the version of its rows, which is compared before it is used. A scene's version is
random, so a copy from a write that was rolled back, or from a read that a write cut across, never
matches again. A table goes by its revision, and so is kept only once that is committed.
"""

from dataclasses import replace
from threading import Lock
from uuid import UUID

from cachetools import LRUCache

from vtt.play.loaded import LoadedScene, LoadedTable

MAX_KILOBYTES = 64_000
MAX_TABLES = 1000


def _kilobytes(scene: LoadedScene) -> int:
    """A rough size, which never passes the cache's own."""
    layers = scene.board.layers
    strokes = len(layers.fog) + len(layers.drawings) + len(layers.terrain)
    paused = sum(len(pause.start) for pause in scene.pauses) // 1000
    size = 30 + 8 * len(scene.characters) + len(layers.walls) // 2 + 2 * strokes + paused
    return min(size, MAX_KILOBYTES)


_lock = Lock()
_scenes: LRUCache[tuple[UUID, str], LoadedScene] = LRUCache(MAX_KILOBYTES, _kilobytes)
_tables: LRUCache[UUID, LoadedTable] = LRUCache(MAX_TABLES)


def scene(table_id: UUID, key: str) -> LoadedScene | None:
    """The last copy that was kept, of whatever version."""
    with _lock:
        return _scenes.get((table_id, key))


def keep_scene(table_id: UUID, key: str, loaded: LoadedScene) -> None:
    with _lock:
        _scenes[table_id, key] = loaded


def table(table_id: UUID) -> LoadedTable | None:
    """The last copy that was kept, of whatever revision, without its scenes."""
    with _lock:
        return _tables.get(table_id)


def keep_table(loaded: LoadedTable) -> None:
    versions = {**loaded.scene_versions, **{k: each.version for k, each in loaded.scenes.items()}}
    with _lock:
        _tables[loaded.table.id] = replace(loaded, scenes={}, scene_versions=versions)


def clear() -> None:
    with _lock:
        _scenes.clear()
        _tables.clear()

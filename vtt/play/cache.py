"""What this process has already decoded. Rows stay the only truth.

Each copy carries the random version of its rows, which is compared before it is used. A copy from
a write that was rolled back, or from a read that a write cut across, never matches again.
"""

from threading import Lock
from uuid import UUID

from cachetools import LRUCache

from vtt.play.loaded import Index, LoadedScene

MAX_KILOBYTES = 64_000
MAX_INDEXES = 1000


def _kilobytes(scene: LoadedScene) -> int:
    """A rough size, which never passes the cache's own."""
    layers = scene.board.layers
    strokes = len(layers.fog) + len(layers.drawings)
    paused = sum(len(pause.start) for pause in scene.pauses) // 1000
    size = 20 + 5 * len(scene.characters) + len(layers.walls) // 2 + 2 * strokes + paused
    return min(size, MAX_KILOBYTES)


_lock = Lock()
_scenes: LRUCache[tuple[UUID, str], LoadedScene] = LRUCache(MAX_KILOBYTES, _kilobytes)
_indexes: LRUCache[UUID, tuple[UUID, Index]] = LRUCache(MAX_INDEXES)


def scene(table_id: UUID, key: str) -> LoadedScene | None:
    """The last copy that was kept, of whatever version."""
    with _lock:
        return _scenes.get((table_id, key))


def keep_scene(table_id: UUID, key: str, loaded: LoadedScene) -> None:
    with _lock:
        _scenes[table_id, key] = loaded


def index(table_id: UUID, version: UUID) -> Index | None:
    with _lock:
        kept = _indexes.get(table_id)
    return kept[1] if kept and kept[0] == version else None


def keep_index(table_id: UUID, version: UUID, loaded: Index) -> None:
    with _lock:
        _indexes[table_id] = version, loaded


def clear() -> None:
    with _lock:
        _scenes.clear()
        _indexes.clear()

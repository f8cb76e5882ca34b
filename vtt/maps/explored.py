"""Stores and reads explored maps. Most are kept as a difference from their scene's last one.

Written out whole, they grow with the square of their number, so an archive holds `packed_rows_of`,
which is no larger than the database. To import them, `unpack`, check and `add` each.
"""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from threading import Lock
from typing import Annotated, Any, NamedTuple
from uuid import UUID

import msgspec
from cachetools import LRUCache
from msgspec import Meta, Struct

from rules.engine.shapes import Shape
from vtt import statements
from vtt.maps import drawing, packing
from vtt.maps.models import ExploredMap

MAX_DEPTH = 1000
"""No map takes more differences than this to read."""
MAX_CACHED_BYTES = 32 * 2**20

Key = Annotated[str, Meta(pattern=r"\A[\w-]{1,32}\Z")]
Number = Annotated[int, Meta(ge=0, lt=2**31)]


class _Columns(Struct, kw_only=True, forbid_unknown_fields=True):
    """The columns of `ExploredMap` that packed and unpacked rows share."""

    scene: Key
    revision: Number
    key: Key
    exploration: Number
    shown_at: Number | None = None


class Row(_Columns, kw_only=True):
    drawn: drawing.Drawn
    ground: Shape


class PackedRow(_Columns, kw_only=True):
    depth: int
    drawn: bytes
    ground: bytes


class Texts(NamedTuple):
    """A row's JSON and WKT, unpacked."""

    drawn: bytes
    ground: bytes
    differences: int
    """How many bytes of differences lie between it and its whole row."""


def _size(texts: Texts) -> int:
    """A rough size, which never passes the cache's own."""
    return min(500 + len(texts.drawn) + len(texts.ground), MAX_CACHED_BYTES)


_lock = Lock()
_cache: LRUCache[object, Texts] = LRUCache(MAX_CACHED_BYTES, _size)


def newest(table_id: UUID, scene_id: str) -> ExploredMap | None:
    return statements.latest(ExploredMap, "revision", table=table_id, scene=scene_id)


def newest_key(table_id: UUID, scene_id: str) -> str:
    maps = ExploredMap.objects.filter(table=table_id, scene=scene_id)
    return maps.values_list("key", flat=True).last() or ""


def note_shown(table_id: UUID, revision: int, key: str) -> None:
    """Let spectators fetch this map, from this revision on."""
    unshown = {"table": table_id, "key": key, "shown_at": None}
    statements.update_where(ExploredMap, unshown, shown_at=revision)


def add(table_id: UUID, row: Row) -> None:
    """Store a map, whose revision must be later than any other of its scene."""
    drawn, ground = msgspec.json.encode(row.drawn), row.ground.encode()
    last = newest(table_id, row.scene)
    earlier = read(last) if last and last.depth < MAX_DEPTH else None
    # Once the differences outweigh the unpacked text, a gzipped copy adds only a part as much.
    if earlier and earlier.differences > len(drawn) + len(ground):
        earlier = None
    stored = ExploredMap(
        table_id=table_id,
        depth=last.depth + 1 if last and earlier else 0,
        drawn=packing.pack(drawn, earlier.drawn if earlier else None),
        ground=packing.pack(ground, earlier.ground if earlier else None),
        **_columns(row),
    )
    statements.insert(stored)
    _keep(stored, Texts(drawn, ground, _differences(stored, earlier)))


def read(row: ExploredMap) -> Texts:
    if texts := _kept(row):
        return texts
    maps = ExploredMap.objects.filter(table=row.table_id, scene=row.scene)
    unread = [row]
    for earlier in maps.filter(revision__lt=row.revision).reverse()[: row.depth]:
        if texts := _kept(earlier):
            break
        unread.append(earlier)
    while unread:
        texts = _unpack(unread.pop(), texts)
    assert texts
    _keep(row, texts)
    return texts


def packed_rows_of(table_id: UUID) -> Iterator[PackedRow]:
    """A table's explored maps as they are stored: scene by scene, from oldest to newest."""
    maps = ExploredMap.objects.filter(table=table_id).order_by("scene", "revision")
    for row in maps.iterator(100):
        drawn, ground = bytes(row.drawn), bytes(row.ground)
        yield PackedRow(depth=row.depth, drawn=drawn, ground=ground, **_columns(row))


def unpack(rows: Iterable[PackedRow]) -> Iterator[Row]:
    """Raises a `ValueError` at a row that is damaged."""
    last, texts = None, None
    for row in rows:
        if last is None or last.scene != row.scene:
            texts = None
        elif last.revision >= row.revision:
            raise packing.DamagedMap("the explored maps are out of order")
        last, texts = row, _unpack(row, texts)
        drawn = msgspec.json.decode(texts.drawn, type=drawing.Drawn)
        yield Row(drawn=drawn, ground=texts.ground.decode(), **_columns(row))


def _columns(row: _Columns | ExploredMap) -> dict[str, Any]:
    return {name: getattr(row, name) for name in _Columns.__struct_fields__}


def _unpack(row: ExploredMap | PackedRow, earlier: Texts | None) -> Texts:
    if not row.depth:
        earlier = None
    elif earlier is None:
        raise packing.DamagedMap("an explored map is missing")
    return Texts(
        packing.unpack(bytes(row.drawn), earlier.drawn if earlier else None),
        packing.unpack(bytes(row.ground), earlier.ground if earlier else None),
        _differences(row, earlier),
    )


def _differences(row: ExploredMap | PackedRow, earlier: Texts | None) -> int:
    return earlier.differences + len(row.drawn) + len(row.ground) if earlier else 0


def _cache_key(row: ExploredMap) -> object:
    """A key that includes the row's contents, since a rolled-back write's revision is reused."""
    return row.table_id, row.scene, row.revision, row.key, blake2b(row.ground).digest()


def _kept(row: ExploredMap) -> Texts | None:
    key = _cache_key(row)
    with _lock:
        return _cache.get(key)


def _keep(row: ExploredMap, texts: Texts) -> None:
    key = _cache_key(row)
    with _lock:
        _cache[key] = texts


def clear_cache() -> None:
    with _lock:
        _cache.clear()

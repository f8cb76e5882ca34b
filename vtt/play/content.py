"""A table's game: the game's own content, then its packs', then what its GMs have entered.

Each process keeps what it has decoded by version, so a command pays nothing for the content.
"""

from collections.abc import Sequence
from threading import Lock
from typing import NamedTuple
from uuid import UUID

import msgspec
from cachetools import LRUCache
from django.db.models import Sum

from rules.engine import entries
from rules.engine.changes import Plain
from rules.engine.content import AnyEntry, Content
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.games import GAMES
from vtt.play.models import LoadedPack, OwnEntry, TableState

OWN = "This table"
"""The source of a GM's own entries."""
MAX_BYTES = 16_000_000
"""Of one table's content, as it is stored."""
CACHED_BYTES = 4 * MAX_BYTES
LEAST_BYTES = 50_000


class _Kept(NamedTuple):
    version: UUID
    game: AnyGame
    rows: dict[UUID, list[AnyEntry]]
    """The entries of each row, by its version."""
    size: int


_lock = Lock()
_tables: LRUCache[UUID, _Kept] = LRUCache(CACHED_BYTES, lambda kept: kept.size)


def game_of(state: TableState) -> AnyGame:
    game = GAMES[state.table.game]
    if state.content_version is None:
        return game
    with _lock:
        kept = _tables.get(state.table_id)
    if kept is None or kept.version != state.content_version:
        rows, size = _read(game, state.table_id, kept.rows if kept else {})
        content = Content([*game.content, *(each for row in rows.values() for each in row)])
        size = min(size + LEAST_BYTES, CACHED_BYTES)
        kept = _Kept(state.content_version, game.with_content(content), rows, size)
        with _lock:
            _tables[state.table_id] = kept
    return kept.game


def of_pack(game: AnyGame, pack: LoadedPack) -> list[AnyEntry]:
    stored: Sequence[tuple[str, Plain]] = pack.entries
    return [entries.decode(game, game.kind(kind), data, pack.name) for kind, data in stored]


def listed(game: AnyGame, loaded: Sequence[AnyEntry]) -> list[tuple[str, Plain]]:
    """As a `LoadedPack` keeps them."""
    return [(each.kind, entries.written(game.kind(each.kind), each)) for each in loaded]


def of_own(game: AnyGame, row: OwnEntry) -> AnyEntry:
    return entries.decode(game, game.kind(row.kind), row.data, OWN)


def size_of(data: object) -> int:
    return len(msgspec.json.encode(data))


def check_room(table_id: UUID) -> None:
    stored = (model.objects.filter(table=table_id) for model in (LoadedPack, OwnEntry))
    if sum(each.aggregate(all=Sum("size", default=0))["all"] for each in stored) > MAX_BYTES:
        raise Refused(
            f"A table has room for {MAX_BYTES // 10**6} MB of entries. Remove some first."
        )


def _read(
    game: AnyGame, table_id: UUID, known: dict[UUID, list[AnyEntry]]
) -> tuple[dict[UUID, list[AnyEntry]], int]:
    """Only the rows that have changed are fetched and decoded."""
    packs, own = LoadedPack.objects.filter(table=table_id), OwnEntry.objects.filter(table=table_id)
    sizes = dict([*packs.values_list("version", "size"), *own.values_list("version", "size")])
    new = [version for version in sizes if version not in known]
    found = known | {row.version: of_pack(game, row) for row in packs.filter(version__in=new)}
    found |= {row.version: [of_own(game, row)] for row in own.filter(version__in=new)}
    return {version: found[version] for version in sizes if version in found}, sum(sizes.values())

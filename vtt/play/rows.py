"""What is read for every order and every page of a table."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from rules.engine.changes import Plain
from vtt.play.models import Character, Commit, Episode, Ledger, Scene
from vtt.prepared import prepared
from vtt.tables.models import Seat, Table

Characters = QuerySet[Character, tuple[str, Plain, UUID | None]]
Scenes = QuerySet[Scene, tuple[str, Plain]]


def ledger(table_id: UUID, *, lock: bool = False) -> Ledger:
    """With its table."""
    ledgers = _locked_ledger(table_id) if lock else _ledger(table_id)
    tables = _table(table_id)
    if not (ledgers and tables):
        raise Ledger.DoesNotExist
    ledgers[0].table = tables[0]
    return ledgers[0]


@prepared
def _ledger(table_id: UUID) -> QuerySet[Ledger]:
    return Ledger.objects.filter(table=table_id)


@prepared
def _locked_ledger(table_id: UUID) -> QuerySet[Ledger]:
    return Ledger.objects.select_for_update().filter(table=table_id)


@prepared
def _table(table_id: UUID) -> QuerySet[Table]:
    return Table.objects.filter(id=table_id)


@prepared
def still_at(table_id: UUID, revision: int) -> QuerySet[Ledger, Any]:
    return Ledger.objects.filter(table=table_id, revision=revision).values_list("revision")


@prepared
def commit_of(table_id: UUID, order_id: UUID) -> QuerySet[Commit, Any]:
    return Commit.objects.filter(table=table_id, order_id=order_id).values_list("revision")


@prepared
def seats(table_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id).exclude(status=Seat.Status.REMOVED)


@prepared
def characters(table_id: UUID) -> Characters:
    return _characters(table_id)


@prepared
def character(table_id: UUID, key: str) -> Characters:
    return _characters(table_id).filter(key=key)


def _characters(table_id: UUID) -> Characters:
    present = Character.objects.filter(table=table_id, removed=False)
    return present.values_list("key", "data", "seat")


@prepared
def scenes(table_id: UUID) -> Scenes:
    return _scenes(table_id)


@prepared
def scene(table_id: UUID, key: str) -> Scenes:
    return _scenes(table_id).filter(key=key)


def _scenes(table_id: UUID) -> Scenes:
    return Scene.objects.filter(table=table_id, removed=False).values_list("key", "data")


@prepared
def newest_episode(table_id: UUID) -> QuerySet[Episode]:
    return Episode.objects.filter(table=table_id, undone=False)[:1]

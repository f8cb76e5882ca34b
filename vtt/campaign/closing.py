"""Deleting a table, taking that back, and purging it.

A closed table has no key and no seat that is not removed, so nothing that looks up a link or a
seat has to know about closing.
"""

import shutil
from datetime import timedelta
from uuid import UUID

import msgspec
from django.core.files.storage import default_storage
from django.db.models import Q, QuerySet
from django.utils import timezone
from msgspec import Struct

from rules.engine.errors import Refused
from vtt.accounts.models import User
from vtt.audience.models import Night
from vtt.campaign.models import KEPT_FOR, ClosedTable
from vtt.play.models import Commit, LogEntry, UndoStep
from vtt.play.writing import changing
from vtt.tables.models import Seat, Table
from vtt.television.models import Television

ABANDONED_AFTER = timedelta(days=1)
BATCH = 500


class Links(Struct):
    """Every way into a table, kept while it is closed."""

    join_key: str | None
    seats: dict[UUID, tuple[Seat.Status, str | None]]
    """Each seat's status and key."""
    nights: dict[int, str | None] = {}
    television: str | None = None


def delete(table_id: UUID) -> None:
    """The commit tells every server process, which then shuts the table's sockets."""
    with changing(table_id) as draft:
        if ClosedTable.objects.filter(table=table_id).exists():
            raise Refused("That table has already been deleted.")
        seats, nights = Seat.objects.filter(table=table_id), Night.objects.filter(table=table_id)
        television = Television.objects.filter(table=table_id)
        links = Links(
            draft.now.table.join_key,
            {seat.id: (Seat.Status(seat.status), seat.key) for seat in seats},
            {night.number: night.key for night in nights},
            television.values_list("key", flat=True).first(),
        )
        close(table_id, ClosedTable.Reason.DELETED, links)
        Table.objects.filter(id=table_id).update(join_key=None)
        seats.update(status=Seat.Status.REMOVED, key=None)
        nights.update(key=None)
        television.update(key=None)


def close(table_id: UUID, reason: ClosedTable.Reason, links: Links) -> None:
    ClosedTable.objects.update_or_create(
        table_id=table_id, defaults={"reason": reason, "links": msgspec.to_builtins(links)}
    )


def reopen(table_id: UUID) -> None:
    with changing(table_id) as draft:
        closed = ClosedTable.objects.filter(table=table_id).exclude(_expired()).first()
        if closed is None:
            raise Refused("That table is not among the deleted ones.")
        links = msgspec.convert(closed.links, Links, str_keys=True)
        Table.objects.filter(id=table_id).update(join_key=links.join_key)
        for seat_id, (status, key) in links.seats.items():
            Seat.objects.filter(id=seat_id).update(status=status, key=key)
        for number, key in links.nights.items():
            Night.objects.filter(table=table_id, number=number).update(key=key)
        Television.objects.filter(table=table_id).update(key=links.television)
        # Or a prompt's timer would run out before its player is back.
        if draft.now.waiting and draft.now.shared.options.prompt_seconds:
            draft.row.on_hold = True
        closed.delete()


def deleted_by(user: User) -> QuerySet[ClosedTable]:
    deleted = ClosedTable.objects.filter(table__owner=user, reason=ClosedTable.Reason.DELETED)
    return deleted.exclude(_expired()).select_related("table")


def purge_expired() -> None:
    for table_id in ClosedTable.objects.filter(_expired()).values_list("table", flat=True):
        purge(table_id)


def purge(table_id: UUID) -> None:
    """Remove a closed table for good. If this is cut short, it can be done again."""
    shutil.rmtree(default_storage.path(f"tables/{table_id.hex}"), ignore_errors=True)
    # In batches, since other tables cannot be played while SQLite writes.
    for model in (LogEntry, UndoStep, Commit):
        rows = model.objects.filter(table=table_id)
        while batch := list(rows.values_list("id", flat=True)[:BATCH]):
            rows.filter(id__in=batch).delete()
    Table.objects.filter(id=table_id).delete()


def _expired() -> Q:
    now = timezone.now()
    abandoned = Q(reason=ClosedTable.Reason.ARRIVING, since__lt=now - ABANDONED_AFTER)
    return abandoned | Q(since__lt=now - KEPT_FOR)

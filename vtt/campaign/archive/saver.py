"""Turns an archive's records into rows of one table, in many short transactions."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.db import DataError, IntegrityError
from django.db.models import Model
from django.utils import timezone
from msgspec.structs import asdict

from vtt.campaign.archive import layout
from vtt.campaign.archive.checks import require
from vtt.campaign.archive.reading import Archive, Damaged, blaming
from vtt.jobs.tasks import Progress
from vtt.journal.models import Page
from vtt.play.models import LogEntry
from vtt.tables.models import Seat, Table
from vtt.transactions import atomic_write

M = TypeVar("M", bound=Model)
R = TypeVar("R", bound=layout.Record)
T = TypeVar("T")

BATCH = 100
BATCH_OF_LARGE = 5


def at_place(items: Sequence[T], place: int, what: str) -> T:
    require(place < len(items), f"there is no {what} {place}")
    return items[place]


class Saver:
    def __init__(self, archive: Archive, table: Table, progress: Progress) -> None:
        self.archive, self.table, self.progress, self.now = archive, table, progress, timezone.now()
        self.seats: list[Seat] = []
        """In the archive's order, by which other records name them."""

    def note_progress(self) -> None:
        self.progress(self.archive.share_read)

    def each(
        self,
        kind: type[R],
        build: Callable[[R], M],
        then: Callable[[R, M], None] = lambda row, saved: None,
        batch: int = BATCH,
    ) -> None:
        """Check and build a batch of rows, and only then take the lock to save them."""
        rows = self.archive.rows(kind)
        while True:
            built = []
            for place, row in islice(rows, batch):
                with blaming(place):
                    built.append((place, row, build(row)))
            if not built:
                return
            with atomic_write():
                for place, row, model in built:
                    self.save(place, model)
                    with blaming(place):
                        then(row, model)
            self.note_progress()

    def save(self, place: str, model: Model) -> None:
        try:
            # Raw, as a fixture is loaded, so that each row keeps its own time.
            model.save_base(raw=True, force_insert=True)
        except IntegrityError:
            raise Damaged(f"{place} repeats an earlier line") from None
        except (DataError, OverflowError):
            raise Damaged(f"{place} holds a value that the database cannot keep") from None

    def model(self, model: type[M], row: layout.Record, **given: Any) -> M:
        """A row's fields go to the model's plain fields of the same names, unless given."""
        plain_fields = {field.attname for field in model._meta.fields}
        fields = {name: value for name, value in asdict(row).items() if name in plain_fields}
        if "created_at" in fields:
            # A clock that ran ahead would keep the spectators' delay waiting for it.
            fields["created_at"] = min(fields["created_at"], self.now)
        return model(table=self.table, **fields | given)

    def seat_at(self, place: int | None) -> Seat | None:
        return None if place is None else at_place(self.seats, place, "seat")

    def add_readers(
        self, row: layout.LogEntryRecord | layout.PageRecord, saved: LogEntry | Page
    ) -> None:
        if row.readers:
            saved.readers.add(*(at_place(self.seats, place, "seat") for place in set(row.readers)))

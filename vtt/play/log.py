"""Reading and writing the lines of a table's log."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from vtt.play.audiences import Audience
from vtt.play.models import Entry

PAGE = 80


@dataclass(frozen=True)
class Addressed:
    """An entry with the players who may read it, known before it is saved."""

    entry: Entry
    readers: Collection[UUID] = ()

    def reaches(self, audience: Audience) -> bool:
        if audience.is_gm:
            return self.entry.for_gm
        return self.entry.is_public or audience.player in self.readers


def write(lines: Sequence[Addressed]) -> None:
    if lines:
        Entry.objects.bulk_create(line.entry for line in lines)
    if readings := [
        Entry.readers.through(entry_id=line.entry.id, seat_id=reader)
        for line in lines
        for reader in line.readers
    ]:
        Entry.readers.through.objects.bulk_create(readings)


def readable(table_id: UUID, audience: Audience) -> QuerySet[Entry]:
    allowed = Q(for_gm=True) if audience.is_gm else Q(is_public=True)
    if audience.player:
        told = Entry.readers.through.objects.filter(entry=OuterRef("id"), seat=audience.player)
        allowed |= Q(Exists(told))
    return Entry.objects.filter(allowed, table=table_id)


def page(table_id: UUID, audience: Audience, before: UUID | None = None) -> list[Entry]:
    """The latest entries, or those before the one with this key, oldest first."""
    entries = readable(table_id, audience)
    if before:
        entries = entries.filter(id__lt=entries.filter(key=before).values("id")[:1])
    return list(entries.reverse()[:PAGE])[::-1]

"""A table's nights: those that are saved, and after them those that the gaps in play mark out.

Reading saves nothing. A night gets its row when the GM first changes it or a later one.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from rules.engine.events import Tone
from vtt.audience.models import Night
from vtt.play.models import Commit, LogEntry

GAP = timedelta(hours=3)
"""A silence this long ends a night."""
MARGIN = timedelta(minutes=30)
"""A night takes in the bookkeeping this close to its first and last lines."""
FEWEST_LINES = 3
PAUSES_OFFERED = 6


class Pause(NamedTuple):
    length: timedelta
    line: UUID
    """The key of the line that ended it."""
    until: datetime

    @property
    def since(self) -> datetime:
        return self.until - self.length


def _play(table_id: UUID) -> QuerySet[LogEntry]:
    """The lines that show that people were playing, as preparing and editing sheets do not."""
    witnessed = LogEntry.witnesses.through.objects.filter(logentry=OuterRef("id"))
    lines = LogEntry.objects.filter(Q(for_all_players=True) | Q(Exists(witnessed)), table=table_id)
    return lines.exclude(event__tone=Tone.MINOR).order_by("created_at")


def _times(table_id: UUID) -> "QuerySet[LogEntry, datetime]":
    return _play(table_id).values_list("created_at", flat=True)


def _time_of(table_id: UUID, revision: int) -> datetime:
    return Commit.objects.values_list("created_at", flat=True).get(
        table=table_id, revision=revision
    )


def _revisions(table_id: UUID) -> "QuerySet[Commit, int]":
    commits = Commit.objects.filter(table=table_id).order_by("created_at", "revision")
    return commits.values_list("revision", flat=True)


def revision_from(table_id: UUID, when: datetime) -> int:
    """The first commit at or after a time. For a line's time, that is the line's own."""
    return _revisions(table_id).filter(created_at__gte=when).first() or 0


def _played_until(table_id: UUID, when: datetime) -> datetime:
    """Each query leaps up to a whole gap, so a long night costs no more than a quiet one."""
    times = _times(table_id)
    while later := times.filter(created_at__gt=when, created_at__lt=when + GAP).last():
        when = later
    return when


def _end(night: Night, last_line: datetime) -> None:
    if timezone.now() - last_line >= GAP:
        closing = _revisions(night.table_id).filter(created_at__lte=last_line + MARGIN)
        night.last = max(closing.last() or 0, night.first)


def settled(night: Night) -> Night:
    """A night that nobody ended ends at its first gap."""
    if night.last is None:
        _end(night, _played_until(night.table_id, _time_of(night.table_id, night.first)))
    return night


def _found_after(table_id: UUID, saved: list[Night]) -> Iterator[Night]:
    times, after = _times(table_id), 0
    number = max((night.number for night in saved), default=0)
    count = sum(not night.dropped for night in saved)
    later = times
    if saved:
        if (after := saved[-1].last or 0) == 0:
            return
        # The goodbyes after the GM has ended a night do not begin another.
        ended = _time_of(table_id, after)
        last_line = times.filter(created_at__lte=ended).last() or ended
        later = times.filter(created_at__gt=max(_played_until(table_id, last_line), ended))
    while start := later.first():
        end = _played_until(table_id, start)
        later = times.filter(created_at__gt=end)
        lines = times.filter(created_at__range=(start, end))[:FEWEST_LINES].count()
        if lines == FEWEST_LINES and revision_from(table_id, start) < revision_from(table_id, end):
            number, count = number + 1, count + 1
            first = max(revision_from(table_id, start - MARGIN), after + 1)
            night = Night(
                table_id=table_id, number=number, title=f"Night {count}", first=first, by_hand=False
            )
            _end(night, end)
            yield night


def of(table_id: UUID) -> list[Night]:
    """Oldest first. Only the newest may still be going on."""
    saved = [settled(night) for night in Night.objects.filter(table=table_id).reverse()]
    return [*saved, *_found_after(table_id, saved)]


def find(table_id: UUID, number: int) -> Night | None:
    if saved := Night.objects.filter(table=table_id, number=number).first():
        return settled(saved)
    return next((night for night in of(table_id) if night.number == number), None)


def started_by_hand(table_id: UUID) -> Night | None:
    """The night that the GM has started, while it goes on."""
    night = Night.objects.filter(table=table_id, last=None, by_hand=True).first()
    return night if night and settled(night).last is None else None


def began(night: Night) -> datetime:
    return _time_of(night.table_id, night.first)


def during(night: Night) -> Q:
    """A filter for its lines, each of which is written just before its commit."""
    lines = Q()
    if night.first > 1:
        lines &= Q(created_at__gt=_time_of(night.table_id, night.first - 1))
    if night.last:
        lines &= Q(created_at__lte=_time_of(night.table_id, night.last))
    return lines


def longest_pauses(night: Night) -> list[Pause]:
    """Where it could be split, in order."""
    lines = _play(night.table_id).filter(during(night)).values_list("created_at", "key")
    pauses = (Pause(end - start, key, end) for (start, _), (end, key) in pairwise(lines))
    longest = nlargest(PAUSES_OFFERED, (p for p in pauses if p.length >= timedelta(minutes=1)))
    return sorted(longest, key=lambda pause: pause.until)

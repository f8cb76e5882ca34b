"""A table's nights: those that are saved, and after them those that the gaps in play mark out.

Reading saves nothing. A night gets its row when the GM first changes it or a later one.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from heapq import nlargest
from itertools import pairwise
from math import inf
from typing import NamedTuple
from uuid import UUID

from django.core.cache import cache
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
KEPT_SECONDS = 30 * 24 * 60 * 60

Span = tuple[int, int | None]
"""A night's first revision and, once it is over, its last."""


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


def settled(night: Night) -> Night:
    """A night that nobody ended ends at its first gap."""
    if night.last is None:
        last_line = _played_until(night.table_id, began(night))
        if timezone.now() - last_line >= GAP:
            closing = _revisions(night.table_id).filter(created_at__lte=last_line + MARGIN)
            night.last = max(closing.last() or 0, night.first)
    return night


def _runs(times: Iterable[datetime]) -> Iterator[list[datetime]]:
    """Times in order, parted at each gap."""
    run: list[datetime] = []
    for time in times:
        if run and time - run[-1] >= GAP:
            yield run
            run = []
        run.append(time)
    yield from filter(None, [run])


def _spans_after(table_id: UUID, after: int) -> Iterator[Span]:
    """The nights that follow one which ended at this revision, or with 0 all of them."""
    times = _times(table_id)
    if after:
        # The goodbyes after the GM has ended a night do not begin another.
        ended = _time_of(table_id, after)
        last_line = times.filter(created_at__lte=ended).last() or ended
        times = times.filter(created_at__gt=max(_played_until(table_id, last_line), ended))
    runs = [(run[0], run[-1]) for run in _runs(times.iterator()) if len(run) >= FEWEST_LINES]
    if not runs:
        return
    since = _revisions(table_id).filter(created_at__gte=runs[0][0] - MARGIN)
    commits = list(since.values_list("created_at", "revision"))
    for start, end in runs:
        if bisect_left(commits, (start,)) < bisect_left(commits, (end,)):
            first = max(commits[bisect_left(commits, (start - MARGIN,))][1], after + 1)
            _, last = commits[bisect_left(commits, (end + MARGIN, inf)) - 1]
            yield first, max(last, first) if timezone.now() - end >= GAP else None


def _found_after(table_id: UUID, saved: list[Night]) -> Iterator[Night]:
    if saved and not saved[-1].last:
        return
    after = (saved and saved[-1].last) or 0
    # A night that is over stays as it is, so only the lines since the last one are read again.
    key = f"nights/{table_id}/{after}"
    over: list[Span] = cache.get(key, [])
    spans = [*over, *_spans_after(table_id, (over and over[-1][1]) or after)]
    cache.set(key, [span for span in spans if span[1]], KEPT_SECONDS)
    number = max((night.number for night in saved), default=0)
    count = sum(not night.dropped for night in saved)
    for place, (first, last) in enumerate(spans, 1):
        yield Night(
            table_id=table_id,
            number=number + place,
            title=f"Night {count + place}",
            first=first,
            last=last,
            by_hand=False,
        )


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


def with_beginnings(table_id: UUID, played: list[Night]) -> list[tuple[Night, datetime]]:
    firsts = Commit.objects.filter(table=table_id, revision__in=[each.first for each in played])
    times = dict(firsts.values_list("revision", "created_at"))
    return [(night, times[night.first]) for night in played]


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

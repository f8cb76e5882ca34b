"""The range of public history that one link may show.

Everything that a spectator gets comes from a range, which reads only the history and the broadcast
settings. Screens get times and never revisions, which would reveal how many commits were secret.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from msgspec.structs import replace

from vtt.audience import nights
from vtt.audience.models import Night
from vtt.audience.settings_history import SettingsHistory
from vtt.play import history
from vtt.play.history import TimedUpdate
from vtt.play.models import Commit, TableState
from vtt.play.seen import LineSeen

RECENT_LINES = 40
LOOK_BACK = 500
"""Recent lines are sought in this many revisions, so that a long night is no slower to seek in."""
UNMARKED_REWIND_SECONDS = 3600


@dataclass(frozen=True, kw_only=True)
class ReplayRange:
    table_id: UUID
    settings: SettingsHistory
    first: int
    last: int
    ends: float
    chat: bool
    log_from: int
    """The first revision whose lines may be among the recent ones."""
    back_soon: bool = False
    """Nothing may be shown: the "back soon" card is up, or the delay holds back everything."""

    @cached_property
    def starts(self) -> float:
        return history.time_of(self.table_id, self.first)

    def revision_at(self, when: float) -> int:
        return history.revision_at(self.table_id, when, self.first, self.last)

    def updates(self, after: int, *, most: int | None = None) -> Iterator[TimedUpdate]:
        commits = self._commits(after, self.last).order_by("revision")[:most]
        return map(self.filtered, history.updates_in(commits))

    def recent(self, revision: int) -> list[TimedUpdate]:
        """The updates that hold the last lines of the log, oldest first."""
        commits = self._commits(max(self.log_from - 1, revision - LOOK_BACK), revision)
        with_lines = commits.filter(public__update__has_key="lines").order_by("-revision")
        return [self.filtered(each) for each in history.updates_in(with_lines[:RECENT_LINES])][::-1]

    def undone(self, after: int, up_to: int) -> dict[str, bool]:
        """Which lines were struck or restored, by key. An undo counts even behind "Back soon"."""
        commits = Commit.objects.filter(
            table=self.table_id,
            revision__gt=after,
            revision__lte=up_to,
            public__update__has_key="revised",
        )
        updates = history.updates_in(commits.order_by("revision"))
        return {line.key: line.undone for update in updates for line in update.revised}

    def _commits(self, after: int, up_to: int) -> history.Commits:
        outside_breaks = self.settings.outside_breaks(after, up_to)
        return Commit.objects.filter(outside_breaks, table=self.table_id, public__isnull=False)

    def filtered(self, update: TimedUpdate) -> TimedUpdate:
        if self.chat and self.settings.at(update.revision).chat:
            return update
        return replace(update, lines=list(_without_chat(update.lines)))


def _without_chat(lines: Iterable[LineSeen]) -> Iterator[LineSeen]:
    """A roll that was typed into the chat keeps its dice, and loses the words beside them."""
    for line in lines:
        if not line.speaker:
            yield line
        elif line.rolls:
            yield replace(line, text="", speech=None)


def _limits(table_id: UUID) -> tuple[SettingsHistory, int, int, float]:
    """The settings, the newest revision, the newest that the delay allows, and the delayed time."""
    # In this order, no commit is let out without the settings that came before it.
    newest = TableState.objects.values_list("revision", flat=True).get(table=table_id)
    settings = SettingsHistory(table_id)
    when = time.time() - settings.now.delay
    allowed = history.revision_at(table_id, when, 0, newest) if settings.now.delay else newest
    return settings, newest, allowed, when


def live(table_id: UUID) -> ReplayRange:
    """What the spectators' link shows: the last hour, or all of a night that the GM started."""
    settings, _, last, when = _limits(table_id)
    night = Night.objects.filter(table=table_id, first__lte=last).first()
    hour_ago = history.revision_at(table_id, when - UNMARKED_REWIND_SECONDS, min(1, last), last)
    ended = night and nights.settled(night).last
    if night is None or not night.by_hand:
        first = hour_ago
    elif not ended or ended > last:
        first = night.first
    else:
        first = max(ended, hour_ago)
    return ReplayRange(
        table_id=table_id,
        settings=settings,
        first=first,
        last=last,
        ends=when,
        chat=settings.now.chat,
        log_from=min(first, hour_ago),
        # The card goes up at once, but comes down only when the delay has passed the break.
        back_soon=last == 0 or any(row.back_soon for row in settings.since(last)),
    )


def of_night(night: Night, *, delayed: bool) -> ReplayRange:
    settings, newest, allowed, _ = _limits(night.table_id)
    last = min(night.last or newest, allowed if delayed else newest)
    return ReplayRange(
        table_id=night.table_id,
        settings=settings,
        first=night.first,
        last=last,
        ends=history.time_of(night.table_id, max(last, night.first)),
        chat=night.chat,
        log_from=night.first,
        back_soon=last < night.first,
    )

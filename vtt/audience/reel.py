"""The stretch of public history that one link may show. Everything that a spectator gets is cut
from a reel, and a reel reads nothing but history and the GM's cues.

Screens are told times and never revisions, which would count the secret commits.
"""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from msgspec.structs import replace

from vtt.audience.cues import SettingsHistory
from vtt.audience.models import Night
from vtt.play import history
from vtt.play.history import TimedUpdate
from vtt.play.models import Commit, TableState
from vtt.play.seen import LineSeen

RECENT_LINES = 40
LOOK_BACK = 500
"""Recent lines are sought in this many revisions, so that a long night is no slower to seek in."""
UNMARKED_REWIND_SECONDS = 3600


@dataclass(frozen=True, kw_only=True)
class Reel:
    table_id: UUID
    cues: SettingsHistory
    first: int
    last: int
    ends: float
    chat: bool
    curtained: bool = False
    """The "back soon" card is up, and nothing at all may be shown."""

    @cached_property
    def starts(self) -> float:
        return history.time_of(self.table_id, self.first)

    def revision_at(self, when: float) -> int:
        return history.revision_at(self.table_id, when, self.first, self.last)

    def moments(self, after: int, *, most: int | None = None) -> Iterator[TimedUpdate]:
        commits = self._commits(after, self.last).order_by("revision")[:most]
        return map(self.edited, history.updates_in(commits))

    def recent(self, revision: int) -> list[TimedUpdate]:
        """The moments that hold the last lines of the log, oldest first."""
        commits = self._commits(max(self.first - 1, revision - LOOK_BACK), revision)
        told = commits.filter(public__update__has_key="lines").order_by("-revision")
        return [self.edited(each) for each in history.updates_in(told[:RECENT_LINES])][::-1]

    def _commits(self, after: int, up_to: int) -> history.Commits:
        on_air = self.cues.on_air(after, up_to)
        return Commit.objects.filter(on_air, table=self.table_id, public__isnull=False)

    def edited(self, moment: TimedUpdate) -> TimedUpdate:
        if self.chat and self.cues.at(moment.revision).chat:
            return moment
        return replace(moment, lines=list(_without_chat(moment.lines)))


def _without_chat(lines: Iterable[LineSeen]) -> Iterator[LineSeen]:
    """A roll that was typed into the chat keeps its dice, and loses the words beside them."""
    for line in lines:
        if not line.speaker:
            yield line
        elif line.rolls:
            yield replace(line, text="")


def _horizon(table_id: UUID) -> tuple[SettingsHistory, int, int, float]:
    """The cues, the newest revision, the newest that the delay lets out, and the time there."""
    # In this order, no commit is let out without the cues that came before it.
    newest = TableState.objects.values_list("revision", flat=True).get(table=table_id)
    cues = SettingsHistory(table_id)
    when = time.time() - cues.now.delay
    allowed = history.revision_at(table_id, when, 0, newest) if cues.now.delay else newest
    return cues, newest, allowed, when


def live(table_id: UUID) -> Reel:
    """What the spectators' link shows: tonight so far, or the last hour if no night is marked."""
    cues, _, last, when = _horizon(table_id)
    night = Night.objects.filter(table=table_id, first__lte=last).first()
    if night and (night.last is None or night.last > last):
        first = night.first
    else:
        since = night.last if night and night.last else min(1, last)
        first = history.revision_at(table_id, when - UNMARKED_REWIND_SECONDS, since, last)
    return Reel(
        table_id=table_id,
        cues=cues,
        first=first,
        last=last,
        ends=when,
        chat=cues.now.chat,
        # The card goes up at once, but comes down only when the delay has passed the break.
        curtained=last == 0 or any(cue.back_soon for cue in cues.since(last)),
    )


def of_night(night: Night, *, delayed: bool) -> Reel:
    cues, newest, allowed, _ = _horizon(night.table_id)
    last = min(night.last or newest, allowed if delayed else newest)
    return Reel(
        table_id=night.table_id,
        cues=cues,
        first=night.first,
        last=last,
        ends=history.time_of(night.table_id, max(last, night.first)),
        chat=night.chat,
        curtained=last < night.first,
    )

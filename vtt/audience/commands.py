"""The GM's commands for the broadcast settings and for nights.

These commands change nothing public. The spectator feed relies on that: such a commit makes it
read the broadcast settings again.
"""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.inputs import plain_text
from vtt.audience import nights
from vtt.audience.models import MAX_DELAY_SECONDS, MAX_SUMMARY, BroadcastSettings, Night
from vtt.audience.settings_history import SettingsHistory
from vtt.keys import new_key
from vtt.markup.secrets import has_secrets
from vtt.play.commands.base import (
    TableCommand,
    replacing,
    table_command,
)
from vtt.play.draft import Draft
from vtt.play.models import LogEntry
from vtt.tables.models import Seat

NIGHTS = "nights"
"""What a drawer about a night follows."""

Title = Annotated[str, Meta(max_length=100)]
Number = Annotated[int, Meta(ge=1, lt=2**31)]


@table_command("set_audience")
class SetAudience(TableCommand, frozen=True, kw_only=True):
    """Change the broadcast settings. Those that are left out keep their values."""

    back_soon: bool | None = None
    chat: bool | None = None
    delay: Annotated[int, Meta(ge=0, le=MAX_DELAY_SECONDS)] | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        was = SettingsHistory(seat.table_id).now
        settings = BroadcastSettings.objects.create(
            table_id=seat.table_id,
            revision=draft.revision,
            back_soon=was.back_soon if self.back_soon is None else self.back_soon,
            chat=was.chat if self.chat is None else self.chat,
            delay=was.delay if self.delay is None else self.delay,
        )
        if settings.back_soon:
            _note(draft, "Spectators see only “Back soon”.")
        else:
            when = f"{settings.delay} seconds late" if settings.delay else "live"
            _note(
                draft,
                f"Spectators watch {when}, {'with' if settings.chat else 'without'} the chat.",
            )


def _saved_nights(draft: Draft) -> list[Night]:
    """All of them, oldest first. Those that are over get their rows, which fixes their numbers."""
    found = nights.of(draft.row.table_id)
    ended = Night.objects.filter(table=draft.row.table_id, last__isnull=False)
    stored = set(ended.values_list("number", flat=True))
    for night in found:
        if night.last and night.number not in stored:
            night.save()
    draft.mark_changed(NIGHTS)
    return found


@table_command("start_night")
class StartNight(TableCommand, frozen=True, kw_only=True):
    """It takes the place of a night that has begun by itself."""

    title: Title = ""

    def apply(self, draft: Draft, seat: Seat) -> None:
        saved = [night for night in _saved_nights(draft) if night.pk]
        if saved and saved[-1].last is None:
            raise Refused(f"{saved[-1].title} has not ended yet.")
        count = sum(not night.dropped for night in saved)
        night = Night.objects.create(
            table_id=seat.table_id,
            number=max((night.number for night in saved), default=0) + 1,
            title=plain_text(self.title) or f"Night {count + 1}",
            first=draft.revision,
        )
        _note(draft, f"{night.title} begins.")


class _AboutNight(TableCommand, frozen=True, kw_only=True):
    number: Number

    def change(self, night: Night, draft: Draft) -> None:
        raise NotImplementedError

    def apply(self, draft: Draft, seat: Seat) -> None:
        night = next((each for each in _saved_nights(draft) if each.number == self.number), None)
        if night is None:
            raise Refused("There is no such night.")
        self.change(night, draft)
        night.save()


@table_command("end_night")
class EndNight(_AboutNight, frozen=True):
    def change(self, night: Night, draft: Draft) -> None:
        if night.last is not None:
            raise Refused(f"{night.title} has already ended.")
        night.last = draft.revision
        _note(draft, f"{night.title} ends.")


@table_command("share_night")
class ShareNight(_AboutNight, frozen=True, kw_only=True):
    on: bool

    def change(self, night: Night, draft: Draft) -> None:
        if night.last is None:
            raise Refused("End the night before you share it.")
        if night.dropped:
            raise Refused("Count it as a night again before you share it.")
        night.key = (night.key or new_key()) if self.on else None


@table_command("edit_night")
class EditNight(_AboutNight, frozen=True, kw_only=True):
    title: Title | None = None
    chat: bool | None = None

    def change(self, night: Night, draft: Draft) -> None:
        if self.title is not None:
            night.title = plain_text(self.title)
        if not night.title:
            raise Refused("Give the night a title.")
        if self.chat is not None:
            night.chat = self.chat


@table_command("summarise_night")
class SummariseNight(_AboutNight, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=MAX_SUMMARY)] = ""
    seen: str | None = None

    def change(self, night: Night, draft: Draft) -> None:
        night.summary = replacing(night.summary, plain_text(self.text), self.seen, "this summary")
        if has_secrets(night.summary):
            raise Refused("The players read all of a summary. Keep secret passages in the journal.")


@table_command("drop_night")
class DropNight(_AboutNight, frozen=True, kw_only=True):
    on: bool

    def change(self, night: Night, draft: Draft) -> None:
        _check_unshared(night)
        if night.last is None:
            raise Refused("End the night first.")
        night.dropped = self.on


@table_command("resume_night")
class ResumeNight(_AboutNight, frozen=True):
    """Take back the end of the latest night. It then runs to the next gap in play."""

    def change(self, night: Night, draft: Draft) -> None:
        _check_unshared(night)
        if night.dropped or nights.of(night.table_id)[-1].number != night.number:
            raise Refused("Only the latest night can go on. Join a later one to it instead.")
        was, night.last = night.last, None
        if (last := nights.settled(night).last) and was and last <= was:
            raise Refused(
                "Nothing was played after it. When you play on, join the new night to it."
            )


@table_command("join_night")
class JoinNight(_AboutNight, frozen=True, kw_only=True):
    earlier: Number
    """The night just before, named so that a second click does not take in another."""

    def change(self, night: Night, draft: Draft) -> None:
        earlier = Night.objects.filter(table=night.table_id, first__lt=night.first).first()
        if earlier is None or earlier.number != self.earlier:
            raise Refused("Those nights no longer follow each other.")
        if night.last is None:
            raise Refused("End the night first.")
        _check_unshared(earlier, night)
        night.summary = f"{earlier.summary}\n\n{night.summary}".strip()
        if len(night.summary) > MAX_SUMMARY:
            raise Refused(f"Together their summaries would pass {MAX_SUMMARY} characters.")
        night.first, night.chat = earlier.first, night.chat and earlier.chat
        night.title = night.title if earlier.dropped else earlier.title
        night.by_hand = False
        earlier.delete()


@table_command("split_night")
class SplitNight(_AboutNight, frozen=True, kw_only=True):
    line: UUID
    """The key of the line that begins the second night."""

    def change(self, night: Night, draft: Draft) -> None:
        _check_unshared(night)
        if night.last is None:
            raise Refused("End the night first.")
        line = LogEntry.objects.filter(nights.during(night), table=night.table_id, key=self.line)
        written = line.values_list("created_at", flat=True).first()
        first = nights.revision_from(night.table_id, written) if written else 0
        if not night.first < first <= night.last:
            raise Refused("That moment is no longer within this night.")
        Night.objects.create(
            table_id=night.table_id,
            number=Night.objects.filter(table=night.table_id).latest("number").number + 1,
            title=f"{night.title[:90]}, part 2",
            first=first,
            last=night.last,
            chat=night.chat,
            by_hand=False,
        )
        night.last = first - 1


def _check_unshared(*some: Night) -> None:
    """A link never comes to show more or less than the GM shared."""
    for night in some:
        if night.key:
            raise Refused(f"Stop sharing {night.title} first.")


def _note(draft: Draft, text: str) -> None:
    draft.tell(Event(text=text, tone=Tone.MINOR, secret=True))

"""The GM's commands for the broadcast settings and for nights.

These commands change nothing public. The spectator feed relies on that: such a commit makes it
read the broadcast settings again.
"""

from typing import Annotated

from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.inputs import plain_text
from vtt.audience.models import MAX_DELAY_SECONDS, BroadcastSettings, Night
from vtt.audience.settings_history import SettingsHistory
from vtt.keys import new_key
from vtt.play.commands.base import (
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat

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


@table_command("start_night")
class StartNight(TableCommand, frozen=True, kw_only=True):
    title: Title = ""

    def apply(self, draft: Draft, seat: Seat) -> None:
        latest = Night.objects.filter(table=seat.table_id).first()
        if latest and latest.last is None:
            raise Refused(f"{latest.title} has not ended yet.")
        number = latest.number + 1 if latest else 1
        night = Night.objects.create(
            table_id=seat.table_id,
            number=number,
            title=plain_text(self.title) or f"Night {number}",
            first=draft.revision,
        )
        _note(draft, f"{night.title} begins.")


class _AboutNight(TableCommand, frozen=True, kw_only=True):
    number: Number

    def change(self, night: Night, draft: Draft) -> None:
        raise NotImplementedError

    def apply(self, draft: Draft, seat: Seat) -> None:
        night = Night.objects.filter(table=seat.table_id, number=self.number).first()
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


def _note(draft: Draft, text: str) -> None:
    draft.tell(Event(text=text, tone=Tone.MINOR, secret=True))

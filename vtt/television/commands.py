"""Switching the television's link on and off, and what handout it shows."""

from typing import Any

from django.dispatch import receiver

from rules.engine.errors import Refused
from vtt.journal.commands.base import LIST, editable
from vtt.journal.commands.sharing import handed_out
from vtt.journal.models import Page
from vtt.keys import new_short_key
from vtt.library.commands.base import Key
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat
from vtt.television.models import Television


@table_command("set_television_link")
class SetTelevisionLink(TableCommand, frozen=True, kw_only=True):
    """Switching on a link that is on replaces it."""

    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        if self.on:
            link = {"key": new_short_key()}
            Television.objects.update_or_create(table_id=seat.table_id, defaults=link)
        else:
            Television.objects.filter(table=seat.table_id).delete()
        draft.mark_changed(LIST)


@table_command("show_on_television")
class ShowOnTelevision(TableCommand, frozen=True, kw_only=True):
    """It shows without its secrets, and nobody gets it for their journal."""

    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key)
        if not Television.objects.filter(table=seat.table_id).update(page=page):
            raise Refused("The television's link is off. Switch it on under Television.")
        draft.mark_changed(LIST)


@table_command("clear_television")
class ClearTelevision(TableCommand, frozen=True):
    def apply(self, draft: Draft, seat: Seat) -> None:
        Television.objects.filter(table=seat.table_id).update(page=None)
        draft.mark_changed(LIST)


@receiver(handed_out)
def follow_handouts(page: Page, to_all: bool, **signal: Any) -> None:
    """The whole room sees it, so it shows what all are shown, until anyone loses that."""
    television = Television.objects.filter(table=page.table_id)
    if to_all:
        television.update(page=page)
    else:
        television.filter(page=page).update(page=None)

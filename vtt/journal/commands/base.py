from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from rules.engine.errors import Refused
from vtt.journal import limits
from vtt.journal.access import Journal, pinned_for
from vtt.journal.models import Page
from vtt.library.commands.base import Key, find
from vtt.play.commands.base import Forbidden, TableCommand
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import LayerItem
from vtt.tables.models import Seat

LIST = "pages"
"""Marked as changed whenever a list of pages, or where a link leads, would differ."""


class ForAnySeat(TableCommand, frozen=True, kw_only=True):
    """Whether a player may give it depends on the page, and is checked as it is applied."""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return True


def editable(draft: Draft, seat: Seat, key: Key, *, own: bool = False) -> Page:
    journal = Journal.in_draft(draft, seat)
    page = find(journal.pages.defer(None), key)
    if not (journal.owns(page) if own else journal.may_edit(page)):
        raise Forbidden
    return page


def check_room(table_id: UUID, more: int, *, by_player: bool = False) -> None:
    pages = Page.objects.filter(table=table_id, author__isnull=not by_player)
    most = limits.MAX_PLAYERS_PAGES if by_player else limits.MAX_PAGES
    if pages.count() + more > most:
        whose = "the players’" if by_player else "the GM’s"
        raise Refused(f"The journal has room for {most:,} of {whose} pages. Delete some first.")


def shown_pins(table_id: UUID) -> QuerySet[LayerItem]:
    pins = LayerItem.objects.filter(scene__table=table_id, layer="pins")
    return pins.filter(data__shown=True)


def readers_of(draft: Draft, page: Page) -> set[UUID]:
    """Every player who may read it now."""
    players = draft.now.players
    if page.for_all_players:
        return {player.id for player in players}
    found = set(page.readers.values_list("id", flat=True)) | set(filter(None, [page.author_id]))
    if shown_pins(page.table_id).filter(data__page=page.key).exists():
        draft.open_all(key for player in players for key in draft.now.scenes_of(player.id))
        found |= {player.id for player in players if page.key in pinned_for(draft.now, player)}
    return found


def mark_changed(draft: Draft, page: Page, readers: Collection[UUID], *lists: str) -> None:
    draft.mark_changed(f"page-{page.key}", *lists, readers=readers)

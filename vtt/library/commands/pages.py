"""The GMs' notes, and showing them to players as handouts."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from vtt.library.commands.base import Key, Title, check_limit, find, one_line, titled
from vtt.library.models import Page, new_key
from vtt.play.commands.base import (
    Rewrite,
    TableCommand,
    replacing,
    table_command,
)
from vtt.play.draft import Draft
from vtt.tables.models import Seat


def pages_for(seat: Seat) -> QuerySet[Page]:
    """Every page of the table for a GM, and for anyone else those that they are being shown."""
    pages = Page.objects.filter(table=seat.table_id).defer("picture")
    return pages if seat.role == Seat.Role.GM else pages.filter(readers=seat)


@table_command("add_page")
class AddPage(TableCommand, frozen=True, kw_only=True):
    key: Key
    """The form chooses the key, so that it can go on to open the page."""
    name: Title

    def apply(self, draft: Draft, seat: Seat) -> None:
        check_limit(pages_for(seat), "notes and handouts")
        if pages_for(seat).filter(key=self.key).exists():
            raise Refused("That page has already been made.")
        Page.objects.create(table_id=seat.table_id, key=self.key, name=titled(self.name))
        draft.mark_changed("pages")


@table_command("rename_page")
class RenamePage(TableCommand, frozen=True, kw_only=True):
    key: Key
    name: Title
    seen: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        seen = self.seen and one_line(self.seen)
        page.name = replacing(page.name, titled(self.name), seen, "the title")
        page.save(update_fields=["name"])
        _mark_changed(draft, page, "pages")


@table_command("write_page")
class WritePage(Rewrite, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        page.text = self.replacing(page.text)
        page.save(update_fields=["text"])
        _mark_changed(draft, page)


class _SetPicture(TableCommand, frozen=True, kw_only=True):
    key: str
    webp: bytes

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        page.picture, page.picture_key = self.webp, new_key() if self.webp else ""
        page.save(update_fields=["picture", "picture_key"])
        _mark_changed(draft, page)


def set_picture(key: str, webp: bytes) -> TableCommand:
    """No seat can send this command by name, since its bytes are served as they are."""
    return _SetPicture(key=key, webp=webp)


@table_command("remove_picture")
class RemovePicture(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        set_picture(self.key, b"").apply(draft, seat)


@table_command("show_page")
class ShowPage(TableCommand, frozen=True, kw_only=True):
    """Put a page in front of these players. Who else has it is not for this command to say."""

    key: Key
    seats: tuple[UUID, ...] = ()

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        chosen = [player for player in draft.now.players if player.id in self.seats]
        if len(chosen) < len(set(self.seats)):
            raise Refused("One of them is no longer at the table. Choose again.")
        if not chosen:
            raise Refused("Choose who should see it.")
        page.readers.add(*chosen)
        _mark_changed(draft, page, "pages")
        # Screens open the page that a line is about.
        _tell(draft, f"A handout: {page.name}.", chosen, about=f"page-{page.key}")


@table_command("take_back_page")
class TakeBackPage(TableCommand, frozen=True, kw_only=True):
    key: Key
    seats: tuple[UUID, ...] = ()

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        _take_back(draft, page, list(page.readers.filter(id__in=self.seats)))


@table_command("delete_page")
class DeletePage(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        _take_back(draft, page, list(page.readers.all()))
        page.delete()


def _mark_changed(draft: Draft, page: Page, *lists: str) -> None:
    readers = page.readers.values_list("id", flat=True)
    draft.mark_changed(f"page-{page.key}", *lists, readers=readers)


def _take_back(draft: Draft, page: Page, losing: Collection[Seat]) -> None:
    _mark_changed(draft, page, "pages")
    if losing:
        page.readers.remove(*losing)
        _tell(draft, "The GM takes a handout back.", losing)


def _tell(draft: Draft, text: str, players: Collection[Seat], about: str = "") -> None:
    event = Event(
        text=text,
        tone=Tone.MINOR,
        aside=", ".join(player.name for player in players),
        about=(about,) if about else (),
        secret=True,
    )
    draft.say(event, readers=[player.id for player in players])

"""The GMs' notes, and showing them to players as handouts."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from vtt.library.models import Page, new_key
from vtt.library.orders.base import Key, Title, check_room, find, titled
from vtt.play.orders.base import Order, Rewrite
from vtt.play.writing import Draft
from vtt.tables.models import Seat


def pages_for(seat: Seat) -> QuerySet[Page]:
    """Every page of the table for a GM, and for anyone else those that they are being shown."""
    pages = Page.objects.filter(table=seat.table_id).defer("picture")
    return pages if seat.role == Seat.Role.GM else pages.filter(readers=seat)


class AddPage(Order, frozen=True, kw_only=True):
    key: Key
    """The form chooses it, so that it can go on to open the page."""
    name: Title

    def apply(self, draft: Draft, seat: Seat) -> None:
        check_room(pages_for(seat), "notes and handouts")
        if pages_for(seat).filter(key=self.key).exists():
            raise Refused("That page has already been made.")
        Page.objects.create(table_id=seat.table_id, key=self.key, name=titled(self.name))


class RenamePage(Order, frozen=True, kw_only=True):
    key: Key
    name: Title

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        page.name = titled(self.name)
        page.save(update_fields=["name"])


class WritePage(Rewrite, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        page.text = self.replacing(page.text)
        page.save(update_fields=["text"])


class _SetPicture(Order, frozen=True, kw_only=True):
    key: str
    webp: bytes

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        page.picture, page.picture_key = self.webp, new_key() if self.webp else ""
        page.save(update_fields=["picture", "picture_key"])


def set_picture(key: str, webp: bytes) -> Order:
    """An order that no seat can send by name, since its bytes are served as they are."""
    return _SetPicture(key=key, webp=webp)


class RemovePicture(Order, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        set_picture(self.key, b"").apply(draft, seat)


class ShowPage(Order, frozen=True, kw_only=True):
    """Put a page in front of these players, and take it back from all others."""

    key: Key
    seats: tuple[UUID, ...] = ()

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        chosen = [player for player in draft.now.players if player.id in self.seats]
        if len(chosen) < len(set(self.seats)):
            raise Refused("One of them is no longer at the table. Choose again.")
        if not chosen and not page.readers.exists():
            raise Refused("Choose who should see it.")
        _take_back(draft, page, keep=self.seats)
        if chosen:
            page.readers.add(*chosen)
            # Screens open the page that a line is about.
            _tell(draft, f"A handout: {page.name}.", chosen, about=f"page-{page.key}")


class DeletePage(Order, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = find(pages_for(seat), self.key)
        _take_back(draft, page)
        page.delete()


def _take_back(draft: Draft, page: Page, keep: Collection[UUID] = ()) -> None:
    if losing := list(page.readers.exclude(id__in=keep)):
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
    draft.write(event, readers=[player.id for player in players])

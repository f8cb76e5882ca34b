"""Writing pages, and filing them."""

from collections.abc import Callable
from typing import Annotated

from django.db.models import Q, QuerySet
from msgspec import Meta

from rules.engine.errors import Refused
from rules.engine.inputs import one_line, plain_text
from vtt.journal import limits, versions
from vtt.journal.access import LONG_FIELDS, Journal
from vtt.journal.commands import sharing
from vtt.journal.commands.base import (
    LIST,
    ForAnySeat,
    check_room,
    editable,
    mark_changed,
    readers_of,
    shown_pins,
)
from vtt.journal.models import Page, Parsed
from vtt.library.commands.base import Key, Title, find, titled
from vtt.markup.secrets import has_secrets
from vtt.play.commands.base import TableCommand, replacing, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat

Folder = Annotated[str, Meta(max_length=limits.MAX_FOLDER)]


def add_page(draft: Draft, seat: Seat, key: str, name: str, folder: str, text: str = "") -> None:
    """A player's page begins as the whole party's, and the GM's as the GM's alone."""
    by_player = seat.role == Seat.Role.PLAYER
    page = Page(
        table_id=seat.table_id,
        key=key,
        name=titled(name),
        folder=limits.folder_path(folder),
        author=seat if by_player else None,
        for_all_players=by_player,
    )
    _add(draft, page, Parsed.of(text))


def _add(draft: Draft, page: Page, parsed: Parsed) -> None:
    check_room(page.table_id, 1, by_player=bool(page.author_id))
    if Page.objects.filter(table=page.table_id, key=page.key).exists():
        raise Refused("That page has already been made.")
    _save(page, parsed)
    mark_changed(draft, page, readers_of(draft, page), LIST)


def _save(page: Page, parsed: Parsed) -> None:
    if len(parsed.text) > max(limits.MAX_TEXT, len(page.text)):
        raise Refused(f"A page holds {limits.MAX_TEXT:,} characters. Move some to another.")
    if page.author_id and has_secrets(parsed.text):
        raise Refused("Players can edit this page, so it can hold no secret. Take out its marks.")
    page.derive(parsed).save()


def _write(draft: Draft, page: Page, parsed: Parsed) -> None:
    # Or players would learn when the GM is writing a secret.
    readers = () if parsed.open_text == page.open_text else readers_of(draft, page)
    _save(page, parsed)
    mark_changed(draft, page, readers)


@table_command("add_page")
class AddPage(ForAnySeat, frozen=True, kw_only=True):
    key: Key
    """The sender chooses the key, so that it can go on to open the page."""
    name: Title
    folder: Folder = ""

    def apply(self, draft: Draft, seat: Seat) -> None:
        add_page(draft, seat, self.key, self.name, self.folder)


@table_command("write_page")
class WritePage(ForAnySeat, frozen=True, kw_only=True):
    key: Key
    text: str = ""
    seen: str | None = None
    """The text as the sender last loaded or saved it."""

    def prepare(self, seat: Seat) -> Callable[[Draft], None]:
        parsed = Parsed.of(plain_text(self.text))

        def write(draft: Draft) -> None:
            page = editable(draft, seat, self.key)
            if versions.is_due(page, replacing(page.text, parsed.text, self.seen, "this text")):
                versions.keep(page)
            _write(draft, page, parsed)

        return write


@table_command("restore_page")
class RestorePage(ForAnySeat, frozen=True, kw_only=True):
    """Bring back an earlier text. A deleted page returns, shown to nobody but by its pins."""

    key: Key
    """The version's."""

    def prepare(self, seat: Seat) -> Callable[[Draft], None]:
        old = find(Journal.of(seat).versions.defer(None), self.key)
        parsed = Parsed.of(old.text)

        def restore(draft: Draft) -> None:
            same = Page.objects.filter(table=old.table_id, key=old.page, author=old.author_id)
            if page := same.first():
                if page.text != old.text:
                    versions.keep(page)
                _write(draft, page, parsed)
            else:
                kept = {name: getattr(old, name) for name in versions.KEPT_FIELDS}
                _add(draft, Page(key=old.page, **kept), parsed)

        return restore


@table_command("rename_page")
class RenamePage(ForAnySeat, frozen=True, kw_only=True):
    key: Key
    name: Title
    seen: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key)
        old, seen = page.name, self.seen and one_line(self.seen)
        page.name = replacing(old, titled(self.name), seen, "the title")
        is_linked = _is_linked(Journal.in_draft(draft, seat), old)
        known = [*page.aliases, old] if is_linked else page.aliases
        page.aliases = [each for each in dict.fromkeys(known) if each != page.name]
        del page.aliases[: -limits.MAX_ALIASES]
        page.derive().save()
        mark_changed(draft, page, readers_of(draft, page), LIST)


def _is_linked(journal: Journal, name: str) -> bool:
    """A title is saved as it is typed, and only the names that links use are worth keeping."""
    holds, links = "text__icontains" if journal.is_gm else "open_text__icontains", Q()
    for before in ("[[", "/", ":", ": "):
        for after in ("]]", "|", "\\|", "#"):
            links |= Q(**{holds: f"{before}{name}{after}"})
    return journal.pages.filter(Q(**{holds: name}), links).exists()


@table_command("move_page")
class MovePage(ForAnySeat, frozen=True, kw_only=True):
    key: Key
    folder: Folder = ""
    seen: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key)
        seen = self.seen and limits.folder_path(self.seen)
        page.folder = replacing(page.folder, limits.folder_path(self.folder), seen, "the folder")
        page.save(update_fields=["folder"])
        mark_changed(draft, page, readers_of(draft, page) if page.author_id else (), LIST)


@table_command("delete_page")
class DeletePage(ForAnySeat, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        page = editable(draft, seat, self.key, own=True)
        versions.keep(page)
        _withdraw(draft, page)
        page.delete()


def _withdraw(draft: Draft, page: Page) -> None:
    mark_changed(draft, page, readers_of(draft, page), LIST)
    if sharing.page_on_air(page.table_id) == page.key:
        sharing.take_off_air(draft)


def _in_folder(seat: Seat, folder: str) -> QuerySet[Page]:
    """The GM's pages there and below. SQLite's `startswith` would ignore case."""
    pages = Page.objects.filter(table=seat.table_id, author=None).defer(*LONG_FIELDS)
    known = set(pages.values_list("folder", flat=True))
    within = [each for each in known if f"{each}/".startswith(f"{folder}/")]
    if not (folder and within):
        raise Refused("That folder holds none of the GM’s pages.")
    return pages.filter(folder__in=within)


@table_command("rename_folder")
class RenameFolder(TableCommand, frozen=True, kw_only=True):
    folder: Folder
    to: Folder

    def apply(self, draft: Draft, seat: Seat) -> None:
        pages = list(_in_folder(seat, self.folder))
        for page in pages:
            page.folder = limits.folder_path(self.to + page.folder.removeprefix(self.folder))
        Page.objects.bulk_update(pages, ["folder"], 200)
        draft.mark_changed(LIST)


@table_command("delete_folder")
class DeleteFolder(TableCommand, frozen=True, kw_only=True):
    folder: Folder

    def apply(self, draft: Draft, seat: Seat) -> None:
        pages = _in_folder(seat, self.folder)
        pins = [pin.data["page"] for pin in shown_pins(seat.table_id)]
        on_air = sharing.page_on_air(seat.table_id)
        known = Q(for_all_players=True) | Q(readers__isnull=False) | Q(key__in=[*pins, on_air])
        for page in pages.filter(known).distinct():
            _withdraw(draft, page)
        versions.keep_all(seat.table_id, pages.defer(None).iterator(50))
        pages.delete()
        draft.mark_changed(LIST)

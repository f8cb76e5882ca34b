"""The journal as one seat may read it. Every view, search and roll starts here."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from vtt.journal.models import Page, PageVersion
from vtt.journal.words import folded
from vtt.markup.tables import RandomTable, tables_of
from vtt.play import loading
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.pins import pins_seen
from vtt.tables.models import Seat

LONG_FIELDS = ("text", "open_text", "words", "open_words")


class PageTable(NamedTuple):
    page: Page
    table: RandomTable


def pinned_for(table: LoadedTable, player: Seat) -> set[str]:
    """The pages that pins lay open to a player. Their scenes must be loaded."""
    scenes = (table.scenes[key] for key in table.scenes_of(player.id))
    return {p.page for s in scenes for p in pins_seen(table.table.id, s, is_gm=False).values()}


class Journal:
    def __init__(self, table: LoadedTable, seat: Seat) -> None:
        self.table, self.seat, self.is_gm = table, seat, seat.role == Seat.Role.GM
        self._tables: dict[str, list[RandomTable]] = {}

    @classmethod
    def of(cls, seat: Seat) -> "Journal":
        def read(table: LoadedTable) -> LoadedTable:
            return loading.with_scenes(table, *_scenes_needed(table, seat))

        return cls(loading.at_one_revision(seat.table_id, read), seat)

    @classmethod
    def in_draft(cls, draft: Draft, seat: Seat) -> "Journal":
        draft.open_all(_scenes_needed(draft.now, seat))
        return cls(draft.now, seat)

    @property
    def pages(self) -> QuerySet[Page]:
        pages = Page.objects.filter(table=self.seat.table_id).defer(*LONG_FIELDS)
        if self.is_gm:
            return pages
        handed = Page.readers.through.objects.filter(seat=self.seat).values("page")
        pinned = pinned_for(self.table, self.seat)
        return pages.filter(
            Q(for_all_players=True) | Q(author=self.seat) | Q(id__in=handed) | Q(key__in=pinned)
        )

    @property
    def versions(self) -> QuerySet[PageVersion]:
        """Only of the seat's own pages, since who could read an old text is not kept."""
        versions = PageVersion.objects.filter(table=self.seat.table_id).defer("text")
        return versions if self.is_gm else versions.filter(author=self.seat)

    def text_of(self, page: Page) -> str:
        return page.text if self.is_gm else page.open_text

    def folder_of(self, page: Page) -> str:
        """How the GM has filed a handout could give much away."""
        return page.folder if self.is_gm or page.author_id else "Handouts"

    def may_edit(self, page: Page) -> bool:
        return self.owns(page) or bool(page.author_id and page.for_all_players)

    def owns(self, page: Page) -> bool:
        return self.is_gm or page.author_id == self.seat.id

    def tables_in(self, page: Page) -> list[RandomTable]:
        if page.key not in self._tables:
            self._tables[page.key] = tables_of(self.text_of(page), page.name)
        return self._tables[page.key]

    # Links

    @cached_property
    def _named(self) -> dict[tuple[str, str], list[Page]]:
        found = defaultdict(list)
        for page in self.pages:
            names = {"page": [page.name], "alias": page.aliases, "table": page.tables_named}
            for key in {(kind, folded(name)) for kind in names for name in names[kind]}:
                found[key].append(page)
        return dict(found)

    def page_named(self, target: str, near: Page) -> Page | None:
        """Of several, the one in the folder that the link names, or else beside `near`."""
        if not target.strip():
            return near
        whole = folded(target).removesuffix(".md")
        folder, _, name = whole.rpartition("/")
        for kind, wanted in (("page", whole), ("page", name), ("alias", whole), ("alias", name)):
            found = self._named.get((kind, wanted), [])
            if kind == "alias" and near.author_id and not self.is_gm:
                # Or a player could try out guesses at a handout's other names.
                found = [page for page in found if page.author_id]
            if found:
                return min(found, key=lambda page: self._distance(page, near, folder))
        return None

    def _distance(self, page: Page, near: Page, folder: str = "") -> tuple[bool, ...]:
        """A player's page never takes over the links between the GM's."""
        return (
            bool(page.author_id) != bool(near.author_id),
            not folded(self.folder_of(page)).endswith(folder.lstrip("./")),
            page.id != near.id,
            page.folder != near.folder,
        )

    def table_named(self, target: str, near: Page) -> PageTable | None:
        """`Name` is a table's, or that of a page which is little else. `Page#Name` picks one."""
        where, _, name = target.partition("#")
        if name:
            pages = list(filter(None, [self.page_named(where, near)]))
        else:
            name, pages = where, self._named.get(("table", folded(where)), [])
        for page in sorted(pages, key=lambda page: self._distance(page, near)):
            for table in self.tables_in(page):
                if _is_called(table, name):
                    return PageTable(page, table)
        whole = self.page_named(where, near) if where == name or name[:1] == "^" else None
        if whole and len(tables := self.tables_in(whole)) == 1:
            in_rows = sum(len(row.text) + 10 for row in tables[0].rows)
            if name[:1] == "^" or 2 * in_rows >= len(self.text_of(whole)):
                return PageTable(whole, tables[0])
        return None


def _is_called(table: RandomTable, name: str) -> bool:
    """A link may give the heading with its dice, or as one of Obsidian's block ids."""
    words, own = (folded(each.replace("-", " ").lstrip("^")) for each in (name, table.name))
    return words in (own, f"{table.dice} {own}", f"{own} {table.dice}", f"{own} ({table.dice})")


def _scenes_needed(table: LoadedTable, seat: Seat) -> list[str]:
    return [] if seat.role == Seat.Role.GM else table.scenes_of(seat.id)

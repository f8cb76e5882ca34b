"""A seat's pages in their folders, as a flat list that a template can draw without recursion."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from vtt.journal.access import Journal
from vtt.journal.models import Page
from vtt.journal.words import natural


class Item(NamedTuple):
    kind: Literal["folder", "page", "end"]
    name: str = ""
    path: str = ""
    page: Page | None = None


def outline(journal: Journal) -> Iterator[Item]:
    """A folder's own pages come before its folders. Pages in no folder come last."""
    filed = [(list(filter(None, journal.folder_of(p).split("/"))), p) for p in journal.pages]

    def order(each: tuple[list[str], Page]) -> list[tuple[object, ...]]:
        folders, page = each
        position = page.position if journal.is_gm else 0
        own = (0 if folders else 2, position, natural(page.name))
        return [*((1, natural(name), name) for name in folders), own]

    opened: list[str] = []
    for folders, page in sorted(filed, key=order):
        shared = len(list(takewhile(bool, map(str.__eq__, opened, folders))))
        yield from [Item("end")] * (len(opened) - shared)
        for depth in range(shared, len(folders)):
            yield Item("folder", folders[depth], "/".join(folders[: depth + 1]))
        opened = folders
        yield Item("page", page=page)
    yield from [Item("end")] * len(opened)

"""Keeps what a page held, so that a deletion or a slip can be taken back."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import islice, takewhile
from operator import eq
from uuid import UUID

from django.db.models import Exists, Max, OuterRef, QuerySet
from django.utils import timezone

from vtt.journal import limits
from vtt.journal.models import Page, PageVersion

KEPT_EVERY = timedelta(minutes=10)
"""While someone types, each few words are a save."""
FEWEST_ERASED, MUCH_ERASED = 10, 200
KEPT_FIELDS = ("table_id", "name", "aliases", "folder", "position", "author_id", "text")


def of(page: Page) -> QuerySet[PageVersion]:
    """A player who knows the key of a deleted page could begin another under it."""
    return PageVersion.objects.filter(table=page.table_id, page=page.key, author=page.author_id)


def deleted(versions: QuerySet[PageVersion]) -> QuerySet[PageVersion]:
    """The last version of each page that is gone."""
    last = versions.order_by().values("page", "author").annotate(last=Max("id")).values("last")
    standing = Page.objects.filter(table=OuterRef("table"), key=OuterRef("page"))
    return versions.filter(~Exists(standing), id__in=last)


def is_due(page: Page, text: str) -> bool:
    """Whether to keep the page before this text takes its place."""
    if page.text in ("", text):
        return False
    if _erased(page.text, text) >= min(max(len(page.text) // 2, FEWEST_ERASED), MUCH_ERASED):
        return True
    return not of(page).filter(created_at__gt=timezone.now() - KEPT_EVERY).exists()


def _erased(old: str, new: str) -> int:
    """How many characters lie between the first change and the last."""
    start = _alike(old, new)
    return len(old) - start - _alike(reversed(old[start:]), reversed(new[start:]))


def _alike(one: Iterable[str], other: Iterable[str]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def keep(page: Page) -> None:
    keep_all(page.table_id, [page], by_players=bool(page.author_id))
    _trim(of(page), limits.MAX_VERSIONS_OF_A_PAGE)


def keep_all(table_id: UUID, pages: Iterable[Page], *, by_players: bool = False) -> None:
    made = (
        PageVersion(page=page.key, **{name: getattr(page, name) for name in KEPT_FIELDS})
        for page in pages
    )
    while batch := list(islice(made, 50)):
        PageVersion.objects.bulk_create(batch)
    kept = PageVersion.objects.filter(table=table_id, author__isnull=not by_players)
    _trim(kept, limits.MAX_PLAYERS_VERSIONS if by_players else limits.MAX_VERSIONS)


def _trim(versions: QuerySet[PageVersion], most: int) -> None:
    for first_too_old in versions.reverse().values_list("id", flat=True)[most : most + 1]:
        versions.filter(id__lte=first_too_old).delete()

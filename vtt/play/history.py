"""What the public saw at any revision, kept as data so that it outlives the rules and the pages."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from msgspec import Struct

from rules.engine.changes import Plain
from vtt.play.audiences import Eyes
from vtt.play.models import Commit
from vtt.play.seen import LineSeen, TableSeen
from vtt.play.tabletop import Tabletop
from vtt.play.updates import Update

VERSION = 1
KEYFRAME_EVERY = 100

Commits = QuerySet[Commit]


class Moment(Struct, frozen=True, kw_only=True):
    """What the public saw change in one commit."""

    revision: int
    at: float
    parts: Plain = {}
    tokens: Plain = {}
    lines: tuple[LineSeen, ...] = ()
    revised: tuple[LineSeen, ...] = ()


def keyframe_of(revision: int) -> int:
    """The latest revision, up to this one, whose commit holds the whole view."""
    return revision - (revision - 1) % KEYFRAME_EVERY


def record(update: Update | None) -> Plain | None:
    return {"version": VERSION, "update": msgspec.to_builtins(update)} if update else None


def keyframe(tabletop: Tabletop) -> Plain:
    return {"version": VERSION, "table": msgspec.to_builtins(Eyes(tabletop, is_gm=False).table())}


def seen_at(table_id: UUID, revision: int) -> TableSeen:
    commits = Commit.objects.filter(
        table=table_id, revision__range=(keyframe_of(revision), revision)
    ).order_by("revision")
    (start, _), *later = commits.values_list("keyframe", "public")
    assert start is not None
    table: dict[str, Any] = start["table"]
    for update in (public["update"] for _, public in later if public):
        tokens = table["tokens"] | update.get("tokens", {})
        table |= update.get("parts", {})
        table["tokens"] = {key: token for key, token in tokens.items() if token}
    return msgspec.convert(table, TableSeen)


def moment(revision: int, at: float, public: Plain) -> Moment:
    return msgspec.convert(public["update"] | {"revision": revision, "at": at}, Moment)


def moments(commits: Commits) -> Iterator[Moment]:
    for revision, at, public in commits.values_list("revision", "created_at", "public").iterator():
        if public:
            yield moment(revision, at.timestamp(), public)


def time_of(table_id: UUID, revision: int) -> float:
    times = Commit.objects.values_list("created_at", flat=True)
    return times.get(table=table_id, revision=revision).timestamp()


def revision_at(table_id: UUID, when: float, first: int, last: int) -> int:
    """The newest of these revisions that had been made by then, or else the first."""
    made = Commit.objects.filter(table=table_id, created_at__lte=datetime.fromtimestamp(when, UTC))
    newest = made.order_by("-created_at").values_list("revision", flat=True).first()
    return max(first, min(newest or first, last))

"""What spectators saw at any revision, kept as data so that it outlives the rules and the pages."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from msgspec import Struct

from rules.engine.changes import Plain
from vtt.play import log
from vtt.play.loaded import LoadedTable
from vtt.play.models import Commit
from vtt.play.seen import CueSeen, LineSeen, PlaySeen
from vtt.play.updates import Comparison, SceneUpdate, play_between
from vtt.play.view_builder import ViewBuilder

VERSION = 2
KEYFRAME_EVERY = 100

Commits = QuerySet[Commit]


class PublicUpdate(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What spectators saw change in one commit."""

    parts: Plain = {}
    tokens: Plain = {}
    lines: list[LineSeen] = []
    revised: list[LineSeen] = []
    cues: list[CueSeen] = []


class TimedUpdate(PublicUpdate, frozen=True, kw_only=True):
    revision: int
    at: float


def between(
    comparison: Comparison, lines: Sequence[log.Addressed], revised: Sequence[log.Addressed]
) -> PublicUpdate:
    before, after, play = comparison.before, comparison.after, SceneUpdate()
    cues = []
    if before.on_air != after.on_air:
        play = play_between(_on_air(before), _on_air(after))
    elif after.on_air in comparison.scenes:
        play = comparison.play(after.on_air, False)
        cues = comparison.cues(after.on_air, False)
    told, retold = (
        [log.line(each.entry, is_gm=False) for each in some if each.entry.for_spectators]
        for some in (lines, revised)
    )
    return PublicUpdate(parts=play.parts, tokens=play.tokens, lines=told, revised=retold, cues=cues)


def _on_air(table: LoadedTable) -> ViewBuilder:
    return ViewBuilder(table, table.on_air, is_gm=False)


def portraits_in(update: PublicUpdate) -> set[str]:
    faces = (*update.tokens.values(), *(line.speech for line in update.lines))
    return {each.portrait for each in faces if each and each.portrait}


def keyframe_of(revision: int) -> int:
    """The latest revision, up to this one, whose commit holds the whole view."""
    return revision - (revision - 1) % KEYFRAME_EVERY


def is_keyframe(revision: int) -> bool:
    return keyframe_of(revision) == revision


def record(update: PublicUpdate) -> Plain | None:
    data = msgspec.to_builtins(update)
    return {"version": VERSION, "update": data} if data else None


def keyframe(table: LoadedTable) -> Plain:
    return {"version": VERSION, "table": msgspec.to_builtins(_on_air(table).play_parts())}


def seen_at(table_id: UUID, revision: int) -> PlaySeen:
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
    return msgspec.convert(table, PlaySeen)


def timed(revision: int, at: float, public: Plain) -> TimedUpdate:
    return msgspec.convert(public["update"] | {"revision": revision, "at": at}, TimedUpdate)


def updates_in(commits: Commits) -> Iterator[TimedUpdate]:
    for revision, at, public in commits.values_list("revision", "created_at", "public").iterator():
        if public:
            yield timed(revision, at.timestamp(), public)


def time_of(table_id: UUID, revision: int) -> float:
    times = Commit.objects.values_list("created_at", flat=True)
    return times.get(table=table_id, revision=revision).timestamp()


def revision_at(table_id: UUID, when: float, first: int, last: int) -> int:
    """The newest of these revisions that had been made by then, or else the first."""
    made = Commit.objects.filter(table=table_id, created_at__lte=datetime.fromtimestamp(when, UTC))
    newest = made.order_by("-created_at", "-revision").values_list("revision", flat=True).first()
    return max(first, min(newest or first, last))

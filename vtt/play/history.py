"""What the public saw at any revision, kept as data so that it outlives the rules and the pages."""

from typing import Any
from uuid import UUID

import msgspec

from rules.engine.changes import Plain
from vtt.play.audiences import Eyes
from vtt.play.models import Commit
from vtt.play.seen import TableSeen
from vtt.play.tabletop import Tabletop
from vtt.play.updates import Update

VERSION = 1
KEYFRAME_EVERY = 100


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

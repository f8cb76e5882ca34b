"""Renders a replay range as the frames that a spectator's screen applies, live or replayed."""

from collections.abc import Iterable
from heapq import merge
from typing import Any

import msgspec
from django.template.loader import render_to_string
from msgspec.structs import replace

from vtt.audience.ranges import RECENT_LINES, ReplayRange
from vtt.play import history
from vtt.play.frames import DATA
from vtt.play.history import TimedUpdate
from vtt.play.seen import CardSeen, LineSeen

Frame = dict[str, Any]

PANELS = {
    "turn": "play/parts/turn.html",
    "panels": "play/parts/panels.html",
    "progress": "play/parts/progress.html",
    "zones": "play/parts/zones.html",
    "cast": "audience/parts/cast.html",
    "roster": "audience/parts/roster.html",
}
AT_ONCE = 60
"""How many updates a screen that is replaying fetches ahead."""


def snapshot(replay_range: ReplayRange, revision: int, at: float) -> Frame:
    if replay_range.back_soon or replay_range.settings.at(revision).back_soon:
        curtain = "break" if replay_range.last else "start"
        return {"type": "snapshot", "at": at, "curtain": curtain}
    parts = msgspec.structs.asdict(history.seen_at(replay_range.table_id, revision))
    recent = replay_range.recent(revision)
    undone = replay_range.undone(recent[0].revision, revision) if recent else {}
    lines = [
        (replace(line, undone=undone.get(line.key, line.undone)), update.at)
        for update in recent
        for line in update.lines
    ]
    tokens = parts.pop("tokens")
    return _frame("snapshot", at, parts, tokens, lines[-RECENT_LINES:])


def update_frame(update: TimedUpdate) -> Frame | None:
    """The frame for an update, or None if nothing in it is for spectators."""
    lines = [(line, update.at) for line in update.lines]
    frame = _frame("update", update.at, update.parts, update.tokens, lines)
    # Only keys are sent, since a line that is struck out may be one that was never shown.
    frame["undone"] = {line.key: line.undone for line in update.revised}
    frame["cues"] = update.cues
    contents = ("panels", "data", "tokens", "lines", "cues", "undone")
    return frame if any(frame[name] for name in contents) else None


def following(replay_range: ReplayRange, revision: int) -> list[Frame]:
    """The next frames after a revision, with a snapshot on each side of a break."""
    frames: list[Frame] = []
    while not frames and revision < replay_range.last:
        updates = list(replay_range.updates(revision, most=AT_ONCE))
        reached = updates[-1].revision if len(updates) == AT_ONCE else replay_range.last
        snapshots = [
            snapshot(replay_range, edge, history.time_of(replay_range.table_id, edge))
            for edge in replay_range.settings.break_edges(revision, reached)
        ]
        frames += merge(
            filter(None, map(update_frame, updates)), snapshots, key=lambda frame: frame["at"]
        )
        revision = reached
    return frames


def _frame(
    kind: str,
    at: float,
    parts: dict[str, Any],
    tokens: dict[str, Any],
    lines: Iterable[tuple[LineSeen, float]],
) -> Frame:
    if "roster" in parts:  # As structs, the cards that have not changed are not drawn again.
        parts = parts | {"roster": msgspec.convert(parts["roster"], tuple[CardSeen, ...])}
    return {
        "type": kind,
        "at": at,
        "panels": {
            name: render_to_string(template, {name: parts[name]}).strip()
            for name, template in PANELS.items()
            if name in parts
        },
        "data": {name: part for name, part in parts.items() if name in DATA},
        "tokens": tokens,
        "lines": [_line(line, written_at) for line, written_at in lines],
    }


def _line(line: LineSeen, at: float) -> str:
    return render_to_string("audience/parts/line.html", {"line": line, "at": repr(at)}).strip()

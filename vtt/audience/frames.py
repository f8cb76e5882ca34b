"""Draws a reel as the frames that a spectator's screen applies, live or replayed."""

from collections.abc import Iterable
from heapq import merge
from typing import Any

import msgspec
from django.template.loader import render_to_string
from msgspec.structs import replace

from vtt.audience.reel import RECENT_LINES, Reel
from vtt.play import history
from vtt.play.frames import DATA
from vtt.play.history import TimedUpdate
from vtt.play.seen import LineSeen

Frame = dict[str, Any]

PANELS = {
    "turn": "play/parts/turn.html",
    "panels": "play/parts/panels.html",
    "roster": "audience/parts/roster.html",
}
AT_ONCE = 60
"""How many moments a screen that is replaying fetches ahead."""


def snapshot(reel: Reel, revision: int, at: float) -> Frame:
    if reel.curtained or reel.cues.at(revision).back_soon:
        return {"type": "snapshot", "at": at, "curtain": True}
    parts = msgspec.structs.asdict(history.seen_at(reel.table_id, revision))
    recent = reel.recent(revision)
    undone = {line.key: line.undone for moment in recent for line in moment.revised}
    lines = [
        (replace(line, undone=undone.get(line.key, line.undone)), moment.at)
        for moment in recent
        for line in moment.lines
    ]
    tokens = parts.pop("tokens")
    return _frame("snapshot", at, parts, tokens, lines[-RECENT_LINES:])


def update(moment: TimedUpdate) -> Frame | None:
    """None if nothing in it is for spectators."""
    lines = [(line, moment.at) for line in moment.lines]
    frame = _frame("update", moment.at, moment.parts, moment.tokens, lines)
    # Keys alone, since the line that is struck out may be one that this reel never showed.
    frame["undone"] = {line.key: line.undone for line in moment.revised}
    return frame if any(frame[name] for name in ("panels", "data", "tokens", "lines")) else None


def following(reel: Reel, revision: int) -> list[Frame]:
    """The next frames after a revision, with a snapshot on each side of a break."""
    frames: list[Frame] = []
    while not frames and revision < reel.last:
        moments = list(reel.moments(revision, most=AT_ONCE))
        reached = moments[-1].revision if len(moments) == AT_ONCE else reel.last
        cuts = [
            snapshot(reel, cut, history.time_of(reel.table_id, cut))
            for cut in reel.cues.cuts(revision, reached)
        ]
        frames += merge(filter(None, map(update, moments)), cuts, key=lambda frame: frame["at"])
        revision = reached
    return frames


def _frame(
    kind: str,
    at: float,
    parts: dict[str, Any],
    tokens: dict[str, Any],
    lines: Iterable[tuple[LineSeen, float]],
) -> Frame:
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
        "lines": [
            render_to_string("audience/parts/line.html", {"line": line, "at": repr(told)}).strip()
            for line, told in lines
        ],
    }

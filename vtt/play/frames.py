"""Turns updates into the frames that a seat's socket is sent."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from vtt.play import listings, loading, log, seen
from vtt.play.audiences import Audience, table_parts
from vtt.play.drawing import FOR_EACH_ROLE, draw, draw_piece
from vtt.play.loaded import LoadedTable
from vtt.play.updates import SceneUpdate, Update
from vtt.play.view_builder import ViewBuilder
from vtt.tables.models import Seat

PANELS = frozenset(
    {
        "turn",
        "order",
        "panels",
        "progress",
        "roster",
        "zones",
        "cast",
        "people",
        "prompts",
        "controls",
    }
)
"""The parts that are drawn by a template of the same name."""
DATA = frozenset(
    {
        "scene",
        "zones",
        "piles",
        "terrains",
        "things",
        "light",
        "sound",
        "turn",
        "undo",
        "mine",
        "scenes",
        "activity",
        "away",
    }
)
"""The parts that scripts read."""


class Renderer:
    """Draws what several audiences share only once."""

    def __init__(self) -> None:
        self.drawn: dict[tuple[str, bool, object], str] = {}

    def frame(self, audience: Audience, sequence: int, update: Update, **more: object) -> str:
        is_gm = audience.is_gm
        frame = {
            "type": "update",
            "sequence": sequence,
            "now": time.time(),
            **self._parts(update.parts, is_gm),
            "scenes": {key: self._scene(scene, is_gm) for key, scene in update.scenes.items()},
            "lines": self.lines(update.lines, is_gm),
            "revised": self.lines(update.revised, is_gm),
            "cues": update.cues,
            "changed": update.changed,
            "refresh": update.refresh,
        }
        return msgspec.json.encode(frame | more).decode()

    def _scene(self, scene: SceneUpdate, is_gm: bool) -> dict[str, Any]:
        pieces = {key: draw_piece(*piece) for key, piece in scene.pieces.items()}
        return self._parts(scene.parts, is_gm) | {"tokens": scene.tokens, "pieces": pieces}

    def _parts(self, parts: Mapping[str, Any], is_gm: bool) -> dict[str, Any]:
        return {
            "panels": {k: self.draw(k, part, is_gm) for k, part in parts.items() if k in PANELS},
            "data": {name: part for name, part in parts.items() if name in DATA},
        }

    def lines(self, lines: Iterable[seen.LineSeen], is_gm: bool) -> list[str]:
        return [self.draw("line", each, is_gm) for each in lines]

    def draw(self, name: str, part: object, is_gm: bool) -> str:
        is_gm = is_gm and name in FOR_EACH_ROLE
        key = (name, is_gm, part)
        if key not in self.drawn:
            self.drawn[key] = draw(name, part, is_gm=is_gm)
        return self.drawn[key]


def snapshot(seat: Seat, wanted: str | None = None) -> tuple[str, str]:
    """The scene that a screen is given, and the frame that brings it up to date from nothing."""
    audience = Audience.of(seat)

    def read(table: LoadedTable) -> tuple[LoadedTable, str, list[seen.LineSeen]]:
        key = table.scene_for(seat, wanted)
        lines = [log.line(entry, audience.is_gm) for entry in log.page(table, audience)]
        return loading.with_scenes(table, key), key, lines

    table, key, lines = loading.at_one_revision(seat.table_id, read)
    builder = ViewBuilder(table, key, audience.is_gm)
    parts = listings.arranged(builder.play_parts()) | builder.own_parts(audience)
    scene = SceneUpdate(tokens=parts.pop("tokens"), parts=parts)
    update = Update(parts=table_parts(table, audience), scenes={key: scene}, lines=lines)
    sequence = table.sequences.get(audience.key, 0)
    return key, Renderer().frame(audience, sequence, update, type="snapshot", scene=key)

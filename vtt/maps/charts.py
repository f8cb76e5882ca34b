"""Keeps the record of what the public has been shown, as part of each commit."""

import gzip
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

import msgspec
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.board import Scene
from rules.engine.grids import Footprint
from rules.engine.scenery import Door, Fog
from rules.engine.state import AnyState
from vtt.maps import drawing
from vtt.maps.models import Chart, Picture

MARGIN = 0.025
"""Sight is remembered this far into a wall, in squares, so that the wall survives rounding."""


@dataclass
class Trail:
    """What a change did to the fog that its final state does not show."""

    passed: list[Footprint] = field(default_factory=list)
    covered: list[shapes.Shape] = field(default_factory=list)


def newest_key(table_id: UUID, scene_id: str) -> str:
    charts = Chart.objects.filter(table=table_id, scene=scene_id)
    return charts.values_list("key", flat=True).last() or ""


def unpack(stored: bytes | memoryview) -> drawing.Drawn:
    return msgspec.json.decode(gzip.decompress(stored), type=drawing.Drawn)


def update(table_id: UUID, revision: int, was: AnyState | None, now: AnyState, trail: Trail) -> str:
    """Chart the scene in play if the public has learnt anything. Returns any new chart's key."""
    scene = now.board
    altered = was is None or was.board != scene or bool(trail.covered)
    lookouts = _places(now) | set(trail.passed) if scene.fog is Fog.SIGHT else set()
    if was and not altered:
        lookouts -= _places(was)
    if not (altered or lookouts):
        return ""

    last = Chart.objects.filter(table=table_id, scene=scene.id).last()
    memory = last if last and last.survey == scene.survey else None
    remembered = gzip.decompress(memory.explored).decode() if memory else ""
    views = scene.views(sorted(lookouts, key=lambda place: place.at))
    sighted = shapely.union_all(shapely.buffer(views, MARGIN, join_style="bevel"))
    explored = _explore(remembered, views, sighted, trail.covered)

    clear = _clear(scene, explored)
    doors_before = unpack(memory.drawn).doors if memory else {}
    doors = _doors(scene, clear, sighted, doors_before)
    same_doors = _standing_open(doors) == _standing_open(doors_before)
    if not altered and explored == remembered and same_doors:
        return ""
    drawn = drawing.known(scene, clear, doors)
    key = drawing.digest((scene.id, drawn))
    if not (memory and memory.key == key and explored == remembered):
        Chart.objects.create(
            table_id=table_id,
            scene=scene.id,
            revision=revision,
            key=key,
            drawn=gzip.compress(msgspec.json.encode(drawn), 3),
            explored=gzip.compress(explored.encode(), 3),
            survey=scene.survey,
        )
    return key


def note_portraits(table_id: UUID, revision: int, keys: Collection[str]) -> None:
    if keys:
        unseen = Picture.objects.filter(table=table_id, key__in=keys, shown_at=None)
        unseen.update(shown_at=revision)


def _places(state: AnyState) -> set[Footprint]:
    return {Footprint(each.at, each.size) for each in state.lookouts}


def _explore(
    remembered: shapes.Shape,
    views: Iterable[BaseGeometry],
    sighted: BaseGeometry,
    covered: Collection[shapes.Shape],
) -> shapes.Shape:
    ground = shapely.from_wkt(remembered) if remembered else shapely.Polygon()
    shapely.prepare(ground)
    if not covered and all(ground.covers(view) for view in views):
        return remembered
    for shape in covered:
        ground -= shapes.read(shape)
    return shapes.region((ground | sighted).simplify(MARGIN / 4))


def _clear(scene: Scene, explored: shapes.Shape) -> BaseGeometry | None:
    if scene.fog is Fog.OFF:
        return None
    clear = shapes.read(scene.revealed)
    if scene.fog is Fog.SIGHT and explored:
        clear = clear | shapes.read(explored) if scene.revealed else shapes.read(explored)
    return clear & shapely.box(0, 0, scene.columns, scene.rows)


def _doors(
    scene: Scene, clear: BaseGeometry | None, sighted: BaseGeometry, before: Mapping[str, Door]
) -> dict[str, Door]:
    """A door that is out of sight stays as it was last seen."""
    if clear is None:
        return scene.doors
    found = {key: scene.doors[key] for key in drawing.doors_in(clear, scene.doors)}
    watched = drawing.doors_in(sighted, found) | drawing.doors_in(
        shapes.read(scene.revealed), found
    )
    return {
        key: door if key in watched else replace(door, open=key in before and before[key].open)
        for key, door in found.items()
    }


def _standing_open(doors: Mapping[str, Door]) -> set[str]:
    return {key for key, door in doors.items() if door.open}

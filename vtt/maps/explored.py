"""Keeps the record of what the public has been shown, as part of each commit."""

import gzip
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID

import msgspec
import shapely
from django.db.models import QuerySet
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.board import Scene
from rules.engine.changes import digest
from rules.engine.grids import Footprint
from rules.engine.scenery import Door, Fog
from rules.engine.state import AnyState
from vtt.maps import drawing
from vtt.maps.models import ExploredMap

MARGIN = 0.025
"""Sight is remembered this far into a wall, in squares, so that the wall survives rounding."""


def newest_key(table_id: UUID, scene_id: str) -> str:
    maps = ExploredMap.objects.filter(table=table_id, scene=scene_id)
    return maps.values_list("key", flat=True).last() or ""


def unpack(stored: bytes | memoryview) -> drawing.Drawn:
    return msgspec.json.decode(gzip.decompress(stored), type=drawing.Drawn)


def update(
    table_id: UUID, revision: int, was: AnyState | None, now: AnyState, passed: Iterable[Footprint]
) -> str:
    """Chart the scene in play if the public has learnt anything. Returns any new chart's key.

    `passed` is where the party stood on its way, which the final state does not show.
    """
    scene = now.scene
    altered = was is None or was.scene != scene
    lookouts = _places(now) | set(passed) if scene.fog is Fog.SIGHT else set()
    if was and not altered:
        lookouts -= _places(was)
    if not (altered or lookouts):
        return ""

    maps = ExploredMap.objects.filter(table=table_id, scene=scene.id)
    last = maps.last()
    memory, covered = (
        (last, []) if last and last.exploration == scene.exploration else _recall(maps, was, scene)
    )
    remembered = gzip.decompress(memory.ground).decode() if memory else ""
    views = scene.views(sorted(lookouts, key=lambda place: place.at))
    sighted = shapely.union_all(shapely.buffer(views, MARGIN, join_style="bevel"))
    explored = _explore(remembered, views, sighted, covered)

    clear = _clear(scene, explored)
    doors_before = unpack(memory.drawn).doors if memory else {}
    doors = _doors(scene, clear, sighted, doors_before)
    same_doors = _standing_open(doors) == _standing_open(doors_before)
    if not altered and explored == remembered and same_doors:
        return ""
    drawn = drawing.known(scene, clear, doors)
    key = digest((scene.id, drawn))
    if not (
        last and (last.exploration, last.key, remembered) == (scene.exploration, key, explored)
    ):
        ExploredMap.objects.create(
            table_id=table_id,
            scene=scene.id,
            revision=revision,
            key=key,
            drawn=gzip.compress(msgspec.json.encode(drawn), 3),
            ground=gzip.compress(explored.encode(), 3),
            exploration=scene.exploration,
        )
    return key


def _recall(
    maps: QuerySet[ExploredMap], was: AnyState | None, scene: Scene
) -> tuple[ExploredMap | None, list[shapes.Shape]]:
    """The map that the party remembers, and the fog that has just been laid over it."""
    if memory := maps.filter(exploration=scene.exploration).last():
        return memory, []
    earlier = was.scene.layers.fog if was else {}
    laid = [s.shape for key, s in scene.layers.fog.items() if key not in earlier and not s.reveals]
    return (maps.last() if laid else None), laid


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

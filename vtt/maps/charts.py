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
from rules.engine.grids import Footprint
from rules.engine.scenery import Door, Fog
from rules.engine.state import AnyState
from vtt.maps import drawing
from vtt.maps.models import Chart, Picture
from vtt.prepared import prepared

MARGIN = 0.025
"""Sight is remembered this far into a wall, in squares, so that the wall survives rounding."""


def newest_key(table_id: UUID, scene_id: str) -> str:
    return next((key for (key,) in _newest_key(table_id, scene_id)), "")


@prepared
def _newest_key(table_id: UUID, scene_id: str) -> QuerySet[Chart, tuple[str]]:
    return Chart.objects.filter(table=table_id, scene=scene_id).reverse().values_list("key")[:1]


def unpack(stored: bytes | memoryview) -> drawing.Drawn:
    return msgspec.json.decode(gzip.decompress(stored), type=drawing.Drawn)


def update(
    table_id: UUID, revision: int, was: AnyState | None, now: AnyState, passed: Iterable[Footprint]
) -> str:
    """Chart the scene in play if the public has learnt anything. Returns any new chart's key.

    `passed` is where the party stood on its way, which the final state does not show.
    """
    scene = now.board
    altered = was is None or was.board != scene
    lookouts = _places(now) | set(passed) if scene.fog is Fog.SIGHT else set()
    if was and not altered:
        lookouts -= _places(was)
    if not (altered or lookouts):
        return ""

    charts = Chart.objects.filter(table=table_id, scene=scene.id)
    last = charts.last()
    memory, covered = (last, []) if last and last.survey == scene.survey else _recall(charts, scene)
    remembered = gzip.decompress(memory.explored).decode() if memory else ""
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
    key = drawing.digest((scene.id, drawn))
    if not (last and (last.survey, last.key, remembered) == (scene.survey, key, explored)):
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


def _recall(charts: QuerySet[Chart], scene: Scene) -> tuple[Chart | None, list[shapes.Shape]]:
    """The latest chart that the scene's survey comes from, and the fog laid since."""
    memory, covered = charts.filter(survey=scene.survey).last(), []
    for cover in reversed(scene.covered):
        if memory is None:
            memory = charts.filter(survey=cover.survey).last()
            covered.append(cover.shape)
    return memory, covered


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

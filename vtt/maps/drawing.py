"""A scene as data for a screen to draw: whole for the GM, and for the public only what is known."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import compress, islice
from typing import cast

import msgspec
import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.board import Scene
from rules.engine.grids import Point
from rules.engine.lights import Light
from rules.engine.scenery import Backdrop, Door, Fog

Line = list[list[float]]
Rings = list[Line]
"""A polygon: its outline, then its holes."""

STUB = 0.1
"""Less than this of a wall or a door, in squares, is only its end showing through another."""
FRINGE = 0.04
"""So much of the clear ground's edge is only rounding, or lies behind a wall."""


class DrawnPatch(Struct):
    ground: str
    polygons: list[Rings]


class DrawnTerrain(Struct):
    kind: str
    polygons: list[Rings]


class DrawnInk(Struct):
    colour: str
    lines: list[Line]


class Drawn(Struct, kw_only=True):
    clear: list[Rings] | None
    """Where there is no fog, or None if there is none anywhere."""
    backdrop: Backdrop | None
    floor: list[DrawnPatch]
    walls: list[Line]
    doors: dict[str, Door]
    ink: list[DrawnInk]
    revealed: list[Rings]
    """What the GM has revealed, which is never dimmed."""
    terrain: list[DrawnTerrain] = []
    low_walls: list[Line] = []


class Whole(Drawn, kw_only=True):
    lights: dict[str, Light]


def whole(scene: Scene) -> Whole:
    revealed = _polygons(shapes.read(scene.revealed))
    return Whole(
        lights=scene.layers.lights,
        clear=None if scene.fog is Fog.OFF else revealed,
        backdrop=scene.backdrop,
        floor=[DrawnPatch(p.ground, _polygons(shapes.read(p.shape))) for p in scene.floor],
        walls=shapes.segments(shapes.read(scene.walls)).tolist(),
        doors=scene.doors,
        ink=[
            DrawnInk(d.colour, _lines(shapes.read(d.shape))) for d in scene.layers.drawings.values()
        ],
        revealed=revealed,
        terrain=_terrain(scene, None),
        low_walls=_low_walls(scene, None),
    )


def known(scene: Scene, clear: BaseGeometry | None, doors: Mapping[str, Door]) -> Drawn:
    """`doors` are as they were last seen, and only those that have been."""

    def cut(shape: shapes.Shape) -> BaseGeometry:
        return shapes.read(shape) if clear is None or not shape else shapes.read(shape) & clear

    revealed = cut(scene.revealed) if scene.is_dark else shapes.read(scene.revealed)
    floor = (DrawnPatch(patch.ground, _polygons(cut(patch.shape))) for patch in scene.floor)
    ink = (
        DrawnInk(each.colour, _lines(cut(each.shape) if each.by_gm else shapes.read(each.shape)))
        for each in scene.layers.drawings.values()
    )
    return Drawn(
        clear=None if clear is None else _polygons(clear),
        backdrop=scene.backdrop,
        floor=[patch for patch in floor if patch.polygons],
        walls=_walls(scene, clear, [door for door in doors.values() if door.disguised]),
        doors={
            key: replace(door, locked=False, secret=False)
            for key, door in sorted(doors.items())
            if not door.disguised
        },
        ink=[each for each in ink if each.lines],
        revealed=[] if clear is None else _polygons(revealed),
        terrain=_terrain(scene, clear),
        low_walls=_low_walls(scene, clear),
    )


def as_shape(polygons: list[Rings]) -> BaseGeometry:
    shape = shapely.MultiPolygon([(outline, holes) for outline, *holes in polygons])
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def doors_in(region: BaseGeometry, doors: Mapping[str, Door]) -> set[str]:
    if not doors or region.is_empty:
        return set()
    tree, keys = _door_index(tuple((d.start, d.end) for d in doors.values())), list(doors)
    lines = tree.geometries
    # Cutting a door costs far more than asking whether any of it needs cutting.
    whole = set(tree.query(region, "covers"))
    touched = tree.query(region, "intersects")
    inside = {keys[n]: lines[n] if n in whole else lines[n] & region for n in touched}
    return {key for key, line in inside.items() if line.length > STUB}


@lru_cache(maxsize=64)
def _door_index(ends: tuple[tuple[Point, Point], ...]) -> shapely.STRtree:
    return shapely.STRtree(shapely.linestrings(msgspec.to_builtins(ends)))


def _walls(scene: Scene, clear: BaseGeometry | None, secret: Collection[Door]) -> list[Line]:
    """Joined up and put in order, so that no seam or place in the list marks a secret door."""
    index = shapes.index(scene.walls)
    near = index.geometries if clear is None else index.geometries[index.query(clear, "intersects")]
    walls = _together([*near, *(door.line for door in secret)])
    if clear is not None:
        pieces = shapes.parts(shapely.line_merge(walls & clear), 1)
        walls = _together(list(compress(pieces, shapely.length(pieces) > STUB)))
    return _lines(shapely.line_merge(walls).normalize().simplify(0.01).normalize())


def _together(lines: list[BaseGeometry]) -> shapely.MultiLineString:
    """The class's own constructor copies each line in Python."""
    return cast(shapely.MultiLineString, shapely.multilinestrings(np.array(lines, object)))


def _terrain(scene: Scene, clear: BaseGeometry | None) -> list[DrawnTerrain]:
    regions = {} if scene.is_picture else scene.layers.regions
    if regions and clear is not None:
        inside = clear.buffer(-FRINGE, join_style="mitre")
        regions = {kind: region & inside for kind, region in regions.items()}
    drawn = (DrawnTerrain(kind, _polygons(region)) for kind, region in regions.items())
    return [each for each in drawn if each.polygons]


def _low_walls(scene: Scene, clear: BaseGeometry | None) -> list[Line]:
    if scene.is_picture or not scene.layers.low_walls:
        return []
    walls = scene.layers.low_wall_index.geometries
    pieces = shapely.get_parts(walls if clear is None else shapely.intersection(walls, clear))
    return sorted(_points(each) for each in pieces if clear is None or each.length > STUB)


def _points(line: BaseGeometry | list[BaseGeometry]) -> Line:
    points: Line = shapely.get_coordinates(line).round(shapes.DECIMALS).tolist()
    return points


def _lines(geometry: BaseGeometry) -> list[Line]:
    """All are read in one call, since a call costs far more than a point."""
    lines = shapes.parts(geometry, 1)
    points = iter(_points(lines))
    return [list(islice(points, count)) for count in shapely.get_num_coordinates(lines).tolist()]


def _polygons(geometry: BaseGeometry) -> list[Rings]:
    """In normal order, so that whatever has not changed keeps its text and is not stored again."""
    polygons = shapes.parts(geometry.normalize(), 2)
    return [list(map(_points, shapely.get_rings(each))) for each in polygons]

"""A scene's walls, painted fog, drawings, pins and lights. Each has an id, and is stored apart."""

from functools import lru_cache
from typing import Annotated

import numpy as np
import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes, terrain
from rules.engine.caching import cached_property
from rules.engine.changes import digest
from rules.engine.grids import Point
from rules.engine.lights import Light, Lights
from rules.engine.shapes import Segments, Shape
from rules.engine.terrain import Painted
from rules.engine.things import Stairs, Thing

Wall = tuple[float, float, float, float]
"""The x and y of one end, then of the other."""
PageKey = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]


class FogStroke(Struct, frozen=True, kw_only=True):
    number: int
    """A later stroke paints over an earlier one."""
    shape: Shape
    reveals: bool


class Drawing(Struct, frozen=True, kw_only=True):
    shape: Shape
    colour: str
    by_gm: bool
    """The GM's lie under the fog, and only the GM may rub them out."""


class Pin(Struct, frozen=True, kw_only=True):
    page: PageKey
    """What it opens, which is no business of the rules."""
    x: float
    y: float
    shown: bool = False

    @property
    def square(self) -> Point:
        return Point(self.x - 0.5, self.y - 0.5)


class Layers(Struct, frozen=True, dict=True, kw_only=True):
    """No action changes these, so copies of a state share them. Replace them, never edit them."""

    walls: dict[str, Wall] = {}
    fog: dict[str, FogStroke] = {}
    drawings: dict[str, Drawing] = {}
    pins: dict[str, Pin] = {}
    things: dict[str, Thing] = {}
    """Props, labels and stairs."""
    lights: dict[str, Light] = {}
    terrain: dict[str, Painted] = {}
    low_walls: dict[str, Wall] = {}

    @cached_property
    def segments(self) -> Segments:
        return np.array(sorted(self.walls.values()), float).reshape(-1, 2, 2)

    @cached_property
    def wall_shape(self) -> Shape:
        return shapes.write(shapely.MultiLineString(self.segments.tolist()))

    @cached_property
    def revealed(self) -> Shape:
        strokes = tuple(sorted(self.fog.values(), key=lambda stroke: stroke.number))
        return shapes.region(_painted(strokes)[0]) if strokes else ""

    @cached_property
    def burning(self) -> Lights:
        return frozenset(each for each in self.lights.values() if each.on)

    @cached_property
    def low_wall_index(self) -> shapely.STRtree:
        return shapely.STRtree(
            [shapely.LineString([w[:2], w[2:]]) for w in self.low_walls.values()]
        )

    @cached_property
    def regions(self) -> dict[str, BaseGeometry]:
        """All the painted ground of each kind."""
        return terrain.by_kind(frozenset(self.terrain.values()))

    @cached_property
    def stairs(self) -> dict[str, Stairs]:
        return {key: each for key, each in self.things.items() if isinstance(each, Stairs)}

    @cached_property
    def digest(self) -> str:
        return digest(self)

    def with_walls(self, lines: Segments) -> "Layers":
        """A wall's id comes from its ends, so those that stay where they are keep theirs."""
        known = {wall: key for key, wall in self.walls.items()}
        checked = shapes.segments(shapes.read(shapes.walls(lines))).reshape(-1, 4)
        walls = ((x, y, to_x, to_y) for x, y, to_x, to_y in checked.tolist())
        return replace(self, walls={known.get(wall) or digest(wall)[:12]: wall for wall in walls})

    def with_stroke(self, key: str, shape: Shape, *, reveals: bool) -> "Layers":
        number = max((stroke.number for stroke in self.fog.values()), default=0) + 1
        stroke = FogStroke(number=number, shape=shape, reveals=reveals)
        return replace(self, fog=self.fog | {key: stroke})


@lru_cache(maxsize=1024)
def _painted(strokes: tuple[FogStroke, ...]) -> tuple[BaseGeometry, BaseGeometry]:
    """The ground that these strokes leave revealed, and all that they ever cover.

    They are split at a power of two, so that one more stroke finds most halves in the cache.
    """
    if len(strokes) == 1:
        ground, nothing = shapely.from_wkt(strokes[0].shape), shapely.Polygon()
        return (ground, nothing) if strokes[0].reveals else (nothing, ground)
    half = 1 << (len(strokes) - 1).bit_length() - 1
    (revealed, covered), (revealed_later, covered_later) = map(
        _painted, (strokes[:half], strokes[half:])
    )
    return (revealed - covered_later) | revealed_later, covered | covered_later

"""Ground that the GM paints on a map, and the kinds of it that a game declares."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated

import numpy as np
import shapely
from msgspec import Meta, Struct
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.grids import Grid, Point
from rules.engine.shapes import Shape

MAX_PATCHES = 4000
MAX_OUTLINES = 400_000
"""Characters of WKT on one scene, at about twelve to a point."""
SEAM = 0.02
"""The widest gap or sliver that rounding leaves between two cells, in squares."""

TerrainKey = Annotated[str, Meta(pattern=r"\A\w{0,40}\Z")]


class Terrain(Struct, frozen=True, kw_only=True, omit_defaults=True):
    key: str
    label: str
    colour: str
    """As `#rrggbb`."""
    icon: str = ""
    hint: str = ""
    """What it does, for whoever paints it."""
    cost: float = 1
    """A step onto it counts as so many."""
    swum: bool = False
    """The game has an action for swimming, so in a fight a move ends where it goes in or out."""
    shunned: bool = False
    """It is worse than its cost says, so path-finders go some way round it."""


UNPAINTED = Terrain(key="", label="", colour="")
DIFFICULT = Terrain(
    key="difficult",
    label="Difficult ground",
    colour="#d9a441",
    icon="stone-pile",
    hint="Each step counts double.",
    cost=2,
)
WATER = Terrain(
    key="water",
    label="Water",
    colour="#3f9be0",
    icon="waves",
    hint="Each step counts double.",
    cost=2,
)


class Painted(Struct, frozen=True):
    """What is left of one stroke. No two on a scene overlap."""

    kind: TerrainKey
    shape: Shape


def cells_in(grid: Grid, region: BaseGeometry) -> set[Point]:
    """Those whose middles lie in it."""
    near = region.buffer(0.5, quad_segs=2)
    left, top, right, bottom = near.bounds
    xs, ys = np.meshgrid(np.arange(left, right, 0.5), np.arange(top, bottom, 0.5))
    inside = shapely.contains_xy(near, xs, ys)
    samples = zip(xs[inside].tolist(), ys[inside].tolist(), strict=True)
    cells = {grid.snap(Point(x - 0.5, y - 0.5), 1) for x, y in samples}
    return {at for at in cells if shapely.intersects_xy(region, at.x + 0.5, at.y + 0.5)}


def ground_of(grid: Grid, cells: Iterable[Point]) -> BaseGeometry:
    outlines = ([(p.x, p.y) for p in grid.outline(at)] for at in sorted(cells))
    return joined(map(shapely.Polygon, outlines))


def joined(pieces: Iterable[BaseGeometry]) -> BaseGeometry:
    grown = shapely.buffer(list(pieces), SEAM, join_style="mitre")
    return shapely.union_all(grown).buffer(-SEAM, join_style="mitre").simplify(SEAM / 2)


@lru_cache(maxsize=16)
def by_kind(painted: frozenset[Painted]) -> dict[str, BaseGeometry]:
    kinds: dict[str, list[Shape]] = {}
    for each in sorted(painted, key=lambda each: (each.kind, each.shape)):
        kinds.setdefault(each.kind, []).append(each.shape)
    return {kind: joined(shapely.from_wkt(strokes)) for kind, strokes in kinds.items()}


def without(painted: Mapping[str, Painted], region: BaseGeometry) -> dict[str, Painted]:
    """Only the strokes that it overlaps are changed, and so stored again."""
    left = {}
    for key, each in painted.items():
        ground = shapely.from_wkt(each.shape)
        if ground.disjoint(region) or ground.touches(region):
            left[key] = each
            continue
        core = (ground - region).buffer(-SEAM, join_style="mitre")
        if shape := shapes.region(core.buffer(SEAM, join_style="mitre")):
            left[key] = Painted(each.kind, shape)
    return left

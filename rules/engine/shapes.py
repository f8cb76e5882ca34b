"""Lines and regions as the rules handle them: WKT text, in squares from the top left.

Text is copied, compared and saved in one piece however many points it has, and is parsed once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules.engine.errors import Refused

Shape = str
Segments = NDArray[np.float64]
"""Straight lines, indexed by line, end and axis."""
Pairs = Sequence[Sequence[float]]

DECIMALS = 2
MAX_WALLS = 20_000
MAX_CROSSINGS = 20_000


@lru_cache(maxsize=256)
def read(shape: Shape) -> BaseGeometry:
    """Threads share what this returns, so it must never be prepared."""
    return shapely.from_wkt(shape or "GEOMETRYCOLLECTION EMPTY")


@lru_cache(maxsize=64)
def index(lines: Shape) -> shapely.STRtree:
    return shapely.STRtree(parts(read(lines), 1))


def write(geometry: BaseGeometry) -> Shape:
    return "" if geometry.is_empty else shapely.to_wkt(geometry, rounding_precision=DECIMALS)


def parts(geometry: BaseGeometry, dimensions: int) -> list[Any]:
    """A geometry's lines (1) or polygons (2), without whatever else an overlay left."""
    simple = shapely.get_parts(shapely.get_parts(geometry))
    return list(simple[(shapely.get_dimensions(simple) == dimensions) & ~shapely.is_empty(simple)])


def points_in(region: BaseGeometry, points: Pairs) -> list[bool]:
    """For each, whether it is in the region or on its edge.

    `shapely.intersects_xy` would prepare the region, after which threads could not share it.
    """
    if not points:
        return []
    tree = shapely.STRtree(np.asarray(shapely.points(points)))
    found = set(tree.query(region, "intersects").tolist())
    return [place in found for place in range(len(points))]


def polygons(geometry: BaseGeometry) -> BaseGeometry:
    """Without the lines and points that an overlay left, which the next one may fail on."""
    is_mixed = geometry.geom_type not in ("Polygon", "MultiPolygon")
    return shapely.MultiPolygon(parts(geometry, 2)) if is_mixed else geometry


def rounded(geometry: BaseGeometry) -> BaseGeometry:
    """Polygons that are still valid once they are written."""
    valid = shapely.MultiPolygon(parts(shapely.make_valid(geometry), 2))
    return shapely.set_precision(valid, 10**-DECIMALS)


def region(geometry: BaseGeometry) -> Shape:
    return write(rounded(geometry))


def segments(geometry: BaseGeometry) -> Segments:
    points, line = shapely.get_coordinates(parts(geometry, 1), return_index=True)
    joined = line[:-1] == line[1:]
    return np.stack([points[:-1][joined], points[1:][joined]], axis=1)


def polylines(lines: Iterable[Pairs]) -> Segments:
    return segments(shapely.MultiLineString([line for line in lines if len(line) > 1]))


def walls(lines: Segments) -> Shape:
    """Without repeats or lines of no length, and refused if sight through them would be slow."""
    kept = {
        tuple(sorted((tuple(start), tuple(end)))): None
        for start, end in lines.round(DECIMALS).tolist()
        if start != end
    }
    if len(kept) > MAX_WALLS:
        raise Refused(f"A scene holds at most {MAX_WALLS:,} walls.")
    geometry = shapely.MultiLineString(list(kept))
    each = shapely.get_parts(geometry)
    tree, crossings = shapely.STRtree(each), 0
    for first in range(0, len(each), 50):
        crossings += tree.query(each[first : first + 50], "crosses").shape[1]
        if crossings > 2 * MAX_CROSSINGS:
            raise Refused(f"A scene's walls may cross one another {MAX_CROSSINGS:,} times at most.")
    return write(geometry)

"""What walls and shut doors stop: a step, a blow, a look."""

import math
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes
from rules.engine.grids import Point, crow_flies
from rules.engine.shapes import Segments, Shape

NUDGE = Point(0.0013, 0.0007)
"""Keeps a centre that lies exactly on a wall to one side of it, for every purpose."""
BEND = 0.02
"""A line may bow this far, and so pass the very end of a wall but not a corner where two meet."""
WALL_OVERLAP, DOOR_OVERLAP = 0.012, 0.05
"""Ends are lengthened to close the hairline gaps that rounding and exporters leave."""
SQUEEZE = 0.4
"""How far a wall may press into each side of a large token, in squares."""
WALL_THICKNESS = 0.13
"""How thick a wall is drawn, in squares."""


class Barriers:
    def __init__(
        self, walls: Shape, doors: tuple[tuple[Point, Point], ...], columns: int, rows: int
    ) -> None:
        self.columns, self.rows = columns, rows
        runs = shapes.parts(shapely.line_merge(shapes.read(walls)), 1)
        lines = [
            *(_lengthened(shapely.get_coordinates(run), WALL_OVERLAP) for run in runs),
            *(
                _lengthened(np.array([(a.x, a.y), (b.x, b.y)], float), DOOR_OVERLAP)
                for a, b in doors
            ),
        ]
        pieces = shapes.segments(shapely.MultiLineString(lines))
        self.tree = shapely.STRtree(shapely.get_parts(shapely.MultiLineString(pieces.tolist())))
        edge = shapely.box(-1, -1, columns + 1, rows + 1).exterior
        # Split where they cross, so that between two corners one line stays the nearest.
        self.segments = shapes.segments(shapely.union_all([*lines, edge], grid_size=1e-5))


def _lengthened(points: NDArray[np.float64], overlap: float) -> shapely.LineString:
    for end, next_to_it in ((0, 1), (-1, -2)):
        outward = points[end] - points[next_to_it]
        points[end] += outward * overlap / (np.hypot(*outward) or 1)
    return shapely.LineString(points)


barriers = lru_cache(maxsize=64)(Barriers)


@lru_cache(maxsize=20_000)
def clear(among: Barriers, start: Point, end: Point) -> bool:
    if not (length := crow_flies(start, end)):
        return True
    a, b = start.shifted(NUDGE.x, NUDGE.y), end.shifted(NUDGE.x, NUDGE.y)
    dx, dy = (a.y - b.y) / length, (b.x - a.x) / length
    middle = Point((a.x + b.x) / 2, (a.y + b.y) / 2)
    bowed = (
        shapely.LineString([(a.x, a.y), (middle.x + dx * bend, middle.y + dy * bend), (b.x, b.y)])
        for bend in (0, BEND, -BEND)
    )
    return any(not len(among.tree.query(line, "intersects")) for line in bowed)


@lru_cache(maxsize=20_000)
def fits(among: Barriers, start: Point, end: Point, size: int) -> bool:
    """Whether a large body can go between two centres. From a tighter place it gets no tighter."""
    if size == 1:
        return True

    def room(way: BaseGeometry) -> float:
        half = size / 2 - SQUEEZE
        _, gaps = among.tree.query_nearest(way, half, return_distance=True)
        return float(gaps.min(initial=half))

    here = shapely.Point(start.x, start.y)
    return start == end or room(shapely.LineString([here, (end.x, end.y)])) >= room(here) - 1e-6


def touches(among: Barriers, point: Point) -> bool:
    return bool(len(among.tree.query_nearest(shapely.Point(point.x, point.y), WALL_THICKNESS / 2)))


@lru_cache(maxsize=512)
def view(among: Barriers, eye: Point, reach: float) -> BaseGeometry:
    """All that can be seen from a point, within `reach` squares unless that is 0."""
    origin = np.clip((eye.x, eye.y), 0, (among.columns, among.rows)) + np.array((NUDGE.x, NUDGE.y))
    seen = shapely.make_valid(shapely.Polygon(_outline(among.segments - origin) + origin))
    return seen & shapely.Point(origin).buffer(reach, quad_segs=12) if reach else seen


@lru_cache(maxsize=20_000)
def sees(among: Barriers, eye: Point, reach: float, at: Point, size: int) -> bool:
    return view(among, eye, reach).intersects(middles(at, size))


@lru_cache(maxsize=2000)
def revealed(region: Shape, at: Point, size: int) -> bool:
    return shapes.read(region).intersects(middles(at, size))


@lru_cache(maxsize=2000)
def middles(at: Point, size: int) -> shapely.MultiPoint:
    x, y = at.x + 0.5 + NUDGE.x, at.y + 0.5 + NUDGE.y
    return shapely.MultiPoint([(x + dx, y + dy) for dx in range(size) for dy in range(size)])


def _cross(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    return a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]


def _rays(angles: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def _outline(lines: Segments) -> NDArray[np.float64]:
    """The corners of what is seen from the origin, among lines that enclose it and never cross.

    The directions of all the ends cut the circle into wedges. A line is measured only in the
    wedges that it spans, so the work grows with the lines times their depth, not their square.
    """
    turn = _cross(lines[:, 0], lines[:, 1])
    lines = np.where((turn < 0)[:, None, None], lines[:, ::-1], lines)[abs(turn) > 1e-7]
    along, turn = lines[:, 1] - lines[:, 0], _cross(lines[:, 0], lines[:, 1])
    opens, ends = np.unique(np.arctan2(lines[..., 1], lines[..., 0]).ravel(), return_inverse=True)
    closes, count = np.append(opens[1:], opens[0] + math.tau), len(opens)

    first = ends[::2]
    spans = (ends[1::2] - first) % count
    line = np.repeat(np.arange(len(lines)), spans)
    wedge = (np.arange(len(line)) + np.repeat(first - spans.cumsum() + spans, spans)) % count
    distance = turn[line] / _cross(_rays((opens + closes) / 2)[wedge], along[line])
    least, nearest = np.full(count, np.inf), np.zeros(count, int)
    np.minimum.at(least, wedge, distance)
    wins = distance == least[wedge]
    nearest[wedge[wins]] = line[wins]

    wide = closes - opens > 1e-9
    opens, closes, nearest = opens[wide], closes[wide], nearest[wide]
    changes = nearest != np.roll(nearest, 1)
    before, after = np.roll(nearest, 1)[changes], nearest[changes]
    rays = _rays(np.stack([np.roll(closes, 1)[changes], opens[changes]], axis=1).ravel())
    hit = np.stack([before, after], axis=1).ravel()
    corners: NDArray[np.float64] = rays * (turn[hit] / _cross(rays, along[hit]))[:, None]
    return corners.round(8)

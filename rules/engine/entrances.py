"""Where a newcomer is placed when nobody has picked a square."""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from rules.engine import line, sight
from rules.engine.board import Scene
from rules.engine.grids import Point, centre
from rules.engine.situation import AnySituation
from rules.engine.state import Side

CLEARANCE = 0.75
"""In squares. So far from every wall, a point stays in its room when it is snapped to the grid."""
LEAST_CAVE = 0.1
"""The share of the board from which walled ground with no door is a cave, and not a pillar."""


def entrance(table: AnySituation, side: Side, picked: Point | None = None) -> Point:
    """A foe comes in across the board, and anyone else beside the party or where it last came.

    A place that was picked stands, unless it is of the other kind of scene.
    """
    board = table.board
    if picked and line.is_on_line(picked) == board.is_picture:
        return picked
    if board.is_picture:
        return line.NEAR
    if side is Side.FOE:
        return _on_the_floor(board, Point(board.columns * 3 // 4, board.rows // 2))
    if party := [each for each in table.party if not line.is_on_line(each.at)]:
        return party[0].at
    return board.entrance or _on_the_floor(board, Point(2, board.rows // 2))


def _on_the_floor(board: Scene, at: Point) -> Point:
    """The place itself or, if it seems to lie in solid rock, the nearest that does not."""
    if not board.walls:
        return at
    doors = tuple((door.start, door.end) for door in board.doors.values())
    floor = _floor(sight.barriers(board.walls, doors, board.columns, board.rows), doors)
    if floor.is_empty:
        return at
    middle = centre(at)
    x, y = shapely.shortest_line(floor, shapely.Point(middle.x, middle.y)).coords[0]
    return board.clamp(Point(x - 0.5, y - 0.5))


@lru_cache(maxsize=8)
def _floor(barriers: sight.Barriers, doors: tuple[tuple[Point, Point], ...]) -> BaseGeometry:
    """Walls do not say which side is rock. Take what has a door, else caves, else the outdoors."""
    board = shapely.box(0, 0, barriers.columns, barriers.rows)
    lines = shapely.MultiLineString(barriers.segments.tolist())
    faces = shapely.polygonize([shapely.union_all([lines, board.exterior], grid_size=1e-5)])
    areas = [each for each in shapely.get_parts(faces) if board.contains(each.point_on_surface())]
    thresholds = shapely.MultiPoint([((a.x + b.x) / 2, (a.y + b.y) / 2) for a, b in doors])
    rooms = [each for each in areas if shapely.dwithin(each, thresholds, 0.1)]
    outdoors = [each for each in areas if each.boundary.intersection(board.exterior).length > 0]
    caves = [
        each
        for each in areas
        if each.area >= LEAST_CAVE * board.area
        and each.boundary.intersection(board.exterior).length < each.length / 4
    ]
    floor = shapely.union_all(rooms or caves or outdoors)
    floor -= shapely.line_merge(lines).buffer(CLEARANCE, quad_segs=4)
    if rooms or floor.is_empty or (lines & board).convex_hull.area < board.area / 2:
        return floor
    # With no door to go by, a narrow strip along a great hall may be outside it.
    parts = shapely.MultiPolygon(list(shapely.get_parts(floor)))
    widest = shapely.maximum_inscribed_circle(parts, tolerance=0.25).length
    return floor.buffer(-widest / 4, quad_segs=4)

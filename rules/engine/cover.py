"""Who is behind a low wall or a window sill. What that is worth is up to each game."""

import shapely

from rules.engine.board import Scene
from rules.engine.grids import Placed, centre

MAX_LOW_WALLS = 2000
CLOSE = 1.1
"""From a token's edge, in squares. Farther behind a wall than this, it is in the open."""


def sheltered(board: Scene, target: Placed, shooter: Placed) -> bool:
    """Whether the line between them crosses one that is close to the target.

    Whoever is nearer to it than the target, or next to the target, shoots over it.
    """
    if not (walls := _beside(board, target)) or board.adjacent(target, shooter):
        return False
    here, there = _middle(target), _middle(shooter)
    crossings = shapely.intersection(walls, shapely.LineString([here, there]))
    behind = shapely.distance(crossings, here) - target.size / 2
    before = shapely.distance(crossings, there) - shooter.size / 2
    across = shapely.get_dimensions(crossings) == 0
    return bool((across & (behind <= CLOSE) & (behind <= before + 1e-6)).any())


def is_at_hand(board: Scene, thing: Placed) -> bool:
    """Whether there is one to crouch behind."""
    return bool(_beside(board, thing))


def _beside(board: Scene, thing: Placed) -> list[shapely.LineString]:
    if board.is_picture or thing.height > 0:
        return []
    middle, reach = _middle(thing), thing.size / 2 + CLOSE
    low = board.layers.low_wall_index
    sills = (door.line for door in board.doors.values() if door.window and not door.disguised)
    near = low.geometries[low.query(middle, "dwithin", reach)]
    return [*near, *(sill for sill in sills if sill.distance(middle) <= reach)]


def _middle(thing: Placed) -> shapely.Point:
    middle = centre(thing)
    return shapely.Point(middle.x, middle.y)

"""Finds a way to someone, round walls and over the easiest ground."""

import heapq
from collections.abc import Callable, Sequence

from rules.engine.board import Scene
from rules.engine.footing import Footing
from rules.engine.grids import Footprint, Placed, Point, crow_flies

MAX_SEARCH = 5000
"""How many places are tried in looking for a way round."""
SHUNNED = 5
"""A way is chosen as if a step on such ground were so many. The board's path-finder agrees."""
STRAIGHTNESS = 0.01
"""Of two ways that cost the same, this favours the one that looks shorter."""


def what_stops(board: Scene, mover: Placed, step: Point) -> str:
    """Why a step cannot be taken."""
    there = Footprint(step, mover.size)
    if board.clear(mover, there):
        return "The way is too narrow for so large a creature."
    if board.in_sight(mover, there):
        return "A shut window is in the way."
    return "A wall or a shut door is in the way."


def approach(footing: Footing, target: Placed, others: Sequence[Placed]) -> list[Point]:
    """Steps to the nearest vacant place beside the target; none if there or if hemmed in."""
    board, mover = footing.board, footing.mover
    target = Footprint(target.at, target.size)  # As near as the ground allows.
    if board.adjacent(Footprint(mover.at, mover.size), target):
        return []

    def arrives(at: Point) -> bool:
        place = Footprint(at, mover.size)
        return board.adjacent(place, target) and board.vacant(place, [target, *others])

    span = range(-mover.size, target.size + 1)
    ring = {board.clamp(target.at.shifted(dx, dy), mover.size) for dx in span for dy in span}
    by_distance = sorted(ring, key=lambda at: (crow_flies(at, mover.at), at))
    if (nearest := next(filter(arrives, by_distance), None)) is None:
        return []
    steps = board.route(mover, [nearest])
    if steps[-1:] != [nearest]:
        return _search(footing, target, arrives)
    is_easy = all(each.cost <= 1 and not each.shunned for each in footing.crossed(steps))
    return steps if is_easy else _search(footing, target, arrives) or steps


def _search(footing: Footing, target: Placed, arrives: Callable[[Point], bool]) -> list[Point]:
    """A*, which gives up once it has tried `MAX_SEARCH` places."""
    board, size = footing.board, footing.mover.size
    grid, start = board.grid, board.clamp(footing.mover.at, size)
    came_from: dict[Point, Point] = {}
    queue = [(0.0, 0.0, start, start)]
    while queue and len(came_from) < MAX_SEARCH:
        _, cost, here, previous = heapq.heappop(queue)
        if here in came_from:
            continue
        came_from[here] = previous
        if arrives(here):
            steps = []
            while here != start:
                steps.append(here)
                here = came_from[here]
            return steps[::-1]
        for there in board.around(Footprint(here, size)):
            if there not in came_from:
                ground = footing.under(there)
                step = grid.length([here, there]) * ground.cost * (SHUNNED if ground.shunned else 1)
                total = cost + step + STRAIGHTNESS * crow_flies(here, there)
                left = grid.steps_apart(Footprint(there, size), target)
                heapq.heappush(queue, (total + left, total, there, here))
    return []

"""The geometry of a scene that has a picture and no map: one line, with the action in its middle.

A place is a whole `x`. It holds any number of characters, each within reach of all the others, and
nobody elsewhere is. The party falls back to one end and everyone else to the other. Steps along
the line are as long as squares, so the games pay for them, and react to them, as on a map.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.engine.grids import Grid, Placed, Point, Sided, angle_between

FAR = 4
"""Steps from the middle to either end: one ordinary move in each game, and more than a free one."""
ROW = -1000
"""The line lies off every map, so a point says by itself which kind of scene it comes from."""


def place(x: float) -> Point:
    return Point(x, ROW)


NEAR = place(0)


def rear(who: Sided) -> Point:
    """Where they are when they are far off."""
    return place(-FAR if who.in_party else FAR)


def is_on_line(at: Point) -> bool:
    return at.y < ROW / 2


class Line(Grid):
    """Each place has two rows, so that a sidestep is a move that changes no distance."""

    def snap(self, at: Point, size: int) -> Point:
        return Point(math.floor(at.x + 0.5), ROW + (at.y >= ROW + 0.5))

    def steps_apart(self, a: Placed, b: Placed) -> int:
        """Two bodies in one place are neighbours. A bare point has no body to stand beside."""
        bodies = not (isinstance(a, Point) or isinstance(b, Point))
        return round(abs(a.at.x - b.at.x)) + bodies

    def length(self, points: Sequence[Point]) -> float:
        return sum(max(abs(a.x - b.x), abs(a.y - b.y)) for a, b in pairwise(points))

    def around(self, at: Point, size: int) -> Iterator[Point]:
        yield Point(at.x, ROW + (at.y == ROW))
        yield at.shifted(-1, 0)
        yield at.shifted(1, 0)

    def holds(self, at: Point, size: int, columns: int, rows: int) -> bool:
        return is_on_line(at) and abs(at.x) <= FAR

    def clamp(self, at: Point, size: int, columns: int, rows: int) -> Point:
        """Whatever was meant for a square of a map is near."""
        return self.snap(Point(min(max(at.x, -FAR), FAR), at.y), size) if is_on_line(at) else NEAR

    def away(self, thing: Sided, source: Placed, squares: int) -> Point:
        """From the same place, it is towards their own end. A pull stops at whoever pulls."""
        apart = thing.at.x - source.at.x
        return thing.at.shifted(
            math.copysign(1, apart or rear(thing).x) * max(squares, -abs(apart)), 0
        )

    def aside(self, viewer: Placed, facing: float, subject: Placed) -> float:
        """Nobody is behind anybody in the same place."""
        apart = subject.at.x - viewer.at.x
        return angle_between(facing, 0 if apart > 0 else 180) if apart else 0

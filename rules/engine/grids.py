"""The geometry of square, hex and gridless boards. Everything here is measured in squares."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Protocol

from msgspec import Meta, Struct

HEX_ROW = math.sqrt(3) / 2
SLACK = 1e-6

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Point(Struct, frozen=True, array_like=True, order=True):
    """The top left corner of a square, counted from the top left of the board."""

    x: Coordinate
    y: Coordinate

    @property
    def at(self) -> "Point":
        return self

    @property
    def size(self) -> int:
        return 1

    @property
    def height(self) -> float:
        return 0

    def shifted(self, dx: float, dy: float) -> "Point":
        return Point(self.x + dx, self.y + dy)


class Placed(Protocol):
    """Something that takes up room: a character, or a single square."""

    @property
    def at(self) -> Point: ...

    @property
    def size(self) -> int: ...

    @property
    def height(self) -> float:
        """Above the ground, in the game's unit."""


class Sided(Placed, Protocol):
    @property
    def in_party(self) -> bool: ...


class Footprint(Struct, frozen=True):
    """The room that a token would take up somewhere else."""

    at: Point
    size: int = 1
    height: float = 0


class GridKind(StrEnum):
    SQUARE = "square"
    HEX = "hex"
    """With a point at the top."""
    FLAT_HEX = "flat_hex"
    GRIDLESS = "gridless"

    @property
    def is_hex(self) -> bool:
        return self in (GridKind.HEX, GridKind.FLAT_HEX)


class Diagonals(StrEnum):
    """What a diagonal step costs on a square grid."""

    EQUAL = "equal"
    ALTERNATING = "alternating"
    EXACT = "exact"


def centre(thing: Placed) -> Point:
    return thing.at.shifted(thing.size / 2, thing.size / 2)


def bearing(start: Placed, end: Placed) -> float:
    """In degrees, clockwise from east."""
    here, there = centre(start), centre(end)
    return math.degrees(math.atan2(there.y - here.y, there.x - here.x))


def angle_between(one: float, other: float) -> float:
    return round(abs((one - other + 180) % 360 - 180), 6)


def crow_flies(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


class Grid(ABC):
    @abstractmethod
    def snap(self, at: Point, size: int) -> Point:
        """The nearest place where a token of this size can stand."""

    @abstractmethod
    def steps_apart(self, a: Placed, b: Placed) -> int:
        """1 for neighbours and 0 for things that overlap, whatever their sizes."""

    def gap(self, a: Placed, b: Placed) -> float:
        """The distance for ranges, from the nearest square of one to that of the other."""
        return self.steps_apart(a, b)

    def length(self, points: Sequence[Point]) -> float:
        return sum(self.gap(a, b) for a, b in pairwise(points))

    def line(self, start: Point, end: Point, size: int) -> list[Point]:
        """Single steps from the start, which is left out, to the end."""
        count = self.steps_apart(start, end) or int(start != end)
        dx, dy = end.x - start.x, end.y - start.y
        # The nudge keeps a line that runs along an edge on one side of it.
        return [
            self.snap(start.shifted(dx * n / count + 1e-6, dy * n / count + 2e-6), size)
            for n in range(1, count + 1)
        ]

    def around(self, at: Point, size: int) -> Iterator[Point]:
        """The places one step away."""
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)):
            yield self.snap(at.shifted(dx, dy), size)

    def outline(self, at: Point) -> list[Point]:
        """The corners of the one square or hex."""
        return [at.shifted(dx, dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]

    def holds(self, at: Point, size: int, columns: int, rows: int) -> bool:
        middle = centre(Footprint(at, size))
        return 0 < middle.x < columns and 0 < middle.y < rows

    def clamp(self, at: Point, size: int, columns: int, rows: int) -> Point:
        # Between two hexes at the right edge, the slack picks the one that is on the board.
        x = min(max(at.x, 0), max(columns - size - SLACK, 0))
        y = min(max(at.y, 0), max(rows - size, 0))
        return self.snap(Point(x, y), size)

    def away(self, thing: Sided, source: Placed, squares: int) -> Point:
        """So many squares straight back from the source, or with a negative number towards it."""
        here, there = centre(thing), centre(source)
        dx, dy = here.x - there.x, here.y - there.y
        if not (stride := self.stride(dx, dy)):
            dx, stride = 1, 1
        return thing.at.shifted(dx / stride * squares, dy / stride * squares)

    def stride(self, dx: float, dy: float) -> float:
        """How many steps cover this offset."""
        return math.hypot(dx, dy)

    def aside(self, viewer: Placed, facing: float, subject: Placed) -> float:
        """By how many degrees the subject is off the bearing that the viewer faces."""
        return angle_between(facing, bearing(viewer, subject))


class SquareGrid(Grid):
    def __init__(self, diagonals: Diagonals) -> None:
        self.diagonals = diagonals

    def snap(self, at: Point, size: int) -> Point:
        return Point(math.floor(at.x + 0.5), math.floor(at.y + 0.5))

    def steps_apart(self, a: Placed, b: Placed) -> int:
        return round(max(self._offsets(a, b)))

    def stride(self, dx: float, dy: float) -> float:
        return max(abs(dx), abs(dy))

    def gap(self, a: Placed, b: Placed) -> float:
        short, long = sorted(self._offsets(a, b))
        match self.diagonals:
            case Diagonals.EQUAL:
                return long
            case Diagonals.ALTERNATING:
                return long + short // 2
            case Diagonals.EXACT:
                return math.hypot(short, long)

    def length(self, points: Sequence[Point]) -> float:
        if self.diagonals is not Diagonals.ALTERNATING:
            return super().length(points)
        legs = [sorted(self._offsets(a, b)) for a, b in pairwise(points)]
        return sum(long for _, long in legs) + sum(short for short, _ in legs) // 2

    @staticmethod
    def _offsets(a: Placed, b: Placed) -> tuple[float, float]:
        """Between the centres, less what the two take up of that."""
        here, there, shift = a.at, b.at, (a.size - b.size) / 2
        dx, dy = abs(here.x - there.x + shift), abs(here.y - there.y + shift)
        bulk = (a.size + b.size) / 2 - 1
        return (dx - bulk if dx > bulk else 0), (dy - bulk if dy > bulk else 0)


class HexGrid(Grid):
    """Hexes one square apart, the first centred on the first square.

    Flat ones are pointed ones with x and y exchanged.
    """

    def __init__(self, *, flat: bool = False) -> None:
        self.flat = flat

    def snap(self, at: Point, size: int) -> Point:
        q, r = self._hex(Footprint(at, size))
        bulk = (size - 1) / 2
        return self._turned(Point(q + r / 2 - bulk, round(r * HEX_ROW - bulk, 4)))

    def steps_apart(self, a: Placed, b: Placed) -> int:
        (aq, ar), (bq, br) = self._hex(a), self._hex(b)
        apart = max(abs(aq - bq), abs(ar - br), abs(aq + ar - bq - br))
        return max(0, apart - a.size // 2 - b.size // 2)

    def around(self, at: Point, size: int) -> Iterator[Point]:
        for along, rows in ((1, 0), (-1, 0), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1)):
            step = self._turned(Point(along, rows * HEX_ROW))
            yield self.snap(at.shifted(step.x, step.y), size)

    def outline(self, at: Point) -> list[Point]:
        corners = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
        offsets = (self._turned(Point(x / 2, y * HEX_ROW / 3)) for x, y in corners)
        return [centre(at).shifted(each.x, each.y) for each in offsets]

    def clamp(self, at: Point, size: int, columns: int, rows: int) -> Point:
        if self.flat:
            return self._turned(HexGrid().clamp(self._turned(at), size, rows, columns))
        return super().clamp(at, size, columns, rows)

    def _turned(self, at: Point) -> Point:
        return Point(at.y, at.x) if self.flat else at

    def _hex(self, thing: Placed) -> tuple[int, int]:
        """Axial coordinates of the hex under the thing's centre."""
        middle = self._turned(centre(thing).shifted(-0.5, -0.5))
        row = math.floor(middle.y / HEX_ROW)
        return min(
            ((math.floor(middle.x - r / 2 + 0.5), r) for r in (row, row + 1)),
            key=lambda cell: crow_flies(middle, Point(cell[0] + cell[1] / 2, cell[1] * HEX_ROW)),
        )


class Gridless(Grid):
    def snap(self, at: Point, size: int) -> Point:
        return Point(math.floor(at.x * 100 + 0.5) / 100, math.floor(at.y * 100 + 0.5) / 100)

    def steps_apart(self, a: Placed, b: Placed) -> int:
        return math.floor(self.gap(a, b) + 0.5)

    def gap(self, a: Placed, b: Placed) -> float:
        return max(0, crow_flies(centre(a), centre(b)) - (a.size + b.size) / 2 + 1)


def grid_of(kind: GridKind, diagonals: Diagonals) -> Grid:
    match kind:
        case GridKind.SQUARE:
            return SquareGrid(diagonals)
        case GridKind.HEX | GridKind.FLAT_HEX:
            return HexGrid(flat=kind is GridKind.FLAT_HEX)
        case GridKind.GRIDLESS:
            return Gridless()

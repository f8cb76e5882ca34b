"""The board as the rules see it: distances, areas and paths, in the game's own unit."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.grids import (
    Diagonals,
    Footprint,
    Grid,
    GridKind,
    Placed,
    Point,
    centre,
    crow_flies,
    grid_of,
)

MAX_SIDE = 500
SLACK = 1e-6


class Scale(Struct, frozen=True):
    per_square: Annotated[float, Meta(title="Size of a square", gt=0, le=10_000)]
    unit: str
    diagonals: Annotated[Diagonals, Meta(title="Diagonal steps")] = Diagonals.EQUAL

    def show(self, distance: float) -> str:
        return f"{round(distance, 1):g} {self.unit}"


class Area(Struct, frozen=True):
    """Everything within a radius, in the game's unit, of one square."""

    at: Point
    radius: float


class Scene(Struct, kw_only=True):
    id: str
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=80)]
    columns: Annotated[int, Meta(title="Columns", ge=1, le=MAX_SIDE)] = 24
    rows: Annotated[int, Meta(title="Rows", ge=1, le=MAX_SIDE)] = 16
    kind: Annotated[GridKind, Meta(title="Grid")] = GridKind.SQUARE
    scale: Annotated[Scale, Meta(title="Scale")]

    @property
    def grid(self) -> Grid:
        return grid_of(self.kind, self.scale.diagonals)

    def distance(self, a: Placed, b: Placed) -> float:
        return self.grid.gap(a, b) * self.scale.per_square

    def adjacent(self, a: Placed, b: Placed) -> bool:
        return self.grid.steps_apart(a, b) <= 1

    def within(self, a: Placed, b: Placed, reach: float) -> bool:
        """Neighbours are within any reach, so `reach=0` means next to one another."""
        return self.adjacent(a, b) or self.distance(a, b) <= reach + SLACK

    def covers(self, area: Area, thing: Placed) -> bool:
        return self.distance(area.at, thing) <= area.radius + SLACK

    def holds(self, at: Point, size: int = 1) -> bool:
        middle = centre(Footprint(at, size))
        return 0 < middle.x < self.columns and 0 < middle.y < self.rows

    def clamp(self, at: Point, size: int = 1) -> Point:
        x = min(max(at.x, 0), max(self.columns - size, 0))
        y = min(max(at.y, 0), max(self.rows - size, 0))
        return self.grid.snap(Point(x, y), size)

    def vacant(self, place: Placed, others: Iterable[Placed]) -> bool:
        grid = self.grid
        return all(grid.steps_apart(place, other) for other in others)

    def route(self, mover: Placed, waypoints: Iterable[Point]) -> list[Point]:
        """The single steps of a move that goes straight from each waypoint to the next."""
        steps, here = [], mover.at
        for waypoint in waypoints:
            there = self.clamp(waypoint, mover.size)
            steps += self.grid.line(here, there, mover.size)
            here = there
        return steps

    def length(self, start: Point, steps: Sequence[Point]) -> float:
        return self.grid.length([start, *steps]) * self.scale.per_square

    def shorten(self, start: Point, steps: Sequence[Point], allowance: float) -> list[Point]:
        """As many of the steps as the allowance pays for."""
        count = 0
        while count < len(steps) and self.length(start, steps[: count + 1]) <= allowance + SLACK:
            count += 1
        return list(steps[:count])

    def outward(self, start: Point, size: int = 1) -> Iterator[Point]:
        """Every place on the board, nearest to the start first."""
        grid, first = self.grid, self.clamp(start, size)
        queue, seen = deque([first]), {first}
        while queue:
            here = queue.popleft()
            yield here
            for there in grid.around(here, size):
                if there not in seen and self.holds(there, size):
                    seen.add(there)
                    queue.append(there)

    def room_near(self, at: Point, size: int, others: Sequence[Placed]) -> Point:
        """The nearest vacant place, or the place itself on a board that is full."""
        vacant = (p for p in self.outward(at, size) if self.vacant(Footprint(p, size), others))
        return next(vacant, self.clamp(at, size))

    def approach(self, mover: Placed, target: Placed, others: Sequence[Placed]) -> list[Point]:
        """Steps to the nearest vacant place beside the target; none if there or if hemmed in."""
        if self.adjacent(mover, target):
            return []
        span = range(-mover.size, target.size + 1)
        ring = {self.clamp(target.at.shifted(dx, dy), mover.size) for dx in span for dy in span}
        beside = [
            at
            for at in sorted(ring)
            if self.adjacent(place := Footprint(at, mover.size), target)
            and self.vacant(place, [target, *others])
        ]
        nearest = min(beside, key=lambda at: crow_flies(at, mover.at), default=None)
        return self.route(mover, [nearest]) if nearest else []

    def pushed(self, thing: Placed, away_from: Placed, squares: int) -> Point:
        """Where something ends up when it is driven straight back."""
        here, source = centre(thing), centre(away_from)
        dx, dy = here.x - source.x, here.y - source.y
        stride = max(abs(dx), abs(dy)) if self.kind is GridKind.SQUARE else crow_flies(here, source)
        if not stride:
            dx, stride = 1, 1
        return self.clamp(
            thing.at.shifted(dx / stride * squares, dy / stride * squares), thing.size
        )

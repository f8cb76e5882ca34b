"""The board as the rules see it: distances, areas and paths, in the game's own unit."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2s
from itertools import repeat
from typing import Annotated, TypeVar

import shapely
from msgspec import Meta, Struct, field
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes, sight, terrain
from rules.engine.changes import digest
from rules.engine.effects.language import Effect
from rules.engine.grids import (
    SLACK,
    Diagonals,
    Footprint,
    Grid,
    GridKind,
    Placed,
    Point,
    Sided,
    centre,
    crow_flies,
    grid_of,
)
from rules.engine.items import Pile
from rules.engine.layers import Layers
from rules.engine.lights import Lighting
from rules.engine.line import Line
from rules.engine.marker import Marker
from rules.engine.scale import MAX_DISTANCE, LongUnit, Scale
from rules.engine.scenery import ARMS_LENGTH, Backdrop, Door, Fog, Patch, Plan
from rules.engine.shapes import Shape
from rules.engine.statuses import Until
from rules.engine.things import Trap

P = TypeVar("P", bound=Placed)

MAX_SIDE = 500
MAX_DOORS = 2000
UNTOLD_NAME = "Somewhere new"


class Area(Struct, frozen=True):
    """Everything within a radius, in the game's unit, of one square."""

    at: Point
    radius: float


class Zone(Struct, frozen=True, kw_only=True):
    """Something lasting on the board, such as a barricade or a trap. See `zones.py`."""

    id: str
    key: str
    area: Area | None
    """Without one it covers the whole scene."""
    label: str = ""
    """In place of that of the condition with its key."""
    level: int = 0
    source: str | None = None
    subject: str = ""
    note: str = ""
    until: Until | None = None
    secret: bool = False
    crossing: tuple[Effect, ...] = ()
    """What happens to whoever is about to walk in or out."""
    each_turn: tuple[Effect, ...] = ()
    """What happens to whoever starts a turn in it."""
    trap: Trap | None = None
    """With one it is the GM's, and stops whoever enters. See `traps.py`."""


class MapAside(Struct, frozen=True, kw_only=True):
    """What a map gets back when it stops being shown as a picture."""

    scale: Scale
    fog: Fog = Fog.OFF
    doors: dict[str, Door] = {}
    floor: tuple[Patch, ...] = ()
    unseen: tuple[str, ...] = ()
    """The characters, piles, zones and pins that were under the fog, and are hidden meanwhile."""


TrackKey = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,32}\Z")]


class Scene(Struct, kw_only=True):
    id: str
    name: Annotated[str, Meta(title="Name", min_length=1, max_length=80)]
    name_told: Annotated[bool, Meta(title="Tell the players its name")] = True
    columns: Annotated[int, Meta(title="Columns", ge=1, le=MAX_SIDE)] = 24
    rows: Annotated[int, Meta(title="Rows", ge=1, le=MAX_SIDE)] = 16
    kind: Annotated[GridKind, Meta(title="Grid")] = GridKind.SQUARE
    scale: Annotated[Scale, Meta(title="Scale")]
    lines: Annotated[bool, Meta(title="Draw the grid")] = True
    fog: Annotated[Fog, Meta(title="Fog")] = Fog.OFF
    lighting: Annotated[Lighting, Meta(title="Light")] = Lighting.BRIGHT
    sight_range: Annotated[float, Meta(title="Range of sight", ge=0, le=MAX_DISTANCE)] = 0
    """In the game's unit. 0 is no limit."""
    exploration: int = 0
    """Explored ground is remembered under this number, so an undo of the number brings it back."""
    entrance: Point | None = None
    """The square to which the GM last brought the party."""
    marker: Marker | None = None
    doors: dict[str, Door] = {}
    zones: tuple[Zone, ...] = ()
    piles: list[Pile] = []
    backdrop: Backdrop | None = None
    track: TrackKey = ""
    """What it loops. The rules never read it."""
    floor: tuple[Patch, ...] = ()
    layers: Layers = field(default_factory=Layers)
    is_picture: bool = False
    """It has no map: the picture is only looked at, and everything is placed on a `Line`."""
    map_aside: MapAside | None = None
    other_places: dict[str, Point] = {}
    """Where each character, pile and zone was when the scene was last of the other kind."""

    @property
    def public_name(self) -> str:
        """What players and spectators read."""
        return self.name if self.name_told else UNTOLD_NAME

    @property
    def is_dark(self) -> bool:
        """Whether the dark hides its map. On a picture scene it bears only on the rules."""
        return self.lighting is Lighting.DARK and not self.is_picture

    @property
    def hides_ground(self) -> bool:
        return self.fog is not Fog.OFF or self.is_dark

    @property
    def is_overland(self) -> bool:
        """Whether it is a map that is measured in miles or kilometres."""
        return self.scale.long_unit is not LongUnit.NONE and not self.is_picture

    @property
    def walls(self) -> Shape:
        return "" if self.is_picture else self.layers.wall_shape

    @property
    def revealed(self) -> Shape:
        """The ground from which the GM has lifted the fog."""
        return self.layers.revealed

    def lay_out(self, plan: Plan) -> None:
        self.floor = tuple(plan.floor)
        self.layers = self.layers.with_walls(shapes.polylines(plan.walls))
        self.doors = {self.key_for(door): door for door in plan.doors}
        for kind, cells in plan.terrain.items():
            snapped = {self.clamp(at) for at in cells}
            self.paint(digest(kind)[:12], kind, terrain.ground_of(self.grid, snapped))

    def paint(self, key: str, kind: str, region: BaseGeometry) -> None:
        """Lay ground over whatever was there or, without a kind, rub that out."""
        painted = terrain.without(self.layers.terrain, region)
        if kind and (shape := shapes.region(region)):
            painted[key] = terrain.Painted(kind, shape)
        self.layers = replace(self.layers, terrain=painted)

    def terrain_at(self, square: Point) -> str:
        """The kind of ground that is painted there, if any."""
        x, y = square.x + 0.5 + sight.NUDGE.x, square.y + 0.5 + sight.NUDGE.y
        regions = self.layers.regions
        return next((k for k in regions if shapely.intersects(regions[k], shapely.Point(x, y))), "")

    def key_for(self, door: Door) -> str:
        """Not a running number, which would count the doors that the players have not found."""
        return blake2s(f"{door.start}{door.end}".encode(), digest_size=5).hexdigest()

    @property
    def barriers(self) -> sight.Barriers:
        """What stops sight and light."""
        return self._walls_and(door for door in self.doors.values() if door.blocks_sight)

    @property
    def obstacles(self) -> sight.Barriers:
        """What stops a step, a blow or a shot. Unlike `barriers`, it has shut windows."""
        return self._walls_and(door for door in self.doors.values() if not door.open)

    def _walls_and(self, doors: Iterable[Door]) -> sight.Barriers:
        ends = tuple((door.start, door.end) for door in doors)
        return sight.barriers(self.walls, ends, self.columns, self.rows)

    def clear(self, a: Placed, b: Placed) -> bool:
        """Whether no wall, shut door or shut window comes between their centres."""
        return not (self.walls or self.doors) or sight.clear(self.obstacles, centre(a), centre(b))

    def in_sight(self, a: Placed, b: Placed) -> bool:
        """Whether no wall or shut door comes between their centres. A look passes a window."""
        return not (self.walls or self.doors) or sight.clear(self.barriers, centre(a), centre(b))

    def passable(self, mover: Placed, step: Point) -> bool:
        """Whether the line is clear, and the way wide enough for the mover."""
        if not (self.walls or self.doors):
            return True
        among, start, end = self.obstacles, centre(mover), centre(Footprint(step, mover.size))
        return sight.clear(among, start, end) and sight.fits(among, start, end, mover.size)

    def at_hand(self, door: Door, thing: Placed) -> bool:
        return door.gap_to(thing) <= ARMS_LENGTH and self.clear(thing, door.nearest_to(thing))

    def shows(self, thing: Placed, party: Iterable[Placed]) -> bool:
        """Whether the fog is off the middle of any of the thing's squares."""
        if self.fog is Fog.OFF or sight.revealed(self.revealed, thing.at, thing.size):
            return True
        barriers = self.barriers
        return self.fog is Fog.SIGHT and any(
            sight.sees(barriers, centre(each), self.horizon, thing.at, thing.size) for each in party
        )

    @property
    def shown_square(self) -> float:
        return self.scale.to_shown(self.scale.per_square)

    @property
    def shown_sight(self) -> float:
        return self.scale.to_shown(self.sight_range)

    @property
    def horizon(self) -> float:
        """In squares. However dark it is, neighbours can be seen."""
        return self.sight_range and max(self.sight_range / self.scale.per_square, 1) + 0.5

    @property
    def grid(self) -> Grid:
        return Line() if self.is_picture else grid_of(self.kind, self.scale.diagonals)

    def distance(self, a: Placed, b: Placed) -> float:
        across = self.grid.gap(a, b) * self.scale.per_square
        if a.height == b.height:
            return across
        exact = self.kind is GridKind.GRIDLESS or self.scale.diagonals is Diagonals.EXACT
        return math.hypot(across, self._rise(a, b)) if exact else max(across, self._rise(a, b))

    def how_far(self, a: Placed, b: Placed) -> str:
        beside = self.is_picture and self.adjacent(a, b)
        return "in reach" if beside else self.scale.show(self.distance(a, b))

    def _rise(self, a: Placed, b: Placed) -> float:
        """From the top square of the lower one to the other. A token is as tall as it is wide."""
        lower, upper = (a, b) if a.height <= b.height else (b, a)
        return max(upper.height - lower.height - (lower.size - 1) * self.scale.per_square, 0)

    def _neighbours(self, a: Placed, b: Placed) -> bool:
        level = a.height == b.height or self._rise(a, b) <= self.scale.per_square + SLACK
        return level and self.grid.steps_apart(a, b) <= 1

    def adjacent(self, a: Placed, b: Placed) -> bool:
        return self._neighbours(a, b) and self.clear(a, b)

    def within(self, a: Placed, b: Placed, reach: float) -> bool:
        """Neighbours are within any reach, so `reach=0` means next to one another."""
        return self.near(a, b, reach) and self.clear(a, b)

    def near(self, a: Placed, b: Placed, reach: float) -> bool:
        """Whether they are neighbours or within the reach, walls or no walls."""
        return self._neighbours(a, b) or self.distance(a, b) <= reach + SLACK

    def spans(self, area: Area, thing: Placed) -> bool:
        """Whether the thing is within the area's radius, walls or no walls."""
        return self.distance(area.at, thing) <= area.radius + SLACK

    def covers(self, area: Area, thing: Placed) -> bool:
        return self.spans(area, thing) and self.clear(area.at, thing)

    def holds(self, at: Point, size: int = 1) -> bool:
        return self.grid.holds(at, size, self.columns, self.rows)

    def clamp(self, at: Point, size: int = 1) -> Point:
        return self.grid.clamp(at, size, self.columns, self.rows)

    def point_on_board(self, x: float, y: float) -> Point:
        """The nearest exact place within the edges, where a pin or a light can be reached."""
        x, y = min(max(x, 0), self.columns), min(max(y, 0), self.rows)
        return Point(round(float(x), 2), round(float(y), 2))

    def settle(self, thing: Placed) -> Point:
        """The nearest place on the grid that is on the thing's own side of every wall.

        In a nook that holds the middle of no square, it stays where it is, off the grid.
        """
        size, nearest = thing.size, self.clamp(thing.at, thing.size)
        if nearest == thing.at or not self.holds(thing.at, size):
            return nearest
        ring = self.grid.around(nearest, size)
        near = {self.clamp(far, size) for at in ring for far in self.grid.around(at, size)}
        places = (Footprint(at, size) for at in near)
        return min(
            (
                place.at
                for place in places
                if self.clear(thing, place) and not sight.touches(self.obstacles, centre(place))
            ),
            key=lambda at: (crow_flies(at, thing.at), at),
            default=thing.at,
        )

    def vacant(self, place: Placed, others: Iterable[Placed]) -> bool:
        return next(self.overlapping(place, others), None) is None

    def overlapping(self, place: Placed, others: Iterable[P]) -> Iterator[P]:
        grid, x, y, span = self.grid, place.at.x, place.at.y, place.size + 1
        # Two subtractions rule out most of a crowd, and cost far less than the grid's measure.
        return (
            each
            for each in others
            if abs(each.at.x - x) < span + each.size and abs(each.at.y - y) < span + each.size
            if not grid.steps_apart(place, each)
        )

    def route(self, mover: Placed, waypoints: Iterable[Point]) -> list[Point]:
        """The steps along the waypoints, as far as they can be walked."""
        return self.up_to_a_wall(mover, self.course(mover, waypoints))

    def up_to_a_wall(self, mover: Placed, steps: Sequence[Point]) -> list[Point]:
        here = mover
        for count, step in enumerate(steps):
            if not self.passable(here, step):
                return list(steps[:count])
            here = Footprint(step, mover.size)
        return list(steps)

    def course(self, mover: Placed, waypoints: Iterable[Point]) -> list[Point]:
        """The single steps that go straight from each waypoint to the next, walls or no walls."""
        steps, here = [], mover.at
        for waypoint in waypoints:
            there = self.clamp(waypoint, mover.size)
            steps += self.grid.line(here, there, mover.size)
            here = there
        return steps

    def length(self, start: Point, steps: Sequence[Point]) -> float:
        return self.grid.length([start, *steps]) * self.scale.per_square

    def outward(self, start: Point, size: int = 1) -> Iterator[Point]:
        """Every place that can be walked to, nearest to the start first."""
        first = self.clamp(start, size)
        queue, seen = deque([first]), {first}
        while queue:
            yield (here := queue.popleft())
            for there in self.around(Footprint(here, size)):
                if there not in seen:
                    seen.add(there)
                    queue.append(there)

    def around(self, thing: Placed) -> Iterator[Point]:
        """The places that one step leads to."""
        for at in self.grid.around(thing.at, thing.size):
            if self.holds(at, thing.size) and self.passable(thing, at):
                yield at

    def room_near(self, at: Point, size: int, others: Sequence[Placed]) -> Point:
        """The nearest vacant place, or the place itself on a board that is full."""
        return next(self.rooms_near(at, size, others))

    def rooms_near(self, at: Point, size: int, others: Sequence[Placed]) -> Iterator[Point]:
        """The same again and again, as `others` grows, without searching from the start."""
        taken = {each.at for each in others if each.size == size and not self.is_picture}
        for place in self.outward(at, size):
            while place not in taken and self.vacant(Footprint(place, size), others):
                yield place
        yield from repeat(self.clamp(at, size))

    def pushed(self, thing: Sided, away_from: Placed, squares: int) -> Point:
        """Where something ends up when it is driven straight back, until a wall stops it."""
        aim = self.grid.away(thing, away_from, squares)
        return [thing.at, *self.route(thing, [aim])][-1]

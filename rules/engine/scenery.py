"""What stands and lies on a scene. Points here are exact places, not the corners of squares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

import shapely
from msgspec import Meta, Struct

from rules.engine import shapes
from rules.engine.grids import Placed, Point, centre
from rules.engine.shapes import Pairs, Shape

ARMS_LENGTH = 1.1
"""How far from a token's edge, in squares, a door can be worked."""


class Fog(StrEnum):
    OFF = "off"
    BY_HAND = "by_hand"
    """Players see what the GM has revealed."""
    SIGHT = "sight"
    """Players see what the GM has revealed, and whatever is in the party's line of sight."""


class Door(Struct, frozen=True, omit_defaults=True):
    start: Point
    end: Point
    open: bool = False
    locked: bool = False
    secret: bool = False
    window: bool = False

    @property
    def middle(self) -> Point:
        return Point((self.start.x + self.end.x) / 2, (self.start.y + self.end.y) / 2)

    @property
    def line(self) -> shapely.LineString:
        return shapely.LineString([(self.start.x, self.start.y), (self.end.x, self.end.y)])

    @property
    def disguised(self) -> bool:
        """To the players it is so much wall."""
        return self.secret and not self.open

    @property
    def blocks_sight(self) -> bool:
        return self.disguised or not (self.open or self.window)

    @property
    def noun(self) -> str:
        return "window" if self.window else "door"

    def gap_to(self, thing: Placed) -> float:
        """In squares, from the thing's edge."""
        middle = centre(thing)
        return self.line.distance(shapely.Point(middle.x, middle.y)) - thing.size / 2

    def nearest_to(self, thing: Placed) -> Point:
        """The square centred where the thing would take hold of it: just on its own side."""
        middle = centre(thing)
        here = shapely.Point(middle.x, middle.y)
        along = min(max(self.line.project(here, normalized=True), 0.2), 0.8)
        grip = self.line.interpolate(along, normalized=True)
        return Point(grip.x * 0.9 + here.x * 0.1 - 0.5, grip.y * 0.9 + here.y * 0.1 - 0.5)


class Backdrop(Struct, frozen=True, kw_only=True):
    """A picture, and where it lies on the grid."""

    picture: Annotated[str, Meta(pattern=r"\A[0-9a-z]{1,32}\Z")]
    """The picture's key, which becomes part of a path in storage."""
    width: int
    height: int
    """In pixels. The rest are in squares."""
    left: float = 0
    top: float = 0
    columns: float
    rows: float


class Ground(StrEnum):
    GRASS = "grass"
    EARTH = "earth"
    REEDS = "reeds"
    WATER = "water"
    STONE = "stone"
    PLANKS = "planks"
    RAILS = "rails"
    TREES = "trees"


class Patch(Struct, frozen=True):
    """Floor that a screen draws for itself, where there is no picture. The rules ignore it."""

    ground: Ground
    shape: Shape


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The map of a sample."""

    floor: Sequence[Patch] = ()
    """From the bottom up."""
    walls: Sequence[Pairs] = ()
    doors: Sequence[Door] = ()
    terrain: Mapping[str, Sequence[Point]] = field(default_factory=dict)
    """The cells of each kind of painted ground."""


def slab(ground: Ground, left: float, top: float, right: float, bottom: float) -> Patch:
    return Patch(ground, shapes.write(shapely.box(left, top, right, bottom)))


def ribbon(ground: Ground, width: float, *course: tuple[float, float]) -> Patch:
    """A road or a river with rounded bends, or from one point a round patch."""
    line = shapely.LineString(course) if len(course) > 1 else shapely.Point(course[0])
    rounded = line.buffer(width / 2 + 3, quad_segs=6).buffer(-3, quad_segs=6)
    return Patch(ground, shapes.write(rounded))

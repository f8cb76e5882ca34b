"""Lights, and the ground that each one reaches. Everything here is measured in squares."""

from functools import lru_cache
from typing import Annotated

import numpy as np
import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from rules.engine import shapes, sight
from rules.engine.grids import Coordinate, Point
from rules.engine.labels import Labelled
from rules.engine.layout import Folded, titled

MAX_LIGHTS = 1000
MIN_RADIUS, MAX_RADIUS = 0.5, 100
FLAME = "#ffa347"
BRIGHT_SHARE = 2 / 3
"""How much of a light's radius is bright. The rest is dim."""
INSET = 0.003
"""Light stops this far short of a wall, so that none of it shows from the other side."""

Radius = Annotated[float, Meta(ge=MIN_RADIUS, le=MAX_RADIUS)]
Tint = Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
Shines = Annotated[int, titled("Gives light, in squares", None, 0, MAX_RADIUS), Folded()]
DarkSight = Annotated[int, titled("Sees in the dark, in squares", None, 0, MAX_RADIUS), Folded()]


class Lighting(Labelled):
    BRIGHT = "bright", "Bright"
    DIM = "dim", "Dim"
    DARK = "dark", "Dark"


class Light(Struct, frozen=True, kw_only=True, cache_hash=True):
    x: Coordinate
    y: Coordinate
    radius: Radius
    colour: Tint = FLAME
    on: bool = True
    baked: bool = False
    """The scene's picture already shows its glow, so a screen adds none."""

    @property
    def middle(self) -> Point:
        return Point(self.x, self.y)

    def carried(self, zoom: float, dx: float, dy: float) -> "Light":
        """Over the same part of a picture whose grid has changed."""
        x, y = round(self.x * zoom + dx, 2), round(self.y * zoom + dy, 2)
        return replace(self, x=x, y=y, radius=within_limits(self.radius * zoom))


def within_limits(radius: float) -> float:
    return round(float(min(max(radius, MIN_RADIUS), MAX_RADIUS)), 2)


Lights = frozenset[Light]


@lru_cache(maxsize=4 * MAX_LIGHTS)
def reach(among: sight.Barriers, light: Light) -> BaseGeometry:
    """It stops at the edge of the board, where it could otherwise go round the end of a wall."""
    ground = sight.view(among, light.middle, light.radius)
    return (ground & shapely.box(0, 0, among.columns, among.rows)).buffer(
        -INSET, join_style="bevel"
    )


@lru_cache(maxsize=64)
def lit_ground(among: sight.Barriers, lights: Lights, margin: float) -> BaseGeometry:
    lit = shapely.union_all([reach(among, each) for each in in_order(lights)])
    return lit.buffer(margin, join_style="bevel")


@lru_cache(maxsize=20_000)
def level(among: sight.Barriers, lights: Lights, at: Point, size: int) -> Lighting:
    """The best that these lights make of the middle of any of the squares."""
    middles, best = sight.middles(at, size), Lighting.DARK
    for light in _near(lights, middles):
        if not (lit := middles & reach(among, light)).is_empty:
            if lit.distance(shapely.Point(light.x, light.y)) <= light.radius * BRIGHT_SHARE:
                return Lighting.BRIGHT
            best = Lighting.DIM
    return best


@lru_cache(maxsize=1024)
def falling_on(
    among: sight.Barriers, lights: Lights, ground: BaseGeometry
) -> dict[Light, BaseGeometry]:
    """The part of the ground that each lights, for those that light any."""
    near = _near(lights, ground)
    pieces = shapely.intersection(ground, [reach(among, each) for each in near])
    areas = shapely.area(pieces) > 10**-shapes.DECIMALS
    return {
        light: shapes.polygons(piece)
        for light, piece, is_lit in zip(near, pieces, areas, strict=True)
        if is_lit
    }


@lru_cache(maxsize=256)
def in_order(lights: Lights) -> list[Light]:
    """By place, so that no result depends on the order of a set."""
    return sorted(lights, key=lambda each: (each.x, each.y, each.radius, each.colour, each.baked))


def _near(lights: Lights, ground: BaseGeometry) -> list[Light]:
    """Those that would reach it but for walls. No shadow is worked out for the others."""
    if not lights:
        return []
    ordered, places = in_order(lights), _places(lights)
    return [ordered[n] for n in np.flatnonzero(shapely.distance(ground, places[0]) <= places[1])]


@lru_cache(maxsize=256)
def _places(lights: Lights) -> tuple[list[shapely.Point], list[float]]:
    ordered = in_order(lights)
    return [shapely.Point(each.x, each.y) for each in ordered], [each.radius for each in ordered]

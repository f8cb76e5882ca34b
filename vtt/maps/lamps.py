"""The lights of a Universal VTT file."""

import re
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.errors import Refused
from rules.engine.lights import FLAME, MAX_LIGHTS, Light, Lighting, within_limits

COLOUR = re.compile(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})")
"""Any alpha comes first."""
DIM_BELOW, DARK_BELOW = 0.6, 0.25
"""Shares of full brightness."""

Number = Annotated[float, Meta(ge=-1e5, le=1e5)]


class Pair(Struct):
    x: Number
    y: Number


class Lamp(Struct):
    position: Pair
    range: Number | None = None
    intensity: Number | None = None
    color: str | None = None


class Environment(Struct):
    baked_lighting: bool | None = None
    ambient_light: str | None = None

    @property
    def lighting(self) -> Lighting:
        """A picture with baked lighting is as dark already as it is meant to be."""
        if self.baked_lighting:
            return Lighting.BRIGHT
        share = max(bytes.fromhex(_colour(self.ambient_light, "#ffffff")[1:])) / 255
        if share < DARK_BELOW:
            return Lighting.DARK
        return Lighting.DIM if share < DIM_BELOW else Lighting.BRIGHT


def _colour(text: str | None, otherwise: str) -> str:
    found = COLOUR.fullmatch((text or "").strip().lower())
    return f"#{found[1]}" if found else otherwise


def lights_of(
    lamps: Iterable[Lamp],
    environment: Environment,
    origin: tuple[float, float],
    size: tuple[float, float],
) -> tuple[Light, ...]:
    """Those on the map. A cropped export keeps the lights of the whole level."""
    lights = (
        Light(
            x=round(lamp.position.x - origin[0], 2),
            y=round(lamp.position.y - origin[1], 2),
            radius=within_limits(lamp.range or 0),
            colour=_colour(lamp.color, FLAME),
            on=lamp.intensity != 0,
            baked=bool(environment.baked_lighting),
        )
        for lamp in lamps
    )
    kept = tuple(each for each in lights if 0 <= each.x <= size[0] and 0 <= each.y <= size[1])
    if len(kept) > MAX_LIGHTS:
        raise Refused(
            f"The map has {len(kept):,} lights, and a scene holds at most {MAX_LIGHTS:,}."
        )
    return kept

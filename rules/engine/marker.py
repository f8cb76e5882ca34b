"""Where the party is on a region map, and where it means to go. See `journeys.py`."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.grids import Point

MAX_HEXES = 300
"""The longest route, and the longest trail that is kept."""

Hexes = Annotated[tuple[Point, ...], Meta(max_length=MAX_HEXES)]


class Marker(Struct, kw_only=True):
    at: Point
    route: Hexes = ()
    """Each hex that is still to be entered."""
    trail: Hexes = ()
    """Those that it has left, the latest last."""
    progress: Annotated[float, Meta(ge=0)] = 0
    """What has been spent so far on entering the next hex, in the game's own measure."""
    gathered: bool = False
    """Whether it stands for the party's tokens, which in a fight it does not."""

"""A scene's map or picture, and what stands on it."""

from msgspec import Struct

from rules.engine.board import Area
from rules.engine.cues import Kind
from rules.engine.grids import Point


class JourneySeen(Struct, frozen=True, kw_only=True):
    """The party's marker on a region map."""

    at: Point
    route: tuple[Point, ...]
    trail: tuple[Point, ...]
    summary: str
    """The route's length, and its time as far as the party can know."""


class SceneSeen(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    columns: int
    rows: int
    kind: str
    per_square: float
    unit: str
    diagonals: str
    lines: bool
    fog: str
    horizon: float
    """How many squares away the party can see, or 0 for any number."""
    explored: str
    """The key under which `vtt.maps.art` serves the map as the players there know it."""
    map_version: str
    """For the GM, a digest that changes whenever the whole map does."""
    is_picture: bool = False
    long_unit: str = ""
    """Miles or kilometres, on a map whose distances are read in those."""
    per_long_unit: float = 1
    journey: JourneySeen | None = None
    lighting: str = "bright"


class GlowSeen(Struct, frozen=True, array_like=True):
    """A light that is in view."""

    x: float
    y: float
    radius: float
    colour: str
    baked: bool


class SpillSeen(Struct, frozen=True, array_like=True):
    """Ground in view that is lit from somewhere that is not."""

    rings: tuple[tuple[tuple[float, float], ...], ...]
    colour: str
    baked: bool


class LightSeen(Struct, frozen=True, kw_only=True):
    glows: tuple[GlowSeen, ...] = ()
    spills: tuple[SpillSeen, ...] = ()
    senses: tuple[tuple[float, float, float], ...] = ()
    """The middle of each of the party, and how far from it they need no light."""


class ZoneSeen(Struct, frozen=True, kw_only=True):
    id: str
    label: str
    place: str
    detail: str
    summary: str
    area: Area | None
    """None for one that covers the whole scene."""
    secret: bool
    """To the GM, whether the players do not know of it."""


class ThingSeen(Struct, frozen=True, kw_only=True):
    """A prop, a label, stairs or a trap, by its middle. It says nothing of where stairs lead."""

    id: str
    kind: str
    name: str
    icon: str = ""
    x: float
    y: float
    width: float = 1
    height: float = 1
    turn: int = 0
    colour: str = ""
    state: str = ""
    secret: bool


class PileSeen(Struct, frozen=True, kw_only=True):
    """A pile or a chest from afar, which says nothing of what is in it."""

    id: str
    name: str
    x: float
    y: float
    chest: bool
    secret: bool
    """To the GM, whether the players do not know of it."""


class TokenSeen(Struct, frozen=True, kw_only=True):
    name: str
    initials: str
    side: str
    colour: str
    x: float
    y: float
    size: int
    portrait: str
    health: float
    """From 0 to 1. For a foe whose sheet is closed it says no more than the word."""
    health_word: str
    marks: tuple[str, ...]
    down: bool
    acting: bool
    hidden: bool
    readied: bool
    watching: Area | None
    watching_door: str | None
    height: float = 0
    icon: str = ""
    mark_icons: tuple[str, ...] = ()
    """One for each of `marks`, though history from 0.1.0 has none."""
    zones: tuple[Area, ...] = ()
    """Only history from 0.1.0 has any. Zones now belong to the scene."""


class PlaceSeen(Struct, frozen=True, kw_only=True):
    """One place on a picture scene. All who are in it are within reach of one another."""

    number: int
    title: str
    distance: str
    """From the near place, which itself has none."""
    sides: tuple[tuple[tuple[str, TokenSeen], ...], ...]
    """For each side that has anyone there, their ids and tokens."""
    piles: tuple[PileSeen, ...]
    zones: tuple[ZoneSeen, ...]
    empty: bool


class CastSeen(Struct, frozen=True, kw_only=True):
    places: tuple[PlaceSeen, ...]
    has_picture: bool
    crowded: bool


class CueSeen(Struct, frozen=True, kw_only=True):
    """Something for the board to act out, once. No snapshot has any."""

    scene: str
    kind: Kind
    on: str
    by: str | None
    amount: int

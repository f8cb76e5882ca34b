"""What each scene keeps: its mode, its land, what is declared there, and its fight."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.grids import Point
from rules.engine.inputs import Entries
from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.games.world_saga.terms import Mode, Span
from rules.games.world_saga.world import MAX_COUNT, Project

MAX_CAMP = 9


class Vein(StrEnum):
    NONE = "none"
    IRON = "iron"
    COPPER = "copper"
    SILVER = "silver"


class Land(Struct, kw_only=True):
    road: Annotated[bool, Meta(title="On a road or known path")] = False
    water: Annotated[bool, Meta(title="Beside a river or lake")] = False
    foul_weather: Annotated[bool, Meta(title="Foul weather")] = False
    plenty: Annotated[
        int,
        Meta(title="Terrain and season", description="On finding food and water.", ge=-9, le=9),
    ] = 0
    vein: Annotated[Vein, Meta(title="Exposed ore vein")] = Vein.NONE
    spring: bool = False
    """A source that Find Water turned up, until the party moves on."""


class Camp(Struct, kw_only=True):
    pitched: Annotated[bool, Meta(title="In camp")] = False
    comfort: Annotated[int, Meta(title="Modifier to Rest", ge=-MAX_CAMP, le=MAX_CAMP)] = 0
    danger: Annotated[int, Meta(title="Modifier to Camp Encounters", ge=-MAX_CAMP, le=MAX_CAMP)] = 0
    smoker: Annotated[bool, Meta(title="Smoker")] = False
    tanning_rack: Annotated[bool, Meta(title="Tanning Rack")] = False


class Leg(Struct, kw_only=True):
    """What the Period's travel actions add up to."""

    moving: bool = False
    guided: bool = False
    halted: bool = False
    astray: bool = False
    hexes_lost: int = 0
    wild: bool = False
    """Whether the route leaves the road."""


class Journey(Struct, kw_only=True):
    hexes: Annotated[int, Meta(title="Hexes travelled", ge=0, le=MAX_COUNT)] = 0
    goal: Annotated[int, Meta(title="Hexes to the goal, in all", ge=0, le=MAX_COUNT)] = 0
    off_course: Annotated[
        int,
        Meta(title="Hexes off course", description="They are travelled first.", ge=0, le=MAX_COUNT),
    ] = 0
    tracking: Annotated[
        int, Meta(title="Tracking Distance", description="0 for no chase.", ge=0, le=MAX_COUNT)
    ] = 0
    trail_lost: Annotated[bool, Meta(title="The trail is lost")] = False
    pursuers: Annotated[int, Meta(title="Pursuers' Reflexes", ge=1, le=20)] = 10
    leg: Leg = field(default_factory=Leg)

    @property
    def at_goal(self) -> bool:
        return 0 < self.goal <= self.hexes and not self.off_course


class Amenity(Labelled):
    """Each key but the first names a field of the camp."""

    NONE = "none", "None"
    SMOKER = "smoker", "Smoker"
    TANNING_RACK = "tanning_rack", "Tanning Rack"


AMENITIES = (Amenity.SMOKER, Amenity.TANNING_RACK)


class Building(Project):
    amenity: Annotated[Amenity, Meta(title="Gives the camp")] = Amenity.NONE


class Declaration(Row):
    """An action that waits for the GM to move time on."""

    character: str
    action: str
    entries: Entries
    span: Span
    slot: str
    """A new declaration replaces the character's last one in the same slot."""
    words: str
    joined: list[str] = []
    """The ids of those whose time it takes as well."""

    @property
    def participants(self) -> list[str]:
        return [self.character, *self.joined]


class Turn(Struct, kw_only=True):
    """What the active character has done so far."""

    taken: list[str] = []
    spent: int = 0
    """Of a turn's two actions, of which only one may be other than a Move."""
    acted: bool = False
    striding: bool = False
    tumbling: bool = False
    trail: list[Point] = []
    """The Stride or Tumble so far, as one line from the origin, so that diagonals keep count."""
    toll: float = 0
    """Squares of it lost in other ways, less those left over from the move before."""
    moved: int = 0
    """The steps of all this turn's moves."""
    clear_of: list[str] = []
    """The foes who no longer hold them Engaged."""
    over: bool = False


class Local(Struct, kw_only=True):
    mode: Mode = Mode.EXPLORATION
    land: Annotated[Land, Meta(title="The land")] = field(default_factory=Land)
    journey: Annotated[Journey, Meta(title="The journey")] = field(default_factory=Journey)
    camp: Annotated[Camp, Meta(title="The camp")] = field(default_factory=Camp)
    buildings: Annotated[list[Building], Meta(title="Building projects")] = []
    declarations: list[Declaration] = []
    imperilled: list[str] = []
    """The ids of those who have rolled for their perils this round."""
    turn: Turn = field(default_factory=Turn)

"""What each scene keeps: the surroundings, which the GM sets."""

from typing import Annotated, Self

from msgspec import Meta, Struct, field

from rules.engine.events import Modifier
from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.rows import Row
from rules.engine.state import Side
from rules.games.action_points.bounds import amount, measure, modifier, named


class Rated(Labelled):
    """Each member is declared with its modifier too."""

    modifier: Modifier

    def __new__(cls, key: str, label: str = "", modifier: int = 0) -> Self:
        member = str.__new__(cls, key)
        member._value_, member.label, member.modifier = key, label, Modifier(label, modifier)
        return member


class Terrain(Rated):
    SOLID_ROCK = "solid_rock", "Flat ground or solid rock", 0
    WET_ROCK = "wet_rock", "Wet, slimy rock", -12
    FINE_GRAVEL = "fine_gravel", "Fine gravel", -20
    COARSE_GRAVEL = "coarse_gravel", "Coarse gravel", -15
    SMALL_ROCKS = "small_rocks", "Small rocks", -10
    LARGE_ROCKS = "large_rocks", "Large rocks", -5
    TALL_GRASS = "tall_grass", "Tall grass", -12
    UNDERGROWTH = "undergrowth", "Forest undergrowth", -12
    WAIST_HIGH_WATER = "waist_high_water", "Waist-high water", -24
    DEEP_SAND = "deep_sand", "Deep, dry sand", -24


class Turbulence(Rated):
    SMALL_LAKE = "small_lake", "Small lake", 0
    LARGE_LAKE = "large_lake", "Large lake or small bay", -6
    OCEAN = "ocean", "Ocean", -12
    STORM = "storm", "Ocean in a storm", -18
    MAELSTROM = "maelstrom", "Maelstrom", -24


class Country(Rated):
    GRASSLAND = "grassland", "Grassland", 0
    WINDY_GRASSLAND = "windy_grassland", "Windy grassland", -20
    FOREST = "forest", "Forest", 0
    FINE_GRAVEL = "fine_gravel", "Fine gravel", -10
    COARSE_GRAVEL = "coarse_gravel", "Coarse gravel", -20
    SMALL_ROCKS = "small_rocks", "Small rocks", -30
    SOLID_ROCK = "solid_rock", "Solid rock", -40
    UNDERWATER = "underwater", "Underwater", -50
    DRY_SAND = "dry_sand", "Dry sand", 0
    WINDY_SAND = "windy_sand", "Windy sand", -40
    WET_SAND = "wet_sand", "Wet sand", 10


class Moisture(Labelled):
    ORDINARY = "ordinary", "Ordinary"
    SOFT = "soft", "Dusty or muddy"
    EXTREME = "extreme", "Very dry or very wet"


class Compass(Labelled):
    """Clockwise, as bearings on the board are."""

    EAST = "east", "East"
    SOUTH = "south", "South"
    WEST = "west", "West"
    NORTH = "north", "North"

    @property
    def bearing(self) -> int:
        return 90 * list(Compass).index(self)


class Ground(Struct):
    terrain: Annotated[Terrain, Meta(title="Footing")] = Terrain.SOLID_ROCK
    country: Annotated[Country, Meta(title="Country, for tracking")] = Country.GRASSLAND
    moisture: Annotated[Moisture, Meta(title="Moisture")] = Moisture.ORDINARY
    days_since_rain: Annotated[float, measure("Days since rain")] = 7.0
    foliage: Annotated[bool, Meta(title="Dense foliage")] = False
    fauna: Annotated[bool, Meta(title="Dense fauna")] = False
    old_house: Annotated[bool, titled("An old house", "The floor carries.")] = False


class Extent(Labelled):
    NONE = "none", "None"
    SOME = "some", "Part of the scene"
    ALL = "all", "The whole scene"


class Water(Struct):
    extent: Annotated[Extent, Meta(title="Water to swim in")] = Extent.NONE
    turbulence: Annotated[Turbulence, Meta(title="Turbulence")] = Turbulence.SMALL_LAKE
    current: Annotated[float, amount("Current (m/s)", most=20)] = 0.0
    flows: Annotated[Compass, Meta(title="Flows to the")] = Compass.EAST


class Trail(Struct):
    days_old: Annotated[float, measure("Days since they passed")] = 1.0
    number: Annotated[int, amount("How many passed", least=1, most=100_000)] = 1
    size: Annotated[int, modifier("Their Size")] = 0
    racial: Annotated[int, modifier("Racial modifier to track them")] = 0
    hidden_by: Annotated[int, amount("Hidden by", "Added to the difficulty.")] = 0


class Lock(Row):
    name: Annotated[str, named()] = "Lock"
    difficulty: Annotated[int, amount("Difficulty")] = 40
    open: Annotated[bool, Meta(title="Open")] = False
    jammed: Annotated[bool, Meta(title="Jammed")] = False
    door: Annotated[bool, titled("On a door", "Picking it unlocks the door at hand.")] = False


class Local(Struct):
    ground: Annotated[Ground, Meta(title="Ground")] = field(default_factory=Ground)
    water: Annotated[Water, Meta(title="Water")] = field(default_factory=Water)
    trail: Annotated[Trail, Meta(title="The trail to track")] = field(default_factory=Trail)
    locks: Annotated[list[Lock], Meta(title="Locks")] = []
    ambushers: Side | None = None
    ambush_bonus: int = 0
    """Both are kept only while a fight is starting."""

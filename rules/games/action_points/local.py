"""What each scene keeps: the surroundings, which the GM sets, and the turn order."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.engine.state import Side
from rules.games.action_points.bounds import amount, measure, modifier, named


class Terrain(Labelled):
    SOLID_ROCK = "solid_rock", "Flat ground or solid rock"
    WET_ROCK = "wet_rock", "Wet, slimy rock"
    FINE_GRAVEL = "fine_gravel", "Fine gravel"
    COARSE_GRAVEL = "coarse_gravel", "Coarse gravel"
    SMALL_ROCKS = "small_rocks", "Small rocks"
    LARGE_ROCKS = "large_rocks", "Large rocks"
    TALL_GRASS = "tall_grass", "Tall grass"
    UNDERGROWTH = "undergrowth", "Forest undergrowth"
    WAIST_HIGH_WATER = "waist_high_water", "Waist-high water"
    DEEP_SAND = "deep_sand", "Deep, dry sand"


RUNNING = {
    Terrain.SOLID_ROCK: 0,
    Terrain.WET_ROCK: -12,
    Terrain.FINE_GRAVEL: -20,
    Terrain.COARSE_GRAVEL: -15,
    Terrain.SMALL_ROCKS: -10,
    Terrain.LARGE_ROCKS: -5,
    Terrain.TALL_GRASS: -12,
    Terrain.UNDERGROWTH: -12,
    Terrain.WAIST_HIGH_WATER: -24,
    Terrain.DEEP_SAND: -24,
}


class Turbulence(Labelled):
    SMALL_LAKE = "small_lake", "Small lake"
    LARGE_LAKE = "large_lake", "Large lake or small bay"
    OCEAN = "ocean", "Ocean"
    STORM = "storm", "Ocean in a storm"
    MAELSTROM = "maelstrom", "Maelstrom"


SWIMMING = {
    Turbulence.SMALL_LAKE: 0,
    Turbulence.LARGE_LAKE: -6,
    Turbulence.OCEAN: -12,
    Turbulence.STORM: -18,
    Turbulence.MAELSTROM: -24,
}


class Country(Labelled):
    GRASSLAND = "grassland", "Grassland"
    WINDY_GRASSLAND = "windy_grassland", "Windy grassland"
    FOREST = "forest", "Forest"
    FINE_GRAVEL = "fine_gravel", "Fine gravel"
    COARSE_GRAVEL = "coarse_gravel", "Coarse gravel"
    SMALL_ROCKS = "small_rocks", "Small rocks"
    SOLID_ROCK = "solid_rock", "Solid rock"
    UNDERWATER = "underwater", "Underwater"
    DRY_SAND = "dry_sand", "Dry sand"
    WINDY_SAND = "windy_sand", "Windy sand"
    WET_SAND = "wet_sand", "Wet sand"


TRACKING = {
    Country.GRASSLAND: 0,
    Country.WINDY_GRASSLAND: -20,
    Country.FOREST: 0,
    Country.FINE_GRAVEL: -10,
    Country.COARSE_GRAVEL: -20,
    Country.SMALL_ROCKS: -30,
    Country.SOLID_ROCK: -40,
    Country.UNDERWATER: -50,
    Country.DRY_SAND: 0,
    Country.WINDY_SAND: -40,
    Country.WET_SAND: 10,
}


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
    old_house: Annotated[bool, Meta(title="An old house", description="The floor carries.")] = False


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
    door: Annotated[
        bool, Meta(title="On a door", description="Picking it unlocks the door at hand.")
    ] = False


class Local(Struct):
    ground: Annotated[Ground, Meta(title="Ground")] = field(default_factory=Ground)
    water: Annotated[Water, Meta(title="Water")] = field(default_factory=Water)
    trail: Annotated[Trail, Meta(title="The trail to track")] = field(default_factory=Trail)
    locks: Annotated[list[Lock], Meta(title="Locks")] = []
    initiative: dict[str, int] = {}
    """By character id."""
    acted: list[str] = []
    """The ids of those whose turn has come this round, even if they have left since."""
    ambushers: Side | None = None
    """Named by the GM for the fight that is starting."""

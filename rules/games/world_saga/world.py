"""What belongs to no one character: time, the land, the stores, the clocks and the turn order."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.grids import Point
from rules.engine.inputs import Entries
from rules.engine.state import Side
from rules.games.world_saga.sheet import MAX_DAYS, Weapon
from rules.games.world_saga.terms import Mode, Skill, Span, Store

MAX_COUNT = 9999
MAX_DAY = 999_999
MAX_CLOCKS = 50
PERIODS = ("Morning", "Afternoon", "Evening", "Night")


class Stores(Struct, kw_only=True):
    meat: Annotated[int, Meta(title="Meat", ge=0, le=MAX_COUNT)] = 0
    vegetables: Annotated[int, Meta(title="Vegetables", ge=0, le=MAX_COUNT)] = 0
    grain: Annotated[int, Meta(title="Grain", ge=0, le=MAX_COUNT)] = 0
    dry_rations: Annotated[int, Meta(title="Dry Rations", ge=0, le=MAX_COUNT)] = 12
    water: Annotated[int, Meta(title="Water", ge=0, le=MAX_COUNT)] = 12
    alcohol: Annotated[int, Meta(title="Alcohol", ge=0, le=MAX_COUNT)] = 0
    fine_alcohol: Annotated[int, Meta(title="Fine Alcohol", ge=0, le=MAX_COUNT)] = 0
    doubtful_vegetables: Annotated[int, Meta(title="Doubtful Vegetables", ge=0, le=MAX_COUNT)] = 0
    doubtful_water: Annotated[int, Meta(title="Doubtful Water", ge=0, le=MAX_COUNT)] = 0
    wood: Annotated[int, Meta(title="Wood", ge=0, le=MAX_COUNT)] = 0
    stone: Annotated[int, Meta(title="Stone", ge=0, le=MAX_COUNT)] = 0
    iron_ore: Annotated[int, Meta(title="Iron Ore", ge=0, le=MAX_COUNT)] = 0
    copper_ore: Annotated[int, Meta(title="Copper Ore", ge=0, le=MAX_COUNT)] = 0
    silver_ore: Annotated[int, Meta(title="Silver Ore", ge=0, le=MAX_COUNT)] = 0
    hide: Annotated[int, Meta(title="Hide", ge=0, le=MAX_COUNT)] = 0
    leather: Annotated[int, Meta(title="Leather", ge=0, le=MAX_COUNT)] = 0
    empty_kegs: Annotated[int, Meta(title="Empty Kegs", ge=0, le=MAX_COUNT)] = 0
    containers: Annotated[int, Meta(title="Water that can be carried", ge=0, le=MAX_COUNT)] = 20

    def __getitem__(self, store: Store) -> int:
        return int(getattr(self, store))

    def __setitem__(self, store: Store, count: int) -> None:
        setattr(self, store, min(max(count, 0), MAX_COUNT))


class Light(StrEnum):
    BRIGHT = "bright"
    DIM = "dim"
    DARK = "dark"


class Vein(StrEnum):
    NONE = "none"
    IRON = "iron"
    COPPER = "copper"
    SILVER = "silver"


class Land(Struct, kw_only=True):
    road: Annotated[bool, Meta(title="On a road or known path")] = False
    water: Annotated[bool, Meta(title="Beside a river or lake")] = False
    foul_weather: Annotated[bool, Meta(title="Foul weather")] = False
    light: Annotated[Light, Meta(title="Light")] = Light.BRIGHT
    plenty: Annotated[
        int,
        Meta(title="Terrain and season", description="On finding food and water.", ge=-9, le=9),
    ] = 0
    vein: Annotated[Vein, Meta(title="Exposed ore vein")] = Vein.NONE
    spring: bool = False
    """A source that Find Water turned up, until the party moves on."""


class Camp(Struct, kw_only=True):
    pitched: Annotated[bool, Meta(title="In camp")] = False
    comfort: Annotated[int, Meta(title="Modifier to Rest", ge=-9, le=9)] = 0
    danger: Annotated[int, Meta(title="Modifier to Camp Encounters", ge=-9, le=9)] = 0
    smoker: Annotated[bool, Meta(title="Smoker")] = False
    tanning_rack: Annotated[bool, Meta(title="Tanning Rack")] = False


class Leg(Struct, kw_only=True):
    """What the Period's travel actions add up to."""

    moving: bool = False
    guided: bool = False
    halted: bool = False
    astray: bool = False
    hexes_lost: int = 0


class Journey(Struct, kw_only=True):
    hexes: Annotated[int, Meta(title="Hexes travelled", ge=0, le=MAX_COUNT)] = 0
    goal: Annotated[int, Meta(title="Hexes to the goal, in all", ge=0, le=MAX_COUNT)] = 0
    periods: Annotated[int, Meta(title="Periods travelled today", ge=0, le=4)] = 0
    tracking: Annotated[
        int, Meta(title="Tracking Distance", description="0 for no chase.", ge=0, le=MAX_COUNT)
    ] = 0
    trail_lost: Annotated[bool, Meta(title="The trail is lost")] = False
    pursuers: Annotated[int, Meta(title="Pursuers' Reflexes", ge=1, le=20)] = 10
    leg: Leg = field(default_factory=Leg)


class Project(Struct):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Project"
    craft: Annotated[Skill, Meta(title="Skill")] = Skill.CARPENTRY
    days: Annotated[int, Meta(title="Days left", ge=0, le=MAX_DAYS)] = 5


class Keg(Struct):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Ale"
    days: Annotated[int, Meta(title="Fermenting Days", ge=0, le=MAX_DAYS)] = 7
    brewer: str | None = None
    recipe: str = "brew"
    """The id of the action whose outcomes decide what comes out."""


class Piece(StrEnum):
    PERFORMANCE = "performance"
    ARGUMENT = "argument"
    STORY = "story"
    SPEECH = "speech"


class Writing(Struct):
    piece: Annotated[Piece, Meta(title="Piece")] = Piece.SPEECH
    bonus: Annotated[int, Meta(title="Item bonus", ge=0, le=9)] = 1

    @property
    def name(self) -> str:
        return f"Written {self.piece}"


class Dropped(Struct):
    weapon: Weapon
    at: Point


class Trap(Struct):
    side: Side
    at: Point
    damage: int
    d6: int


class Declaration(Struct):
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


class Turn(Struct, kw_only=True):
    """What the active character has done so far."""

    taken: list[str] = []
    spent: int = 0
    """Of a turn's two actions, of which only one may be other than a Move."""
    acted: bool = False
    striding: bool = False
    trail: list[Point] = []
    """The Stride so far as one unbroken line from the origin, so that diagonals keep count."""
    toll: int = 0
    """Squares of the Stride lost in other ways."""
    clear_of: list[str] = []
    """The foes who no longer hold them Engaged."""
    over: bool = False


class TurnOrder(Struct, kw_only=True):
    initiative: dict[str, int] = {}
    done: list[str] = []
    waiting: list[str] = []
    delaying: list[str] = []

    def withdraw(self, character_id: str) -> None:
        for queue in (self.done, self.waiting, self.delaying):
            queue[:] = [each for each in queue if each != character_id]


class Local(Struct, kw_only=True):
    ground: list[Dropped] = []
    traps: list[Trap] = []
    order: TurnOrder = field(default_factory=TurnOrder)
    turn: Turn = field(default_factory=Turn)


class World(Struct, kw_only=True):
    mode: Mode = Mode.EXPLORATION
    day: Annotated[int, Meta(title="Day", ge=1, le=MAX_DAY)] = 1
    activities: Annotated[
        int, Meta(title="Activities since dawn", description="Ten minutes each.", ge=0, le=143)
    ] = 0
    fed: Annotated[bool, Meta(title="The party has eaten today")] = False
    stores: Annotated[Stores, Meta(title="Stores")] = field(default_factory=Stores)
    land: Annotated[Land, Meta(title="The land")] = field(default_factory=Land)
    journey: Annotated[Journey, Meta(title="The journey")] = field(default_factory=Journey)
    camp: Annotated[Camp, Meta(title="The camp")] = field(default_factory=Camp)
    buildings: Annotated[list[Project], Meta(title="Building projects")] = []
    crafts: Annotated[list[Project], Meta(title="Crafting projects")] = []
    kegs: Annotated[list[Keg], Meta(title="Fermenting kegs")] = []
    writings: Annotated[list[Writing], Meta(title="Written pieces")] = []
    steps: int = 0
    """How many times the GM has moved time on."""
    declarations: list[Declaration] = []

    def plans_of(self, character_id: str) -> dict[str, Declaration]:
        """What they have declared or are to join in, by slot."""
        return {d.slot: d for d in self.declarations if character_id in (d.character, *d.joined)}

    @property
    def now(self) -> int:
        return self.day * Span.DAY + self.activities

    @property
    def period(self) -> str:
        return PERIODS[self.activities // Span.PERIOD]

    @property
    def time(self) -> str:
        hour, tens = divmod(self.activities, 6)
        return f"Day {self.day}, {self.period}, {(hour + 6) % 24:02}:{tens}0"

    @property
    def near_water(self) -> bool:
        return self.land.water or self.land.spring

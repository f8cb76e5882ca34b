"""What every scene shares: the time, the stores, and what the party is making."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.games.world_saga.sheet import MAX_DAYS
from rules.games.world_saga.terms import Skill, Span, Store

MAX_COUNT = 9999
MAX_DAY = 999_999
MAX_PROJECTS = 50
MAX_WRITING = 9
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


class Project(Row):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Project"
    craft: Annotated[Skill, Meta(title="Skill")] = Skill.CARPENTRY
    days: Annotated[int, Meta(title="Days left", ge=0, le=MAX_DAYS)] = 5


class Keg(Row):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Ale"
    days: Annotated[int, Meta(title="Fermenting Days", ge=0, le=MAX_DAYS)] = 7
    brewer: str | None = None
    recipe: str = "brew"
    """The id of the action whose outcomes decide what comes out."""


class Piece(Labelled):
    PERFORMANCE = "performance"
    ARGUMENT = "argument"
    STORY = "story"
    SPEECH = "speech"


class Writing(Row):
    piece: Annotated[Piece, Meta(title="Piece")] = Piece.SPEECH
    bonus: Annotated[int, Meta(title="Item bonus", ge=0, le=MAX_WRITING)] = 1

    @property
    def name(self) -> str:
        return f"Written {self.piece.label.lower()}"


class World(Struct, kw_only=True):
    day: Annotated[int, Meta(title="Day", ge=1, le=MAX_DAY)] = 1
    activities: Annotated[
        int, Meta(title="Activities since dawn", description="Ten minutes each.", ge=0, le=143)
    ] = 0
    stores: Annotated[Stores, Meta(title="Stores")] = field(default_factory=Stores)
    crafts: Annotated[list[Project], Meta(title="Crafting projects")] = []
    kegs: Annotated[list[Keg], Meta(title="Fermenting kegs")] = []
    writings: Annotated[list[Writing], Meta(title="Written pieces")] = []
    steps: int = 0
    """How many times the GM has moved time on."""

    @property
    def now(self) -> int:
        return self.day * Span.DAY + self.activities

    def length_of(self, span: Span) -> int:
        """In Activities from now. A Day runs to the next dawn."""
        return Span.DAY - self.activities if span is Span.DAY else span

    def move_on(self, span: Span) -> None:
        day, self.activities = divmod(self.now + self.length_of(span), Span.DAY)
        self.day = min(day, MAX_DAY)
        self.steps += 1

    @property
    def period(self) -> str:
        return PERIODS[self.activities // Span.PERIOD]

    @property
    def time(self) -> str:
        hour, tens = divmod(self.activities, 6)
        return f"Day {self.day}, {self.period}, {(hour + 6) % 24:02}:{tens}0"

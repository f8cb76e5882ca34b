"""The character sheet."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.abilities import Abilities
from rules.engine.bosses import AsBoss, Boss
from rules.engine.items import MAX_COUNT, Item
from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.games.world_saga.terms import Group, Skill, Tolerance, Tool

MAX_DAYS = 999
MAX_DENTS = 8
MAX_WOUNDS = 3
LONG_AGO = -2
"""Before any step of time."""


class Attributes(Struct, kw_only=True):
    strength: Annotated[int, Meta(title="Strength", ge=4, le=12)] = 8
    agility: Annotated[int, Meta(title="Agility", ge=4, le=12)] = 8
    endurance: Annotated[int, Meta(title="Endurance", ge=4, le=12)] = 8
    coordination: Annotated[int, Meta(title="Coordination", ge=4, le=12)] = 8
    intelligence: Annotated[int, Meta(title="Intelligence", ge=4, le=12)] = 8
    willpower: Annotated[int, Meta(title="Willpower", ge=4, le=12)] = 8
    charisma: Annotated[int, Meta(title="Charisma", ge=4, le=12)] = 8
    perception: Annotated[int, Meta(title="Perception", ge=4, le=12)] = 8
    empathy: Annotated[int, Meta(title="Empathy", ge=4, le=12)] = 8


class Tolerances(Struct):
    stamina: Annotated[int, Meta(title="Stamina", ge=0, le=999)] = 12
    max_stamina: Annotated[int, Meta(title="Maximum Stamina", ge=1, le=999)] = 12
    attention: Annotated[int, Meta(title="Attention", ge=0, le=999)] = 8
    max_attention: Annotated[int, Meta(title="Maximum Attention", ge=1, le=999)] = 8
    courage: Annotated[int, Meta(title="Courage", ge=0, le=999)] = 8
    max_courage: Annotated[int, Meta(title="Maximum Courage", ge=1, le=999)] = 8

    def __getitem__(self, tolerance: Tolerance) -> int:
        return int(getattr(self, tolerance))

    def __setitem__(self, tolerance: Tolerance, value: int) -> None:
        setattr(self, tolerance, min(max(value, 0), self.maximum(tolerance)))

    def maximum(self, tolerance: Tolerance) -> int:
        return int(getattr(self, f"max_{tolerance}"))


class Training(Row):
    skill: Annotated[Skill, Meta(title="Skill or Resistance")] = Skill.ATHLETICS
    rank: Annotated[int, Meta(title="Training Rank", ge=0, le=8)] = 2

    @property
    def name(self) -> str:
        return self.skill.label


class Wear(Labelled):
    SOUND = "sound", "Sound"
    PATCHED = "patched", "Patched"
    """A patched item breaks again when it is next used."""
    BROKEN = "broken", "Broken"
    RUINED = "ruined", "Beyond repair"

    @property
    def works(self) -> bool:
        return self in (Wear.SOUND, Wear.PATCHED)


class Weapon(Item):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Club"
    group: Annotated[Group, Meta(title="Group")] = Group.BLUDGEONS
    damage: Annotated[int, Meta(title="Damage bonus", ge=-9, le=20)] = 2
    hands: Annotated[int, Meta(title="Hands", description="0 for teeth and claws.", ge=0, le=2)] = 1
    held: Annotated[bool, Meta(title="In hand")] = False
    wear: Annotated[Wear, Meta(title="State")] = Wear.SOUND
    loaded: bool = True

    @property
    def in_use(self) -> bool:
        return self.held and self.wear.works


class Kit(Item):
    tool: Annotated[Tool, Meta(title="Tools")] = Tool.REPAIR
    wear: Annotated[Wear, Meta(title="State")] = Wear.SOUND
    name: Annotated[str, Meta(title="Name", max_length=60)] = ""

    def __post_init__(self) -> None:
        self.name = self.name or self.tool.label

    @property
    def in_use(self) -> bool:
        return self.wear.works


class Armour(Struct):
    name: Annotated[str, Meta(title="Armour", max_length=60)] = "None"
    bonus: Annotated[int, Meta(title="Hardiness bonus", ge=0, le=MAX_DENTS)] = 0
    dents: Annotated[
        int, Meta(title="Dents", description="Each takes 1 off the bonus.", ge=0, le=MAX_DENTS)
    ] = 0
    wear: Annotated[Wear, Meta(title="State of the armour")] = Wear.SOUND
    craft: Annotated[Skill, Meta(title="Repaired with")] = Skill.METALWORK
    unfixable: Annotated[bool, Meta(title="Its Dents are beyond repair")] = False


class Belonging(Item):
    name: Annotated[str, Meta(title="Name", max_length=60)] = "Rope"


class Injury(Row):
    name: Annotated[str, Meta(title="Injury", max_length=60)] = "Injury"
    left: Annotated[int, Meta(title="Recovery Days", ge=0, le=MAX_DAYS)] = 7


class Trauma(Row):
    name: Annotated[str, Meta(title="Trauma", max_length=60)] = "Trauma"
    left: Annotated[int, Meta(title="Therapy Score", ge=0, le=MAX_DAYS)] = 7


class Record(Struct):
    """What the limits on recovery need to remember."""

    hurt_at: int | None = None
    """The time of the last Stamina damage."""
    mended: bool = False
    breathed_on: int | None = None
    """The step of time in which they last took Breathe, since they were hurt."""
    slept_on: int | None = None
    """The step of time in which they last had a full night's sleep."""
    daily: dict[str, int] = {}
    """The day on which each once-a-day action was last taken by them, or on them."""

    def disturb(self) -> None:
        """A fight interrupts a breather, and ends the quiet after waking."""
        self.slept_on = None
        if self.breathed_on is not None:
            self.breathed_on = LONG_AGO


class Today(Struct, kw_only=True):
    """A character's day so far, which goes from scene to scene and starts afresh at dawn."""

    fed: Annotated[bool, Meta(title="Has eaten")] = False
    periods: Annotated[int, Meta(title="Periods travelled", ge=0, le=4)] = 0


class Sheet(Struct, kw_only=True):
    calling: Annotated[str, Meta(title="Calling", max_length=80)] = ""
    species: Annotated[str, Meta(title="Species", max_length=80)] = ""
    kind: Annotated[
        str,
        Meta(title="Kind", description="A failed Devise bars all of one kind.", max_length=60),
    ] = "Human"
    speed: Annotated[int, Meta(title="Speed in squares", ge=0, le=30)] = 5
    tolerances: Annotated[Tolerances, Meta(title="Tolerances")] = field(default_factory=Tolerances)
    attributes: Annotated[Attributes, Meta(title="Attributes")] = field(default_factory=Attributes)
    training: Annotated[
        list[Training],
        Meta(title="Training", description="Rank = the lower of two attributes + Training Rank."),
    ] = []
    weapons: Annotated[list[Weapon], Meta(title="Weapons and shields")] = []
    armour: Annotated[Armour, Meta(title="Armour")] = field(default_factory=Armour)
    kits: Annotated[list[Kit], Meta(title="Tools")] = []
    pack: Annotated[list[Belonging], Meta(title="Other belongings")] = []
    coins: Annotated[int, Meta(title="Coins", ge=0, le=MAX_COUNT)] = 0
    abilities: Abilities = []
    injuries: Annotated[list[Injury], Meta(title="Injuries", max_length=MAX_WOUNDS)] = []
    traumas: Annotated[list[Trauma], Meta(title="Traumas", max_length=MAX_WOUNDS)] = []
    special: Annotated[
        str, Meta(title="Special ability", description="What Devise finds out.", max_length=300)
    ] = ""
    lore: Annotated[Skill, Meta(title="Known to", description="The Lore that Devise rolls.")] = (
        Skill.CULTURE
    )
    unyielding: Annotated[bool, Meta(title="Never yields to a Demand")] = False
    boss: AsBoss = field(default_factory=Boss)
    today: Annotated[Today, Meta(title="Today")] = field(default_factory=Today)
    record: Record = field(default_factory=Record)

    def trained(self, skill: Skill) -> int:
        return max((row.rank for row in self.training if row.skill is skill), default=0)

    def rank(self, skill: Skill) -> int:
        lower: int = min(getattr(self.attributes, name) for name in skill.attributes)
        return lower + self.trained(skill)

    def kit(self, tool: Tool) -> Kit | None:
        return next((k for k in self.kits if k.count and k.in_use and k.tool is tool), None)

    def wielding(self, *groups: Group) -> list[Weapon]:
        """What is in hand and unbroken, of these groups."""
        return [w for w in self.weapons if w.count and w.in_use and w.group in groups]

"""A character: a hero's nine attributes or an NPC's three, and what they carry."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

MOST = 999


class Kind(StrEnum):
    BODY = "body"
    MIND = "mind"
    SPIRIT = "spirit"

    @property
    def attributes(self) -> tuple["Attribute", ...]:
        """Its power, agility and sturdiness."""
        start = 3 * list(Kind).index(self)
        return tuple(Attribute)[start : start + 3]

    @property
    def agility(self) -> "Attribute":
        return self.attributes[1]

    @property
    def sturdiness(self) -> "Attribute":
        return self.attributes[2]


class Attribute(StrEnum):
    STRENGTH = "strength"
    COORDINATION = "coordination"
    TOUGHNESS = "toughness"
    INTELLECT = "intellect"
    DEDUCTION = "deduction"
    WILLPOWER = "willpower"
    PRESENCE = "presence"
    INTUITION = "intuition"
    RESILIENCE = "resilience"

    @property
    def kind(self) -> Kind:
        return next(kind for kind in Kind if self in kind.attributes)


STR, COR, TOU, INT, DED, WIL, PRE, INU, RES = Attribute


class Trio(Struct):
    body: Annotated[int, Meta(title="Body", ge=0, le=MOST)] = 0
    mind: Annotated[int, Meta(title="Mind", ge=0, le=MOST)] = 0
    spirit: Annotated[int, Meta(title="Spirit", ge=0, le=MOST)] = 0

    def __getitem__(self, kind: Kind) -> int:
        return int(getattr(self, kind))

    def __setitem__(self, kind: Kind, value: int) -> None:
        setattr(self, kind, min(max(value, 0), MOST))

    @property
    def total(self) -> int:
        return self.body + self.mind + self.spirit


class Attributes(Struct):
    strength: Annotated[int, Meta(title="Strength", ge=1, le=20)] = 2
    coordination: Annotated[int, Meta(title="Coordination", ge=1, le=20)] = 2
    toughness: Annotated[int, Meta(title="Toughness", ge=1, le=20)] = 2
    intellect: Annotated[int, Meta(title="Intellect", ge=1, le=20)] = 2
    deduction: Annotated[int, Meta(title="Deduction", ge=1, le=20)] = 2
    willpower: Annotated[int, Meta(title="Willpower", ge=1, le=20)] = 2
    presence: Annotated[int, Meta(title="Presence", ge=1, le=20)] = 2
    intuition: Annotated[int, Meta(title="Intuition", ge=1, le=20)] = 2
    resilience: Annotated[int, Meta(title="Resilience", ge=1, le=20)] = 2


class Hero(Struct, kw_only=True, tag=True):
    mo: Annotated[str, Meta(title="MO", description="Their profession.", max_length=60)] = ""
    mo_score: Annotated[int, Meta(title="MO score", ge=0, le=20)] = 1
    favored_defense: Annotated[Kind, Meta(title="Favored Defense")] = Kind.BODY
    favored_recovery: Annotated[Kind, Meta(title="Favored Recovery")] = Kind.BODY
    reaction_bonus: Annotated[
        int, Meta(title="Reaction bonus", description="1 for a human.", ge=0, le=20)
    ] = 0
    story_points: Annotated[int, Meta(title="Story Points", ge=0, le=MOST)] = 5
    attributes: Annotated[Attributes, Meta(title="Attributes")] = field(default_factory=Attributes)
    points: Annotated[
        Trio, Meta(title="Points left", description="A full pool is its three attributes summed.")
    ] = field(default_factory=lambda: Trio(6, 6, 6))
    wounds: Annotated[Trio, Meta(title="Wounds")] = field(default_factory=Trio)

    def score(self, attribute: Attribute) -> int:
        return int(getattr(self.attributes, attribute))

    def defense(self, kind: Kind) -> int:
        return self.score(kind.agility) + self.mo_score * (kind is self.favored_defense)

    def left(self, kind: Kind) -> int:
        return self.points[kind]

    def full(self, kind: Kind) -> int:
        return sum(map(self.score, kind.attributes))

    def set_left(self, kind: Kind, points: int) -> None:
        self.points[kind] = min(points, self.full(kind))

    @property
    def reaction(self) -> int:
        agility = max(self.score(kind.agility) for kind in Kind)
        return agility + self.mo_score + self.reaction_bonus


class Npc(Struct, kw_only=True, tag=True):
    points: Annotated[int, Meta(title="Challenge Points left", ge=0, le=MOST)]
    maximum: Annotated[int, Meta(title="Challenge Points", ge=1, le=MOST)]
    reaction: Annotated[int, Meta(title="Reaction", ge=0, le=99)]
    attributes: Annotated[Trio, Meta(title="Attributes")]
    defenses: Annotated[Trio, Meta(title="Defenses")]

    def score(self, attribute: Attribute) -> int:
        return self.attributes[attribute.kind]

    def defense(self, kind: Kind) -> int:
        return self.defenses[kind]

    def left(self, kind: Kind) -> int:
        return self.points

    def full(self, kind: Kind) -> int:
        return self.maximum

    def set_left(self, kind: Kind, points: int) -> None:
        self.points = min(max(points, 0), self.maximum)


class Ward(StrEnum):
    NONE = "none"
    RESISTANT = "resistant"
    IMMUNE = "immune"


class Wards(Struct):
    body: Annotated[Ward, Meta(title="Body")] = Ward.NONE
    mind: Annotated[Ward, Meta(title="Mind")] = Ward.NONE
    spirit: Annotated[Ward, Meta(title="Spirit")] = Ward.NONE

    def __getitem__(self, kind: Kind) -> Ward:
        return Ward(getattr(self, kind))


class Training(Struct):
    name: Annotated[
        str, Meta(title="Action", description="“Attack” covers all three attacks.", max_length=60)
    ] = "Attack"
    mo: Annotated[bool, Meta(title="Adds MO score")] = True
    bonus: Annotated[
        int, Meta(title="Bonus", description="A Specialization or Expertise.", ge=0, le=20)
    ] = 0


class Wielded(StrEnum):
    STRENGTH = "strength"
    COORDINATION = "coordination"
    EITHER = "either"


class Range(StrEnum):
    MELEE = "melee"
    LONG = "long"
    """Across the Room, but not at Reach."""
    HYBRID = "melee_or_thrown"
    STONE_THROW = "stone_throw"
    BOW_SHOT = "bow_shot"


class Trait(StrEnum):
    NONE = "none"
    PIERCING = "piercing"
    NON_LETHAL = "non-lethal"
    NATURAL = "natural"
    AREA = "area"


class Weapon(Struct):
    name: Annotated[str, Meta(title="Weapon", min_length=1, max_length=60)] = "Weapon"
    wielded: Annotated[Wielded, Meta(title="Attribute")] = Wielded.EITHER
    attack: Annotated[
        int,
        Meta(
            title="Attack",
            description="Above 0 it raises the Action Score; below 0, the Difficulty Score.",
            ge=-9,
            le=20,
        ),
    ] = 0
    effect: Annotated[int, Meta(title="Effect", ge=0, le=99)] = 0
    range: Annotated[Range, Meta(title="Range")] = Range.MELEE
    trait: Annotated[Trait, Meta(title="Trait")] = Trait.NONE
    held: Annotated[bool, Meta(title="In hand")] = True

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return (STR, COR) if self.wielded is Wielded.EITHER else (Attribute(self.wielded),)


class Tool(StrEnum):
    NONE = "nothing"
    SHIELD = "shield"
    THIEVES_TOOLS = "thieves’ tools"
    DISGUISE_KIT = "disguise kit"
    HEALERS_KIT = "healer’s kit"
    ROPE = "rope"
    TACK = "saddle and bridle"


class Gear(Struct):
    name: Annotated[str, Meta(title="Item", min_length=1, max_length=60)] = "Item"
    tool: Annotated[Tool, Meta(title="Serves as")] = Tool.NONE
    armor: Annotated[
        int, Meta(title="Its own Armor", description="Against being torn away.", ge=0, le=99)
    ] = 0
    held: Annotated[bool, Meta(title="In hand")] = False


class Sheet(Struct, kw_only=True):
    stats: Annotated[Hero | Npc, Meta(title="Scores")] = field(default_factory=Hero)
    armor: Annotated[
        Trio,
        Meta(title="Armor", description="Body: leather 1, chain shirt 2, scale 3, plate 4."),
    ] = field(default_factory=Trio)
    wards: Annotated[Wards, Meta(title="Resistance and Immunity")] = field(default_factory=Wards)
    training: Annotated[list[Training], Meta(title="Training")] = []
    weapons: Annotated[list[Weapon], Meta(title="Weapons")] = []
    gear: Annotated[list[Gear], Meta(title="Gear")] = []
    swims: Annotated[bool, Meta(title="Can swim")] = True
    about: Annotated[str, Meta(title="About", max_length=2000)] = ""

    @property
    def items(self) -> list[Weapon | Gear]:
        """What can be drawn, dropped or snatched."""
        return [*(w for w in self.weapons if w.trait is not Trait.NATURAL), *self.gear]

    @property
    def in_hand(self) -> list[Weapon | Gear]:
        return [item for item in self.items if item.held]

"""A character: a hero's nine attributes or a stat block's three, and what they carry."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.bosses import AsBoss, Boss
from rules.engine.effects.language import one_of
from rules.engine.items import MAX_COUNT, Item
from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.engine.rows import Row
from rules.games.open_adventure.talents import KINDS, Edge, Spell, Talent, Types, keys_in

MOST = 999


class Kind(Labelled):
    BODY = "body", "Body"
    MIND = "mind", "Mind"
    SPIRIT = "spirit", "Spirit"

    @property
    def attributes(self) -> tuple["Attribute", ...]:
        """The power, agility and sturdiness attributes of this kind."""
        start = 3 * list(Kind).index(self)
        return tuple(Attribute)[start : start + 3]

    @property
    def agility(self) -> "Attribute":
        return self.attributes[1]

    @property
    def sturdiness(self) -> "Attribute":
        return self.attributes[2]


class Attribute(Labelled):
    STRENGTH = "strength", "Strength"
    COORDINATION = "coordination", "Coordination"
    TOUGHNESS = "toughness", "Toughness"
    INTELLECT = "intellect", "Intellect"
    DEDUCTION = "deduction", "Deduction"
    WILLPOWER = "willpower", "Willpower"
    PRESENCE = "presence", "Presence"
    INTUITION = "intuition", "Intuition"
    RESILIENCE = "resilience", "Resilience"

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


class ArmorClass(Labelled):
    NONE = "none", "None"
    LIGHT = "light", "Light"
    MEDIUM = "medium", "Medium"
    HEAVY = "heavy", "Heavy"

    def exceeds(self, other: "ArmorClass") -> bool:
        return list(ArmorClass).index(self) > list(ArmorClass).index(other)


SecondDefense = Annotated[str, one_of(KINDS, "Second Favored Defense", blank="None")]
ArmorTraining = Annotated[ArmorClass, Meta(title="Trained in armor up to")]


class Hero(Struct, kw_only=True, tag="Hero"):
    mo: Annotated[str, Meta(title="MO", description="Their profession.", max_length=60)] = ""
    lineage: Annotated[str, Meta(title="Lineage", max_length=60)] = ""
    culture: Annotated[str, Meta(title="Culture", max_length=60)] = ""
    background: Annotated[str, Meta(title="Background", max_length=60)] = ""
    chapter: Annotated[int, Meta(title="Chapter", ge=1, le=5)] = 1
    adventures: Annotated[int, Meta(title="Adventures finished", ge=0, le=MOST)] = 0
    mo_score: Annotated[int, Meta(title="MO score", ge=0, le=20)] = 1
    favored_defense: Annotated[Kind, Meta(title="Favored Defense")] = Kind.BODY
    second_defense: SecondDefense = ""
    favored_recovery: Annotated[Kind, Meta(title="Favored Recovery")] = Kind.BODY
    casts_with: Annotated[Attribute, Meta(title="Casts with")] = Attribute.INTELLECT
    armor_training: ArmorTraining = ArmorClass.HEAVY
    shield_training: Annotated[bool, Meta(title="Trained with shields")] = True
    reaction_bonus: Annotated[int, titled("Reaction bonus", "1 for a human.", 0, 20)] = 0
    story_points: Annotated[int, Meta(title="Story Points", ge=0, le=MOST)] = 5
    attributes: Annotated[Attributes, Meta(title="Attributes")] = field(default_factory=Attributes)
    points: Annotated[
        Trio, titled("Points left", "A full pool is its three attributes summed.")
    ] = field(default_factory=lambda: Trio(6, 6, 6))
    wounds: Annotated[Trio, Meta(title="Wounds")] = field(default_factory=Trio)
    extra_points: dict[Kind, int] = {}
    """What perks add to each pool, less what is sapped. `Sheet.settle` keeps it."""

    def score(self, attribute: Attribute) -> int:
        return int(getattr(self.attributes, attribute))

    def defense(self, kind: Kind) -> int:
        return self.score(kind.agility) + self.mo_score * (
            kind in (self.favored_defense, self.second_defense)
        )

    def left(self, kind: Kind) -> int:
        return self.points[kind]

    def full(self, kind: Kind) -> int:
        return max(sum(map(self.score, kind.attributes)) + self.extra_points.get(kind, 0), 1)

    def set_left(self, kind: Kind, points: int) -> None:
        self.points[kind] = min(points, self.full(kind))

    @property
    def reaction(self) -> int:
        agility = max(self.score(kind.agility) for kind in Kind)
        return agility + self.mo_score + self.reaction_bonus


class StatBlock(Struct, kw_only=True, tag="StatBlock"):
    """The short form that the rulebook gives to anyone but a hero, on whichever side."""

    points: Annotated[int, Meta(title="Challenge Points left", ge=0, le=MOST)] = 6
    maximum: Annotated[int, Meta(title="Challenge Points", ge=1, le=MOST)] = 6
    reaction: Annotated[int, Meta(title="Reaction", ge=0, le=99)] = 4
    attributes: Annotated[Trio, Meta(title="Attributes")] = field(
        default_factory=lambda: Trio(2, 2, 2)
    )
    defenses: Annotated[Trio, Meta(title="Defenses")] = field(default_factory=lambda: Trio(2, 2, 2))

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


class Ward(Labelled):
    NONE = "none", "None"
    RESISTANT = "resistant", "Resistant"
    IMMUNE = "immune", "Immune"


class Wards(Struct):
    body: Annotated[Ward, Meta(title="Body")] = Ward.NONE
    mind: Annotated[Ward, Meta(title="Mind")] = Ward.NONE
    spirit: Annotated[Ward, Meta(title="Spirit")] = Ward.NONE

    def __getitem__(self, kind: Kind) -> Ward:
        return Ward(getattr(self, kind))


class Training(Row):
    name: Annotated[
        str, Meta(title="Action", description="“Attack” covers all three attacks.", max_length=60)
    ] = "Attack"
    mo: Annotated[bool, Meta(title="Adds MO score")] = True
    bonus: Annotated[int, titled("Bonus", "A Specialization or Expertise.", -20, 20)] = 0
    only: Annotated[
        str,
        Meta(title="Only with", description="What a weapon or spell counts as.", max_length=200),
    ] = ""
    key: str = ""
    """The id of the action, or `training.ATTACKS`."""
    keyed_as: str = ""
    """The name when the key was set, which tells whether it has been retyped since."""


class Wielded(Labelled):
    STRENGTH = "strength", "Strength"
    COORDINATION = "coordination", "Coordination"
    EITHER = "either", "Either"


class Range(Labelled):
    MELEE = "melee", "Melee"
    LONG = "long", "Long"
    """Across the Room, but not at Reach."""
    HYBRID = "melee_or_thrown", "Melee or thrown"
    STONE_THROW = "stone_throw", "Stone throw"
    BOW_SHOT = "bow_shot", "Bow shot"


class Trait(Labelled):
    NONE = "none", "None"
    PIERCING = "piercing", "Piercing"
    NON_LETHAL = "non_lethal", "Non-lethal"
    NATURAL = "natural", "Natural"
    AREA = "area", "Area"


Damage = Annotated[int, titled("Damage", "What it has suffered, as when torn away.", 0, MOST)]


class Weapon(Item, kw_only=True):
    name: Annotated[str, Meta(title="Weapon", min_length=1, max_length=60)] = "Weapon"
    wielded: Annotated[Wielded, Meta(title="Attribute")] = Wielded.EITHER
    attack: Annotated[
        int,
        titled(
            "Attack", "Above 0 it raises the Action Score; below 0, the Difficulty Score.", -9, 20
        ),
    ] = 0
    effect: Annotated[int, Meta(title="Effect", ge=0, le=99)] = 0
    range: Annotated[Range, Meta(title="Range")] = Range.MELEE
    trait: Annotated[Trait, Meta(title="Trait")] = Trait.NONE
    parry: Annotated[int, Meta(title="Parry", ge=0, le=9)] = 0
    types: Types = ""
    held: Annotated[bool, Meta(title="In hand")] = True
    damage: Damage = 0

    @property
    def in_use(self) -> bool:
        return self.held

    @property
    def is_natural(self) -> bool:
        """An area weapon is so by what it counts as."""
        return Trait.NATURAL in self.keys

    @property
    def keys(self) -> set[str]:
        """All that it counts as."""
        reach = "melee" if self.range in (Range.MELEE, Range.LONG, Range.HYBRID) else "ranged"
        return keys_in(self.types) | {reach, self.trait}

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return (STR, COR) if self.wielded is Wielded.EITHER else (Attribute(self.wielded),)


class Tool(Labelled):
    NONE = "none", "Nothing"
    SHIELD = "shield", "Shield"
    THIEVES_TOOLS = "thieves_tools", "Thieves’ tools"
    DISGUISE_KIT = "disguise_kit", "Disguise kit"
    HEALERS_KIT = "healers_kit", "Healer’s kit"
    ROPE = "rope", "Rope"
    TACK = "tack", "Saddle and bridle"
    TALISMAN = "talisman", "Spellcasting talisman"


class Gear(Item, kw_only=True):
    tool: Annotated[Tool, Meta(title="Serves as")] = Tool.NONE
    armor: Annotated[int, titled("Its own Armor", "Against being torn away.", 0, 99)] = 0
    protection: Annotated[int, Meta(title="Body Armor that it gives", ge=0, le=99)] = 0
    worn_as: Annotated[ArmorClass, Meta(title="Worn as armor")] = ArmorClass.NONE
    types: Types = ""
    held: Annotated[bool, Meta(title="In hand, or worn")] = False
    damage: Damage = 0


def is_armor(item: Item) -> bool:
    return isinstance(item, Gear) and item.worn_as is not ArmorClass.NONE


def item_key(item: Weapon | Gear) -> str:
    """Names an item on its sheet, where an id is unique only within one list."""
    return f"{'weapon' if isinstance(item, Weapon) else 'gear'}:{item.id}"


class Sheet(Struct, kw_only=True):
    stats: Annotated[Hero | StatBlock, Meta(title="Scores")] = field(default_factory=Hero)
    armor: Annotated[Trio, titled("Armor", "Apart from what is worn under Gear.")] = field(
        default_factory=Trio
    )
    wards: Annotated[Wards, Meta(title="Resistance and Immunity")] = field(default_factory=Wards)
    training: Annotated[list[Training], Meta(title="Training")] = []
    weapons: Annotated[list[Weapon], Meta(title="Weapons")] = []
    gear: Annotated[list[Gear], Meta(title="Gear")] = []
    coins: Annotated[int, Meta(title="Copper pieces", ge=0, le=MAX_COUNT)] = 0
    abilities: Annotated[list[Talent], Meta(title="Abilities", max_length=50)] = []
    spells: Annotated[list[Spell], Meta(title="Spells", max_length=100)] = []
    boss: AsBoss = field(default_factory=Boss)
    swims: Annotated[bool, Meta(title="Can swim")] = True
    about: Annotated[str, Meta(title="About", max_length=2000)] = ""

    @property
    def items(self) -> list[Weapon | Gear]:
        """What can be drawn, dropped or snatched."""
        return [*(w for w in self.weapons if not w.is_natural), *self.gear]

    def item(self, key: str) -> Weapon | Gear | None:
        return next((item for item in self.items if item_key(item) == key), None)

    @property
    def in_hand(self) -> list[Weapon | Gear]:
        return [item for item in self.items if item.held and not is_armor(item)]

    @property
    def worn(self) -> Gear | None:
        """Only the best suit counts."""
        suits = (each for each in self.gear if each.held and is_armor(each))
        return max(suits, key=lambda each: each.protection, default=None)

    def wears(self, key: str) -> bool:
        return self.worn is not None and key in keys_in(self.worn.types)

    def perk(self, edge: Edge, kind: str = "") -> int:
        perks = (each for talent in self.abilities for each in talent.perks)
        return sum(each.amount for each in perks if each.edge is edge and each.kind in ("", kind))

    def armor_for(self, kind: Kind) -> int:
        suit = self.worn.protection if self.worn else self.perk(Edge.BARE_ARMOR, kind)
        shield = max((i.protection for i in self.in_hand if isinstance(i, Gear)), default=0)
        if kind is not Kind.BODY:
            suit, shield = 0 if self.worn else suit, 0
        return self.armor[kind] + self.perk(Edge.ARMOR, kind) + suit + shield

    def settle(self, sapped: int = 0) -> None:
        """Bring the pools into line with the attributes, the perks and any Body that is sapped."""
        if isinstance(self.stats, Hero):
            extra = {kind: self.perk(Edge.POINTS, kind) for kind in Kind}
            extra[Kind.BODY] -= sapped
            self.stats.extra_points = {kind: more for kind, more in extra.items() if more}
        for kind in Kind:
            self.stats.set_left(kind, self.stats.left(kind))

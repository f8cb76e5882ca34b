"""A character: modifiers, pools and gear, and what the rules remember between actions."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.abilities import Abilities
from rules.engine.bosses import AsBoss, Boss
from rules.engine.grids import Point
from rules.engine.items import MAX_COUNT, Item
from rules.engine.labels import Labelled
from rules.engine.layout import titled
from rules.games.action_points.bounds import amount, measure, modifier, named, points


class Skills(Struct):
    blades: Annotated[int, modifier("Blades")] = 0
    axes_and_clubs: Annotated[int, modifier("Axes and clubs")] = 0
    polearms: Annotated[int, modifier("Polearms")] = 0
    shields: Annotated[int, modifier("Shields")] = 0
    brawling: Annotated[int, modifier("Brawling")] = 0
    bows: Annotated[int, modifier("Bows")] = 0
    crossbows: Annotated[int, modifier("Crossbows", "Firearms too.")] = 0
    thrown_weapons: Annotated[int, modifier("Thrown weapons")] = 0
    dodge: Annotated[int, modifier("Dodge")] = 0
    movement: Annotated[int, modifier("Movement", "Each 12 doubles your speed.")] = 0
    endurance: Annotated[int, modifier("Endurance", "Each 12 halves the cost of a blow.")] = 0
    hardiness: Annotated[int, modifier("Hardiness")] = 0
    perception: Annotated[int, modifier("Perception")] = 0
    stealth: Annotated[int, modifier("Stealth")] = 0
    social: Annotated[int, modifier("Social", "For hiding in plain sight.")] = 0
    lock_picking: Annotated[int, modifier("Lock-picking")] = 0
    medical_wisdom: Annotated[int, modifier("Medical wisdom")] = 0
    lore: Annotated[int, modifier("Lore", "For finding weak points.")] = 0
    metalwork: Annotated[int, modifier("Metalwork")] = 0
    leatherwork: Annotated[int, modifier("Leatherwork")] = 0
    tailoring: Annotated[int, modifier("Tailoring")] = 0


class WeaponSkill(Labelled):
    BLADES = "blades", "Blades"
    AXES_AND_CLUBS = "axes_and_clubs", "Axes and clubs"
    POLEARMS = "polearms", "Polearms"
    SHIELDS = "shields", "Shields"
    BRAWLING = "brawling", "Brawling"


class Weapon(Item):
    name: Annotated[str, named()] = "Club"
    skill: Annotated[WeaponSkill, Meta(title="Skill")] = WeaponSkill.AXES_AND_CLUBS
    damage: Annotated[int, amount("Damage")] = 24
    attack: Annotated[int, modifier("Attack")] = 0
    parry: Annotated[int, modifier("Parry")] = 0
    disable: Annotated[int, modifier("Disable Armor")] = 0
    hands: Annotated[int, amount("Hands", "0 for teeth or claws.", most=2)] = 1
    held: Annotated[bool, Meta(title="In hand")] = True

    @property
    def in_use(self) -> bool:
        return self.held or not self.hands


FISTS = Weapon("Fists", WeaponSkill.BRAWLING, damage=12, hands=0, id="fists")


class Launch(Labelled):
    """Each has its ranges and load time among the house rules, under the same name."""

    SHORT_BOW = "short_bow", "Short bow"
    LONGBOW = "longbow", "Longbow"
    CROSSBOW = "crossbow", "Crossbow"
    FIREARM = "firearm", "Firearm"
    THROWN = "thrown", "Thrown"
    FLASK = "flask", "Flask"

    @property
    def thrown(self) -> bool:
        return self in (Launch.THROWN, Launch.FLASK)

    @property
    def stays_loaded(self) -> bool:
        """Whether it can be put away loaded."""
        return self in (Launch.CROSSBOW, Launch.FIREARM)


class Missile(Item):
    name: Annotated[str, named()] = "Stone"
    kind: Annotated[Launch, Meta(title="Kind")] = Launch.THROWN
    damage: Annotated[int, amount("Damage")] = 12
    attack: Annotated[int, modifier("Attack")] = 0
    shots: Annotated[int, amount("Shots left")] = 10
    loaded: Annotated[bool, Meta(title="Loaded")] = True
    held: Annotated[bool, Meta(title="In hand")] = True

    @property
    def in_use(self) -> bool:
        return self.held

    @property
    def hands(self) -> int:
        return 1 if self.kind.thrown else 2

    @property
    def skill(self) -> str:
        kind = self.kind
        return "thrown_weapons" if kind.thrown else "crossbows" if kind.stays_loaded else "bows"


class Material(Labelled):
    CLOTH = "cloth", "Cloth"
    LEATHER = "leather", "Leather"
    METAL = "metal", "Metal"


class Armor(Struct):
    material: Annotated[Material, Meta(title="Material")] = Material.CLOTH
    rating: Annotated[int, amount("Defense Rating")] = 0
    maximum: Annotated[int, amount("When whole")] = 0

    @property
    def whole(self) -> int:
        """A sheet may give the rating alone."""
        return max(self.rating, self.maximum)

    def change(self, by: int) -> None:
        self.maximum = self.whole
        self.rating = min(max(self.rating + by, 0), self.maximum)


class WeakPoints(Labelled):
    PLAIN = "plain", "Plain to see"
    OBSCURE = "obscure", "Found with Lore"
    NONE = "none", "None"


class Body(Struct):
    size: Annotated[int, modifier("Size", "A human is 0.")] = 0
    hands: Annotated[int, amount("Hands", most=8)] = 2
    stealth: Annotated[int, modifier("Racial stealth")] = 0
    tracks: Annotated[int, modifier("Racial modifier to be tracked")] = 0
    weak_points: Annotated[WeakPoints, titled("Weak points", "What a Called Shot aims for.")] = (
        WeakPoints.PLAIN
    )


class Kit(Struct):
    load: Annotated[float, amount("Load carried (kg)")] = 10.0
    easy_load: Annotated[float, measure("Easy load (kg)", "More than this encumbers.")] = 20.0
    lock_picks: Annotated[bool, Meta(title="Lock picks")] = False
    surgical_tools: Annotated[bool, Meta(title="Surgical tools")] = False
    herbs: Annotated[int, amount("Doses of healing herbs")] = 0


class Cover(Labelled):
    LOCAL = "local", "Localized cover"
    FOLIAGE = "foliage", "Foliage or broad cover"
    PLAIN_SIGHT = "plain_sight", "Plain sight"
    NONE = "none", "No cover"


class WindSide(Labelled):
    STILL = "still", "Still air"
    DOWNWIND = "downwind", "Downwind"
    UPWIND = "upwind", "Upwind"


class Hiding(Struct):
    stealth: int
    """Before the circumstances, which differ from sense to sense."""
    cover: Cover
    wind: WindSide = WindSide.STILL
    noise: int = 0
    """From 1 after a walk to 4 after a sprint."""
    noticed: dict[str, int] = {}
    """Who has found them, by id, with the penalty left by a failed Notice."""


class Stride(Struct, frozen=True):
    at: Point
    ap: int
    """Spent on moving by the time they got here."""


class Momentum(Struct, frozen=True):
    """What one move hands on to the next, if nothing else is done in between."""

    recent: tuple[Point, ...] = ()
    straight: int = 0
    """AP spent since the last sharp turn."""
    spare: float = 0
    """Metres paid for that did not make a whole square."""


class Footwork(Struct):
    strides: list[Stride] = []
    """The movement of this turn or the last, from where it began."""
    moved_this_turn: bool = False
    momentum: Momentum = Momentum()
    drift: float = 0
    facing: float | None = None


class Sheet(Struct, kw_only=True):
    calling: Annotated[str, Meta(title="Calling", max_length=80)] = ""
    species: Annotated[str, Meta(title="Species", max_length=80)] = ""
    health: Annotated[int, amount("Health")] = 60
    max_health: Annotated[int, amount("Full health", least=1)] = 60
    ap: Annotated[int, points("Action points")] = 0
    ask_from: Annotated[
        int, points("Never ask below (AP)", "With fewer AP than this, take attacks undefended.")
    ] = 0
    stamina: Annotated[int, amount("Stamina")] = 200
    max_stamina: Annotated[int, amount("Full stamina", least=1)] = 200
    wind: Annotated[int, amount("Wind")] = 20
    max_wind: Annotated[int, amount("Full wind", least=1)] = 20
    skills: Annotated[Skills, Meta(title="Skill modifiers")] = field(default_factory=Skills)
    weapons: Annotated[list[Weapon], Meta(title="Melee weapons and shields")] = []
    missiles: Annotated[list[Missile], Meta(title="Ranged weapons")] = []
    belongings: Annotated[list[Item], Meta(title="Belongings")] = []
    coins: Annotated[int, Meta(title="Coins", ge=0, le=MAX_COUNT)] = 0
    abilities: Abilities = []
    armor: Annotated[Armor, Meta(title="Armor")] = field(default_factory=Armor)
    kit: Annotated[Kit, Meta(title="Kit")] = field(default_factory=Kit)
    body: Annotated[Body, Meta(title="Body")] = field(default_factory=Body)
    boss: AsBoss = field(default_factory=Boss)
    notes: Annotated[str, Meta(title="Description", max_length=2000)] = ""

    footwork: Footwork = field(default_factory=Footwork)
    hiding: Hiding | None = None
    trail_hidden_by: int = 0

    @property
    def arms(self) -> list[Weapon | Missile]:
        return [*self.missiles, *self.weapons]

    @property
    def down(self) -> bool:
        return self.health == 0

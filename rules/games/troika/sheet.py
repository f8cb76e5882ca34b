"""The two sheets: an adventurer's, and the stat line of an enemy or a henchman."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine import abilities, items
from rules.engine.bosses import AsBoss, Boss
from rules.engine.effects.language import At, Script, Who
from rules.engine.labels import Labelled
from rules.engine.layout import Folded, titled
from rules.engine.rows import Row
from rules.games.troika.skills import SkillKey, key_of
from rules.games.troika.weapons import DAMAGE_ROWS, ROW_PATTERN, Kind, Melee, Ranged

MAX_RANK = 99
MIN_STAMINA = -999
ROW_HINT = "Seven numbers, for Damage Rolls of 1 to 7+, or nothing."

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
Rank = Annotated[int, Meta(title="Rank", ge=0, le=MAX_RANK)]
Ticked = Annotated[bool, titled("Ticked", "Used with success, so it may improve.")]
Notes = Annotated[str, Meta(title="Notes", max_length=5000)]
Pence = Annotated[int, Meta(title="Silver pence", ge=0)]
OwnRow = Annotated[str, Meta(title="Damage row", description=ROW_HINT, pattern=ROW_PATTERN)]
D66 = Annotated[int, titled("d66", "0 if never rolled.", 0, 66), Folded()]
Arc = Annotated[int, titled("Arc", "Degrees of its area, 0 for all.", 0, 360), Folded()]


class Trait(Labelled):
    """A rule that is always in force, for an item or for whoever has a special."""

    NONE = "none", "None"
    INNATE = "innate", "Item: is part of the body"
    WORN = "worn", "Item: needs no hand"
    SILVER = "silver", "Item: is silver"
    CHERISHED = "cherished", "Item and owner: +1 to Damage, if both have it"
    YOKE = "yoke", "Item: 4 more slots, and takes both hands"
    WARDS_OFF_OOPS = "wards_off_oops", "Item: one die of an Oops! may be rolled again"
    SOLDERS = "solders", "Item: mends an engine"
    HURT_BY_SILVER = "hurt_by_silver", "Takes double damage from silver"
    UNDEAD = "undead", "Neither breathes nor bleeds, and heals by half"
    DEMON = "demon", "Is a demon, which a Blood Shroud deceives"
    FIREPROOF = "fireproof", "Is immune to fire"
    MINDLESS = "mindless", "Is immune to whatever alters the mind"
    IRON_GUT = "iron_gut", "Is immune to swallowed poison"
    SWORD_ARMOUR = "sword_armour", "Has 1 Armour for every two swords"
    ENGINE = "engine", "Regains Stamina at rest only by soldering"
    SLOW_STUDY = "slow_study", "Rolls twice to improve a bookish skill or a spell"


HasTrait = Annotated[Trait, Meta(title="Standing rule"), Folded()]


class Ability(abilities.Ability, frozen=True, kw_only=True):
    trait: HasTrait = Trait.NONE


Abilities = Annotated[list[Ability], Meta(title="Specials", max_length=50)]


class Skill(Row, kw_only=True):
    name: Name = "New skill"
    rank: Rank = 1
    ticked: Ticked = False
    key: Annotated[SkillKey, titled("Counts as", "For the rules, whatever it is called.")] = (
        SkillKey.AS_NAMED
    )
    bookish: Annotated[bool, Meta(title="It takes abstract thought"), Folded()] = False


class Casting(Labelled):
    UNDER = "under", "Roll Under"
    RESISTED = "resisted", "Roll Under, Luck resists"
    VERSUS = "versus", "Roll Versus"
    CHART = "chart", "2d6 plus Skill Total, as @die"


class Spell(Row, kw_only=True):
    name: Name = "New spell"
    description: Annotated[str, Meta(title="Description", max_length=2000)] = ""
    rank: Rank = 1
    cost: Annotated[int, Meta(title="Cost", ge=0, le=99)] = 1
    casting: Annotated[Casting, Meta(title="Roll")] = Casting.UNDER
    reach: Annotated[int, titled("Range", "In metres: 1 to touch, 0 for any.", 0, 999)] = 0
    damage: OwnRow = ""
    ticked: Ticked = False
    key: str = ""
    """Names a spell that the rules know, whatever the sheet calls it."""
    ignores_armour: Annotated[bool, Meta(title="It ignores Armour"), Folded()] = False
    per_target: Annotated[bool, Meta(title="The cost is for each target"), Folded()] = False
    arc: Arc = 0
    number: D66 = 0
    script: Annotated[Script, titled("Effects", "Once it works. The cost is the one above.")] = (
        Script()
    )

    @property
    def hostile(self) -> bool:
        opposed = self.casting in (Casting.RESISTED, Casting.VERSUS)
        return bool(self.damage or self.arc) or opposed or self.script.aim.at in (At.FOE, At.ANYONE)

    @property
    def takes_target(self) -> bool:
        if self.hostile or self.script.aim.at is not At.NOBODY:
            return self.hostile or self.script.aim.at not in (At.AROUND, At.FOES_AROUND)
        whom = {getattr(each, "who", None) for each in self.script.every_effect()}
        return not whom or Who.TARGET in whom


class Item(items.Item, kw_only=True):
    kind: Annotated[Kind, Meta(title="Counts as")] = Kind.GEAR
    ready: Annotated[bool, Meta(title="In hand or worn")] = False
    slots: Annotated[int, Meta(title="Slots", ge=0, le=50)] = 1
    skill: Annotated[
        str,
        Meta(
            title="Skill", description="What a weapon is used with or a tool helps.", max_length=60
        ),
    ] = ""
    damage: OwnRow = ""
    helps: Annotated[str, Meta(title="It also helps the skill", max_length=60), Folded()] = ""
    bonus: Annotated[int, Meta(title="Bonus as a tool", ge=-9, le=9), Folded()] = 1
    trait: HasTrait = Trait.NONE
    unpacked: bool = False
    """Armour that is in hand. For armour, `ready` means that it is worn."""
    fired: int = 0
    """Shots taken from the plasmic core that is in it."""
    pierces: int = 0
    two_handed: bool = False
    """An imported weapon may pierce more, or need more hands, than its kind does."""
    extra_armour: int = 0
    """What imported armour gives beyond the heaviest kind."""

    @property
    def in_use(self) -> bool:
        return self.ready or self.kind not in DAMAGE_ROWS


class Being(Struct, kw_only=True):
    skill: Annotated[int, Meta(title="Skill", ge=0, le=100)] = 5
    stamina: Annotated[int, titled("Stamina", "Dying at 0, dead below it.", MIN_STAMINA, 999)] = 14
    max_stamina: Annotated[int, Meta(title="Full Stamina", ge=1, le=999)] = 14
    initiative: Annotated[
        int, titled("Initiative", "Tokens in the Stack, from next round.", 0, 100)
    ] = 2
    cast: str = ""
    """The id of the last spell that they tried."""


class Adventurer(Being, kw_only=True, tag="Adventurer"):
    luck: Annotated[int, Meta(title="Luck", ge=0, le=99)] = 9
    max_luck: Annotated[int, Meta(title="Full Luck", ge=1, le=99)] = 9
    background: Annotated[str, Meta(title="Background", max_length=80)] = ""
    skills: Annotated[list[Skill], Meta(title="Advanced Skills")] = []
    spells: Annotated[list[Spell], Meta(title="Spells")] = []
    items: Annotated[
        list[Item], titled("Inventory", "The higher it is packed, the sooner it is found.")
    ] = []
    provisions: Annotated[int, Meta(title="Provisions", ge=0, le=99)] = 6
    pence: Pence = 0
    abilities: Abilities = []
    notes: Notes = ""
    chosen: list[str] = []
    """The ids of the rows from their background's choice, for as long as it can be changed."""
    meals: int = 0
    """Provisions eaten since the last rest."""
    rested: bool = False
    """Whether they rested with skills ticked, and have not fought or tried to improve since."""


class StatLine(Being, kw_only=True, tag="StatLine"):
    armour: Annotated[int, Meta(title="Armour", ge=0, le=100)] = 0
    melee: Annotated[Melee, Meta(title="Damage as")] = Melee.SMALL_BEAST
    damage: OwnRow = ""
    pierces: Annotated[int, titled("Ignores Armour", "In melee, if more than its row.", 0, 100)] = 0
    ranged: Annotated[Ranged, Meta(title="Shoots as")] = Ranged.NOTHING
    ranged_damage: Annotated[
        str, Meta(title="Shooting row", description=ROW_HINT, pattern=ROW_PATTERN)
    ] = ""
    mien: Annotated[
        str, Meta(title="Mien", description="Its moods, with commas between.", max_length=1000)
    ] = ""
    spells: Annotated[list[Spell], Meta(title="Spells")] = []
    random_spells: Annotated[int, titled("Random spells", "Rolled as it arrives.", 0, 36)] = 0
    abilities: Abilities = []
    items: Annotated[list[Item], titled("Carries", "Loot, which changes none of its numbers.")] = []
    pence: Pence = 0
    boss: AsBoss = field(default_factory=Boss)
    notes: Notes = ""


WARD, UNDO = "ward", "undo"
"""The keys of the spells that the rules know."""
TOUCH = 1

Sheet = Adventurer | StatLine


def has_trait(sheet: Sheet, trait: Trait) -> bool:
    return any(each.trait is trait for each in sheet.abilities)


def answers_to(learnt: Skill | Spell, key: str) -> bool:
    """Whether it counts as that skill or spell, or is named for it."""
    return key != SkillKey.AS_NAMED and key in (learnt.key, key_of(learnt.name))

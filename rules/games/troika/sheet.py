"""The two sheets: an adventurer's, and the stat line of an enemy or a henchman."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine import items
from rules.engine.abilities import Abilities
from rules.engine.effects.language import Script
from rules.engine.labels import Labelled
from rules.engine.rows import Row
from rules.games.troika.skills import SkillKey, key_of
from rules.games.troika.weapons import ROW_PATTERN, Kind, Melee, Ranged

MAX_RANK = 99
MIN_STAMINA = -999
ROW_HINT = "Seven numbers, for Damage Rolls of 1 to 7+, or nothing."

Name = Annotated[str, Meta(title="Name", min_length=1, max_length=60)]
Rank = Annotated[int, Meta(title="Rank", ge=0, le=MAX_RANK)]
Ticked = Annotated[bool, Meta(title="Ticked", description="Used with success, so it may improve.")]
Notes = Annotated[str, Meta(title="Notes", max_length=5000)]
Pence = Annotated[int, Meta(title="Silver pence", ge=0)]
OwnRow = Annotated[str, Meta(title="Damage row", description=ROW_HINT, pattern=ROW_PATTERN)]


class Skill(Row, kw_only=True):
    name: Name = "New skill"
    rank: Rank = 1
    ticked: Ticked = False
    key: Annotated[
        SkillKey, Meta(title="Counts as", description="For the rules, whatever it is called.")
    ] = SkillKey.AS_NAMED


class Casting(Labelled):
    UNDER = "under", "Roll Under"
    RESISTED = "resisted", "Roll Under, Luck resists"
    VERSUS = "versus", "Roll Versus"


class Spell(Row, kw_only=True):
    name: Name = "New spell"
    rank: Rank = 1
    cost: Annotated[int, Meta(title="Cost", ge=0, le=99)] = 1
    casting: Annotated[Casting, Meta(title="Roll")] = Casting.UNDER
    reach: Annotated[
        int, Meta(title="Range", description="In metres: 1 to touch, 0 for any.", ge=0, le=999)
    ] = 0
    damage: OwnRow = ""
    ticked: Ticked = False
    key: str = ""
    """Names a spell that the rules know, whatever the sheet calls it."""
    ignores_armour: bool = False
    script: Script | None = None
    """What it does to its target once it works, besides any damage."""

    @property
    def hostile(self) -> bool:
        return bool(self.damage) or self.casting is not Casting.UNDER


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
    unpacked: bool = False
    """Armour that is in hand. For armour, `ready` means that it is worn."""
    fired: int = 0
    """Shots taken from the plasmic core that is in it."""
    pierces: int = 0
    two_handed: bool = False
    """An imported weapon may pierce more, or need more hands, than its kind does."""
    extra_armour: int = 0
    """What imported armour gives beyond the heaviest kind."""


class Being(Struct, kw_only=True):
    skill: Annotated[int, Meta(title="Skill", ge=0, le=100)] = 5
    stamina: Annotated[
        int,
        Meta(title="Stamina", description="Dying at 0, dead below it.", ge=MIN_STAMINA, le=999),
    ] = 14
    max_stamina: Annotated[int, Meta(title="Full Stamina", ge=1, le=999)] = 14
    initiative: Annotated[
        int,
        Meta(title="Initiative", description="Tokens in the Stack, from next round.", ge=0, le=100),
    ] = 2


class Adventurer(Being, kw_only=True, tag="Adventurer"):
    luck: Annotated[int, Meta(title="Luck", ge=0, le=99)] = 9
    max_luck: Annotated[int, Meta(title="Full Luck", ge=1, le=99)] = 9
    background: Annotated[str, Meta(title="Background", max_length=80)] = ""
    skills: Annotated[list[Skill], Meta(title="Advanced Skills")] = []
    spells: Annotated[list[Spell], Meta(title="Spells")] = []
    items: Annotated[
        list[Item],
        Meta(title="Inventory", description="The higher it is packed, the sooner it is found."),
    ] = []
    provisions: Annotated[int, Meta(title="Provisions", ge=0, le=99)] = 6
    pence: Pence = 0
    abilities: Abilities = []
    notes: Notes = ""
    meals: int = 0
    """Provisions eaten since the last rest."""
    rested: bool = False
    """Whether they rested with skills ticked, and have not fought or tried to improve since."""


class StatLine(Being, kw_only=True, tag="StatLine"):
    armour: Annotated[int, Meta(title="Armour", ge=0, le=100)] = 0
    melee: Annotated[Melee, Meta(title="Damage as")] = Melee.SMALL_BEAST
    damage: OwnRow = ""
    pierces: Annotated[
        int,
        Meta(title="Ignores Armour", description="In melee, if more than its row.", ge=0, le=100),
    ] = 0
    ranged: Annotated[Ranged, Meta(title="Shoots as")] = Ranged.NOTHING
    ranged_damage: Annotated[
        str, Meta(title="Shooting row", description=ROW_HINT, pattern=ROW_PATTERN)
    ] = ""
    mien: Annotated[
        str, Meta(title="Mien", description="Its moods, with commas between.", max_length=1000)
    ] = ""
    spells: Annotated[list[Spell], Meta(title="Spells")] = []
    abilities: Abilities = []
    items: Annotated[
        list[Item], Meta(title="Carries", description="Loot, which changes none of its numbers.")
    ] = []
    pence: Pence = 0
    notes: Notes = ""


Sheet = Adventurer | StatLine


def answers_to(learnt: Skill | Spell, key: str) -> bool:
    """Whether it counts as that skill or spell, or is named for it."""
    return key != SkillKey.AS_NAMED and key in (learnt.key, key_of(learnt.name))

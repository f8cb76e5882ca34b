"""What the game's packs hold."""

from typing import Annotated

from msgspec import Meta, Struct, field

from rules.engine.content import ABILITY, Entry, EntryKind, creature_kind, refers_to
from rules.engine.entrances import entrance
from rules.engine.layout import titled
from rules.engine.prompts import Steps
from rules.engine.rows import Row
from rules.engine.state import Side
from rules.games.open_adventure import challenges
from rules.games.open_adventure.local import Challenge
from rules.games.open_adventure.mishaps import CATASTROPHES
from rules.games.open_adventure.sheet import (
    INT,
    ArmorClass,
    ArmorTraining,
    Attribute,
    Attributes,
    Gear,
    Kind,
    SecondDefense,
    Sheet,
    Training,
    Weapon,
)
from rules.games.open_adventure.talents import Spell, Talent
from rules.games.open_adventure.types import Play


class Specialization(Row):
    name: Annotated[str, Meta(title="Specialization", min_length=1, max_length=60)] = "Lore"
    action: Annotated[
        str, Meta(title="Action", description="Empty if the table must judge.", max_length=60)
    ] = ""
    only: Annotated[str, Meta(title="Only with", max_length=200)] = ""


class Origin(Struct, kw_only=True):
    """What one choice gives a new hero."""

    specializations: Annotated[
        list[Specialization], titled("Specializations", "The usual ones first.")
    ] = []
    training: Annotated[list[Training], Meta(title="Training")] = []
    abilities: Annotated[list[Talent], Meta(title="Abilities", max_length=10)] = []
    weapons: Annotated[list[Weapon], Meta(title="Weapons")] = []
    gear: Annotated[list[Gear], Meta(title="Gear")] = []
    coins: Annotated[int, Meta(title="Copper pieces", ge=0, le=100_000)] = 0


class Profession(Origin, kw_only=True):
    favored_defense: Annotated[Kind, Meta(title="Favored Defense")] = Kind.BODY
    second_defense: SecondDefense = ""
    favored_recovery: Annotated[Kind, Meta(title="Favored Recovery")] = Kind.BODY
    armor_training: ArmorTraining = ArmorClass.NONE
    shield_training: Annotated[bool, Meta(title="Trained with shields")] = False
    spellcaster: Annotated[bool, Meta(title="Spellcaster")] = False
    casts_with: Annotated[Attribute, Meta(title="Casts with")] = INT
    attributes: Annotated[Attributes, Meta(title="Usual attributes")] = field(
        default_factory=Attributes
    )
    primary: Annotated[str, refers_to("exceptional_ability", "Usual primary ability")] = ""
    secondary: Annotated[str, refers_to("exceptional_ability", "Usual secondary ability")] = ""


class Lineage(Origin, kw_only=True):
    least: Annotated[Attributes, Meta(title="Lowest scores")] = field(
        default_factory=lambda: Attributes(*[1] * len(Attribute))
    )
    most: Annotated[Attributes, Meta(title="Highest scores")] = field(
        default_factory=lambda: Attributes(*[3] * len(Attribute))
    )
    reaction_bonus: Annotated[int, Meta(title="Reaction bonus", ge=0, le=20)] = 0


class Background(Origin, kw_only=True):
    needs: Annotated[str, refers_to("exceptional_ability", "Needs", blank="Nothing")] = ""
    first_spell: Annotated[str, refers_to("spell", "Cast with no Check", blank="None")] = ""


class Exceptional(Struct, kw_only=True):
    primary: Annotated[Talent, Meta(title="As the primary")] = Talent()
    secondary: Annotated[Talent, Meta(title="As a secondary")] = Talent()
    of_a_kind: Annotated[bool, Meta(title="Its perks are for a chosen kind")] = False


def _join(play: Play, entry: Entry[Sheet]) -> Steps[None]:
    hero = yield from play.spawn(
        entry.name, entry.copy(), Side.PARTY, entrance(play, Side.PARTY), icon=entry.icon
    )
    play.tell(f"{hero} joins the party.")


PROFESSION = EntryKind("profession", "Profession", "Professions", Profession)
LINEAGE = EntryKind("lineage", "Lineage", "Lineages", Lineage)
CULTURE = EntryKind("culture", "Culture", "Cultures", Origin)
BACKGROUND = EntryKind("background", "Background", "Backgrounds", Background)
EXCEPTIONAL = EntryKind(
    "exceptional_ability", "Exceptional ability", "Exceptional abilities", Exceptional
)
SPELL = EntryKind("spell", "Spell", "Spells", Spell, goes_to="spells", icon="magic-swirl")
WEAPON = EntryKind("weapon", "Weapon", "Weapons", Weapon, goes_to="weapons", icon="broadsword")
ITEM = EntryKind("item", "Item", "Armor and gear", Gear, goes_to="gear", icon="knapsack")
HERO = EntryKind("hero", "Ready-made hero", "Ready-made heroes", Sheet, gm_only=True, start=_join)
CHALLENGE = EntryKind(
    "challenge",
    "Challenge",
    "Challenges",
    Challenge,
    gm_only=True,
    start=lambda play, entry: challenges.begin(play, entry.copy()),
    twins={"points": "maximum"},
)
KINDS = (
    creature_kind(Sheet),
    CHALLENGE,
    SPELL,
    WEAPON,
    ITEM,
    EntryKind(ABILITY, "Ability", "Abilities", Talent, goes_to="abilities"),
    PROFESSION,
    LINEAGE,
    CULTURE,
    BACKGROUND,
    EXCEPTIONAL,
    HERO,
    CATASTROPHES,
)

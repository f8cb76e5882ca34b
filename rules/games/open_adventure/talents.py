"""Abilities, with the perks that they give at all times, and spells."""

from typing import Annotated

from msgspec import Meta

from rules.engine.abilities import Ability
from rules.engine.effects.language import Words, formula, one_of
from rules.engine.labels import Labelled
from rules.engine.rows import Row

KINDS = Words.POOLS
"""The list of Body, Mind and Spirit."""

Types = Annotated[
    str,
    Meta(
        title="Counts as", description="With commas: sword, fire, magic, piercing.", max_length=99
    ),
]


def keys_in(text: str) -> set[str]:
    return {each.strip().casefold() for each in text.split(",")} - {""}


class Edge(Labelled):
    POINTS = "points", "More points in a pool"
    DEFENSE = "defense", "Higher Defense"
    ARMOR = "armor", "More Armor"
    BARE_ARMOR = "bare_armor", "More Armor while none is worn"
    MAXIMUM = "maximum", "Higher limit on attributes"
    RECOVERY = "recovery", "Benefit to Recovery"
    REACTION_CHECK = "reaction_check", "Benefit to Reaction Checks"
    TURN_ORDER = "turn_order", "Earlier in the turn order"
    ACTS_FIRST = "acts_first", "Acts first in the first Round"
    DEATH_CHECK = "death_check", "Benefit to Death Checks"
    DYING_ROUNDS = "dying_rounds", "More Rounds while Dying"
    DYING_DOUBLED = "dying_doubled", "Twice the Rounds while Dying"
    REROLL = "reroll", "Rerolls a failure, each session"
    REROLL_FOE = "reroll_foe", "May spend that reroll on a foe"
    REROLL_FIGHT = "reroll_fight", "Rerolls a failure, each fight"
    NEAR_MISS = "near_miss", "A miss by 1 succeeds, each fight"
    SPELLCASTER = "spellcaster", "Can cast any spell"
    BACKLASH = "backlash", "A failed spell costs double"
    NO_TALISMAN = "no_talisman", "Casts with no talisman"
    GROUP_COURAGE = "group_courage", "Mind and Spirit Armor, three together"
    COORDINATED = "coordinated", "Attack and Body Defense, beside another"
    PACK = "pack", "Benefit against a foe beside another"
    ELF = "elf", "Is an elf"
    ELF_BANE = "elf_bane", "Benefit to attacks on elves"
    UNDEAD = "undead", "Is undead"
    UNLIVING = "unliving", "Is not alive"
    SLOW = "slow", "Moving takes the Major Action"
    SWIFT = "swift", "Moves a Bow Shot as a Minor Action"
    SNEAK_AWAY = "sneak_away", "Withdraws as a Minor Action"
    TWO_MAJORS = "two_majors", "The Minor Action is a second Major"
    KEEPS_COMING = "keeps_coming", "Gets up again, with so many points fewer"
    RESISTS_PIERCING = "resists_piercing", "Resists piercing weapons"
    RESISTS_MUNDANE = "resists_mundane", "Resists Body damage that is not magic"
    IMMUNE_MUNDANE = "immune_mundane", "Immune to Body damage that is not magic"
    IMMUNE_FIRE = "immune_fire", "Immune to fire"


class Perk(Row, frozen=True):
    edge: Annotated[Edge, Meta(title="Perk")] = Edge.POINTS
    amount: Annotated[int, Meta(title="By", ge=-20, le=20)] = 1
    kind: Annotated[str, one_of(KINDS, "For", blank="All three")] = ""


class Talent(Ability, frozen=True, kw_only=True):
    types: Types = ""
    perks: Annotated[tuple[Perk, ...], Meta(title="Perks", max_length=20)] = ()


class Spell(Ability, frozen=True, kw_only=True):
    """The Spellcasting Check picks its script's outcome, in which `@die` is the Effect."""

    types: Types = ""
    against: Annotated[str, one_of(KINDS, "Against Defense", blank="None")] = ""
    difficulty: Annotated[str, formula("Difficulty", "On top of any Defense.")] = "3"
    per_target: Annotated[bool, Meta(title="Even a single target adds 1")] = False
    capped: Annotated[bool, Meta(title="The Effect is at most the caster's attribute")] = False
    ruled: Annotated[bool, Meta(title="The GM rules on its difficulty")] = False
    ritual: Annotated[bool, Meta(title="It takes an hour")] = False
    mastered: Annotated[bool, Meta(title="It needs no Check")] = False

"""The game's vocabulary."""

from enum import IntEnum
from typing import Self

from rules.engine.labels import Labelled


class Mode(Labelled):
    COMBAT = "combat", "Combat"
    EXPLORATION = "exploration", "Exploration"
    JOURNEY = "journey", "Journey"
    SOJOURN = "sojourn", "Sojourn"


class Clock(Labelled):
    """What times a condition outside a fight."""

    ACTIVITY = "activity", "Activity"


class Span(IntEnum):
    """A step of time outside a fight, counted in ten-minute Activities."""

    ACTIVITY = 1
    PERIOD = 36
    DAY = 144

    @property
    def label(self) -> str:
        return self.name.title()


HOUR = 6 * Span.ACTIVITY


class Effort(Labelled):
    """What an action takes out of a turn."""

    ACTION = "action", "Action"
    MOVE = "move", "Move"
    FREE = "free", "Free"


class Degree(Labelled):
    FUMBLE = "fumble", "Critical Failure"
    FAILURE = "failure", "Failure"
    COMPLICATION = "complication", "Complication"
    WEAK = "weak", "Weak Success"
    SUCCESS = "success", "Success"
    STRONG = "strong", "Strong Success"
    GREAT = "great", "Great Success"

    @property
    def step(self) -> int:
        """0 for any failure, then 1 for a Weak Success or a Complication, up to 4."""
        return dict(zip(Degree, (0, 0, 1, 1, 2, 3, 4), strict=True))[self]


class Tolerance(Labelled):
    STAMINA = "stamina"
    ATTENTION = "attention"
    COURAGE = "courage"


class Skill(Labelled):
    """Whatever has a Rank: a skill, one subcategory of a skill, or a Resistance."""

    attributes: tuple[str, ...]
    """The lower of the two counts."""

    def __new__(cls, key: str, label: str = "", *attributes: str) -> Self:
        member = str.__new__(cls, key)
        member._value_, member.label, member.attributes = key, label, attributes
        return member

    ATHLETICS = "athletics", "Athletics", "strength", "agility"
    BLOCK = "block", "Block", "endurance", "coordination"
    BRAWL = "brawl", "Brawl", "agility", "coordination"
    COMMAND = "command", "Command", "willpower", "charisma"
    BAUBLES = "baubles", "Craft (Baubles)", "coordination", "intelligence"
    BOWYER = "bowyer", "Craft (Bows)", "coordination", "intelligence"
    CARPENTRY = "carpentry", "Craft (Carpentry)", "coordination", "intelligence"
    CULINARY = "culinary", "Craft (Culinary)", "coordination", "intelligence"
    LITERARY = "literary", "Craft (Literary)", "coordination", "intelligence"
    MASONRY = "masonry", "Craft (Masonry)", "coordination", "intelligence"
    METALWORK = "metalwork", "Craft (Metalwork)", "coordination", "intelligence"
    SNARES = "snares", "Craft (Snares)", "coordination", "intelligence"
    TEXTILES = "textiles", "Craft (Textiles)", "coordination", "intelligence"
    DECEIVE = "deceive", "Deceive", "perception", "charisma"
    DODGE = "dodge", "Dodge", "agility", "coordination"
    AXES = "axes", "Fighting (Axes)", "strength", "coordination"
    BLUDGEONS = "bludgeons", "Fighting (Bludgeons)", "strength", "coordination"
    DUELING_BLADES = "dueling_blades", "Fighting (Dueling Blades)", "strength", "coordination"
    FLAILS = "flails", "Fighting (Flails)", "strength", "coordination"
    LARGE_BLADES = "large_blades", "Fighting (Large Blades)", "strength", "coordination"
    POLEARMS = "polearms", "Fighting (Polearms)", "strength", "coordination"
    SMALL_BLADES = "small_blades", "Fighting (Small Blades)", "strength", "coordination"
    HEALING = "healing", "Healing", "empathy", "intelligence"
    INSPIRE = "inspire", "Inspire", "empathy", "charisma"
    INTIMIDATE = "intimidate", "Intimidate", "strength", "willpower"
    INVESTIGATE = "investigate", "Investigate", "perception", "intelligence"
    ALCHEMY = "alchemy", "Lore (Alchemy)", "intelligence", "intelligence"
    ARCANA = "arcana", "Lore (Arcana)", "intelligence", "intelligence"
    CULTURE = "culture", "Lore (Culture)", "intelligence", "intelligence"
    ESOTERICA = "esoterica", "Lore (Esoterica)", "intelligence", "intelligence"
    GEOLOGY = "geology", "Lore (Geology)", "intelligence", "intelligence"
    HISTORY = "history", "Lore (History)", "intelligence", "intelligence"
    NATURE = "nature", "Lore (Nature)", "intelligence", "intelligence"
    PHILOSOPHY = "philosophy", "Lore (Philosophy)", "intelligence", "intelligence"
    PARRY = "parry", "Parry", "perception", "coordination"
    PERFORM = "perform", "Perform", "coordination", "charisma"
    PERSUADE = "persuade", "Persuade", "intelligence", "charisma"
    BOWS = "bows", "Shooting (Bows)", "perception", "coordination"
    CROSSBOWS = "crossbows", "Shooting (Crossbows)", "perception", "coordination"
    THROWN = "thrown", "Shooting (Thrown)", "perception", "coordination"
    STEALTH = "stealth", "Stealth", "agility", "intelligence"
    SURVIVAL = "survival", "Survival", "endurance", "intelligence"
    THIEVERY = "thievery", "Thievery", "agility", "intelligence"
    REFLEXES = "reflexes", "Reflexes", "agility", "perception"
    RESILIENCE = "resilience", "Resilience", "endurance", "willpower"
    RESOLVE = "resolve", "Resolve", "empathy", "willpower"
    HARDINESS = "hardiness", "Hardiness", "strength", "endurance"


DEFENCES = (Skill.BLOCK, Skill.DODGE, Skill.PARRY)


class Group(Labelled):
    """The ten weapon groups, and the two other things that are held in a fight."""

    AXES = "axes", "Axes"
    BLUDGEONS = "bludgeons", "Bludgeons"
    BOWS = "bows", "Bows"
    CROSSBOWS = "crossbows", "Crossbows"
    DUELING_BLADES = "dueling_blades", "Dueling Blades"
    FLAILS = "flails", "Flails"
    LARGE_BLADES = "large_blades", "Large Blades"
    POLEARMS = "polearms", "Polearms"
    SMALL_BLADES = "small_blades", "Small Blades"
    THROWN = "thrown", "Thrown"
    SHIELD = "shield", "Shield"
    BUCKLER = "buckler", "Buckler"

    @property
    def skill(self) -> Skill:
        return Skill.BLOCK if self in SHIELDS else Skill[self.name]


SHIELDS = (Group.SHIELD, Group.BUCKLER)
RANGED = (Group.BOWS, Group.CROSSBOWS, Group.THROWN)
MELEE = tuple(group for group in Group if group not in (*SHIELDS, *RANGED))


class Tool(Labelled):
    CULINARY = "culinary", "Culinary Tools"
    ENSNARING = "ensnaring", "Ensnaring Tools"
    FISHING = "fishing", "Fishing Tools"
    HEALER = "healer", "Healer's Tools"
    MINING = "mining", "Mining Tools"
    REPAIR = "repair", "Repair Tools"
    THIEVERY = "thievery", "Thievery Tools"
    WRITING = "writing", "Writing Tools"
    SAW = "saw", "Saw"
    TENT = "tent", "Tent"


class Store(Labelled):
    """Each key names a field of the party's stores."""

    MEAT = "meat", "Meat"
    VEGETABLES = "vegetables", "Vegetables"
    GRAIN = "grain", "Grain"
    RATIONS = "dry_rations", "Dry Rations"
    WATER = "water", "Water"
    ALCOHOL = "alcohol", "Alcohol"
    FINE_ALCOHOL = "fine_alcohol", "Fine Alcohol"
    DOUBTFUL_VEGETABLES = "doubtful_vegetables", "Doubtful Vegetables"
    DOUBTFUL_WATER = "doubtful_water", "Doubtful Water"
    WOOD = "wood", "Wood"
    STONE = "stone", "Stone"
    IRON = "iron_ore", "Iron Ore"
    COPPER = "copper_ore", "Copper Ore"
    SILVER = "silver_ore", "Silver Ore"
    HIDE = "hide", "Hide"
    LEATHER = "leather", "Leather"
    KEGS = "empty_kegs", "Empty Kegs"

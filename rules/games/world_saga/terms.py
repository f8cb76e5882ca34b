"""The game's vocabulary."""

from enum import IntEnum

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

    ATHLETICS = "athletics", "Athletics"
    BLOCK = "block", "Block"
    BRAWL = "brawl", "Brawl"
    COMMAND = "command", "Command"
    BAUBLES = "baubles", "Craft (Baubles)"
    BOWYER = "bowyer", "Craft (Bows)"
    CARPENTRY = "carpentry", "Craft (Carpentry)"
    CULINARY = "culinary", "Craft (Culinary)"
    LITERARY = "literary", "Craft (Literary)"
    MASONRY = "masonry", "Craft (Masonry)"
    METALWORK = "metalwork", "Craft (Metalwork)"
    SNARES = "snares", "Craft (Snares)"
    TEXTILES = "textiles", "Craft (Textiles)"
    DECEIVE = "deceive", "Deceive"
    DODGE = "dodge", "Dodge"
    AXES = "axes", "Fighting (Axes)"
    BLUDGEONS = "bludgeons", "Fighting (Bludgeons)"
    DUELING_BLADES = "dueling_blades", "Fighting (Dueling Blades)"
    FLAILS = "flails", "Fighting (Flails)"
    LARGE_BLADES = "large_blades", "Fighting (Large Blades)"
    POLEARMS = "polearms", "Fighting (Polearms)"
    SMALL_BLADES = "small_blades", "Fighting (Small Blades)"
    HEALING = "healing", "Healing"
    INSPIRE = "inspire", "Inspire"
    INTIMIDATE = "intimidate", "Intimidate"
    INVESTIGATE = "investigate", "Investigate"
    ALCHEMY = "alchemy", "Lore (Alchemy)"
    ARCANA = "arcana", "Lore (Arcana)"
    CULTURE = "culture", "Lore (Culture)"
    ESOTERICA = "esoterica", "Lore (Esoterica)"
    GEOLOGY = "geology", "Lore (Geology)"
    HISTORY = "history", "Lore (History)"
    NATURE = "nature", "Lore (Nature)"
    PHILOSOPHY = "philosophy", "Lore (Philosophy)"
    PARRY = "parry", "Parry"
    PERFORM = "perform", "Perform"
    PERSUADE = "persuade", "Persuade"
    BOWS = "bows", "Shooting (Bows)"
    CROSSBOWS = "crossbows", "Shooting (Crossbows)"
    THROWN = "thrown", "Shooting (Thrown)"
    STEALTH = "stealth", "Stealth"
    SURVIVAL = "survival", "Survival"
    THIEVERY = "thievery", "Thievery"
    REFLEXES = "reflexes", "Reflexes"
    RESILIENCE = "resilience", "Resilience"
    RESOLVE = "resolve", "Resolve"
    HARDINESS = "hardiness", "Hardiness"

    @property
    def attributes(self) -> tuple[str, str]:
        return ATTRIBUTES[self]


CRAFTS = (
    Skill.BAUBLES,
    Skill.BOWYER,
    Skill.CARPENTRY,
    Skill.CULINARY,
    Skill.LITERARY,
    Skill.MASONRY,
    Skill.METALWORK,
    Skill.SNARES,
    Skill.TEXTILES,
)
FIGHTING = (
    Skill.AXES,
    Skill.BLUDGEONS,
    Skill.DUELING_BLADES,
    Skill.FLAILS,
    Skill.LARGE_BLADES,
    Skill.POLEARMS,
    Skill.SMALL_BLADES,
)
LORES = (
    Skill.ALCHEMY,
    Skill.ARCANA,
    Skill.CULTURE,
    Skill.ESOTERICA,
    Skill.GEOLOGY,
    Skill.HISTORY,
    Skill.NATURE,
    Skill.PHILOSOPHY,
)
SHOOTING = (Skill.BOWS, Skill.CROSSBOWS, Skill.THROWN)
ATTRIBUTES = {
    Skill.ATHLETICS: ("strength", "agility"),
    Skill.BLOCK: ("endurance", "coordination"),
    Skill.BRAWL: ("agility", "coordination"),
    Skill.COMMAND: ("willpower", "charisma"),
    **dict.fromkeys(CRAFTS, ("coordination", "intelligence")),
    Skill.DECEIVE: ("perception", "charisma"),
    Skill.DODGE: ("agility", "coordination"),
    **dict.fromkeys(FIGHTING, ("strength", "coordination")),
    Skill.HEALING: ("empathy", "intelligence"),
    Skill.INSPIRE: ("empathy", "charisma"),
    Skill.INTIMIDATE: ("strength", "willpower"),
    Skill.INVESTIGATE: ("perception", "intelligence"),
    **dict.fromkeys(LORES, ("intelligence", "intelligence")),
    Skill.PARRY: ("perception", "coordination"),
    Skill.PERFORM: ("coordination", "charisma"),
    Skill.PERSUADE: ("intelligence", "charisma"),
    **dict.fromkeys(SHOOTING, ("perception", "coordination")),
    Skill.STEALTH: ("agility", "intelligence"),
    Skill.SURVIVAL: ("endurance", "intelligence"),
    Skill.THIEVERY: ("agility", "intelligence"),
    Skill.REFLEXES: ("agility", "perception"),
    Skill.RESILIENCE: ("endurance", "willpower"),
    Skill.RESOLVE: ("empathy", "willpower"),
    Skill.HARDINESS: ("strength", "endurance"),
}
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

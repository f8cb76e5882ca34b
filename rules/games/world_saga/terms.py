"""The game's vocabulary."""

from enum import IntEnum, StrEnum

from rules.engine.labels import Labelled


class Mode(StrEnum):
    COMBAT = "Combat"
    EXPLORATION = "Exploration"
    JOURNEY = "Journey"
    SOJOURN = "Sojourn"


class Span(IntEnum):
    """A step of time outside a fight, counted in ten-minute Activities."""

    ACTIVITY = 1
    PERIOD = 36
    DAY = 144


HOUR = 6 * Span.ACTIVITY


class Degree(StrEnum):
    FUMBLE = "Critical Failure"
    FAILURE = "Failure"
    COMPLICATION = "Complication"
    WEAK = "Weak Success"
    SUCCESS = "Success"
    STRONG = "Strong Success"
    GREAT = "Great Success"

    @property
    def step(self) -> int:
        """0 for any failure, then 1 for a Weak Success or a Complication, up to 4."""
        return dict(zip(Degree, (0, 0, 1, 1, 2, 3, 4), strict=True))[self]


class Tolerance(StrEnum):
    STAMINA = "stamina"
    ATTENTION = "attention"
    COURAGE = "courage"


class Skill(StrEnum):
    """Whatever has a Rank: a skill, one subcategory of a skill, or a Resistance."""

    ATHLETICS = "Athletics"
    BLOCK = "Block"
    BRAWL = "Brawl"
    COMMAND = "Command"
    BAUBLES = "Craft (Baubles)"
    BOWYER = "Craft (Bows)"
    CARPENTRY = "Craft (Carpentry)"
    CULINARY = "Craft (Culinary)"
    LITERARY = "Craft (Literary)"
    MASONRY = "Craft (Masonry)"
    METALWORK = "Craft (Metalwork)"
    SNARES = "Craft (Snares)"
    TEXTILES = "Craft (Textiles)"
    DECEIVE = "Deceive"
    DODGE = "Dodge"
    AXES = "Fighting (Axes)"
    BLUDGEONS = "Fighting (Bludgeons)"
    DUELING_BLADES = "Fighting (Dueling Blades)"
    FLAILS = "Fighting (Flails)"
    LARGE_BLADES = "Fighting (Large Blades)"
    POLEARMS = "Fighting (Polearms)"
    SMALL_BLADES = "Fighting (Small Blades)"
    HEALING = "Healing"
    INSPIRE = "Inspire"
    INTIMIDATE = "Intimidate"
    INVESTIGATE = "Investigate"
    ALCHEMY = "Lore (Alchemy)"
    ARCANA = "Lore (Arcana)"
    CULTURE = "Lore (Culture)"
    ESOTERICA = "Lore (Esoterica)"
    GEOLOGY = "Lore (Geology)"
    HISTORY = "Lore (History)"
    NATURE = "Lore (Nature)"
    PHILOSOPHY = "Lore (Philosophy)"
    PARRY = "Parry"
    PERFORM = "Perform"
    PERSUADE = "Persuade"
    BOWS = "Shooting (Bows)"
    CROSSBOWS = "Shooting (Crossbows)"
    THROWN = "Shooting (Thrown)"
    STEALTH = "Stealth"
    SURVIVAL = "Survival"
    THIEVERY = "Thievery"
    REFLEXES = "Reflexes"
    RESILIENCE = "Resilience"
    RESOLVE = "Resolve"
    HARDINESS = "Hardiness"

    @property
    def category(self) -> str:
        return self.partition(" (")[0]

    @property
    def attributes(self) -> tuple[str, str]:
        return ATTRIBUTES[self.category]


ATTRIBUTES = {
    "Athletics": ("strength", "agility"),
    "Block": ("endurance", "coordination"),
    "Brawl": ("agility", "coordination"),
    "Command": ("willpower", "charisma"),
    "Craft": ("coordination", "intelligence"),
    "Deceive": ("perception", "charisma"),
    "Dodge": ("agility", "coordination"),
    "Fighting": ("strength", "coordination"),
    "Healing": ("empathy", "intelligence"),
    "Inspire": ("empathy", "charisma"),
    "Intimidate": ("strength", "willpower"),
    "Investigate": ("perception", "intelligence"),
    "Lore": ("intelligence", "intelligence"),
    "Parry": ("perception", "coordination"),
    "Perform": ("coordination", "charisma"),
    "Persuade": ("intelligence", "charisma"),
    "Shooting": ("perception", "coordination"),
    "Stealth": ("agility", "intelligence"),
    "Survival": ("endurance", "intelligence"),
    "Thievery": ("agility", "intelligence"),
    "Reflexes": ("agility", "perception"),
    "Resilience": ("endurance", "willpower"),
    "Resolve": ("empathy", "willpower"),
    "Hardiness": ("strength", "endurance"),
}
CRAFTS = tuple(skill for skill in Skill if skill.category == "Craft")
LORES = tuple(skill for skill in Skill if skill.category == "Lore")
DEFENCES = (Skill.BLOCK, Skill.DODGE, Skill.PARRY)


class Group(StrEnum):
    """The ten weapon groups, and the two other things that are held in a fight."""

    AXES = "Axes"
    BLUDGEONS = "Bludgeons"
    BOWS = "Bows"
    CROSSBOWS = "Crossbows"
    DUELING_BLADES = "Dueling Blades"
    FLAILS = "Flails"
    LARGE_BLADES = "Large Blades"
    POLEARMS = "Polearms"
    SMALL_BLADES = "Small Blades"
    THROWN = "Thrown"
    SHIELD = "Shield"
    BUCKLER = "Buckler"

    @property
    def skill(self) -> Skill:
        return Skill.BLOCK if self in SHIELDS else Skill[self.name]


SHIELDS = (Group.SHIELD, Group.BUCKLER)
RANGED = (Group.BOWS, Group.CROSSBOWS, Group.THROWN)
MELEE = tuple(group for group in Group if group not in (*SHIELDS, *RANGED))


class Tool(StrEnum):
    CULINARY = "Culinary Tools"
    ENSNARING = "Ensnaring Tools"
    FISHING = "Fishing Tools"
    HEALER = "Healer's Tools"
    MINING = "Mining Tools"
    REPAIR = "Repair Tools"
    THIEVERY = "Thievery Tools"
    WRITING = "Writing Tools"
    SAW = "Saw"
    TENT = "Tent"


class Store(StrEnum):
    """Each value names a field of the party's stores."""

    MEAT = "meat"
    VEGETABLES = "vegetables"
    GRAIN = "grain"
    RATIONS = "dry_rations"
    WATER = "water"
    ALCOHOL = "alcohol"
    FINE_ALCOHOL = "fine_alcohol"
    DOUBTFUL_VEGETABLES = "doubtful_vegetables"
    DOUBTFUL_WATER = "doubtful_water"
    WOOD = "wood"
    STONE = "stone"
    IRON = "iron_ore"
    COPPER = "copper_ore"
    SILVER = "silver_ore"
    HIDE = "hide"
    LEATHER = "leather"
    KEGS = "empty_kegs"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


class Is(Labelled):
    """The names of conditions."""

    EXPOSED = "Exposed"
    DISTRACTED = "Distracted"
    MOTIVATED = "Motivated"
    RATTLED = "Rattled"
    PRONE = "Prone"
    GRAPPLED = "Grappled"
    RESTRAINED = "Restrained"
    HIDDEN = "Hidden"
    COVER = "Cover"
    GREATER_COVER = "Greater Cover"
    CONCEALED = "Concealed"
    WEARY = "Weary"
    STRESSED = "Stressed"
    ENCUMBERED = "Encumbered"
    AFFLICTED = "Afflicted"
    DROWNING = "Drowning"
    UNCONSCIOUS = "Unconscious"
    BLEEDING_OUT = "Bleeding Out"
    GOING_MAD = "Going Mad"
    DEAD = "Dead"
    INSANE = "Insane"
    SURRENDERED = "Surrendered"
    FLEEING = "Fleeing"
    AWAY = "Away"

    BRACED = "Braced"
    SHUFFLING = "Shuffling"
    DEFLECTING = "Deflecting"
    RIPOSTE = "Riposte"
    OPENING = "Opening"
    STUDIED = "Studied"
    STUMPED = "Stumped"
    CLIMBING = "Climbing"
    HANGING = "Hanging"
    WELL_FED = "Well Fed"
    INDIGESTION = "Indigestion"
    MERRY = "Merry"
    EMBOLDENED = "Emboldened"
    DIAGNOSED = "Diagnosed"
    REMEDY = "Remedy"
    WORSENED = "Worsened"
    SWAYED = "Swayed"
    PRETENDING = "Only Pretending"
    OBEYING = "Obeying"
    OFFENDED = "Offended"
    SUSPICIOUS = "Suspicious"


class Use(StrEnum):
    """What a roll is for, which decides the conditions that bear on it."""

    ACTION = "any action"
    ATTACK = "any Attack Roll"
    BLOW = "a Strike or shot"
    DEFENCE = "any Defense Roll"
    BLOCK = "Block"
    DODGE = "Dodge"
    PARRY = "Parry"
    RESOLVE = "Resolve"
    REST = "Rest"
    AFFLICTION = "fighting an affliction"
    SURVIVAL = "staying alive"
    SANITY = "staying sane"

"""The game's vocabulary."""

from enum import IntEnum

from rules.engine.labels import Labelled
from rules.engine.statuses import Bonus, Cause, ConditionKind, Doing, Rule, Stacking
from rules.engine.statuses import Span as Lasting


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


class Use(Labelled):
    """What a roll is for, which decides the conditions that bear on it."""

    ANY = "any", "every Test"
    ACTION = "action", "any action"
    ATTACK = "attack", "any Attack Roll"
    BLOW = "blow", "a Strike or shot"
    DEFENCE = "defence", "any Defense Roll"
    DAMAGE = "damage", "damage"
    AGILE = "agile", "rolls that use Agility"
    BLOCK = "block", "Block"
    DODGE = "dodge", "Dodge"
    PARRY = "parry", "Parry"
    RESOLVE = "resolve", "Resolve"
    BLAST = "blast", "Reflexes against a blast"
    REST = "rest", "Rest"
    AFFLICTION = "affliction", "fighting an affliction"
    SURVIVAL = "survival", "staying alive"
    SANITY = "sanity", "staying sane"


LEAPING = "leaping"
"""What an action counts as if its path passes over traps."""


def _graded(summary: str, on: Use, sign: int, span: Lasting) -> Rule:
    bonus = Bonus(on, sign, per_level=True)
    return Rule(summary=summary, stacking=Stacking.WORST, span=span, modifies=(bonus,))


def _hold(summary: str) -> Rule:
    needs = (Cause.SOURCE_ACTS, Cause.SOURCE_IN_REACH)
    return Rule(
        summary=summary, stacking=Stacking.EACH_SOURCE, needs=needs, forbids=(Doing.MOVING,)
    )


def _clinging(summary: str, *forbids: Doing) -> Rule:
    needs = (Cause.BEARER_ACTS, Cause.BEARER_STAYS)
    return Rule(summary=summary, needs=needs, forbids=(Doing.MOVING, *forbids), by_hand=False)


def _down(summary: str) -> Rule:
    return Rule(summary=summary, forbids=(Doing.ANYTHING,))


def _stance(summary: str) -> Rule:
    return Rule(summary=summary, span=Lasting.TO_TURN, needs=(Cause.BEARER_ACTS,), by_hand=False)


def _earned(summary: str, span: str = Lasting.OPEN, *, reminder: bool = False) -> Rule:
    """One that only an action puts on."""
    return Rule(summary=summary, span=span, reminder=reminder, by_hand=False)


class Is(ConditionKind):
    """The conditions. What the house rules take off for some of them is applied in `rolls`."""

    EXPOSED = (
        "exposed",
        "Exposed",
        _graded("Its level comes off Defense Rolls.", Use.DEFENCE, -1, Lasting.THROUGH_SOURCE_TURN),
    )
    DISTRACTED = (
        "distracted",
        "Distracted",
        _graded("Its level comes off Attack Rolls.", Use.ATTACK, -1, Lasting.THROUGH_TURN),
    )
    MOTIVATED = (
        "motivated",
        "Motivated",
        _graded("Its level is added to any action.", Use.ACTION, 1, Lasting.THROUGH_TURN),
    )
    RATTLED = (
        "rattled",
        "Rattled",
        Rule(
            summary="No Attention can be spent.", stacking=Stacking.WORST, span=Lasting.THROUGH_TURN
        ),
    )
    PRONE = (
        "prone",
        "Prone",
        Rule(summary="Can only Crawl, and fights badly.", forbids=(Doing.MOVING,)),
    )
    GRAPPLED = "grappled", "Grappled", _hold("Cannot move, and defends badly.")
    RESTRAINED = "restrained", "Restrained", _hold("Cannot move, and fights badly.")
    HIDDEN = "hidden", "Hidden", Rule(summary="Foes have to Seek them.", needs=(Cause.BEARER_ACTS,))
    COVER = "cover", "Cover", Rule(summary="Harder to shoot.", needs=(Cause.BEARER_STAYS,))
    GREATER_COVER = (
        "greater_cover",
        "Greater Cover",
        Rule(
            summary="Shots at them are at -6, and Reflexes against a blast at +4.",
            stacking=Stacking.WORST,
            span=Lasting.TO_TURN,
            needs=(Cause.BEARER_STAYS,),
            modifies=(Bonus(Use.BLAST, 4),),
        ),
    )
    CONCEALED = "concealed", "Concealed", Rule(summary="Can Hide.")
    WEARY = "weary", "Weary", Rule(summary="-2 on every Test.", modifies=(Bonus(Use.ANY, -2),))
    STRESSED = "stressed", "Stressed", Rule(summary="-2 on Attack Rolls that cost Attention.")
    ENCUMBERED = (
        "encumbered",
        "Encumbered",
        Rule(summary="-1 Speed, and -2 with Agility.", modifies=(Bonus(Use.AGILE, -2),)),
    )
    AFFLICTED = "afflicted", "Afflicted", Rule(summary="Tests Resilience each night.")
    DROWNING = (
        "drowning",
        "Drowning",
        Rule(summary="Loses Stamina, and can only Swim.", forbids=(Doing.MOVING,)),
    )
    UNCONSCIOUS = "unconscious", "Unconscious", _down("Cannot act.")
    BLEEDING_OUT = "bleeding_out", "Bleeding Out", _down("Tests Resilience to stay alive.")
    GOING_MAD = "going_mad", "Going Mad", _down("Tests Resolve to stay sane.")
    DEAD = "dead", "Dead", _down("Beyond help.")
    INSANE = "insane", "Insane", _down("Lost to madness.")
    SURRENDERED = "surrendered", "Surrendered", _down("Out of the fight, but can be talked to.")
    FLEEING = "fleeing", "Fleeing", _down("Out of the fight.")
    AWAY = "away", "Away", _down("Too far off to help.")

    BRACED = "braced", "Braced", _stance("Better at Block, and can Block shots.")
    SHUFFLING = "shuffling", "Shuffling", _stance("Better at Dodge.")
    DEFLECTING = "deflecting", "Deflecting", _stance("Better at Parry.")
    RIPOSTE = "riposte", "Riposte", _stance("Strikes back after a Parry.")
    COWED = (
        "cowed",
        "Cowed",
        Rule(
            summary="Meets a Demand on their next turn.",
            needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
            by_hand=False,
        ),
    )
    OPENING = "opening", "Opening", _earned("A bonus on one attack.", Lasting.FIGHT)
    STUDIED = (
        "studied",
        "Studied",
        Rule(
            summary="A further Devise leaves them Exposed.",
            stacking=Stacking.EACH_SOURCE,
            span=Lasting.FIGHT,
            by_hand=False,
        ),
    )
    STUMPED = "stumped", "Stumped", _earned("Cannot Devise against that kind.", Lasting.FIGHT)
    CLIMBING = "climbing", "Climbing", _clinging("Moves only by Climb, and may fall.")
    HANGING = "hanging", "Hanging", _clinging("Has to Climb over the edge.", Doing.ATTACKING)
    WELL_FED = "well_fed", "Well Fed", _earned("A bonus on the next Rest.")
    INDIGESTION = "indigestion", "Indigestion", _earned("A penalty on the next Rest.")
    MERRY = "merry", "Merry", _earned("A bonus on Resolve.", Clock.ACTIVITY)
    EMBOLDENED = "emboldened", "Emboldened", _earned("Temporary Courage.", Clock.ACTIVITY)
    DIAGNOSED = "diagnosed", "Diagnosed", _earned("Can be given a Remedy.")
    REMEDY = "remedy", "Remedy", _earned("Counts on the next Test against an affliction.")
    WORSENED = "worsened", "Worsened", _earned("A penalty on the next Test to stay alive or sane.")
    SWAYED = "swayed", "Swayed", _earned("Won over, it seems.", Clock.ACTIVITY, reminder=True)
    PRETENDING = "pretending", "Only Pretending", _earned("Not truly Swayed.", reminder=True)
    OBEYING = "obeying", "Obeying", _earned("Follows an order.", Clock.ACTIVITY, reminder=True)
    OFFENDED = "offended", "Offended", _earned("May turn hostile.", reminder=True)
    SUSPICIOUS = "suspicious", "Suspicious", _earned("Has noticed something.", reminder=True)

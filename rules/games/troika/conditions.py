"""The conditions that the rules notice or cause, their clocks, and the rolls that they modify."""

from rules.engine.labels import Labelled
from rules.engine.statuses import Bonus, Cause, ConditionKind, Doing, Rolls, Rule, Stacking


class Clock(Labelled):
    HOUR = "hour", "hour"
    NIGHT = "night", "rest of 8 hours"


class OwnRolls(Labelled):
    SKILL = "skill", "Tests of Skill"
    LUCK = "luck", "Tests of Luck"
    CASTING = "casting", "Casting"
    ARMOUR = "armour", "Armour"


def _forbids(doing: Doing, summary: str) -> Rule:
    return Rule(summary=summary, forbids=(doing,), stacking=Stacking.WORST)


def _adds(value: int, on: Labelled) -> Rule:
    return Rule(summary=f"{on.label}: {value:+}.", modifies=(Bonus(on, value),))


_SPEECHLESS = _forbids(Doing.CASTING, "Cannot speak, and so cannot cast.")
_HARMLESS = (Doing.ATTACKING, Doing.CASTING)
_AFFLICTED = Rule(summary="Loses 1d6 Stamina each round, until a test ends it.")
_AIMING = Rule(
    summary="Holds a token. The next shot with that weapon takes the better of two rolls.",
    needs=(Cause.BEARER_ACTS, Cause.IN_FIGHT),
    by_hand=False,
)
_HAYWIRE = Rule(
    summary="Casts only by accident.", needs=(Cause.BEARER_ACTS,), forbids=(Doing.CASTING,)
)
_DECEIVED = Rule(summary="Believes an illusion.", needs=(Cause.SOURCE_ACTS,), reminder=True)
_IN_COVER = Rule(summary="Adds its level to defence, until they move.", needs=(Cause.BEARER_STAYS,))


class Status(ConditionKind):
    PRONE = "prone", "On the floor", _forbids(Doing.MOVING, "No moving; -2 against the standing.")
    UNAWARE = "unaware", "Unaware", _forbids(Doing.REACTING, "The next attack Rolls Under.")
    COVER = "cover", "Cover", _IN_COVER
    AIMING = "aiming", "Aiming", _AIMING
    UNCONSCIOUS = "unconscious", "Unconscious", _forbids(Doing.ANYTHING, "Takes no turns.")
    ASLEEP = "asleep", "Asleep", _forbids(Doing.ANYTHING, "Takes no turns, until harmed.")
    BURNING = "burning", "Burning", _AFFLICTED
    POISONED = "poisoned", "Poisoned", _AFFLICTED
    BLEEDING = "bleeding", "Bleeding", _AFFLICTED
    DROWNING = "drowning", "Drowning", Rule(summary="Tests Swim each round, or loses Stamina.")
    CHOKING = "choking", "Choking", _forbids(Doing.ANYTHING, "Drowns helplessly until lucky.")
    SILENCED = "silenced", "Silenced", _SPEECHLESS
    SWEARING = "swearing", "Swearing", _SPEECHLESS
    COUGHING = "coughing", "Coughing", _SPEECHLESS
    BEFUDDLED = "befuddled", "Befuddled", _adds(-1, Rolls.ANY)
    IRONHAND = "ironhand", "Ironhand", _adds(1, OwnRolls.SKILL)
    BEARDED = "bearded", "Tangled in beard", _adds(-2, Rolls.ANY)
    HICCUPS = "hiccups", "Hiccups", _adds(-4, OwnRolls.CASTING)
    TOOTHLESS = "toothless", "Toothless", _adds(-4, OwnRolls.CASTING)
    SWOLLEN_HEAD = "swollen_head", "Swollen head", Rule(summary="A blow of 5 or more may burst it.")
    PARALYSED = "paralysed", "Paralysed", _forbids(Doing.ANYTHING, "Takes no turns.")
    AFFIXED = "affixed", "Affixed", _forbids(Doing.ANYTHING, "Takes no turns and no harm.")
    VANISHED = "vanished", "Vanished", _forbids(Doing.ANYTHING, "Is somewhere else entirely.")
    PACIFIED = "pacified", "At peace", _forbids(Doing.ATTACKING, "Only hits back.")
    ANIMAL = "animal", "An animal", Rule(summary="Cannot attack or cast.", forbids=_HARMLESS)
    BREATHING = "breathing", "Needs no air", Rule(summary="Cannot drown or choke.")
    RESOLUTE = "resolute", "Resolute", Rule(summary="Nothing sways their mind.")
    MIRRORED = "mirrored", "Mirrored", Rule(summary="Two blows in three find only an image.")
    VENOM = "venom", "Poisoned blade", _adds(1, Rolls.DAMAGE)
    WALL = "wall", "Wall of Power", Rule(summary="No foe's blow crosses it.", by_hand=False)
    HAYWIRE = "haywire", "Haywire", _HAYWIRE
    TERRIFIED = "terrified", "Terrified", _forbids(Doing.ATTACKING, "Flees, and cannot attack.")
    BABBLING = "babbling", "Babbling", _SPEECHLESS
    BLINDED = "blinded", "Blinded", Rule(summary="Sees nobody.", stacking=Stacking.WORST)
    FARSEEING = "farseeing", "Farseeing", Rule(summary="Sees nobody who is nearby.")
    INVISIBLE = "invisible", "Invisible", Rule(summary="Nobody sees them.")
    FADED = "faded", "Faded", Rule(summary="Seen only by Second Sight or True Seeing.")
    SHROUDED = "shrouded", "Unseen by demons", Rule(summary="No demon sees them.")
    DARKNESS = "darkness", "Darkness", Rule(summary="Nobody sees in or out.", by_hand=False)
    EYELESS = "eyeless", "Eyeless", Rule(summary="Sees in Darkness.")
    TRUE_SEEING = "true_seeing", "True Seeing", Rule(summary="No illusion fools them.")
    DECEIVED = "deceived", "Deceived", _DECEIVED
    LEVITATING = "levitating", "Levitating", Rule(summary="Cannot fall.")
    LINKED = "linked", "On a Life Line", Rule(summary="Their death is its caster's too.")


TREATABLE = (Status.POISONED, Status.BLEEDING)
AFFLICTIONS = (Status.BURNING, *TREATABLE)
BREATHLESS = (Status.DROWNING, Status.CHOKING)

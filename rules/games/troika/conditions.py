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
    PRONE = (
        "prone",
        "On the floor",
        _forbids(Doing.MOVING, "No moving; -2 against the standing."),
        "falling",
    )
    UNAWARE = (
        "unaware",
        "Unaware",
        _forbids(Doing.REACTING, "The next attack Rolls Under."),
        "uncertainty",
    )
    COVER = "cover", "Cover", _IN_COVER, "brick-wall"
    AIMING = "aiming", "Aiming", _AIMING, "targeting"
    UNCONSCIOUS = (
        "unconscious",
        "Unconscious",
        _forbids(Doing.ANYTHING, "Takes no turns."),
        "knocked-out-stars",
    )
    ASLEEP = "asleep", "Asleep", _forbids(Doing.ANYTHING, "Takes no turns, until harmed."), "sleepy"
    BURNING = "burning", "Burning", _AFFLICTED, "flame"
    POISONED = "poisoned", "Poisoned", _AFFLICTED, "poison-bottle"
    BLEEDING = "bleeding", "Bleeding", _AFFLICTED, "bleeding-wound"
    DROWNING = (
        "drowning",
        "Drowning",
        Rule(summary="Tests Swim each round, or loses Stamina."),
        "drowning",
    )
    CHOKING = (
        "choking",
        "Choking",
        _forbids(Doing.ANYTHING, "Drowns helplessly until lucky."),
        "poison-gas",
    )
    SILENCED = "silenced", "Silenced", _SPEECHLESS, "silenced"
    SWEARING = "swearing", "Swearing", _SPEECHLESS, "shouting"
    COUGHING = "coughing", "Coughing", _SPEECHLESS, "lungs"
    BEFUDDLED = "befuddled", "Befuddled", _adds(-1, Rolls.ANY), "misdirection"
    IRONHAND = "ironhand", "Ironhand", _adds(1, OwnRolls.SKILL), "mailed-fist"
    BEARDED = "bearded", "Tangled in beard", _adds(-2, Rolls.ANY), "beard"
    HICCUPS = "hiccups", "Hiccups", _adds(-4, OwnRolls.CASTING), "bubbles"
    TOOTHLESS = "toothless", "Toothless", _adds(-4, OwnRolls.CASTING), "tooth"
    SWOLLEN_HEAD = (
        "swollen_head",
        "Swollen head",
        Rule(summary="A blow of 5 or more may burst it."),
        "brain",
    )
    PARALYSED = "paralysed", "Paralysed", _forbids(Doing.ANYTHING, "Takes no turns."), "frozen-body"
    AFFIXED = "affixed", "Affixed", _forbids(Doing.ANYTHING, "Takes no turns and no harm."), "pin"
    VANISHED = (
        "vanished",
        "Vanished",
        _forbids(Doing.ANYTHING, "Is somewhere else entirely."),
        "teleport",
    )
    PACIFIED = "pacified", "At peace", _forbids(Doing.ATTACKING, "Only hits back."), "peace-dove"
    ANIMAL = (
        "animal",
        "An animal",
        Rule(summary="Cannot attack or cast.", forbids=_HARMLESS),
        "paw-print",
    )
    BREATHING = "breathing", "Needs no air", Rule(summary="Cannot drown or choke."), "diving-helmet"
    RESOLUTE = "resolute", "Resolute", Rule(summary="Nothing sways their mind."), "heart-shield"
    MIRRORED = (
        "mirrored",
        "Mirrored",
        Rule(summary="Two blows in three find only an image."),
        "mirror-mirror",
    )
    VENOM = "venom", "Poisoned blade", _adds(1, Rolls.DAMAGE), "dripping-blade"
    WALL = (
        "wall",
        "Wall of Power",
        Rule(summary="No foe's blow crosses it.", by_hand=False),
        "magic-shield",
    )
    HAYWIRE = "haywire", "Haywire", _HAYWIRE, "lightning-arc"
    TERRIFIED = (
        "terrified",
        "Terrified",
        _forbids(Doing.ATTACKING, "Flees, and cannot attack."),
        "screaming",
    )
    BABBLING = "babbling", "Babbling", _SPEECHLESS, "chat-bubble"
    BLINDED = (
        "blinded",
        "Blinded",
        Rule(summary="Sees nobody.", stacking=Stacking.WORST),
        "blindfold",
    )
    FARSEEING = "farseeing", "Farseeing", Rule(summary="Sees nobody who is nearby."), "spyglass"
    INVISIBLE = "invisible", "Invisible", Rule(summary="Nobody sees them."), "invisible"
    FADED = "faded", "Faded", Rule(summary="Seen only by Second Sight or True Seeing."), "ghost"
    SHROUDED = "shrouded", "Unseen by demons", Rule(summary="No demon sees them."), "cloak"
    DARKNESS = (
        "darkness",
        "Darkness",
        Rule(summary="Nobody sees in or out.", by_hand=False),
        "eclipse",
    )
    EYELESS = (
        "eyeless",
        "Eyeless",
        Rule(summary="Sees in Darkness.", dark_sight=30),
        "sight-disabled",
    )
    TRUE_SEEING = "true_seeing", "True Seeing", Rule(summary="No illusion fools them."), "third-eye"
    DECEIVED = "deceived", "Deceived", _DECEIVED, "liar"
    LEVITATING = "levitating", "Levitating", Rule(summary="Cannot fall."), "feathered-wing"
    LINKED = (
        "linked",
        "On a Life Line",
        Rule(summary="Their death is its caster's too."),
        "linked-rings",
    )


TREATABLE = (Status.POISONED, Status.BLEEDING)
AFFLICTIONS = (Status.BURNING, *TREATABLE)
BREATHLESS = (Status.DROWNING, Status.CHOKING)

"""The conditions that the rules notice or cause, and the clock that times some of them."""

from rules.engine.labels import Labelled


class Clock(Labelled):
    HOUR = "hour", "hour"
    """Resting moves it on."""


class Status(Labelled):
    PRONE = "prone", "On the floor"
    UNAWARE = "unaware", "Unaware"
    COVER = "cover", "Cover"
    UNCONSCIOUS = "unconscious", "Unconscious"
    ASLEEP = "asleep", "Asleep"
    BURNING = "burning", "Burning"
    POISONED = "poisoned", "Poisoned"
    BLEEDING = "bleeding", "Bleeding"
    DROWNING = "drowning", "Drowning"
    SILENCED = "silenced", "Silenced"
    SWEARING = "swearing", "Swearing"
    COUGHING = "coughing", "Coughing"
    BEFUDDLED = "befuddled", "Befuddled"
    IRONHAND = "ironhand", "Ironhand"
    BEARDED = "bearded", "Tangled in beard"
    HICCUPS = "hiccups", "Hiccups"
    TOOTHLESS = "toothless", "Toothless"
    SWOLLEN_HEAD = "swollen_head", "Swollen head"
    TERRIFIED = "terrified", "Terrified"


TO_EVERY_TEST = {Status.BEFUDDLED: -1, Status.BEARDED: -2}
TO_CASTING = {Status.HICCUPS: -4, Status.TOOTHLESS: -4}
SPEECHLESS = (Status.SILENCED, Status.SWEARING, Status.COUGHING)
AFFLICTIONS = (Status.BURNING, Status.POISONED, Status.BLEEDING)
TREATABLE = (Status.POISONED, Status.BLEEDING)

"""The conditions that the rules notice, and who is in what state."""

from rules.games.troika.sheet import Adventurer
from rules.games.troika.types import Character

PRONE = "On the floor"
UNCONSCIOUS = "Unconscious"
ASLEEP = "Asleep"
UNAWARE = "Unaware"
COVER = "Cover"
SILENCED = "Silenced"
BURNING = "Burning"
POISONED = "Poisoned"
BLEEDING = "Bleeding"
DROWNING = "Drowning"
BEFUDDLED = "Befuddled"
IRONHAND = "Ironhand"
HICCUPS = "Hiccups"
TOOTHLESS = "Toothless"
BEARDED = "Tangled in beard"
SWEARING = "Swearing"
COUGHING = "Coughing"
SWOLLEN_HEAD = "Swollen head"

TO_EVERY_ROLL = {BEFUDDLED: -1, IRONHAND: 1, BEARDED: -2}
TO_CASTING = {HICCUPS: -4, TOOTHLESS: -4}
SPEECHLESS = (SILENCED, SWEARING, COUGHING)
AFFLICTIONS = (BURNING, POISONED, BLEEDING)
CONDITIONS = (
    *(PRONE, UNAWARE, COVER, UNCONSCIOUS, ASLEEP, *AFFLICTIONS, DROWNING),
    *(*SPEECHLESS, *TO_EVERY_ROLL, *TO_CASTING, SWOLLEN_HEAD),
)

HOUR = "hour"
"""A clock for conditions. Resting moves it on."""


def dead(character: Character) -> bool:
    return character.sheet.stamina < 0


def dying(character: Character) -> bool:
    return character.sheet.stamina == 0


def helpless(character: Character) -> str | None:
    """Why they can do nothing."""
    if character.sheet.stamina <= 0:
        return "Dead" if dead(character) else "Dying"
    return next((name for name in (UNCONSCIOUS, ASLEEP) if character.has(name)), None)


def adventurer(character: Character) -> Adventurer | None:
    """Their sheet, unless it is a stat line."""
    return character.sheet if isinstance(character.sheet, Adventurer) else None

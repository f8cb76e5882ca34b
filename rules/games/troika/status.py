"""Who is in what state."""

from rules.games.troika.conditions import AFFLICTIONS, Status
from rules.games.troika.sheet import Adventurer
from rules.games.troika.types import Character


def dead(character: Character) -> bool:
    return character.sheet.stamina < 0


def dying(character: Character) -> bool:
    return character.sheet.stamina == 0


def helpless(character: Character) -> str | None:
    """Why they can do nothing."""
    if character.sheet.stamina <= 0:
        return "Dead" if dead(character) else "Dying"
    return next(
        (each.label for each in (Status.UNCONSCIOUS, Status.ASLEEP) if character.has(each)), None
    )


def in_peril(character: Character) -> str | None:
    """What must be dealt with before they can rest."""
    if dying(character):
        return "Dying"
    return next((key.label for key in (*AFFLICTIONS, Status.DROWNING) if character.has(key)), None)


def adventurer(character: Character) -> Adventurer | None:
    """Their sheet, unless it is a stat line."""
    return character.sheet if isinstance(character.sheet, Adventurer) else None

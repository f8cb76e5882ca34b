"""Who is in what state."""

from rules.games.troika.conditions import Status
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


def adventurer(character: Character) -> Adventurer | None:
    """Their sheet, unless it is a stat line."""
    return character.sheet if isinstance(character.sheet, Adventurer) else None

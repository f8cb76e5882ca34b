"""Who is in what state."""

from rules.engine import conditions
from rules.games.troika import inventory
from rules.games.troika.conditions import AFFLICTIONS, BREATHLESS, Status
from rules.games.troika.sheet import Adventurer
from rules.games.troika.types import Character, Situation


def dead(character: Character) -> bool:
    return character.sheet.stamina < 0


def dying(character: Character) -> bool:
    return character.sheet.stamina == 0


def fallen(character: Character) -> str | None:
    return "Dead" if dead(character) else "Dying" if dying(character) else None


def down(character: Character) -> bool:
    return character.sheet.stamina <= 0 or character.has(Status.UNCONSCIOUS, Status.ASLEEP)


def overburdened(character: Character) -> bool:
    return inventory.load(character.sheet) >= inventory.OVERBURDENED


def off_guard(table: Situation, target: Character) -> bool:
    unable = not conditions.can_act(table, target)
    return unable or overburdened(target) or target.has(Status.UNAWARE)


def in_peril(character: Character) -> str | None:
    """What must be dealt with before they can rest."""
    perils = (key.label for key in (*AFFLICTIONS, *BREATHLESS) if character.has(key))
    return fallen(character) or next(perils, None)


def adventurer(character: Character) -> Adventurer | None:
    """Their sheet, unless it is a stat line."""
    return character.sheet if isinstance(character.sheet, Adventurer) else None

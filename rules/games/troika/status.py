"""Who is in what state."""

from rules.engine import conditions
from rules.games.troika import inventory
from rules.games.troika.conditions import AFFLICTIONS, BREATHLESS, Status
from rules.games.troika.sheet import Adventurer, Trait, has_trait
from rules.games.troika.types import Character, Situation


def dead(character: Character) -> bool:
    return character.sheet.stamina < 0


def dying(character: Character) -> bool:
    return character.sheet.stamina == 0


def fallen(character: Character) -> str | None:
    return "Dead" if dead(character) else "Dying" if dying(character) else None


def down(character: Character) -> bool:
    out = character.has(Status.UNCONSCIOUS, Status.ASLEEP, Status.VANISHED)
    return character.sheet.stamina <= 0 or out


def beyond_harm(character: Character) -> bool:
    return character.has(Status.AFFIXED, Status.VANISHED)


def immune(character: Character, key: str) -> bool:
    """Whether this condition cannot stay on them."""
    undead = has_trait(character.sheet, Trait.UNDEAD)
    if key in BREATHLESS:
        return undead or character.has(Status.BREATHING, Status.AFFIXED)
    if key == Status.BURNING:
        return character.has(Status.IRONHAND) or has_trait(character.sheet, Trait.FIREPROOF)
    return undead and key == Status.BLEEDING


def overburdened(character: Character) -> bool:
    return inventory.excess(character.sheet) >= inventory.OVERBURDENED - inventory.SLOTS


def off_guard(table: Situation, target: Character) -> bool:
    unable = not conditions.can_act(table, target)
    return unable or overburdened(target) or target.has(Status.UNAWARE)


def in_peril(character: Character) -> str | None:
    """What must be dealt with before they can rest."""
    keys = (*AFFLICTIONS, *BREATHLESS) if character.conditions else ()
    return fallen(character) or next((key.label for key in keys if character.has(key)), None)


def adventurer(character: Character) -> Adventurer | None:
    """Their sheet, unless it is a stat line."""
    return character.sheet if isinstance(character.sheet, Adventurer) else None

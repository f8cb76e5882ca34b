"""The conditions that the rules notice, and what follows from them."""

from rules.engine.state import Condition
from rules.games.open_adventure.sheet import Hero, Kind, Npc
from rules.games.open_adventure.types import Character, Table

PRONE = "Prone"
DYING = "Dying"
DROWNING = "Drowning"
UNCONSCIOUS = "Unconscious"
DEAD = "Dead"
WITHDRAWN = "Withdrawn"

GRABBED = "Grabbed"
RESTRAINED = "Restrained"
ITEM_GRABBED = "Item grabbed"
DAMAGED = "Damaged item"
HOLDS = (GRABBED, RESTRAINED)

BENEFIT = "Benefit"
DRAWBACK = "Drawback"
AIDING = "Aiding"
ASSISTED = "Assisted"
COMPLICATED = "Complicated"
DEFENDED = "Defended"
HARRIED = "Harried"
IMPEDED = "Impeded"
OBSTACLE = "Obstacle"
OBSTRUCTING = "Obstructing"
OFFSET = "Drawback offset"
SHIELDING = "Shielding"
STEMMING = "Stemming"
LIFTING = "Lifting"

HIDDEN = "Hiding"
SNEAKING = "Sneaking"
STASH = "Stash"
DISGUISED = "Disguised"
LIE = "Lie"
IMPERSONATING = "Impersonating"
PERSUADED = "Persuaded"
ALERTED = "Alerted"
UNSEEN = (HIDDEN, SNEAKING)

BY_HAND = (
    PRONE,
    BENEFIT,
    DRAWBACK,
    GRABBED,
    RESTRAINED,
    HARRIED,
    IMPEDED,
    HIDDEN,
    DISGUISED,
    LIE,
    DROWNING,
    DYING,
    UNCONSCIOUS,
    DEAD,
    WITHDRAWN,
)

Mark = tuple[Character, Condition]
"""A condition, with whoever bears it."""


def named(character: Character, *names: str) -> list[Condition]:
    return [condition for condition in character.conditions if condition.name in names]


def marks(among: list[Character], *names: str) -> list[Mark]:
    return [(bearer, condition) for bearer in among for condition in named(bearer, *names)]


def in_play(table: Table, viewer: Character) -> list[Character]:
    """The viewer, and then everyone they know of who has not left the Encounter."""
    return [viewer, *(other for other in table.others(viewer) if not other.has(WITHDRAWN))]


def spent(character: Character) -> bool:
    return any(character.sheet.stats.left(kind) == 0 for kind in Kind)


def incapacitated(character: Character) -> bool:
    return isinstance(character.sheet.stats, Hero) and spent(character)


def out(character: Character) -> str | None:
    """Why they take no turns at all."""
    for name in (DEAD, DYING, UNCONSCIOUS, WITHDRAWN):
        if character.has(name):
            return name
    return "Defeated" if isinstance(character.sheet.stats, Npc) and spent(character) else None


def down(character: Character) -> bool:
    return bool(out(character)) or spent(character)


def held(character: Character) -> bool:
    return bool(named(character, *HOLDS))


def holds_of(table: Table, holder: Character, *names: str) -> list[Mark]:
    found = marks(table.others(holder), *(names or HOLDS))
    return [(victim, hold) for victim, hold in found if hold.source == holder.id]


def opponents(table: Table, actor: Character) -> list[Character]:
    """Whom the actor can single out, nearest first but the Incapacitated last."""
    found = [
        other
        for other in in_play(table, actor)
        if other.side != actor.side
        and not named(other, DEAD, *UNSEEN)
        and not (isinstance(other.sheet.stats, Npc) and spent(other))
    ]
    return sorted(found, key=down)


def friends(table: Table, actor: Character) -> list[Character]:
    return [ally for ally in table.allies(actor) if not named(ally, DEAD, WITHDRAWN)]

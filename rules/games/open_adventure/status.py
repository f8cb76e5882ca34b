"""The conditions that the rules notice, and what follows from them."""

from rules.engine.labels import Labelled
from rules.engine.state import Condition
from rules.games.open_adventure.sheet import Hero, Kind, StatBlock
from rules.games.open_adventure.types import Character, Situation


class Status(Labelled):
    PRONE = "prone", "Prone"
    DYING = "dying", "Dying"
    DROWNING = "drowning", "Drowning"
    UNCONSCIOUS = "unconscious", "Unconscious"
    DEAD = "dead", "Dead"
    WITHDRAWN = "withdrawn", "Withdrawn"
    GRABBED = "grabbed", "Grabbed"
    RESTRAINED = "restrained", "Restrained"
    ITEM_GRABBED = "item_grabbed", "Item grabbed"
    BENEFIT = "benefit", "Benefit"
    DRAWBACK = "drawback", "Drawback"
    AIDING = "aiding", "Aiding"
    ASSISTED = "assisted", "Assisted"
    COMPLICATED = "complicated", "Complicated"
    DEFENDED = "defended", "Defended"
    HARRIED = "harried", "Harried"
    IMPEDED = "impeded", "Impeded"
    OBSTACLE = "obstacle", "Obstacle"
    OBSTRUCTING = "obstructing", "Obstructing"
    OFFSET = "offset", "Drawback offset"
    SHIELDING = "shielding", "Shielding"
    STEMMING = "stemming", "Stemming"
    LIFTING = "lifting", "Lifting"
    HIDING = "hiding", "Hiding"
    SNEAKING = "sneaking", "Sneaking"
    STASH = "stash", "Stash"
    DISGUISED = "disguised", "Disguised"
    LIE = "lie", "Lie"
    IMPERSONATING = "impersonating", "Impersonating"
    PERSUADED = "persuaded", "Persuaded"
    ALERTED = "alerted", "Alerted"


HOLDS = (Status.GRABBED, Status.RESTRAINED)
UNSEEN = (Status.HIDING, Status.SNEAKING)
BY_HAND = (
    Status.PRONE,
    Status.BENEFIT,
    Status.DRAWBACK,
    Status.GRABBED,
    Status.RESTRAINED,
    Status.HARRIED,
    Status.IMPEDED,
    Status.HIDING,
    Status.DISGUISED,
    Status.LIE,
    Status.DROWNING,
    Status.DYING,
    Status.UNCONSCIOUS,
    Status.DEAD,
    Status.WITHDRAWN,
)

Marked = tuple[Character, Condition]
"""A condition, with whoever bears it."""


def marked(character: Character, *keys: str) -> list[Condition]:
    return [condition for condition in character.conditions if condition.key in keys]


def marks(among: list[Character], *keys: str) -> list[Marked]:
    return [(bearer, condition) for bearer in among for condition in marked(bearer, *keys)]


def in_play(table: Situation, viewer: Character) -> list[Character]:
    """The viewer, and then everyone they know of who has not left the Encounter."""
    return [viewer, *(other for other in table.others(viewer) if not other.has(Status.WITHDRAWN))]


def spent(character: Character) -> bool:
    return any(character.sheet.stats.left(kind) == 0 for kind in Kind)


def incapacitated(character: Character) -> bool:
    return isinstance(character.sheet.stats, Hero) and spent(character)


def out(character: Character) -> str | None:
    """Why they take no turns at all."""
    for state in (Status.DEAD, Status.DYING, Status.UNCONSCIOUS, Status.WITHDRAWN):
        if character.has(state):
            return state.label
    return "Defeated" if isinstance(character.sheet.stats, StatBlock) and spent(character) else None


def down(character: Character) -> bool:
    return bool(out(character)) or spent(character)


def held(character: Character) -> bool:
    return bool(marked(character, *HOLDS))


def holds_of(table: Situation, holder: Character, *keys: str) -> list[Marked]:
    found = marks(table.others(holder), *(keys or HOLDS))
    return [(victim, hold) for victim, hold in found if hold.source == holder.id]


def eludes(character: Character, seeker: Character) -> bool:
    """Whether the seeker cannot single them out. Nobody hides from someone who has hold of them."""
    in_grip = any(hold.source == seeker.id for hold in marked(character, *HOLDS))
    return bool(marked(character, *UNSEEN)) and not (in_grip or character.allied_with(seeker))


def noticed(table: Situation, actor: Character) -> list[Character]:
    """Whom the actor can single out, nearest first."""
    others = in_play(table, actor)[1:]
    return [other for other in others if not (other.has(Status.DEAD) or eludes(other, actor))]


def opponents(table: Situation, actor: Character) -> list[Character]:
    """The Incapacitated come last, and the Defeated not at all."""
    found = (other for other in noticed(table, actor) if other.opposes(actor))
    return sorted((each for each in found if incapacitated(each) or not spent(each)), key=down)


def friendly(table: Situation, actor: Character) -> list[Character]:
    """Whom the actor can help: allies, and then anyone else who is no opponent."""
    found = [c for c in table.others(actor) if not c.opposes(actor)]
    able = [c for c in found if not marked(c, Status.DEAD, Status.WITHDRAWN)]
    return sorted(able, key=lambda other: not actor.allied_with(other))

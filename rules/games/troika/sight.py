"""Who cannot see whom, because of a spell or the dark. Walls and fog are the engine's business."""

from rules.engine import poor_light, zones
from rules.games.troika import rolls, status
from rules.games.troika.conditions import Status
from rules.games.troika.sheet import Trait, has_trait
from rules.games.troika.types import Character, Situation


def sees(table: Situation, viewer: Character, subject: Character) -> bool:
    dark = any(zones.covering(table, each, Status.DARKNESS) for each in (viewer, subject))
    return viewer is subject or not (
        viewer.has(Status.BLINDED)
        or subject.has(Status.INVISIBLE)
        or (dark and not viewer.has(Status.EYELESS))
        or poor_light.hides(table, viewer, subject)
        or (viewer.has(Status.FARSEEING) and table.board.near(viewer, subject, table.house.nearby))
        or (subject.has(Status.SHROUDED) and has_trait(viewer.sheet, Trait.DEMON))
        or (subject.has(Status.FADED) and not _sees_magic(viewer))
    )


def surprises(table: Situation, attacker: Character, target: Character) -> bool:
    """Whether the target is unaware of them. Two who both grope about are evenly matched."""
    unseen = not sees(table, target, attacker) and sees(table, attacker, target)
    return unseen or status.off_guard(table, target)


def _sees_magic(viewer: Character) -> bool:
    return viewer.has(Status.TRUE_SEEING) or rolls.rank(viewer, "Second Sight") > 0

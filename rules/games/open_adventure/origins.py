"""Where a lasting Effect came from. Its bearer's sheet keeps this, so it travels with them."""

from rules.engine.board import Area
from rules.engine.state import Condition
from rules.games.open_adventure.sheet import Attribute, Origin
from rules.games.open_adventure.types import Character, Play, Situation


def record(
    play: Play, bearer: Character, action: str, attribute: Attribute, area: Area | None
) -> str:
    """Remember an origin, and return the `subject` for its condition."""
    sheet, subject = bearer.sheet, play.tape.new_id()
    live = {condition.subject for condition in bearer.conditions}
    sheet.origins = {key: origin for key, origin in sheet.origins.items() if key in live}
    sheet.origins[subject] = Origin(action, attribute, area, play.board.id if area else "")
    return subject


def area(table: Situation, bearer: Character, condition: Condition) -> Area | None:
    """The ground that an Effect covers, if that is on this scene."""
    origin = bearer.sheet.origins.get(condition.subject)
    return origin.area if origin and origin.scene == table.board.id else None

"""Outcomes that last only while their owner spends a Major Action on them each turn."""

from collections.abc import Sequence

from rules.engine import timers
from rules.engine.state import Condition, Until
from rules.games.open_adventure.status import Marked
from rules.games.open_adventure.types import Character, Play, Situation

NOTE = "a Major Action maintains it"


def until_dropped(table: Situation, owner: Character) -> Until:
    return timers.through_next_turn_of(table, owner)


def kept_by(table: Situation, owner: Character) -> list[Marked]:
    return [
        (bearer, condition)
        for bearer in table.present
        for condition in bearer.conditions
        if (until := condition.until) and (until.clock, until.of) == (timers.TURN_END, owner.id)
    ]


def renew(table: Situation, owner: Character, condition: Condition) -> None:
    condition.until = until_dropped(table, owner)


def lapse(play: Play, owner: Character, keeping: Sequence[Condition] = ()) -> None:
    """End what the owner was maintaining, except for what they are keeping."""
    for bearer, condition in kept_by(play, owner):
        if any(condition is kept for kept in keeping):
            renew(play, owner, condition)
        else:
            timers.lift(play, bearer, condition)


def place(bearer: Character, condition: Condition) -> None:
    """Add a condition in place of the same one from the same source."""

    def identity(each: Condition) -> tuple[str | None, ...]:
        return each.key, each.source, each.subject

    kept = [each for each in bearer.conditions if identity(each) != identity(condition)]
    bearer.conditions = [*kept, condition]

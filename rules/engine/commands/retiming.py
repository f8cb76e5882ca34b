"""Changing a condition that a character already has."""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from rules.engine import timers
from rules.engine.commands.base import Command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import Until


class Retime(Command, frozen=True, kw_only=True):
    interleaves: ClassVar[bool] = True

    character: str
    row: Annotated[int, Meta(ge=0)]
    name: str
    """That of the condition in that row, so that a late change hits no other."""
    level: Annotated[int, Meta(ge=-9999, le=9999)] = 0
    count: Annotated[int, Meta(ge=0, le=9999)] = 0
    """Ticks of its own clock, or rounds if it has none. With 0 it lasts until taken off."""

    def perform(self, play: AnyPlay) -> Steps[None]:
        character = play.character(self.character)
        conditions = character.conditions
        if self.row >= len(conditions) or conditions[self.row].name != self.name:
            raise Refused(f"{self.name} has ended or moved since. Look again.")
        condition = conditions[self.row]
        until = replace(condition.until or Until(timers.ROUND), count=self.count)
        condition.level, condition.until = self.level, until if self.count else None
        lasts = timers.lifetime(play, until) if self.count else "until it is taken off"
        play.tell(
            f"{character} is now {timers.title(condition)}, {lasts}.",
            tone=Tone.MINOR,
            secret=condition.secret,
        )
        yield from play.game.after_edit(play, character)

"""The GM makes, ticks and changes progress clocks."""

from typing import Annotated

from msgspec import Meta

from rules.engine.commands.base import ByHand, ForAllScenes, command
from rules.engine.errors import Conflict, Refused
from rules.engine.events import Tone
from rules.engine.inputs import one_line
from rules.engine.play import AnyPlay
from rules.engine.progress import (
    MAX_PROGRESS_CLOCKS,
    MAX_SEGMENTS,
    ProgressClock,
    ProgressName,
    Segments,
    Ticks,
)
from rules.engine.prompts import Steps


@command("add_progress")
class AddProgress(ForAllScenes, ByHand, frozen=True, kw_only=True):
    name: ProgressName
    segments: Segments = 4
    ticks: Ticks = 0
    secret: bool = False

    def perform(self, play: AnyPlay) -> Steps[None]:
        if len(play.state.progress) >= MAX_PROGRESS_CLOCKS:
            raise Refused(f"A table holds at most {MAX_PROGRESS_CLOCKS} clocks. Remove one first.")
        if self.ticks > self.segments:
            raise Refused(f"A clock of {self.segments} segments cannot have {self.ticks} ticks.")
        made = ProgressClock(
            id=play.tape.new_id(),
            name=_tidied(self.name),
            segments=self.segments,
            ticks=self.ticks,
            secret=self.secret,
        )
        play.state.progress.append(made)
        play.label = f"Start the clock “{made.name}”"
        _tell_how_it_stands(play, made)
        yield from ()


class ProgressEdit(ForAllScenes, ByHand, frozen=True, kw_only=True):
    progress: str
    """The clock's id."""

    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        """Make the change, and give the verb that names it for Undo."""
        raise NotImplementedError

    def perform(self, play: AnyPlay) -> Steps[None]:
        found = next((each for each in play.state.progress if each.id == self.progress), None)
        if found is None:
            raise Refused("That clock has been removed.")
        play.label = f"{self.change(play, found)} the clock “{found.name}”"
        yield from ()


@command("tick_progress")
class TickProgress(ProgressEdit, frozen=True, kw_only=True):
    by: Annotated[int, Meta(ge=-MAX_SEGMENTS, le=MAX_SEGMENTS)] = 1
    """A difference and not a total, so that two GMs who tick at once both count."""

    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        ticks = min(max(found.filled + self.by, 0), found.segments)
        if ticks == found.filled:
            raise Refused(f"“{found.name}” is already at {ticks} of {found.segments}.")
        found.ticks = ticks
        _tell_how_it_stands(play, found)
        return "Tick" if self.by > 0 else "Untick"


@command("rename_progress")
class RenameProgress(ProgressEdit, frozen=True, kw_only=True):
    name: ProgressName
    seen: str | None = None
    """The name as the sender last saw it."""

    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        name = _tidied(self.name)
        if self.seen is not None and found.name not in (one_line(self.seen), name):
            raise Conflict("this clock’s name", found.name)
        found.name = name
        return "Rename"


@command("resize_progress")
class ResizeProgress(ProgressEdit, frozen=True, kw_only=True):
    segments: Segments

    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        found.ticks, found.segments = min(found.filled, self.segments), self.segments
        return "Resize"


@command("reveal_progress")
class RevealProgress(ProgressEdit, frozen=True, kw_only=True):
    secret: bool = False

    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        if found.secret != self.secret:
            found.secret = self.secret
            _tell_how_it_stands(play, found)
        return "Hide" if self.secret else "Reveal"


@command("remove_progress")
class RemoveProgress(ProgressEdit, frozen=True, kw_only=True):
    def change(self, play: AnyPlay, found: ProgressClock) -> str:
        play.state.progress.remove(found)
        return "Remove"


def _tidied(name: str) -> str:
    if not (name := one_line(name)):
        raise Refused("Give the clock a name.")
    return name


def _tell_how_it_stands(play: AnyPlay, shown: ProgressClock) -> None:
    if shown.secret:
        return
    if shown.filled == shown.segments:
        play.tell(f"The clock “{shown.name}” is full.")
    else:
        text = f"The clock “{shown.name}” stands at {shown.filled} of {shown.segments}."
        play.tell(text, tone=Tone.MINOR)

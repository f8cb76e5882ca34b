"""Progress clocks: circles of segments that the GM fills by hand.

Elsewhere in the rules a "clock" measures game time, so the code calls these `progress`.
"""

from typing import Annotated

from msgspec import Meta

from rules.engine.rows import Row

MAX_PROGRESS_CLOCKS = 50
MAX_SEGMENTS = 24

ProgressName = Annotated[str, Meta(max_length=60)]
Segments = Annotated[int, Meta(ge=1, le=MAX_SEGMENTS)]
Ticks = Annotated[int, Meta(ge=0, le=MAX_SEGMENTS)]


class ProgressClock(Row, kw_only=True):
    name: ProgressName
    segments: Segments
    ticks: Ticks = 0
    secret: bool = False

    @property
    def filled(self) -> int:
        """An Undo out of order can leave more ticks than segments."""
        return min(self.ticks, self.segments)


ProgressClocks = Annotated[list[ProgressClock], Meta(max_length=MAX_PROGRESS_CLOCKS)]

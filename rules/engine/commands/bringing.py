"""Putting characters that were kept somewhere else on the scene."""

from itertools import count
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct

from rules.engine.board import Scene
from rules.engine.commands.base import Command
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import Side


class Arrival(Struct, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    sheet: dict[str, Any]
    size: Annotated[int, Meta(ge=1, le=8)] = 1
    side: Side = Side.FOE
    hidden: bool = False
    at: Point | None = None
    """Without a place, they come in on their own side of the board."""


class Bring(Command, frozen=True, kw_only=True):
    """No seat may send this as it stands: whoever builds it has checked the sheets."""

    interleaves: ClassVar[bool] = True

    arrivals: tuple[Arrival, ...]
    title: str = ""
    """What the GM's log calls them."""
    scene: str | None = None

    def perform(self, play: AnyPlay) -> Steps[None]:
        board = play.scene(self.scene)
        if self.title:
            play.tell(f"The encounter “{self.title}” is set out.", tone=Tone.MINOR, secret=True)
        for each in self.arrivals:
            try:
                sheet = msgspec.convert(each.sheet, play.game.sheet_type)
            except msgspec.ValidationError as error:
                raise Refused(f"{each.name} no longer fits this game's sheet: {error}.") from None
            hidden = each.hidden and each.side is Side.FOE
            # A gap in the numbers would tell the players that a hidden one has the missing number.
            rivals = [c for c in play.standing_on(board) if hidden or not c.hidden]
            added = yield from play.spawn(
                _unused(each.name, {rival.name for rival in rivals}),
                sheet,
                each.side,
                each.at or _entrance(play, board, each.side),
                size=each.size,
                hidden=hidden,
                scene=board.id,
            )
            play.tell(f"{added} arrives.")


def _entrance(play: AnyPlay, board: Scene, side: Side) -> Point:
    if side is Side.FOE:
        return Point(board.columns * 3 // 4, board.rows // 2)
    party = (each.at for each in play.standing_on(board) if each.in_party)
    return next(party, Point(2, board.rows // 2))


def _unused(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    first, _, last = name.rpartition(" ")
    stem = first if first and last.isdecimal() else name
    return next(each for n in count(2) if (each := f"{stem[:55]} {n}") not in taken)

"""Plotting the party's way across a region map."""

from typing import Annotated

from msgspec import Meta

from rules.engine import journeys
from rules.engine.commands.base import ForCharacterOrGM, Nature, command
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.marker import MAX_HEXES
from rules.engine.play import AnyPlay
from rules.engine.prompts import Steps
from rules.engine.state import AnyState


@command("plot_route")
class PlotRoute(ForCharacterOrGM, frozen=True, kw_only=True):
    """Anyone of the party may change the one route."""

    through: Annotated[tuple[Point, ...], Meta(max_length=MAX_HEXES)] = ()
    afresh: bool = False
    """Otherwise it goes on from the end of the route."""

    def nature(self, state: AnyState) -> Nature:
        return Nature.MOVE

    def perform(self, play: AnyPlay) -> Steps[None]:
        marker = journeys.marker_of(play)
        if marker is None or (self.character and not play.character(self.character).in_party):
            raise Refused("A route is for the party, outside a fight, on a hex map in miles or km.")
        journeys.plot(play, marker, self.through, afresh=self.afresh)
        play.label = "Plot the route" if marker.route else "Clear the route"
        yield from ()

"""A sample's region map, written as a letter for each hex."""

import math
from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import journeys, shapes, terrain
from rules.engine.grids import HEX_ROW, GridKind, HexGrid, Point
from rules.engine.marker import Marker
from rules.engine.play import AnyPlay
from rules.engine.scale import LongUnit
from rules.engine.scenery import Fog

Hex = tuple[int, int]
"""A column and a row, from 0. The tops are flat, and odd columns lie half a hex lower."""


def place_of(cell: Hex) -> Point:
    column, row = cell
    return HexGrid(flat=True).snap(Point(column * HEX_ROW, row + column % 2 / 2), 1)


class PinnedNote(Struct, frozen=True):
    """A page that the players can read once they know its hex."""

    title: str
    text: str
    at: Hex


class Region(Struct, frozen=True, kw_only=True):
    miles: float
    """Across one hex."""
    legend: dict[str, str]
    """The key of the terrain for each letter."""
    rows: list[str]
    """Letters with spaces between. The party starts out knowing those that are capitals."""
    route: list[Hex]
    """Where the party starts, and then its waypoints."""
    notes: list[PinnedNote] = []

    def lay_out(self, play: AnyPlay) -> None:
        board, letters = play.board, [row.split() for row in self.rows]
        board.kind, board.fog = GridKind.FLAT_HEX, Fog.BY_HAND
        board.columns = math.ceil(len(letters[0]) * HEX_ROW)
        board.rows = len(letters)
        scale = replace(board.scale, long_unit=LongUnit.MILES)
        board.scale = replace(scale, per_square=self.miles * scale.per_shown_unit)

        kinds, known = defaultdict(list), []
        # The parts of hexes along the edges are like their neighbours.
        for row, line in enumerate([letters[0], *letters], -1):
            for column, letter in enumerate([line[0], *line, line[-1]], -1):
                kinds[self.legend[letter.lower()]].append(at := place_of((column, row)))
                known += [at] * letter.isupper()
        for kind, cells in kinds.items():
            board.paint(play.tape.new_id(), kind, terrain.ground_of(board.grid, cells))
        lifted = shapes.region(terrain.ground_of(board.grid, known))
        board.layers = board.layers.with_stroke(play.tape.new_id(), lifted, reveals=True)

        start, *waypoints = map(place_of, self.route)
        board.marker = Marker(at=start)
        journeys.plot(play, board.marker, waypoints, afresh=True)

from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.engine.board import Scene
from rules.engine.footing import Footing
from rules.engine.grids import Diagonals, Footprint, GridKind, Point
from rules.engine.paths import approach
from rules.engine.scale import Scale


def scene(kind=GridKind.SQUARE, diagonals=Diagonals.EQUAL):
    return Scene(id="s", name="s", kind=kind, scale=Scale(5, "ft", diagonals))


@pytest.mark.parametrize(
    ("diagonals", "feet"),
    [(Diagonals.EQUAL, 20), (Diagonals.ALTERNATING, 25), (Diagonals.EXACT, 25)],
)
def test_diagonals_cost_what_the_game_says(diagonals, feet):
    assert scene(diagonals=diagonals).distance(Point(0, 0), Point(3, 4)) == feet


def test_every_second_diagonal_of_a_path_costs_extra():
    board = scene(diagonals=Diagonals.ALTERNATING)
    assert board.length(Point(0, 0), board.route(Point(0, 0), [Point(4, 4)])) == 30


def test_a_large_token_is_measured_from_its_nearest_square():
    ogre = Footprint(Point(2, 2), 2)
    assert scene().adjacent(ogre, Point(4, 4))
    assert scene().distance(ogre, Point(6, 3)) == 15
    assert not scene().vacant(Point(3, 3), [ogre])


def test_a_hex_has_six_neighbours():
    board = scene(GridKind.HEX)
    middle = board.clamp(Point(5, 5))
    assert sum(board.distance(middle, at) == 5 for at in board.outward(middle)) == 6


points = st.builds(Point, st.floats(-5, 30), st.floats(-5, 20))


@given(st.sampled_from(GridKind), st.integers(1, 4), points, points)
def test_a_route_is_single_steps_that_end_where_it_was_aimed(kind, size, start, end):
    board = scene(kind)
    mover = Footprint(board.clamp(start, size), size)
    places = [mover.at, *board.route(mover, [end])]
    assert places[-1] == board.clamp(end, size)
    assert all(board.adjacent(Footprint(a, size), Footprint(b, size)) for a, b in pairwise(places))


def test_an_approach_ends_on_a_vacant_square_beside_the_target():
    steps = approach(Footing(scene(), Point(0, 5)), Point(5, 5), others=[Point(4, 5)])
    assert steps[-1] in (Point(4, 4), Point(4, 6))

from random import Random

import numpy as np
import pytest
import shapely

from rules.engine import shapes, sight
from rules.engine.errors import Refused
from rules.engine.grids import Point


def among(*walls):
    return sight.barriers(shapes.walls(shapes.polylines(walls)), (), 20, 20)


@pytest.mark.parametrize("seed", range(12))
def test_a_view_holds_exactly_the_points_that_a_straight_line_reaches(seed):
    random = Random(seed)

    def place():
        # Half of the ends are on the grid, where walls meet, overlap and line up with the eye.
        return tuple(random.choice((random.randint(0, 20), random.uniform(0, 20))) for _ in "xy")

    barriers = among(*([place(), place()] for _ in range(random.randint(0, 25))))
    eye = Point(random.randint(0, 39) / 2, random.randint(0, 39) / 2)
    origin = (eye.x + sight.NUDGE.x, eye.y + sight.NUDGE.y)
    view = sight.view(barriers, eye, 0)
    for point in ((random.uniform(0, 20), random.uniform(0, 20)) for _ in range(200)):
        blocked = len(barriers.tree.query(shapely.LineString([origin, point]), "intersects"))
        assert view.contains(shapely.Point(point)) == (not blocked)


@pytest.mark.parametrize("flip", [1, -1])
def test_a_diagonal_passes_the_end_of_a_wall_but_not_a_corner(flip):
    start, end = Point(4.5, 5 - flip / 2), Point(5.5, 5 + flip / 2)
    assert sight.clear(among([(5, 0), (5, 5)]), start, end)
    assert sight.clear(among([(5, 9), (5, 5)]), start, end)
    assert not sight.clear(among([(5, 5 - 5 * flip), (5, 5), (0, 5)]), start, end)


def test_a_wall_through_the_middle_of_a_square_is_not_crossed_by_stopping_on_it():
    barriers, on_it = among([(5.5, 0), (5.5, 9)]), Point(5.5, 5.5)
    sides = [sight.clear(barriers, Point(x, 5.5), on_it) for x in (4.5, 6.5)]
    assert sides.count(True) == 1


def test_no_light_gets_through_a_hairline_gap():
    barriers = among([(5, 0), (5, 5.5)], [(5, 5.51), (5, 20)])
    assert not sight.view(barriers, Point(2, 5.505), 0).intersects(shapely.box(6, 0, 20, 20))


def test_too_many_walls_or_crossings_are_refused():
    row = np.arange(shapes.MAX_WALLS + 1)[:, None, None] / 50 + np.array([[0, 0], [0, 1]])
    with pytest.raises(Refused, match="20,000 walls"):
        shapes.walls(row)
    mesh = [line for n in range(200) for line in ([(n, -1), (n, 201)], [(-1, n), (201, n)])]
    with pytest.raises(Refused, match="cross"):
        shapes.walls(shapes.polylines(mesh))


def test_finding_points_in_a_shared_region_leaves_it_unprepared():
    region = shapes.read("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 2 1, 2 2, 1 2, 1 1))")
    points = [(3, 3), (1.5, 1.5), (4, 2), (5, 2)]
    assert shapes.points_in(region, points) == [True, False, True, False]
    assert shapes.points_in(region, []) == []
    assert not shapely.is_prepared(region)

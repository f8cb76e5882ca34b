"""Hexes with a flat top, lining hexes up with a picture, and miles and kilometres."""

import math

import pytest
import shapely

from rules.engine.commands import AlignGrid, SetPicture, SetScene
from rules.engine.errors import Refused
from rules.engine.grids import HEX_ROW, Footprint, GridKind, HexGrid, Point, centre, crow_flies
from rules.engine.scenery import Backdrop
from rules.games import GAMES
from tests.rules.harness import Table

FLAT = HexGrid(flat=True)


def test_flat_hexes_stand_in_columns():
    start = FLAT.snap(Point(1.7, 3.1), 1)
    assert start == Point(1.7321, 3)
    assert set(FLAT.around(start, 1)) == {
        *(Point(1.7321, y) for y in (2, 4)),
        *(Point(x, y) for x in (0.866, 2.5981) for y in (2.5, 3.5)),
    }
    assert FLAT.steps_apart(start, Point(1.7321, 7)) == 4
    assert FLAT.steps_apart(Footprint(FLAT.snap(Point(0.7, 2), 3), 3), Point(1.7321, 7)) == 3


@pytest.mark.parametrize("grid", [HexGrid(), FLAT])
def test_the_outlines_of_neighbours_meet_without_overlapping(grid):
    middle = grid.snap(Point(4, 4), 1)
    cells = [middle, *grid.around(middle, 1)]
    outlines = [shapely.Polygon([(p.x, p.y) for p in grid.outline(each)]) for each in cells]
    assert shapely.union_all(outlines).area == pytest.approx(7 * HEX_ROW, abs=1e-3)


@pytest.mark.parametrize(
    ("degrees", "kind"), [(0, "hex"), (121, "hex"), (90, "flat_hex"), (-28, "flat_hex")]
)
def test_a_drag_from_middle_to_middle_lines_hexes_up_with_a_picture(degrees, kind):
    table = Table(GAMES["troika"])
    picture = Backdrop(picture="a", width=2000, height=1000, columns=20, rows=10)
    table.do(SetPicture(backdrop=picture))
    table.do(SetScene(path="kind", value="hex"))
    start, angle = Point(7.3, 4.1), math.radians(degrees)
    end = start.shifted(2 * math.cos(angle), 2 * math.sin(angle))
    table.do(AlignGrid(start=start, end=end, across=4))

    scene = table.state.scene
    assert (scene.kind, scene.backdrop.columns) == (GridKind(kind), pytest.approx(40))
    now = Point(scene.backdrop.left + 2 * start.x, scene.backdrop.top + 2 * start.y)
    assert crow_flies(now, centre(scene.clamp(now.shifted(-0.5, -0.5)))) < 1e-3
    assert -0.25 <= min(scene.backdrop.left, scene.backdrop.top) < 1


@pytest.mark.parametrize(
    ("game", "unit", "own_units"),
    [("world_saga", "mi", 6 * 5280), ("open_adventure", "mi", 6 * 1760), ("troika", "km", 6000)],
)
def test_people_read_and_type_miles_while_the_rules_keep_their_unit(game, unit, own_units):
    table = Table(GAMES[game])
    seen = f"{table.state.scene.scale.per_square:g}"
    table.do(SetScene(path="scale.long_unit", value=unit))
    table.do(SetScene(path="scale.per_square", value="6", seen=seen))
    table.do(SetScene(path="sight_range", value="12"))
    scene = table.state.scene
    assert scene.scale.per_square == pytest.approx(own_units)
    assert scene.horizon == pytest.approx(2.5)
    assert scene.how_far(Point(0, 0), Point(3, 0)) == f"18 {unit}"
    assert scene.scale.show(10) == f"10 {scene.scale.unit}"
    with pytest.raises(Refused, match=f"at most .* {unit}"):
        table.do(SetScene(path="scale.per_square", value="200000"))

    table.do(SetScene(path="scale.long_unit", value="none"))
    assert table.state.scene.scale.per_square == 6

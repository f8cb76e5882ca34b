"""Painted ground, windows, low walls and large tokens. A move in this game goes 6 squares."""

import pytest

from rules.engine import commands as c
from rules.engine import cover
from rules.engine.changes import diff
from rules.engine.errors import Refused
from rules.engine.grids import GridKind, Point
from rules.engine.situation import Situation
from tests.rules.engine.skirmish import GAME, Sheet
from tests.rules.harness import Table
from tests.rules.painting import paint


@pytest.fixture
def table():
    table = Table(GAME)
    table.add("Ann", Sheet(), (2, 5))
    table.add("Orc", Sheet(), (12, 5), foe=True)
    return table


def kinds(table, *squares):
    return [table.state.scene.terrain_at(Point(*each)) for each in squares]


def test_a_later_stroke_covers_an_earlier_one_and_leaves_the_others_alone(table):
    paint(table, "difficult", 3, 3, 8, 8)
    paint(table, "water", 5, 0, 6, 16)
    paint(table, "", 7, 7, 8, 8)
    assert kinds(table, (4, 4), (5, 4), (6, 4), (7, 7)) == ["difficult", "water", "difficult", ""]
    before = table.state
    table.do(c.PaintTerrain(kind="water", points=((8.9, 4.1),)))
    assert len(list(diff(before, table.state))) == 1
    assert kinds(table, (7, 4), (8, 4), (9, 4), (8, 3)) == ["difficult", "water", "", ""]
    with pytest.raises(Refused, match="no such kind"):
        paint(table, "lava", 0, 0, 1, 1)


@pytest.mark.parametrize("grid", [GridKind.HEX, GridKind.FLAT_HEX])
def test_hexes_are_painted_whole_and_join_up(table, grid):
    table.do(c.SetScene(path="kind", value=grid))
    board = table.state.scene
    middle = board.clamp(Point(6, 6))
    for at in (middle, *board.grid.around(middle, 1)):
        table.do(c.PaintTerrain(kind="water", points=((at.x + 0.6, at.y + 0.4),)))
    lake = table.state.scene.layers.regions["water"]
    assert (lake.geom_type, len(lake.interiors)) == ("Polygon", 0)
    assert lake.area == pytest.approx(7 * 3**0.5 / 2, abs=0.1)


def test_difficult_ground_counts_double_but_not_below_a_flyer(table):
    paint(table, "difficult", 4, 0, 6, 16)
    table.start_fight()
    with pytest.raises(Refused, match="that is 7 "):
        table.take("ann", "move", path=[(7, 5)])
    table["ann"].height = 1
    table.take("ann", "move", path=[(8, 5)])
    assert table["ann"].at == Point(8, 5)


def test_ground_under_the_fog_is_found_only_by_walking(table):
    paint(table, "difficult", 4, 0, 9, 16)
    table.do(c.SetScene(path="fog", value="by_hand"))
    table.start_fight()
    table.take("ann", "move", path=[(8, 5)])
    assert table["ann"].at == Point(5, 5)
    assert "worse than it looked" in table.public_log


def test_a_way_goes_round_bad_ground_only_if_that_is_shorter(table):
    def way():
        return Situation(GAME, table.state).approach(table["orc"], table["ann"])

    paint(table, "difficult", 5, 4, 9, 7)
    assert len(way()) == 9
    assert not any(map(table.state.scene.terrain_at, way()))
    paint(table, "difficult", 5, 0, 9, 16)
    assert len(way()) == 9


def wall(table, top, bottom, **door):
    table.do(c.DrawWall(points=((4, 0), (4, 16))))
    table.do(c.DrawDoor(start=(4, top), end=(4, bottom), **door))
    return next(iter(table.state.scene.doors))


def test_a_window_lets_only_sight_through_until_it_is_opened(table):
    window = wall(table, 5, 6, window=True)
    table.do(c.SetScene(path="fog", value="sight"))
    table.do(c.Place(character="ann", at=Point(3, 5)))
    assert not table.state.conceals(table["orc"])
    assert not table.state.scene.clear(table["ann"], table["orc"])
    with pytest.raises(Refused, match="shut window"):
        table.do(c.Drag(character="ann", path=(Point(4, 5),)))
    table.do(c.SetDoor(door=window, secret=True))
    assert table.state.conceals(table["orc"])
    table.do(c.SetDoor(door=window, secret=False))
    table.do(c.UseDoor(character="ann", door=window, open=True))
    assert "Ann opens a window" in table.public_log
    assert cover.sheltered(table.state.scene, table["ann"], table["orc"])
    table.do(c.Drag(character="ann", path=(Point(5, 5),)))
    assert table["ann"].at == Point(5, 5)


def test_windows_become_open_doors_one_by_one_or_all_at_once(table):
    window = wall(table, 5, 6, window=True)
    table.do(c.DrawDoor(start=(4, 8), end=(4, 9), window=True))
    table.do(c.SwapDoor(door=window))
    assert [each.window for each in table.state.scene.doors.values()] == [False, True]
    table.do(c.WindowsToDoors())
    assert {(each.window, each.open) for each in table.state.scene.doors.values()} == {
        (False, True)
    }


@pytest.mark.parametrize(("size", "width", "fits"), [(2, 1, 0), (2, 2, 1), (3, 2, 0), (3, 3, 1)])
def test_a_large_token_needs_a_door_as_wide_as_itself(table, size, width, fits):
    table.do(c.SetDoor(door=wall(table, 5, 5 + width), open=True))
    table["orc"].size = size
    table.do(c.Place(character="ann", at=Point(0, 12)))
    table.do(c.Place(character="orc", at=Point(4, 5)))
    assert bool(Situation(GAME, table.state).approach(table["orc"], table["ann"])) == fits
    if fits:
        table.do(c.Drag(character="orc", path=(Point(1, 5),)))
    else:
        with pytest.raises(Refused, match="too narrow"):
            table.do(c.Drag(character="orc", path=(Point(1, 5),)))
        table.do(c.Place(character="orc", at=Point(1, 5)))
    assert table["orc"].at == Point(1, 5)


def test_a_low_wall_shelters_whoever_is_close_behind_it_and_stops_nothing(table):
    table.do(c.DrawLowWall(points=((3, 3), (3, 8))))
    board, ann, orc = table.state.scene, table["ann"], table["orc"]
    assert board.clear(ann, orc)
    assert cover.sheltered(board, ann, orc)
    assert not cover.sheltered(board, orc, ann)
    assert not cover.sheltered(board, ann, Point(2, 12))
    assert not cover.sheltered(board, Point(0, 5), orc)
    table.do(c.MoveCorner(start=(3, 3), end=(3, 7)))
    assert not cover.sheltered(table.state.scene, ann, orc)
    table.do(c.EraseWalls(points=((3, 7.5),)))
    assert not table.state.scene.layers.low_walls

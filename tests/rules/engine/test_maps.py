"""Two rooms, with a wall down x = 5 and a door in it at row 2."""

import pytest

from rules.engine import commands as c
from rules.engine import shapes
from rules.engine.changes import diff
from rules.engine.errors import Refused
from rules.engine.footing import Footing
from rules.engine.grids import Footprint, GridKind, Point
from rules.engine.paths import approach
from rules.engine.scenery import Backdrop, Fog
from tests.rules.engine.skirmish import GAME, Sheet
from tests.rules.harness import Table

DOOR = {"start": (5, 2), "end": (5, 3)}


@pytest.fixture
def rooms():
    table = Table(GAME)
    table.add("Ann", Sheet(), (4, 2))
    table.add("Orc", Sheet(), (6, 1), foe=True)
    table.do(c.DrawWall(points=((5, 0), (5, 16))))
    table.do(c.DrawDoor(**DOOR))
    (table.door,) = table.state.scene.doors
    return table


def fog(table, mode):
    table.do(c.SetScene(path="fog", value=mode))


def unseen(table, who="orc"):
    return table.state.conceals(table[who])


def test_a_door_takes_the_place_of_its_stretch_of_wall(rooms):
    walls = shapes.segments(shapes.read(rooms.state.scene.walls)).tolist()
    assert walls == [[[5, 0], [5, 2]], [[5, 3], [5, 16]]]


def test_a_corner_takes_its_walls_and_doors_along_and_a_stroke_erases_them(rooms):
    rooms.do(c.MoveCorner(start=(5, 3), end=(6, 3)))
    assert rooms.state.scene.doors[rooms.door].end == Point(6, 3)
    rooms.do(c.EraseWalls(points=((4, 2.5), (7, 2.5))))
    rooms.do(c.EraseWalls(points=((5.1, 1),)))
    assert not rooms.state.scene.doors
    assert rooms.state.scene.walls == "MULTILINESTRING ((5 16, 6 3))"


def test_a_new_wall_is_one_change_and_the_others_keep_their_ids(rooms):
    before = rooms.state
    rooms.do(c.DrawWall(points=((0, 1), (1, 1))))
    (change,) = diff(before, rooms.state)
    assert change.after == [0, 1, 1, 1]
    assert "(0 1, 1 1)" in rooms.state.scene.walls


@pytest.mark.parametrize("kind", GridKind)
def test_walls_stop_a_walk_outside_a_fight_but_not_the_gms_hand(rooms, kind):
    rooms.do(c.SetScene(path="kind", value=kind))
    rooms.do(c.Drag(character="ann", path=(Point(1, 8), Point(9, 8))))
    assert 3.5 <= rooms["ann"].at.x < 4.5
    rooms.do(c.Place(character="ann", at=Point(9, 8)))
    assert rooms["ann"].at.x > 8


def test_in_a_fight_a_move_into_a_seen_wall_is_refused_unless_overruled(rooms):
    rooms.start_fight()
    with pytest.raises(Refused, match="in the way"):
        rooms.take("ann", "move", path=[(6, 2)])
    rooms.do(c.Take(character="ann", action="move", entries={"path": ["6,2"]}, overrule=True))
    assert rooms["ann"].at == Point(6, 2)


def test_a_wall_under_the_fog_is_found_only_by_walking_into_it(rooms):
    rooms.do(c.Place(character="ann", at=Point(2, 8)))
    fog(rooms, "by_hand")
    rooms.start_fight()
    rooms.take("ann", "move", path=[(6, 8)])
    assert rooms["ann"].at == Point(4, 8)
    assert "the way is barred" in rooms.public_log


def test_nothing_reaches_through_a_wall(rooms):
    board, here, there = rooms.state.scene, Point(4, 8), Point(5, 8)
    assert not board.adjacent(here, there)
    assert not board.within(here, there, 100)
    assert board.pushed(Point(3, 8), Point(2, 8), 4) == here
    assert board.room_near(here, 1, [here, Point(4, 7), Point(4, 9), Point(3, 8)]).x < 5
    rooms.do(c.Place(character="orc", at=Point(5, 2)))
    with pytest.raises(Refused, match="Nobody in reach"):
        rooms.take("ann", "strike", target="orc")


def test_an_approach_goes_round_by_the_door(rooms):
    rooms.do(c.SetDoor(door=rooms.door, open=True))
    board, start = rooms.state.scene, Footprint(Point(4, 8))
    steps = approach(Footing(board, start), Point(6, 8), [])
    assert board.up_to_a_wall(start, steps) == steps
    assert board.adjacent(steps[-1], Point(6, 8))
    assert min(step.y for step in steps) <= 3


def test_a_foe_is_concealed_until_the_door_opens(rooms):
    fog(rooms, "sight")
    assert unseen(rooms)
    rooms.do(c.UseDoor(character="ann", door=rooms.door, open=True))
    assert not unseen(rooms)
    rooms.do(c.SetScene(path="sight_range", value="0.1"))
    assert unseen(rooms)


def test_the_gms_brush_reveals_and_covers_a_foe(rooms):
    rooms.do(c.PaintFog(reveal=True, brush="stroke", points=((6.5, 1.5),)))
    assert rooms.state.scene.fog is Fog.BY_HAND
    assert not unseen(rooms)
    rooms.do(c.PaintFog(reveal=False, brush="outline", points=((5, 0), (9, 0), (9, 4), (5, 4))))
    assert unseen(rooms)


def test_a_foe_that_strikes_from_the_fog_is_seen_until_it_moves(rooms):
    fog(rooms, "by_hand")
    rooms.do(c.Place(character="orc", at=Point(3, 2)))
    rooms.take("orc", "strike", target="ann", dice=[1])
    assert not unseen(rooms)
    rooms.do(c.Drag(character="orc", path=(Point(1, 2),)))
    assert unseen(rooms)


@pytest.mark.parametrize(
    ("flags", "place", "refusal"),
    [
        ({"locked": True}, (4, 2), "locked"),
        ({"secret": True}, (4, 2), "next to the door"),
        ({}, (1, 2), "next to the door"),
    ],
)
def test_a_door_must_be_known_unlocked_and_at_hand(rooms, flags, place, refusal):
    rooms.do(c.SetDoor(door=rooms.door, **flags))
    rooms.do(c.Place(character="ann", at=Point(*place)))
    with pytest.raises(Refused, match=refusal):
        rooms.do(c.UseDoor(character="ann", door=rooms.door, open=True))


def test_a_watched_door_stops_the_mover_in_the_doorway(rooms):
    fog(rooms, "sight")
    rooms.start_fight()
    rooms.do(c.EndTurn())
    rooms.take("orc", "ready", when="door", response="strike")
    if rooms.state.fight.active != "ann":
        rooms.do(c.EndTurn())
    rooms.do(c.UseDoor(character="ann", door=rooms.door, open=True))
    assert rooms.asked == []
    assert "waits" not in rooms.public_log
    rooms.take("ann", "move", path=[(7, 2)])
    assert rooms.asked == ["orc"]
    assert rooms["ann"].at == Point(5, 2)


def test_opening_a_door_springs_a_watcher_who_can_reach_through_it(rooms):
    rooms.do(c.Place(character="orc", at=Point(5, 2)))
    fog(rooms, "sight")
    rooms.start_fight()
    rooms.take("ann", "ready", when="door", response="strike")
    if rooms.state.fight.active != "orc":
        rooms.do(c.EndTurn())
    rooms.do(c.UseDoor(character="orc", door=rooms.door, open=True))
    assert rooms.asked == ["ann"]


@pytest.fixture
def pictured():
    table = Table(GAME)
    backdrop = Backdrop(picture="p", width=3000, height=2000, columns=30, rows=20)
    table.do(c.LayOutMap(backdrop=backdrop, walls="LINESTRING (3 3, 9 3)"))
    return table


def test_lining_up_the_grid_keeps_the_walls_and_the_fog_on_the_picture(pictured):
    pictured.do(c.PaintFog(reveal=True, brush="outline", points=((3, 3), (9, 3), (9, 9), (3, 9))))
    # The picture's squares are 200 pixels, and their lines begin 100 pixels in.
    pictured.do(c.AlignGrid(start=Point(3, 3), end=Point(9, 9), across=3))
    scene = pictured.state.scene
    assert (scene.backdrop.left, scene.backdrop.columns, scene.columns) == (0.5, 15, 16)
    assert scene.walls == "MULTILINESTRING ((2 2, 5 2))"
    assert shapes.read(scene.revealed).bounds == (2, 2, 5, 5)


@pytest.mark.parametrize("width", [1.3, 1.5, 2, 2.5, 3])
@pytest.mark.parametrize("offset", [0, 0.5, 1, 1.4, 2])
def test_larger_squares_leave_each_token_on_its_own_side_of_a_wall(pictured, width, offset):
    pictured.do(c.DrawWall(points=((0, 10), (30, 10))))
    pictured.add("Ann", Sheet(), (15, 9))
    pictured.add("Orc", Sheet(), (15, 10), foe=True)
    pictured.do(c.AlignGrid(start=Point(0, offset), end=Point(width, 9), across=1))
    scene = pictured.state.scene
    wall = shapes.read(scene.walls).bounds[3]
    assert pictured["ann"].at.y + 0.5 < wall < pictured["orc"].at.y + 0.5
    assert all(scene.clamp(each.at) == each.at for each in pictured.situation.present)


def test_a_token_in_a_nook_smaller_than_the_new_squares_stays_in_it(pictured):
    pictured.do(c.DrawWall(points=((12, 12), (13, 12), (13, 13), (12, 13), (12, 12))))
    pictured.add("Ann", Sheet(), (12, 12))
    pictured.do(c.AlignGrid(start=Point(0, 0), end=Point(4, 4), across=1))
    assert pictured["ann"].at.x + 0.5 == pytest.approx(12.5 / 4, abs=0.01)


def test_a_stroke_of_fog_that_a_new_grid_shrinks_to_nothing_is_dropped(pictured):
    pictured.do(c.PaintFog(reveal=True, brush="stroke", points=((3, 3),), radius=0.1))
    pictured.do(c.AlignGrid(start=Point(0, 0), end=Point(30, 20), across=1))
    assert pictured.state.scene.revealed == ""

"""A scene with a picture and no map."""

import pytest
from msgspec.structs import replace

from rules.engine import commands as c
from rules.engine import line, movement, piles, reaching
from rules.engine.board import Area
from rules.engine.changes import plain
from rules.engine.effects.language import Aim, At, Harm, Push, Script, Trigger
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import Path, Spot
from rules.engine.scenery import Fog
from tests.rules.engine.skirmish import Sheet


@pytest.fixture
def picture(table):
    table.do(c.ShowAs(picture=True))
    return table


def put(table, *characters, place=None):
    table.do(c.PutInPlace(characters=characters, place=place))


def in_reach_of(table, name):
    board, present = table.situation.board, table.situation.present
    return [each.id for each in present if each.id != name and board.adjacent(table[name], each)]


def choices(table, name, field):
    offered = table.situation.as_asked(field, table[name]).options
    return [(table.state.say(each.label, to_gm=True), each.unavailable) for each in offered]


def test_all_are_in_reach_but_those_who_are_far_off_on_either_side(picture):
    assert in_reach_of(picture, "cy") == ["ann", "bo", "orc"]
    put(picture, "bo", "cy", "orc")
    assert [in_reach_of(picture, name) for name in ("ann", "bo", "orc")] == [[], ["cy"], []]
    distance = picture.situation.board.distance
    assert [distance(picture[name], picture["orc"]) for name in ("ann", "bo")] == [5, 9]
    with pytest.raises(Refused):
        picture.take("ann", "strike", target="orc")


def test_closing_in_sets_off_a_readied_action_on_arrival(picture, ready, turn_of):
    put(picture, "orc")
    ready("ann", when="adjacent", response="strike")
    turn_of("orc")
    picture.do(c.GoToPlace(character="orc", place=0))
    assert (picture.asked, picture["orc"].at) == (["ann"], line.NEAR)
    with pytest.raises(Refused, match="waiting for Ann"):
        picture.do(c.ShowAs(picture=False))
    picture.answer("ann", "now", dice=[5])
    assert picture["orc"].sheet.health == 7


def test_falling_back_sets_off_an_attack_on_one_who_leaves_reach(picture, turn_of):
    swipe = Script(trigger=Trigger.FOE_LEAVES)
    picture.invent("Swipe", swipe, base="strike", owner="cy")
    turn_of("orc")
    picture.do(c.GoToPlace(character="orc", place=line.FAR))
    assert (picture.asked, picture["orc"].at) == (["cy"], line.NEAR)


def test_a_move_goes_as_far_as_the_game_allows_and_only_in_turn(picture):
    put(picture, "ann", "orc")
    with pytest.raises(Refused, match="Not their turn"):
        picture.do(c.GoToPlace(character="orc", place=0))
    picture.do(c.GoToPlace(character="ann", place=line.FAR))
    assert picture["ann"].at == line.place(2)  # Six of the eight steps.
    assert not c.PutInPlace(characters=("ann",)).open_to({"ann"})


def test_a_form_offers_places_and_none_that_only_a_hidden_foe_is_in(picture):
    picture.add("Imp", Sheet(), (2, line.ROW), foe=True, hidden=True)
    put(picture, "orc")
    assert choices(picture, "ann", Path(label="To", reach=6)) == [
        ("Close in on Orc", ""),
        ("Fall back", ""),
    ]
    assert choices(picture, "ann", Spot(name="at", label="Where", reach=2)) == [
        ("Far off, foes’ side", "Out of reach"),
        ("Near", ""),
        ("Far off, party’s side", "Out of reach"),
    ]
    picture.take("ann", "move")
    assert in_reach_of(picture, "ann") == ["orc"]


def test_an_area_catches_everyone_in_the_place(picture):
    put(picture, "cy")
    caught = picture.situation.caught_in(Area(line.NEAR, 0))
    assert [each.id for each in caught] == ["ann", "bo", "orc"]


@pytest.mark.parametrize(
    ("radius", "spare", "caught"),
    [("1", True, ["orc"]), ("1", False, ["ann", "bo", "orc"]), ("4", True, ["ann", "bo", "orc"])],
)
def test_friends_can_be_kept_out_of_an_area_that_is_not_wide(picture, radius, spare, caught):
    put(picture, "cy", place=line.FAR)
    put(picture, "ann", "bo", "orc", place=-1)
    script = Script(aim=Aim(at=At.AREA, reach="", radius=radius), effects=(Harm("1"),))
    picture.invent("Blast", script)
    before = {each.id: each.sheet.health for each in picture.situation.present}
    picture.take("ann", "blast", area=(-1, line.ROW), spare_friends=spare)
    assert [key for key, health in before.items() if picture[key].sheet.health < health] == caught


@pytest.mark.parametrize(
    ("orc_at", "squares", "ends_at"), [(0, "2", 2), (0, "9", 4), (4, "-9", 0), (-1, "1", -2)]
)
def test_a_push_drives_away_and_a_pull_stops_at_the_puller(picture, orc_at, squares, ends_at):
    put(picture, "orc", place=orc_at)
    picture.invent("Heave", Script(aim=Aim(at=At.FOE, reach=""), effects=(Push(squares),)))
    picture.take("ann", "heave", target="orc")
    assert picture["orc"].at == line.place(ends_at)
    assert movement.has_room(picture.situation, picture["orc"], line.NEAR)


def test_newcomers_and_chests_are_near_and_things_are_handed_over_within_a_place(picture):
    picture.do(c.AddPile(key="c", x=7, y=3, chest=True))
    picture.do(c.AddCreatures(creature=picture.game.bestiary[0].name, name="Imp", x=3, y=0))
    put(picture, "cy", "orc")
    table = picture.situation
    assert [bool(piles.beside(table, picture[name])) for name in ("ann", "cy")] == [True, False]
    *people, chest = reaching.destinations(table, picture["ann"])
    assert ([each.name for each in people], chest.id) == (["Bo", "Imp"], "c")


def test_a_map_and_a_picture_each_come_back_as_they_were(table):
    table.add("Imp", Sheet(), (9, 1), foe=True)
    for command in (
        c.DrawWall(points=((6, 0), (6, 16))),
        c.DrawDoor(start=(6, 4), end=(6, 5)),
        c.SetScene(path="fog", value=Fog.SIGHT),
        c.SetScene(path="scale.per_square", value="3"),
        c.AddPile(key="c", x=9, y=2),
    ):
        table.do(command)
    before = table.state

    table.do(c.ShowAs(picture=True))
    assert table.state.conceals(table["imp"])
    assert not piles.is_known(table.situation, table.state.scene.piles[0])
    for command in (c.EraseWalls(points=((6, 1),)), c.SetScene(path="fog", value=Fog.SIGHT)):
        with pytest.raises(Refused, match="Show it as a map first"):
            table.do(command)
    put(table, "cy")

    table.do(c.ShowAs(picture=False))
    scene = replace(table.state.scene, other_places={})
    assert plain(replace(table.state, scene=scene)) == plain(before)
    with pytest.raises(Refused, match="is a map"):
        put(table, "cy")

    table.do(c.ShowAs(picture=True))
    assert in_reach_of(table, "cy") == []


def test_those_who_came_meanwhile_find_a_square_of_their_own(picture):
    picture.add("Di", Sheet(), (0, line.ROW))
    picture.do(c.ShowAs(picture=False))
    squares = {each.at for each in picture.situation.present}
    assert len(squares) == 5
    assert picture.situation.board.distance(picture["di"], Point(1, 1)) == 1

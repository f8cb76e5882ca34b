"""A selection that is dragged as one."""

import pytest

from rules.engine import commands as c
from rules.engine.commands.base import Nature
from rules.engine.errors import Refused
from rules.engine.grids import Point


def drags(**ends):
    moves = (c.Drag(character=who, path=(Point(*at),)) for who, at in ends.items())
    return c.MoveSeveral(drags=tuple(moves))


def places(**ends):
    moves = (c.Place(character=who, at=Point(*at)) for who, at in ends.items())
    return c.MoveSeveral(places=tuple(moves))


def test_outside_a_fight_all_walk_as_far_as_the_walls_allow(table):
    table.do(c.EndFight())
    table.do(c.DrawWall(points=((4, 3), (4, 9))))
    command = drags(bo=(6, 2), cy=(6, 3))
    assert command.nature(table.state) is Nature.MOVE
    table.do(command)
    assert (table["bo"].at, table["cy"].at) == (Point(6, 2), Point(3, 3))


def test_in_a_fight_each_drag_is_by_the_rules_and_one_refusal_stops_all(table):
    command = drags(ann=(1, 0), bo=(0, 2))
    assert command.nature(table.state) is Nature.PLAY
    with pytest.raises(Refused, match="Not their turn"):
        table.do(command)
    assert table["ann"].at == Point(1, 1)


def test_the_gm_may_place_a_selection_during_a_pause_but_nobody_may_drag_one(table, hit):
    with pytest.raises(Refused, match="waiting for Bo"):
        table.do(drags(orc=(5, 5)))
    table.do(places(cy=(7, 7), orc=(8, 7)))
    table.answer("bo", "pass")
    assert (table["cy"].at, table["orc"].at) == (Point(7, 7), Point(8, 7))


def test_a_player_may_only_drag_and_only_their_own():
    assert drags(ann=(1, 0), bo=(0, 2)).open_to({"ann", "bo"})
    assert not drags(ann=(1, 0), bo=(0, 2)).open_to({"ann"})
    assert not places(ann=(1, 0)).open_to({"ann"})


def test_an_empty_selection_is_refused(table):
    with pytest.raises(Refused, match="Choose someone"):
        table.do(c.MoveSeveral())

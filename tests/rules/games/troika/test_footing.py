"""Falling, and the free step that follows an action."""

import pytest

from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.troika import status
from rules.games.troika.conditions import Status

TIE = [3, 4, 3, 4]


@pytest.mark.parametrize(("metres", "dice"), [(2, [4]), (5, [4, 5]), (6, [4, 5, 6])])
def test_a_fall_costs_a_die_for_every_two_metres(table, metres, dice):
    table.operate("fall", target="ann", metres=metres, dice=dice)
    assert table.stamina("ann") == 20 - sum(dice)


def test_a_fall_can_kill_in_the_middle_of_a_fight(table):
    table["orc"].sheet.stamina = 5
    table.turn("ann")
    table.operate("fall", target="orc", metres=2, dice=[6])
    assert status.dead(table["orc"])


def test_the_free_step_can_follow_the_action_and_then_ends_the_turn(table):
    table.turn("ann")
    table.take("ann", "hit", step_after=True, dice=TIE)
    assert table.reason("ann", "hit") == "The turn is used"
    with pytest.raises(Refused, match="the most is"):
        table.take("ann", "move", path=[(1, 5)])
    table.take("ann", "move", path=[(2, 5)])
    assert (table["ann"].at, table.acting) == (Point(2, 5), [])


def test_closing_in_counts_against_the_step_afterwards(table):
    table["orc"].at = Point(8, 5)
    table.turn("ann")
    table.take("ann", "hit", step_after=True, dice=TIE)
    with pytest.raises(Refused, match="the most is"):
        table.take("ann", "move", path=[(5, 5)])
    table.take("ann", "move", path=[(6, 5)])


def test_with_no_step_left_the_turn_ends_all_the_same(table):
    table["orc"].at = Point(9, 5)
    table.turn("ann")
    table.take("ann", "hit", step_after=True, dice=TIE)
    assert table.acting == []


def test_standing_up_has_its_free_step(table):
    table.mark("ann", Status.PRONE)
    table.turn("ann")
    table.take("ann", "stand", step_after=True)  # L31
    table.take("ann", "move", path=[(2, 5)])
    assert (table["ann"].at, table.acting) == (Point(2, 5), [])


def test_cover_is_left_behind_by_moving(table):
    table.mark("ann", Status.COVER, level=6)
    table.take("ann", "move", path=(4, 5))  # core L55
    assert not table["ann"].conditions


def test_no_step_reaches_someone_on_a_roof_until_they_fall(table):
    table["orc"].at, table["orc"].height = Point(7, 5), 3
    assert table.reason("ann", "hit") == "Nobody in reach"  # L31
    table.operate("fall", target="orc", metres=3, dice=[1])
    assert table.reason("ann", "hit") is None

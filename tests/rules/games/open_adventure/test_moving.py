"""Every way of getting about is walked, and what it leaves behind ends."""

import pytest

from rules.engine.commands import Drag, DrawWall, UseDoor
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Door
from rules.engine.state import CustomAction
from rules.games.open_adventure.sheet import Gear, Range, Trait, Weapon
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import stat_block


def test_dragging_a_foe_away_ends_the_other_hold_on_it(t):  # L299
    t.take("ann", "grab", dice=[3])
    t.take("bo", "grab", dice=[3])
    t.take("ann", "drag", to=(10, 5), dice=[2, 5])
    assert [hold.source for hold in t["orc"].conditions] == ["ann"]
    assert t.why_not("bo", "harm") == "Needs a Grab first"


def test_dragging_one_foe_is_no_way_out_of_anothers_grab(t):  # L328
    t.add("Rat", stat_block(), (4, 5), foe=True)
    t.take("ann", "grab", target="orc", dice=[3])
    t.take("rat", "grab", target="ann", dice=[3])
    with pytest.raises(Refused, match="Escape that first"):
        t.take("ann", "drag", target="orc", to=(5, 1))


@pytest.mark.parametrize("action", ["swing", "jump", "move"])
def test_the_owner_of_a_grabbed_item_cannot_leave(t, action):  # L330
    t["orc"].sheet.gear = [Gear(name="Cup", held=True, id="cup")]
    t.take("ann", "grab", item="orc/gear:cup", dice=[3])
    with pytest.raises(Refused, match="Item grabbed"):
        t.take("orc", action, to=(9, 5), path=[(9, 5)])


def test_a_hold_on_an_item_ends_when_it_leaves_the_hand(t):  # L330
    t["orc"].sheet.gear = [Gear(name="Cup", held=True, id="cup")]
    t.take("ann", "grab", item="orc/gear:cup", dice=[3])
    t.take("bo", "grab", item="orc/gear:cup", dice=[3])
    t.take("ann", "take")
    t.answer("orc", "release")
    assert not t["orc"].conditions


def test_outside_a_fight_the_grabbed_stay_and_a_holder_who_leaves_lets_go(t):  # L328
    t.take("ann", "grab", dice=[3])
    with pytest.raises(Refused, match="Grabbed"):
        t.do(Drag(character="orc", path=(Point(9, 5),)))
    t.do(Drag(character="ann", path=(Point(1, 5),)))
    assert not t["orc"].conditions


def test_a_hold_from_afar_lasts_as_far_as_it_reaches(t):  # L3, L333
    t.state.custom_actions = [
        CustomAction(id="net", base="grab", changes={"reach": "across_the_room"})
    ]
    t.take("ann", "net", dice=[3])
    t.take("ann", "move", path=[(1, 5)])
    assert t["orc"].has(Status.GRABBED)
    t.take("ann", "move", path=[(0, 5)])
    assert not t["orc"].conditions


def test_the_grabbed_can_attempt_a_feat_that_takes_them_nowhere(t):  # L327
    t.mark("ann", Status.GRABBED)
    t.take("ann", "swim", dice=[5])
    assert "Ann gets through the water" in t.log


@pytest.mark.parametrize("action", ["swing", "drag"])
def test_the_prone_go_nowhere(t, action):
    t.take("ann", "grab", dice=[3])
    t.mark("ann", Status.PRONE)
    with pytest.raises(Refused, match="Prone"):
        t.take("ann", action, to=(2, 2))


def test_a_foe_who_drags_someone_past_can_be_tripped(t):  # L770
    t["bo"].at, t["orc"].at = Point(9, 4), Point(8, 4)
    t.take("orc", "grab", target="bo", dice=[3])
    t.fight()
    t.take("ann", "trip")
    t.turn_of("orc")
    t.take("orc", "drag", to=(3, 4), dice=[2, 5])
    t.answer("ann", "now", dice=[3])
    assert (t["orc"].at, t["orc"].has(Status.PRONE), t["bo"].at) == (Point(6, 4), True, Point(7, 4))


def test_a_foe_who_swings_past_can_be_tripped(t):  # L770
    t["orc"].at = Point(8, 4)
    t.fight()
    t.take("ann", "trip")
    t.turn_of("orc")
    t.take("orc", "swing", to=(3, 4))
    t.answer("ann", "now", dice=[3])
    assert t["orc"].at == Point(6, 4)


def test_a_run_that_is_cut_short_costs_only_the_minor_action(t):  # L770
    t["orc"].at = Point(8, 4)
    t.fight()
    t.take("ann", "trip")
    t.turn_of("orc")
    t.take("orc", "move", path=[(0, 4)])
    t.answer("ann", "now", dice=[3])
    assert (t.state.fight.active, t.state.local.major, t.state.local.minor) == ("orc", True, False)


def test_a_feat_in_a_fight_goes_no_farther_than_across_the_room(t):
    t.fight()
    for action in ("swing", "jump"):
        with pytest.raises(Refused, match="10 yd"):
            t.take("ann", action, to=(5, 12))


def test_a_diver_who_is_tripped_in_the_blast_takes_it(t):  # L74, L770
    t["orc"].at = Point(12, 5)
    t["orc"].sheet.weapons = [Weapon(range=Range.STONE_THROW, trait=Trait.AREA)]
    t["bo"].at = Point(0, 12)
    t.add("Rat", stat_block(reaction=3), (7, 4), foe=True)
    t.fight()
    t.turn_of("rat")
    t.take("rat", "trip")
    t.turn_of("orc")
    t.take("orc", "attack_area", at=(4, 5), dice=[8, 1])
    t.answer("ann", "dive", to=(8, 5), dice=[5])
    t.answer("rat", "now", dice=[3])
    assert (t["ann"].at, t.stats("ann").points.body) == (Point(6, 5), 9 - 3)


def test_a_sacrifice_ends_when_the_ally_walks_off(t):  # L615
    t.take("ann", "sacrifice", target="bo")
    t.take("bo", "move", path=[(5, 9)])
    assert not t["ann"].conditions


def test_what_was_lifted_comes_down_when_the_lifter_leaves(t):  # L461
    t.take("ann", "lift", dice=[6])
    t.take("ann", "move", path=[(4, 5)])
    assert not t["ann"].conditions


def test_a_drag_of_the_token_gives_up_a_hiding_place(t):  # L371
    t.take("ann", "hide", dice=[7])
    t.do(Drag(character="ann", path=(Point(4, 5),)))
    assert not t["ann"].conditions


def test_nobody_is_shoved_into_the_one_who_shoves(t):  # L644
    with pytest.raises(Refused, match="through the one who shoves"):
        t.take("ann", "shove", to=(1, 5))


def test_up_a_tree_one_is_out_of_reach_until_one_falls(t):  # L157, L161
    t["bo"].at = Point(0, 12)
    t.take("ann", "climb", height=6, dice=[7])
    assert (t.why_not("orc", "attack"), t.why_not("ann", "move")) == ("Nobody in reach", "Climbing")
    t.take("ann", "climb", height=8, dice=[1])
    assert (t["ann"].height, [each.key for each in t["ann"].conditions]) == (0, [Status.PRONE])


def test_the_gm_may_say_that_there_is_room_to_walk_at_the_top(t):  # L154
    t.take("ann", "climb", height=6, ask=True)
    t.answer(None, "roll", footing=True, dice=[7])
    assert (t["ann"].height, t.why_not("ann", "move")) == (6, None)


@pytest.mark.parametrize("action", ["climb", "jump", "break_through"])
@pytest.mark.parametrize(("agreed", "x"), [(True, 2), (False, 4)])
def test_a_wall_is_passed_if_the_gm_agrees(t, action, agreed, x):  # L140, L147, L445
    t.do(DrawWall(points=((4, 0), (4, 16))))
    t.take("ann", action, to=(2, 5))
    t.answer(None, "roll", past_walls=agreed, dice=[7])
    assert t["ann"].at == Point(x, 5)


def test_a_door_that_is_broken_through_stands_open(t):  # L143
    t.state.scene.doors = {"d": Door(Point(5, 5), Point(5, 6), locked=True)}
    t.take("ann", "break_through", dice=[7])
    assert t.state.scene.doors["d"].open


def test_a_door_takes_a_minor_action(t):
    t.state.scene.doors = {"d": Door(Point(5, 5), Point(5, 6))}
    t.fight()
    t.take("ann", "attack", dice=[2])
    t.do(UseDoor(character="ann", door="d", open=True))
    with pytest.raises(Refused, match="Minor Action spent"):
        t.do(UseDoor(character="ann", door="d", open=False))

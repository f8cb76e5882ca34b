"""Scenes that play side by side, and characters who leave one."""

import pytest

from rules.engine.commands import Depart, LeaveFight, Remove, StartFight
from rules.engine.grids import Point
from rules.games.open_adventure.sheet import Gear
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import Encounter


def second_scene(first):
    other = Encounter()
    other.state.scene.id, other.state.world = "cellar", first.state.world
    return other


def test_each_scene_has_its_own_turn_and_challenges(t):
    other = second_scene(t)
    t.fight()
    other.fight()
    t.operate("add_challenge", name="Flood")
    t.take("ann", "attack", dice=[2])
    assert (t.state.local.major, len(t.state.local.challenges)) == (False, 1)
    assert (other.state.local.major, other.state.local.challenges) == (True, [])
    assert t.state.world == other.state.world


def test_whoever_leaves_a_fight_leaves_its_turn_order_and_conditions(t):
    t.fight()
    t.take("ann", "withdraw", dice=[2, 7])
    assert t["ann"].has(Status.WITHDRAWN)
    t.do(LeaveFight(character="ann"))
    assert (t["ann"].conditions, set(t.state.fight.order.scores)) == ([], {"bo", "orc"})


def test_a_disguise_can_be_improved_on_another_scene(t):
    t.take("ann", "disguise", dice=[7])
    other = second_scene(t)
    other.state.characters["ann"] = t["ann"]
    before = t["ann"].level(Status.DISGUISED)
    other.take("ann", "improve", dice=[before + 2])
    assert other["ann"].level(Status.DISGUISED) == before + 2


@pytest.mark.parametrize(("span", "stays"), [("permanent", True), ("maintained", False)])
def test_an_obstacle_stays_behind_unless_its_maker_was_maintaining_it(t, span, stays):  # L388
    t.take("ann", "impede", at=(7, 5), ask=True)
    t.answer(None, "roll", span=span, dice=[7])
    t.do(Depart(characters=("ann",)))
    assert [zone.area.at for zone in t.state.scene.zones] == [Point(7, 5)] * stays


def test_someone_removed_while_rolling_reaction_gets_no_place(t):
    t.state.options.real_dice = True
    t.do(StartFight())
    t.state.options.real_dice = False
    t.do(Remove(characters=("ann",)), dice=[5, 4])
    assert not t.prompts
    assert set(t.state.fight.order.scores) == set(t.state.fight.members) == {"bo", "orc"}


def test_an_item_is_not_lost_to_a_taker_who_has_left(t):
    t["orc"].sheet.gear = [Gear(name="Chalice", held=True, id="cup")]
    t.take("ann", "grab", item="orc/gear:cup", dice=[3])
    t.take("ann", "take")
    t.do(Depart(characters=("ann",)))
    t.answer("orc", "release")
    assert [item.name for item in t["orc"].sheet.gear] == ["Chalice"]

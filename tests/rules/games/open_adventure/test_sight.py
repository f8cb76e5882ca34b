"""Walls, fog, and what the players may know."""

import pytest

from rules.engine.commands import DrawWall
from rules.engine.grids import Point
from rules.engine.scenery import Fog
from rules.games.open_adventure.sheet import Range, Training, Trait, Weapon
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import hero, stat_block

TAR = Weapon(name="Tar", range=Range.STONE_THROW, trait=Trait.AREA)


def test_the_turn_order_shows_a_foes_reaction_score_to_the_gm_alone(t):
    t.fight()
    orc = t.game.panels(t.situation)[0].items[-1]
    assert (orc.character, orc.detail, orc.aside) == ("orc", "", "2")


def test_a_wall_nearby_does_not_stop_a_dive_the_other_way(t):
    t.do(DrawWall(points=((5, 4), (5, 6))))
    t["orc"].at, t["orc"].sheet.weapons = Point(12, 5), [TAR]
    t.take("orc", "attack_area", at=(5, 5), dice=[8, 2])
    assert t.asked == ["ann", "bo"]


def test_a_dive_gives_up_a_hiding_place(t):
    t.mark("ann", Status.HIDING, level=2)
    t["bo"].at = Point(0, 12)
    t["orc"].at, t["orc"].sheet.weapons = Point(12, 5), [TAR]
    t.take("orc", "attack_area", at=(5, 5), dice=[8, 2])
    t.answer("ann", "dive", dice=[4])
    assert not t["ann"].conditions


def test_an_area_attack_from_under_the_fog_shows_the_attacker(t):
    t.state.scene.fog, t.state.scene.sight_range = Fog.SIGHT, 4
    t["orc"].at, t["orc"].sheet.weapons = Point(15, 5), [TAR]
    t.take("orc", "attack_area", at=(5, 5), dice=[5])
    assert "Orc attacks an area" in t.public_log


def test_a_shove_to_a_chosen_place_hurts_if_a_wall_is_in_the_way(t):
    t.do(DrawWall(points=((6.2, 4), (7, 4))))
    t.take("ann", "shove", target="orc", to=(6, 1), dice=[2, 5])
    assert (t["orc"].at, t.stats("orc").points) == (Point(6, 4), 12 - 3)


def test_a_foe_behind_a_wall_cannot_stop_a_withdrawal(t):
    t.do(DrawWall(points=((6, 0), (6, 16))))
    t.fight()
    t.take("ann", "withdraw")
    assert t["ann"].has(Status.WITHDRAWN)


def test_attacking_gives_up_a_hiding_place_that_an_ally_maintains(t):
    t.fight()
    t.take("ann", "hide", target="bo", dice=[7])
    t.turn_of("bo")
    t.take("bo", "attack", target="orc", dice=[2])
    assert not t["bo"].conditions


def test_an_interceptor_leaves_their_hiding_place(t):
    t.fight()
    t.take("ann", "intercept")
    t.mark("ann", Status.HIDING, level=2)
    t.turn_of("orc")
    t.take("orc", "attack", target="bo", dice=[5])
    t.answer("ann", "now")
    assert not t["ann"].conditions


def test_a_secret_lie_changes_no_forecast_even_if_the_liars_sheet_is_open(t):
    t["orc"].sheet_open = True
    honest = t.forecast("ann", "detect_motive", target="orc")
    t.take("orc", "deceive", dice=[8, 2])
    assert t.forecast("ann", "detect_motive", target="orc") == honest


@pytest.mark.parametrize(("die", "found"), [(7, True), (6, False)])
def test_a_search_can_be_opposed_by_the_hiders_hide(t, die, found):
    t.add("Spy", stat_block(training=[Training("Hide", bonus=2)]), (4, 4), foe=True, hidden=True)
    t.take("ann", "search", ask=True)
    t.answer(None, "roll", against="opposed_check", dice=[7, die])
    notations = [told.roll.notation for event in t.events for told in event.rolls]
    assert (notations, t["spy"].hidden) == (["d12!", "d8!"], not found)
    assert "Ann tries Search: " in t.public_log
    assert "opposes" not in t.public_log


def test_an_opposed_search_finds_whoever_it_beats_however_well_they_hid_before(t):
    t.add("Cy", hero(), (7, 5))
    t.mark("ann", Status.HIDING, level=1)
    t.mark("cy", Status.HIDING, level=9)
    t.take("orc", "search", ask=True)
    t.answer(None, "roll", against="opposed_check", dice=[2, 3, 3])
    assert not t["ann"].conditions + t["cy"].conditions

import pytest

from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Speed
from tests.rules.games.break_rpg.support import Arena, known


def teach(arena, *names):
    sheet = arena["ann"].sheet
    sheet.abilities, sheet.mana, sheet.max_mana = numbered(known(*names)), 3, 3
    return arena


@pytest.mark.parametrize(("face", "mana", "blinded"), [(12, 3, False), (13, 2, True)])
def test_a_spell_is_an_insight_check_and_a_failure_costs_nothing(duel, face, mana, blinded):
    teach(duel, "Glare").take("ann", "ability", dice=[face])
    assert (duel["ann"].sheet.mana, duel["orc"].has(Status.BLINDED)) == (mana, blinded)
    assert duel.why_not("ann", "attack") == "No Action left this turn"


def test_a_fast_target_dodges_alone_but_the_mana_is_spent(melee):
    melee["imp"].sheet.speed = Speed.FAST
    teach(melee, "Glare").take("ann", "ability", targets=["orc", "imp"], dice=[14])
    assert (melee["orc"].has(Status.BLINDED), melee["imp"].has(Status.BLINDED)) == (True, False)
    assert melee["ann"].sheet.mana == 2


def test_an_ability_needs_no_roll_but_must_reach_and_be_paid_for(melee):
    teach(melee, "Shield Shove", "Glare")
    with pytest.raises(Refused, match="cannot be chosen"):
        melee.take("ann", "ability", targets="imp")
    melee.take("ann", "ability", targets="orc")
    assert melee["orc"].at == Point(8, 5)
    melee.turn_of("ann")
    melee["ann"].sheet.mana = 0
    assert melee.why_not("ann", "ability") == "Needs 1 Mana"


def test_a_free_ability_needs_no_action_once_a_turn(duel):
    teach(duel, "Second Wind")["ann"].sheet.hearts = 1
    duel.take("ann", "attack", dice=[5])
    duel.take("ann", "ability")
    assert duel.hearts("ann") == 2
    assert duel.why_not("ann", "ability") == "No Action left this turn"


def test_concentration_casts_with_no_roll_and_leaves_the_next_turn_whole(duel):
    teach(duel, "Ember Dart").take("ann", "concentrate")
    assert duel.active == "orc"
    duel.end_turn()
    duel.answer("ann", "cast")
    assert (duel.hearts("orc"), duel["ann"].conditions) == (2, [])
    assert duel.game.turn_note(duel.situation, duel["ann"]) == "1 Action, 15 ft to move"


def test_concentration_needs_a_turn_without_moving(duel):
    teach(duel, "Ember Dart").take("ann", "move", path=(4, 5))
    assert duel.why_not("ann", "concentrate") == "Already moved this turn"


@pytest.mark.parametrize("fragile", [False, True])
def test_damage_breaks_concentration_only_if_the_house_says_so(duel, fragile):
    duel.state.house.fragile_concentration = fragile
    teach(duel, "Ember Dart").take("ann", "concentrate")
    duel.take("orc", "attack", dice=[10])
    assert duel["ann"].has(Status.CONCENTRATING) is not fragile


@pytest.mark.parametrize("action", ["concentrate", "defend"])
def test_a_free_ability_rules_out_an_action_that_needs_the_turn(duel, action):  # L45, L145
    teach(duel, "Second Wind", "Ember Dart").take("ann", "ability", targets="ann")
    assert duel.why_not("ann", action) == "It must be the turn's only action"
    assert duel.why_not("ann", "attack") is None


def test_a_defender_may_move_but_use_no_free_ability(duel):  # L45
    teach(duel, "Second Wind").take("ann", "defend")
    assert duel.why_not("ann", "ability") == "No Action left this turn"
    assert duel.why_not("ann", "move") is None


def test_a_released_spell_leaves_the_turn_free_to_concentrate_again(duel):  # L146
    teach(duel, "Ember Dart").take("ann", "concentrate")
    duel.end_turn()
    duel.answer("ann", "cast")
    assert duel.why_not("ann", "concentrate") is None


def test_a_spell_from_hiding_cannot_be_dodged():  # core.md, combat values
    arena = Arena(orc=(6, 5), ann=(5, 5))
    arena["ann"].sheet.speed, arena["orc"].hidden = Speed.VERY_FAST, True
    arena["orc"].sheet.abilities = numbered(known("Ember Dart"))
    arena.take("orc", "ability", dice=[13])
    assert arena.hearts("ann") == 2

"""Custom actions in the language of effects."""

import pytest

from rules.engine.effects import language as e
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.break_rpg.conditions import Status
from tests.rules.games.break_rpg.support import known

ACTION, FOE = e.Cost(takes="action"), e.Aim(at=e.At.FOE)


def on(result, *effects):
    return e.Outcome(result, effects)


def test_a_blank_action_takes_the_action_and_ends_a_spent_turn(duel):
    duel.invent("Shout", e.Script(cost=ACTION))
    duel.take("ann", "shout")
    assert duel.why_not("ann", "attack") == "No Action left this turn"
    duel.turn_of("ann")
    duel.take("ann", "move", path=(2, 5))
    duel.take("ann", "shout")
    assert duel.active == "orc"


def test_a_free_one_is_the_turns_free_ability(duel):
    duel.invent("Wink", e.Script(cost=e.Cost(takes="free")))
    duel.take("ann", "wink")
    assert (duel.why_not("ann", "attack"), bool(duel.why_not("ann", "defend"))) == (None, True)
    duel.take("ann", "wink")
    assert duel.why_not("ann", "wink") == "No Action left this turn"


def test_a_blank_action_can_be_readied_and_its_trip_costs_the_attack(duel):  # L172, L175
    trip = (e.GiveCondition(condition="prone"),)
    duel.invent("Sweep", e.Script(cost=ACTION, aim=FOE, effects=trip))
    duel.take("ann", "react", when="moves", response="sweep")
    duel.take("orc", "move", path=(6, 4))
    duel.answer("ann", "now")
    duel.take("orc", "stand_up")
    assert (duel["orc"].at, duel.why_not("orc", "attack")) == (Point(6, 5), "Tripped")


def test_a_reaction_that_was_not_readied_takes_the_next_action(duel):
    duel.invent("Parting", e.Script(trigger=e.Trigger.FOE_LEAVES), base="attack", owner="ann")
    duel.end_turn()
    duel.take("orc", "move", path=(7, 5))
    duel.answer("ann", "parting", dice=[10])
    duel.take("orc", "move", path=[(6, 5), (7, 5)])
    assert (duel.asked, duel.hearts("orc")) == ([], 2)
    duel.end_turn()
    assert duel.why_not("ann", "defend") == "No Action left this turn"


@pytest.mark.parametrize(("face", "hearts"), [(9, 3), (10, 2), (20, 1)])
def test_a_scripted_attack_rolls_against_defense_rating(duel, face, hearts):  # L24, L25
    outcomes = (on("success", e.Harm("1")), on("critical_success", e.Harm("2")))
    duel.invent(
        "Kick", e.Script(aim=FOE, roll=e.GameTest("attack"), outcomes=outcomes), attack=True
    )
    assert duel.odds("ann", "kick")["To hit"] == "55.0%"
    duel.take("ann", "kick", dice=[face])
    assert duel.hearts("orc") == hearts


@pytest.mark.parametrize(("dice", "lying"), [([14, 13], ["Sword"]), ([14, 14], [])])
def test_an_opposed_test_is_a_contest(duel, dice, lying):
    wrest = (on("success", e.Special("disarmed")),)
    duel.invent("Wrest", e.Script(aim=FOE, roll=e.GameTest("strength", "grit"), outcomes=wrest))
    assert duel.odds("ann", "wrest")["To succeed"] == "31.0%"
    duel.take("ann", "wrest", dice=dice)
    assert duel.lying == lying


@pytest.mark.parametrize(("dice", "snared"), [([9], False), ([10, 13], False), ([10, 12], True)])
def test_a_copy_of_attack_can_call_for_a_check_on_a_hit(duel, dice, snared):
    save = e.CallForATest(roll=e.GameTest("grit"), failed=(e.GiveCondition(condition="snared"),))
    duel.invent("Net", e.Script(outcomes=(on("success", save),)), base="attack")
    duel.take("ann", "net", dice=dice)
    assert duel["orc"].has(Status.SNARED) is snared


def test_a_copy_of_attack_knows_its_critical_hits(duel):
    dazzle = on("critical_success", e.GiveCondition(condition="blinded"))
    duel.invent("Flash", e.Script(outcomes=(dazzle,)), base="attack")
    duel.take("ann", "flash", dice=[20])
    duel.answer("ann", "heart")
    assert duel["orc"].has(Status.BLINDED)


def test_modifiers_count_on_attack_defense_and_damage(duel):
    mine = (e.GiveModifier("1", kind, who=e.Who.ACTOR, once=True) for kind in ("attack", "damage"))
    duel.invent(
        "Study", e.Script(aim=FOE, effects=(*mine, e.GiveModifier("-5", "defence", once=True)))
    )
    duel.take("ann", "study")
    duel.take("ann", "attack", dice=[4])
    assert (duel.hearts("orc"), duel["ann"].conditions, duel["orc"].conditions) == (1, [], [])


@pytest.mark.parametrize(("name", "hushed"), [("Ember Dart", True), ("Shield Shove", False)])
def test_only_a_spell_counts_as_casting(duel, name, hushed):
    duel["ann"].sheet.abilities, duel["ann"].sheet.mana = numbered(known(name)), 1
    hush = (e.GiveCondition(name="Hushed", forbids="casting"),)
    duel.invent(
        "Hush", e.Script(trigger=e.Trigger.FOE_CASTS, unasked=True, effects=hush), owner="orc"
    )
    duel.take("ann", "ability")
    assert (f"Ann's {name} is lost" in duel.log) is hushed

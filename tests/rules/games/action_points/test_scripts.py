"""Custom actions, in the language of effects."""

import pytest

from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Cost, Outcome, Script, Trigger, Verdict, Who
from rules.games.action_points.sheet import Armor, Cover, Hiding
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import BOW, SWORD, duel, rolls, sheet

KICK = Script(
    aim=Aim(At.FOE),
    cost=Cost(takes="4"),
    roll=e.GameTest("brawling"),
    outcomes=(Outcome(effects=(e.Harm("20"),)),),
)
TRIP = (e.GiveCondition(Status.PRONE),)


def kicker(orc=None, **options):
    field = duel(sheet(brawling=6), orc, **options)
    field.invent("Kick", KICK, attack=True)
    return field


@pytest.mark.parametrize(("dice", "health"), [(26, 89), (25, 100)])
def test_a_scripted_attack_costs_its_ap_meets_dc_32_and_goes_through_armor(dice, health):
    field = kicker(sheet(armor=Armor(rating=9)))
    assert "Chance against DC 32" in field.odds("ann", "kick")
    field.take("ann", "kick", dice=rolls(dice))
    assert (field["orc"].sheet.health, field["ann"].sheet.ap) == (health, 8)


def test_a_scripted_attack_can_be_parried_and_ends_a_turn_with_the_last_ap():  # L108
    field = kicker(ap=4, orc_ap=2)
    field.take("ann", "kick")
    field.answer("orc", "parry", dice=rolls(50, 43))
    assert (field["orc"].sheet.health, field.turn) == (100, "orc")


def test_a_scripted_attack_needs_its_target_noticed_and_gives_the_attacker_away():  # L22
    field = kicker()
    field["orc"].sheet.hiding = Hiding(99, Cover.LOCAL)
    assert field.why_not("ann", "kick") == "Nobody to use it on"
    field["orc"].sheet.hiding, field["ann"].sheet.hiding = None, Hiding(99, Cover.LOCAL)
    field.take("ann", "kick", dice=rolls(3))
    assert field["ann"].sheet.hiding is None


def test_a_scripted_action_can_be_readied_and_is_paid_for_when_it_is_taken():
    field = kicker(apart=2, ap=5, orc_ap=1)
    field.take("ann", "watch", when="adjacent", response="kick")
    field.take("orc", "run", path=[(3, 5)])
    field.answer("ann", "now", dice=rolls(40))
    assert (field["orc"].sheet.health, "Round 2" in field.log) == (80, True)
    assert field["ann"].sheet.ap == 5 - 4 + 4


def test_a_copy_of_the_melee_attack_strikes_a_foe_who_leaves_for_its_usual_4_ap():
    field = duel(ap=5, orc_ap=4)
    field.invent("Parting", Script(trigger=Trigger.FOE_LEAVES), base="melee", owner="ann")
    field.end_turn()
    field.take("orc", "run", path=[(4, 5)])
    field.answer("ann", "parting")
    field.answer("ann", "ok")
    field.answer("orc", "pass", dice=rolls(36))
    assert (field["ann"].sheet.ap, field["orc"].sheet.health, field["orc"].at.x) == (1, 45, 4)


@pytest.mark.parametrize(("dice", "prone"), [(60, "orc"), (3, "ann")])
def test_a_copy_of_a_shot_has_outcomes_for_a_hit_and_a_miss(dice, prone):
    slip = Outcome(Verdict.FAILURE, (e.GiveCondition(Status.PRONE, who=Who.ACTOR),))
    field = duel(sheet(BOW), apart=7)
    field.invent("Bolas", Script(outcomes=(Outcome(effects=TRIP), slip)), base="bow")
    field.take("ann", "bolas", dice=rolls(dice))
    assert [each.id for each in field.situation.present if each.has(Status.PRONE)] == [prone]


def test_modifiers_from_conditions_count_on_attacks_and_damage_and_are_used_up():
    boons = (e.GiveModifier("4", on, who=Who.ACTOR, once=True) for on in ("blades", "damage"))
    field = duel(sheet(SWORD))
    field.invent("Whet", Script(effects=tuple(boons)))
    field.take("ann", "whet")
    field.take("ann", "melee", dice=rolls(32))
    assert (field["orc"].sheet.health, field["ann"].conditions) == (100 - 34 - 25, [])


def test_a_defence_that_fells_the_attacker_ends_the_attack():
    field = duel(orc_ap=1)
    field.invent("Spikes", Script(effects=(e.Harm("100", "piercing"),)), base="parry")
    field.take("ann", "melee")
    field.answer("orc", "spikes", dice=rolls(3))
    assert (field["ann"].sheet.health, field["orc"].sheet.health) == (0, 100)


def test_an_opposed_test_need_only_meet_the_other_roll():
    field = duel()
    wrestle = e.GameTest("brawling", against="dodge")
    field.invent(
        "Throw down", Script(aim=Aim(At.FOE), roll=wrestle, outcomes=(Outcome(effects=TRIP),))
    )
    field.take("ann", "throw down", dice=rolls(10, 10))
    assert field["orc"].has(Status.PRONE)


def test_the_games_own_effects_tear_armor_and_tire():
    field = duel(orc=sheet(armor=Armor(rating=9)))
    effects = (e.Special("armor", "-4"), e.Special("exert", "42", Who.ACTOR))
    field.invent("Rend", Script(aim=Aim(At.FOE), effects=effects))
    field.take("ann", "rend")
    assert (field["orc"].sheet.armor.rating, field["ann"].sheet.stamina) == (5, 200 - 16)


def test_whoever_cannot_move_dodges_on_the_spot():
    field = duel(orc_ap=2)
    field.invent("Net", Script(aim=Aim(At.FOE), effects=(e.GiveCondition(forbids="moving"),)))
    field.take("ann", "net")
    field.take("ann", "melee")
    field.answer("orc", "dodge", dice=rolls(60, 3))
    assert (field["orc"].at.x, field["orc"].sheet.ap) == (3, 0)

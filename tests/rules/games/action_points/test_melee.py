import pytest

from rules.engine.commands import DrawWall, SetValue
from rules.engine.errors import Refused
from rules.games.action_points.house import Combat
from rules.games.action_points.sheet import (
    Armor,
    Body,
    Kit,
    Material,
    WeakPoints,
    Weapon,
    WeaponSkill,
)
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import SHIELD, SWORD, duel, rolls, sheet

BILLHOOK = Weapon("Billhook", WeaponSkill.POLEARMS, damage=30, disable=12)
PLATE = Armor(Material.METAL, 24, 24)


def lost(field):
    return 100 - field["orc"].sheet.health


def test_damage_is_weapon_less_armor_plus_a_share_of_the_margin_over_minus_64_and_twice_size():
    keen = Weapon("Sword", WeaponSkill.BLADES, damage=30, attack=2)
    field = duel(sheet(keen, blades=10), sheet(armor=PLATE, body=Body(size=6)))
    field.take("ann", "melee", dice=rolls(16))  # 28 beats -52 by 80
    assert lost(field) == 30 - 24 + 20
    assert field["ann"].sheet.ap == 8


@pytest.mark.parametrize(
    ("variation", "ap", "accuracy", "damage", "stamina"),
    [("standard", 4, 0, 0, 8), ("called_shot", 8, -24, 12, 8), ("heavy_blow", 4, -12, 6, 16)],
)
def test_variations_trade_accuracy_for_damage(variation, ap, accuracy, damage, stamina):
    field = duel()
    field.state.house.combat = Combat(damage_per_degree=0)
    field.take("ann", "melee", variation=variation, dice=rolls(30))
    ann = field["ann"].sheet
    assert (12 - ann.ap, field.last_roll.bonus, 200 - ann.stamina) == (ap, accuracy, stamina)
    assert lost(field) == 30 + damage


@pytest.mark.parametrize(
    ("weak_points", "lore", "bonus"),
    [(WeakPoints.NONE, [], 0), (WeakPoints.OBSCURE, [35], 0), (WeakPoints.OBSCURE, [36], 12)],
)
def test_a_called_shot_needs_a_weak_point_that_can_be_found(weak_points, lore, bonus):
    field = duel(orc=sheet(body=Body(weak_points=weak_points)))
    field.take("ann", "melee", variation="called_shot", dice=rolls(40, *lore))
    assert lost(field) == 30 + 20 + bonus


def test_a_polearm_reaches_further_and_is_chosen_when_nothing_else_does():
    assert duel(apart=2).why_not("ann", "melee") == "Nobody in reach"
    field = duel(sheet(SWORD, BILLHOOK, blades=20), apart=2)
    with pytest.raises(Refused, match="does not reach"):
        field.take("ann", "melee", weapon=field["ann"].sheet.weapons[0].id)
    field.take("ann", "melee", dice=rolls(30))
    assert "(Billhook)" in field.log


@pytest.mark.parametrize(("attack", "damage"), [(39, 0), (40, 30), (48, 32)])
def test_a_parry_costs_1_ap_and_sets_the_dc(attack, damage):
    field = duel(orc=sheet(SWORD, blades=10), orc_ap=3)
    field.take("ann", "melee")
    field.answer("orc", "parry", dice=rolls(30, attack))
    assert (lost(field), field["orc"].sheet.ap) == (damage, 2)


def test_a_parry_holds_for_one_attack_only():
    field = duel(orc_ap=1)
    field.take("ann", "melee")
    field.answer("orc", "parry", dice=rolls(60, 36))
    field.take("ann", "melee", dice=rolls(36))
    assert lost(field) == 55


@pytest.mark.parametrize(("damage", "penalty"), [(21, -9), (30, 0), (42, 0)])
def test_a_lighter_weapon_parries_at_the_difference_and_a_heavier_gains_nothing(damage, penalty):
    field = duel(orc=sheet(Weapon(damage=damage)), orc_ap=1)
    field.take("ann", "melee")
    assert f"Parry/Block at {penalty:+}" in field.wording("orc")
    field.answer("orc", "parry", dice=rolls(40, 39 + penalty))
    assert lost(field) == 0


def test_a_shield_blocks_when_it_is_the_better_guard():
    field = duel(orc=sheet(SWORD, SHIELD), orc_ap=1)
    field.take("ann", "melee")
    field.answer("orc", "parry", dice=rolls(30, 41))
    assert "tries to block" in field.log
    assert lost(field) == 0


def test_encumbrance_counts_in_full_for_blows_and_dodges_and_by_half_for_parries():
    laden = sheet(SWORD, kit=Kit(load=40, easy_load=20))
    field = duel(laden, sheet(SWORD, kit=laden.kit), orc_ap=2)
    assert field.forecast("ann", "melee")["Encumbrance"] == "-12"
    field.take("ann", "melee")
    assert "Parry/Block at -6 (Encumbrance -6)" in field.wording("orc")
    assert "Dodge at -12" in field.wording("orc")


def test_always_parry_needs_no_further_prompt():
    field = duel(orc_ap=2)
    field.take("ann", "melee")
    field.answer("orc", "parry", always=True, dice=rolls(50, 30))
    field.take("ann", "melee", dice=rolls(50, 30))
    assert (lost(field), field["orc"].sheet.ap, field.asked) == (0, 0, [])


def test_an_offered_actions_own_question_goes_by_its_id():
    field = duel(orc_ap=2)
    field.take("ann", "melee")
    assert field.question("orc").topic == "defence"
    field.answer("orc", "dodge")
    question = field.question("orc")
    assert (question.topic, question.topic_label) == ("action:dodge", "Dodge")


def test_never_ask_below_2_ap_keeps_the_last_point():
    field = duel(orc_ap=2)
    field.do(SetValue(character="orc", path="sheet.ask_from", value="2"))
    field.take("ann", "melee")
    field.answer("orc", "parry", dice=rolls(50, 30))
    field.take("ann", "melee", dice=rolls(36))
    assert (lost(field), field["orc"].sheet.ap) == (55, 1)


def dodge(orc=None, orc_ap=2, **choices):
    """The orc dodges with dice of 60, and Ann misses."""
    field = duel(orc=orc, orc_ap=orc_ap)
    field.take("ann", "melee")
    field.answer("orc", "dodge")
    field.answer("orc", "ok", dice=rolls(60, 3), **choices)
    (told,) = next(event.rolls for event in field.events if "to dodge" in event.text)
    return field, told.roll.bonus


@pytest.mark.parametrize(
    ("squares", "bonus"), [(0, 0), (1, 12), (2, 12), (3, 24), (6, 24), (7, 36)]
)
def test_a_dodge_gains_12_24_and_36_for_5_15_and_35_feet(squares, bonus):
    field, rolled = dodge(sheet(movement=36), to=(3 + squares, 5))
    assert (rolled, field["orc"].at.x, field["orc"].sheet.ap) == (bonus, 3 + squares, 0)


def test_going_prone_adds_24_and_five_feet_and_leaves_the_dodger_prone():
    field, bonus = dodge(to=(5, 5), prone=True)
    assert (bonus, field["orc"].at.x, field["orc"].has(Status.PRONE)) == (36, 5, True)


def test_a_dodge_goes_beyond_half_the_top_speed_for_more_ap():
    field, bonus = dodge(orc_ap=5, to=(6, 5))
    assert (bonus, field["orc"].at.x, field["orc"].sheet.ap) == (24, 6, 1)


def test_a_dodge_costs_12_stamina_an_ap_for_each_second_of_running_that_it_covers():
    in_place, moving = (dodge(to=to)[0]["orc"].sheet.stamina for to in ((3, 5), (4, 5)))
    assert in_place - moving == 12 * 1.5 / 4.5 * 2


def test_a_dodge_sidesteps_by_default():
    field, bonus = dodge()
    assert (bonus, field.state.scene.adjacent(field["orc"], field["ann"])) == (12, True)


def dodging(**options):
    field = duel(**options)
    field.take("ann", "melee")
    field.answer("orc", "dodge")
    return field


@pytest.mark.parametrize(
    ("to", "why"),
    [
        ((5, 5), "3 m takes 3 AP, with 2 in hand"),
        ((9, 5), "that is 9 m, and the most is"),
        ((2, 5), "someone is standing there"),
        ((3, 4), "A wall or a shut door is in the way"),
    ],
)
def test_a_dodge_to_a_bad_square_is_refused_and_asked_still(to, why):
    field = dodging(orc_ap=2)
    field.do(DrawWall(points=((3, 5), (4, 5))))
    prompts = field.prompts
    with pytest.raises(Refused, match=why):
        field.answer("orc", "ok", to=to)
    assert (field.prompts, field["orc"].sheet.ap, field["orc"].at.x) == (prompts, 2, 3)


def test_a_dodge_is_forecast_at_what_it_then_costs():
    field = dodging(orc_ap=5)
    facts, stamina = field.foresee("orc", to=(6, 5)), field["orc"].sheet.stamina
    field.answer("orc", "ok", to=(6, 5), dice=rolls(60, 3))
    assert facts["Costs"] == f"4 AP, {stamina - field['orc'].sheet.stamina} stamina"
    assert (facts["Distance"], facts["Dodge"], field["orc"].sheet.ap) == ("4.5 m", "+24", 1)


def test_a_dodge_that_doubles_back_earns_only_the_bonus_for_where_it_ends():
    facts = dodging(orc_ap=5).foresee("orc", to=[(5, 5), (4, 5)])
    assert (facts["Distance"], facts["Dodge"]) == ("4.5 m", "+12")


def test_never_mind_on_a_dodge_goes_back_to_the_choice_of_defence():
    field = dodging(orc_ap=2)
    field.answer("orc", "back")
    assert [option.value for option in field.question("orc").options] == ["parry", "dodge", "pass"]
    field.answer("orc", "parry", dice=rolls(50, 30))
    assert (lost(field), field["orc"].sheet.ap) == (0, 1)


@pytest.mark.parametrize(
    ("reduction", "total", "left"),
    [(12, 12, 12), (12, 11, 24), (20, 20, 4), (20, 19, 24), (5, 5, 19)],
)
def test_disabling_armor_is_dc_12_for_12_and_point_for_point_beyond(reduction, total, left):
    field = duel(orc=sheet(armor=PLATE))
    field.take("ann", "disable_armor", reduction=reduction, dice=rolls(total))
    assert (field["orc"].sheet.armor.rating, lost(field), field["ann"].sheet.ap) == (left, 0, 8)


@pytest.mark.parametrize(("dice", "left"), [(28, 12), (27, 24)])
def test_a_defence_opposes_disabling_and_a_billhook_helps(dice, left):
    field = duel(sheet(BILLHOOK), sheet(SWORD, armor=PLATE), orc_ap=1)
    field.take("ann", "disable_armor")
    field.answer("orc", "parry", dice=rolls(40, dice))
    assert field["orc"].sheet.armor.rating == left


def test_a_longer_dodge_costs_its_stamina_for_each_ap_that_it_takes():  # L128
    in_place, far = (dodge(orc_ap=5, to=to)[0]["orc"].sheet.stamina for to in ((3, 5), (6, 5)))
    assert in_place - far == 12 * 4.5 / 4.5 * 4


def test_armor_that_was_given_only_a_rating_can_be_disabled_and_has_that_to_go_back_to():  # L131
    field = duel(orc=sheet(armor=Armor(rating=15)))
    field.take("ann", "disable_armor", dice=rolls(12))
    assert field["orc"].sheet.armor == Armor(rating=3, maximum=15)

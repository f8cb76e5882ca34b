import pytest
from msgspec.structs import replace

from rules.engine.errors import Refused
from rules.engine.state import Condition
from rules.games.action_points.house import Combat
from rules.games.action_points.sheet import Body, Launch, Missile
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import (
    BOW,
    CROSSBOW,
    JAVELIN,
    SHIELD,
    SWORD,
    Field,
    duel,
    rolls,
    sheet,
)

STILL = "Target not moving across"


def butts(ann=None, orc=None, metres=10, **options):
    """On a board of 1 m squares, so that the chapter's distances can be laid out."""
    return duel(ann or sheet(BOW), orc, apart=metres, metres=1, **options)


@pytest.mark.parametrize(("skill", "chance"), [(0, "46.2%"), (34, "100.0%")])
def test_a_still_target_at_10_m_is_hit_as_often_as_the_chapter_says(skill, chance):
    forecast = butts(sheet(BOW, bows=skill)).forecast("ann", "bow")
    assert (forecast[STILL], forecast["Chance against DC 45"]) == ("+12", chance)


@pytest.mark.parametrize(("metres", "modifier"), [(40, "-48"), (20, "-24"), (5, "+24"), (2, "+24")])
def test_halving_the_distance_gives_24_down_to_the_minimum_range(metres, modifier):
    assert butts(metres=metres).forecast("ann", "bow")[f"Range {metres} m"] == modifier


@pytest.mark.parametrize(("metres", "arcing"), [(15, None), (30, "-12"), (120, "-36")])
def test_arcing_costs_12_for_each_doubling_of_the_base_range(metres, arcing):
    assert butts(metres=metres).forecast("ann", "bow").get("Arcing") == arcing


def test_nothing_is_hit_beyond_the_maximum_range():
    assert butts(metres=121).why_not("ann", "bow") == "Nobody in reach"


def test_twice_the_width_gives_24_and_lying_prone_takes_24():
    field = butts(orc=sheet(body=Body(size=12)))
    field["orc"].conditions.append(Condition(key=Status.PRONE))
    forecast = field.forecast("ann", "bow")
    assert (forecast["Target's size"], forecast["Target prone"]) == ("+24", "-24")


@pytest.mark.parametrize(("to", "still"), [((12, 8), False), ((9, 5), True)])
def test_only_motion_across_the_line_of_sight_counts_and_only_for_a_turn(to, still):
    field = butts(orc_ap=4)
    field.end_turn()
    field.take("orc", "run", path=[to])
    field.end_turn()
    assert (STILL in field.forecast("ann", "bow")) == still
    field.end_turn()
    field.end_turn()
    assert STILL in field.forecast("ann", "bow")


@pytest.mark.parametrize(("waits", "still"), [(0, True), (2, False)])
def test_a_shot_that_interrupts_a_run_meets_the_speed_up_to_that_point(waits, still):
    field = butts(orc=sheet(ask_from=12), orc_ap=3)
    field.take("ann", "watch", when="moves", response="bow")
    field.take("orc", "run", path=[(12, 10)])
    for _ in range(waits):
        field.answer("ann", "later")
    field.answer("ann", "now", dice=rolls(3))
    assert any(each.label == STILL for each in field.last_roll.modifiers) == still


@pytest.mark.parametrize(
    ("weapon", "action", "variation", "ap", "accuracy", "damage"),
    [
        (CROSSBOW, "crossbow", "standard", 2, 0, 0),
        (CROSSBOW, "crossbow", "called_shot", 8, -24, 12),
        (CROSSBOW, "crossbow", "snapshot", 1, -24, 0),
        (BOW, "bow", "standard", 3, 0, 0),
        (BOW, "bow", "called_shot", 8, -24, 12),
        (BOW, "bow", "overdraw", 3, -12, 6),
        (BOW, "bow", "snapshot", 2, -24, 0),
        (BOW, "bow", "underdraw", 2, 0, -24),
        (BOW, "bow", "underdraw_and_snapshot", 1, -24, -24),
        (JAVELIN, "throw", "standard", 3, 0, 0),
        (JAVELIN, "throw", "called_shot", 8, -24, 12),
        (JAVELIN, "throw", "overdraw", 3, -12, 6),
        (JAVELIN, "throw", "snapshot", 2, -24, 0),
    ],
)
def test_each_variation_has_its_cost_accuracy_and_damage(
    weapon, action, variation, ap, accuracy, damage
):
    field = butts(sheet(weapon), metres=5)
    field.state.house.combat = Combat(damage_per_degree=0)
    field.take("ann", action, variation=variation, reload=False, dice=rolls(40))
    assert (12 - field["ann"].sheet.ap, field.last_roll.bonus) == (ap, 24 + 12 + accuracy)
    assert 100 - field["orc"].sheet.health == weapon.damage + damage


@pytest.mark.parametrize(
    ("weapon", "action", "variation"),
    [(JAVELIN, "throw", "underdraw"), (CROSSBOW, "crossbow", "overdraw")],
)
def test_a_variation_belongs_to_its_own_weapons(weapon, action, variation):
    with pytest.raises(Refused, match="Variation"):
        butts(sheet(weapon)).take("ann", action, variation=variation)


def test_an_overdraw_is_12_more_of_an_effort_which_doubles_its_stamina():
    field = butts(sheet(BOW, endurance=-6))
    costs = [field.forecast("ann", "bow", variation=v)["Cost"] for v in ("standard", "overdraw")]
    assert costs == ["3 AP, 8 stamina", "3 AP, 16 stamina"]


@pytest.mark.parametrize(("dice", "health"), [(32, 100), (33, 70), (41, 68)])
def test_a_shot_must_meet_45(dice, health):
    field = butts()
    field.take("ann", "bow", dice=rolls(dice))
    assert field["orc"].sheet.health == health


@pytest.mark.parametrize(
    ("ap", "reload", "left", "loaded"),
    [(6, True, 1, True), (6, False, 3, False), (4, True, 1, False)],
)
def test_a_bow_is_nocked_again_for_2_ap_if_wanted_and_affordable(ap, reload, left, loaded):
    field = butts(ap=ap)
    field.take("ann", "bow", reload=reload, dice=rolls(3))
    (bow,) = field["ann"].sheet.missiles
    assert (field["ann"].sheet.ap, bow.loaded, bow.shots) == (left, loaded, 9)


def test_an_empty_weapon_is_loaded_first_or_by_itself():
    field = butts(sheet(replace(CROSSBOW, loaded=False)), ap=11)
    field.take("ann", "crossbow", reload=False, dice=rolls(3))
    assert field["ann"].sheet.ap == 11 - 4 - 2
    field.take("ann", "load")
    assert (field["ann"].sheet.ap, field["ann"].sheet.missiles[0].loaded) == (1, True)


def test_the_last_javelin_can_be_thrown_once():
    field = butts(sheet(replace(JAVELIN, shots=1)))
    field.take("ann", "throw", dice=rolls(3))
    assert field.why_not("ann", "throw") == "No shots left"


@pytest.mark.parametrize(
    ("answers", "status"),
    [(["pass"], "Focusing"), (["parry"], "Focusing"), (["dodge", "ok"], "Lined Up")],
)
def test_a_shot_is_lost_with_either_of_the_statuses_that_starting_it_gave(answers, status):
    field = duel(sheet(BOW), orc_ap=4)
    field.end_turn()
    field.take("orc", "watch", when="acts", response="melee")
    field.take("ann", "bow")
    assert [each.key for each in field["ann"].conditions] == [Status.LINED_UP, Status.FOCUSING]
    field.answer("orc", "now")
    for choice in answers[:-1]:
        field.answer("ann", choice)
    field.answer("ann", answers[-1], dice=rolls(10) if answers == ["pass"] else rolls(60, 10))
    assert f"no longer {status}" in field.log
    assert (field["ann"].sheet.missiles[0].shots, field["ann"].conditions) == (10, [])


@pytest.mark.parametrize(("arm", "offered"), [(SWORD, ["dodge"]), (SHIELD, ["parry", "dodge"])])
def test_only_a_shield_blocks_a_missile(arm, offered):
    field = butts(orc=sheet(arm), orc_ap=2)
    field.take("ann", "bow")
    assert [option.value for option in field.question("orc").options] == [*offered, "pass"]


@pytest.mark.parametrize(("dodge", "shot", "health"), [(60, 47, 100), (52, 48, 68), (3, 32, 100)])
def test_a_dodge_raises_the_dc_of_a_shot_and_never_lowers_it(dodge, shot, health):
    field = butts(orc_ap=2)
    field.take("ann", "bow")
    field.answer("orc", "dodge")
    field.answer("orc", "ok", to="", dice=rolls(dodge, shot))
    assert field["orc"].sheet.health == health


def test_only_a_successful_dodge_gets_clear_of_a_burst():
    field = Field()
    field.add("Ann", sheet(Missile("Fire pot", Launch.FLASK, damage=20)), (2, 5))
    field.add("Orc", sheet(dodge=30), (6, 5), foe=True)
    field.add("Imp", sheet(), (7, 5), foe=True)
    field.fight(ann=4, orc=2, imp=2).take("ann", "throw")
    field.answer("orc", "dodge")
    assert field.question("orc").area.at == field["orc"].at
    field.answer("orc", "ok", to=(6, 4), dice=rolls(40))
    field.answer("imp", "dodge")
    field.answer("imp", "ok", to=(8, 5), dice=rolls(40, 23))  # 23 + 18 + 12 against 82 and 52
    assert (field["orc"].sheet.health, field["imp"].sheet.health) == (100, 80)


@pytest.mark.parametrize("path", [[(12, 8), (12, 5)], [(12, 6), (12, 5)]])
def test_a_target_who_runs_across_and_back_is_moving(path):  # L66, L83
    field = butts(orc_ap=6)
    field.end_turn()
    field.take("orc", "run", path=path)
    field.end_turn()
    assert STILL not in field.forecast("ann", "bow")


def test_a_straight_charge_is_not_moving_across_however_it_zigzags_on_the_grid():  # L66
    field = butts(orc_ap=6)
    field["orc"].at = field["ann"].at.shifted(12, 6)
    field.end_turn()
    field.take("orc", "run", path=[(6, 7)])
    field.end_turn()
    assert STILL in field.forecast("ann", "bow")


def test_a_crawl_across_the_line_of_sight_is_still_motion():  # L66
    field = butts(orc_ap=12)
    field.end_turn()
    field.take("orc", "go_prone")
    field.take("orc", "run", path=[(12, 6)], pace="walk")
    field.end_turn()
    assert STILL not in field.forecast("ann", "bow")


def test_a_called_shot_with_a_flask_finds_the_weak_point_of_its_target_alone():  # L69
    field = Field()
    field.state.house.combat = Combat(damage_per_degree=0)
    field.add("Ann", sheet(Missile("Fire pot", Launch.FLASK, damage=20)), (2, 5))
    field.add("Orc", sheet(), (6, 5), foe=True)
    field.add("Imp", sheet(), (7, 5), foe=True)
    field.fight(ann=12).take("ann", "throw", variation="called_shot", dice=rolls(50))
    assert (field["orc"].sheet.health, field["imp"].sheet.health) == (68, 80)

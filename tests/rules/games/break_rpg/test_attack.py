import pytest

from rules.engine.commands import Mark
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.house import Chooser
from rules.games.break_rpg.sheet import Armor, Carried, Speed
from tests.rules.games.break_rpg.support import Arena, wielded


@pytest.mark.parametrize(("face", "hearts"), [(7, 3), (8, 2)])
def test_an_attack_must_match_the_defense_rating(duel, face, hearts):
    duel["ann"].sheet.attack_bonus = 2
    duel.take("ann", "attack", dice=[face])
    assert duel.hearts("orc") == hearts


def test_a_turn_has_one_action_and_ends_when_nothing_is_left(duel):
    duel.take("ann", "attack", dice=[5])
    assert duel.why_not("ann", "attack") == "No Action left this turn"
    duel.take("ann", "move", path=(2, 5))
    assert duel.active == "orc"


@pytest.mark.parametrize(("bonus", "face"), [(-15, 20), (5, 15)])
def test_a_natural_20_or_ten_over_can_take_an_extra_heart(duel, bonus, face):
    duel["ann"].sheet.attack_bonus = bonus
    duel.take("ann", "attack", dice=[face])
    duel.answer("ann", "heart")
    assert duel.hearts("orc") == 1


def test_nine_over_is_an_ordinary_hit(duel):
    duel.take("ann", "attack", dice=[19])
    assert (duel.asked, duel.hearts("orc")) == ([], 2)


def test_a_critical_hit_can_be_a_stunt_but_not_the_same_one_twice(duel):
    duel.take("ann", "attack", dice=[20])
    duel.answer("ann", "stunt", effect="disarmed")
    assert duel.hearts("orc") == 2
    assert (duel["orc"].sheet.weapons, duel.lying) == ([], ["Sword"])
    duel.turn_of("ann")
    duel.take("ann", "attack", dice=[20])
    with pytest.raises(Refused, match="Tried before"):
        duel.answer("ann", "stunt", effect="disarmed")


@pytest.mark.parametrize(("bonus", "face"), [(20, 1), (-2, 2)])
def test_a_natural_1_or_ten_under_can_cost_a_heart(duel, bonus, face):
    duel["ann"].sheet.attack_bonus = bonus
    duel.take("ann", "attack", dice=[face])
    duel.answer("ann", "heart")
    assert (duel.hearts("ann"), duel.hearts("orc")) == (2, 3)


def test_a_critical_failure_can_give_the_target_a_stunt(duel):
    duel.take("ann", "attack", dice=[1])
    duel.answer("ann", "stunt")
    duel.answer("orc", "stunt", effect="pushed")
    assert (duel.hearts("ann"), duel["ann"].at) == (3, Point(3, 5))


def test_the_house_says_who_picks_the_cost_of_a_critical_failure(duel):
    duel.state.house.fumble_chooser = Chooser.GM
    duel.take("ann", "attack", dice=[1])
    assert duel.asked == [None]


@pytest.mark.parametrize(("second", "hearts"), [(13, 2), (14, 1)])
def test_the_off_hand_follows_at_a_major_penalty(duel, second, hearts):
    duel["ann"].sheet.weapons.append(wielded("Dagger", Carried.OFF_HAND))
    duel.take("ann", "attack", dice=[10, second])
    assert duel.hearts("orc") == hearts


def test_melee_and_missile_weapons_do_not_mix(duel):
    duel["ann"].sheet.weapons.append(wielded("Sling", Carried.STOWED))
    with pytest.raises(Refused, match="cannot be paired"):
        duel.take("ann", "draw_weapon", hand="off")
    duel["ann"].sheet.weapons[1].carried = Carried.OFF_HAND
    duel.take("ann", "attack", dice=[10])
    assert duel.hearts("orc") == 2


def test_stowing_and_drawing_each_take_the_action(duel):
    duel.take("ann", "stow_weapon")
    assert duel.why_not("ann", "draw_weapon") == "No Action left this turn"
    duel.turn_of("ann")
    assert duel.odds("ann", "attack")["Minor Penalty (unarmed)"] == "-2"
    duel.take("ann", "draw_weapon")
    assert duel["ann"].sheet.weapons[0].carried is Carried.MAIN_HAND
    assert duel.why_not("ann", "attack") == "No Action left this turn"


def test_retrieving_an_item_takes_the_action(duel):
    duel.take("ann", "retrieve_item", item="rope")
    assert duel["ann"].marked(Status.HOLDING)[0].note == "rope"
    assert duel.why_not("ann", "attack") == "No Action left this turn"


def test_only_a_weapon_that_reaches_can_attack():
    arena = Arena(ann=(5, 5), orc=(9, 5))
    assert arena.why_not("ann", "attack") == "Nobody in reach"
    arena["ann"].sheet.weapons = [wielded("Bow")]
    arena.take("ann", "attack", dice=[10])
    assert arena.hearts("orc") == 2


@pytest.mark.parametrize(
    ("speed", "armor", "rating"),
    [
        (Speed.SLOW, Armor.NONE, "10"),
        (Speed.FAST, Armor.LIGHT, "14"),
        (Speed.VERY_FAST, Armor.NONE, "14"),
        (Speed.VERY_FAST, Armor.MEDIUM, "16"),
        (Speed.FAST, Armor.HEAVY, "16"),
    ],
)
def test_defense_adds_armor_and_the_speed_that_it_allows(duel, speed, armor, rating):
    duel["orc"].sheet.speed, duel["orc"].sheet.armor = speed, armor
    assert duel.odds("ann", "attack")["Defense Rating"] == rating


def test_an_attack_from_hiding_denies_the_speed_bonus():
    arena = Arena(orc=(6, 5), ann=(5, 5))
    arena["ann"].sheet.speed, arena["orc"].hidden = Speed.VERY_FAST, True
    arena.take("orc", "attack", dice=[10])
    assert arena.hearts("ann") == 2


def test_the_forecast_is_exact(duel):
    assert duel.odds("ann", "attack")["To hit"] == "55.0%"
    assert duel.odds("ann", "attack", edge="advantage")["To hit"] == "79.8%"  # 1 - 0.45²
    assert duel.odds("ann", "attack", edge="disadvantage")["To hit"] == "30.2%"  # 0.55²


def test_advantage_and_disadvantage_cancel(duel):
    duel.do(Mark(characters=("ann", "orc"), name="blinded"))
    duel.take("ann", "attack", edge="advantage", dice=[10])
    assert duel.last_roll.notation == "d20"


def test_a_foes_defense_rating_is_for_the_gm_alone(duel):
    duel["orc"].sheet.defense_bonus = 7
    duel.take("ann", "attack", dice=[10])
    assert "17" in duel.events[-1].aside
    assert "17" not in duel.events[-1].text


def test_a_dropped_weapon_lies_where_it_fell(duel):  # L57
    duel.take("ann", "attack", dice=[20])
    duel.answer("ann", "stunt", effect="disarmed")
    duel.end_turn()
    duel.take("orc", "move", path=(8, 5))
    assert duel.why_not("orc", "draw_weapon") == "No weapon"
    duel.take("orc", "move", path=(7, 5))
    duel.take("orc", "draw_weapon")
    assert duel["orc"].sheet.weapons[0].carried is Carried.MAIN_HAND

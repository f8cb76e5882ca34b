import pytest

from rules.engine.commands import SetValue
from rules.engine.errors import Refused
from rules.engine.events import Deed
from rules.engine.grids import Point
from rules.games.troika.conditions import Status
from rules.games.troika.sheet import Item
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from rules.games.troika.weapons import Kind, Melee
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item

WIN, LOSE, TIE = [4, 4, 3, 3], [3, 3, 4, 4], [3, 4, 3, 4]


@pytest.mark.parametrize(("die", "damage"), list(enumerate([4, 6, 6, 6, 6, 8], 1)))
def test_the_winner_reads_the_damage_die_on_their_weapons_row(table, die, damage):
    table.turn("ann")
    table.take("ann", "hit", dice=[*WIN, die])
    assert table.stamina("ann", "orc") == (20, 30 - damage)
    assert table.acting == []
    assert table["ann"].sheet.skills[0].ticked


def test_the_defender_can_win_and_deal_the_damage(table):
    table.turn("ann")
    table.take("ann", "hit", dice=[*LOSE, 3])
    assert table.stamina("ann", "orc") == (14, 30)
    assert Deed("hit", True) in table.deeds
    assert not table["ann"].sheet.skills[0].ticked


def test_a_tie_hurts_nobody(table):
    table.take("ann", "hit", dice=TIE)
    assert table.stamina("ann", "orc") == (20, 30)


def test_hit_folds_in_a_step_of_under_four_metres(table):
    table["orc"].at = Point(10, 5)
    table.turn("ann")
    assert table.reason("ann", "hit") == "Nobody in reach"
    table["orc"].at = Point(9, 5)
    table.take("ann", "hit", dice=TIE)
    assert table["ann"].at == Point(8, 5)


def test_a_step_already_taken_is_not_folded_in_twice(table):
    table["orc"].at = Point(10, 5)
    table.turn("ann")
    table.take("ann", "move", path=(7, 5))
    assert table.reason("ann", "hit") == "Nobody in reach"


def test_a_mighty_blow_beats_any_total_and_doubles_the_damage(table):
    table["orc"].sheet.skill = 20
    table.take("ann", "hit", dice=[6, 6, 5, 6, 2])
    assert table.stamina("orc") == 18


def test_two_mighty_blows_shatter_both_weapons(table):
    table.take("ann", "hit", dice=[6, 6, 6, 6])
    assert (table["ann"].sheet.items, table["orc"].sheet.melee) == ([], Melee.UNARMED)
    assert table.stamina("ann", "orc") == (20, 30)


def test_a_beast_loses_a_d6_instead_of_a_weapon(table):
    table["orc"].sheet.melee = Melee.MODEST_BEAST
    table.take("ann", "hit", dice=[6, 6, 6, 6, 5])
    assert table.stamina("orc") == 25


def test_a_fumble_loses_whatever_the_total_and_adds_one_to_their_damage_roll(table):
    table["ann"].sheet.skill = 20
    table.take("ann", "hit", dice=[1, 1, 1, 2, 6])
    assert table.stamina("ann") == 8


def test_two_fumbles_hurt_each_side_at_plus_one(table):
    table.take("ann", "hit", dice=[1, 1, 1, 1, 5, 2])
    assert table.stamina("ann", "orc") == (14, 22)


@pytest.mark.parametrize(
    ("melee", "kit", "die", "damage"),
    [
        (Melee.AXE, [Kind.MODEST_ARMOUR], 6, 6),
        (Melee.AXE, [Kind.HEAVY_ARMOUR], 1, 2),
        (Melee.AXE, [Kind.LIGHT_ARMOUR, Kind.SHIELD], 4, 2),
        (Melee.HAMMER, [Kind.MODEST_ARMOUR], 6, 8),
        (Melee.HAMMER, [Kind.SHIELD], 6, 8),
    ],
)
def test_armour_and_shields_come_off_the_die(table, melee, kit, die, damage):
    table["orc"].sheet.melee = melee
    table["ann"].sheet.items += [item(kind, ready=True) for kind in kit]
    table.take("orc", "hit", dice=[*WIN, die])
    assert table.stamina("ann") == 20 - damage


def test_a_foes_armour_and_stamina_stay_out_of_the_public_log(table):
    table["orc"].sheet.armour = 2
    table.take("ann", "hit", dice=[*WIN, 3])
    told = table.events[-1]
    assert told.text == "Orc loses 4 Stamina (Sword)."
    assert told.rolls[0].roll.modifiers == ()
    assert "26" in told.aside


def test_with_two_weapons_the_better_row_is_read_after_the_die(table):
    table["ann"].sheet.items.append(item(Kind.AXE, ready=True))
    table.take("ann", "hit", dice=[*WIN, 5])
    table.take("ann", "hit", dice=[*WIN, 2])
    assert table.stamina("orc") == 30 - 8 - 6


def damage_row_of_the_sword(table):
    return f"sheet.items.{table.row('ann', 'items', 'Sword')}.damage"


@pytest.mark.parametrize("typed", ["9 9 9 9 9 9 9", " 9/9/9/9/9/9/9", "9, 9, 9, 9, 9, 9, 9"])
def test_a_weapon_can_have_a_row_of_its_own(table, typed):
    table.do(SetValue(character="ann", path=damage_row_of_the_sword(table), value=typed))
    table.take("ann", "hit", dice=[*WIN, 1])
    assert table.stamina("orc") == 21


def test_a_row_of_the_wrong_length_is_refused(table):
    with pytest.raises(Refused, match="Damage row"):
        table.do(SetValue(character="ann", path=damage_row_of_the_sword(table), value="1 2 3"))


def test_an_unaware_target_is_hit_by_rolling_under_for_two_more_on_the_die(table):
    table.mark("orc", Status.UNAWARE)
    table.take("ann", "hit", dice=[3, 4, 5])
    assert (table.stamina("orc"), table["orc"].has(Status.UNAWARE)) == (20, False)


def test_an_unaware_target_cannot_hit_back(table):
    table.take("ann", "hit", unaware=True, dice=[4, 4])
    assert table.stamina("ann", "orc") == (20, 30)


def test_the_floor_takes_two_off_the_roll_and_the_damage_roll(table):
    table.mark("ann", Status.PRONE)
    table.take("ann", "hit", dice=WIN)
    table.take("ann", "hit", dice=[5, 4, 3, 3, 3])
    assert table.stamina("orc") == 26


def test_standing_up_takes_the_turn(table):
    table.mark("ann", Status.PRONE)
    table.turn("ann")
    assert table.reason("ann", "move") == "On the floor"
    table.take("ann", "stand")
    assert (table["ann"].conditions, table.acting) == ([], [])


def test_more_than_twelve_slots_take_four_off_and_eighteen_leave_you_unaware(table):
    table["ann"].sheet.items.append(Item(slots=11))
    assert "Encumbered" not in table.forecast("ann", "hit")
    table["ann"].sheet.items[-1].slots = 12
    assert table.forecast("ann", "hit")["Encumbered"] == "-4"
    table["ann"].sheet.items[-1].slots = 17
    table.take("orc", "hit", dice=[3, 4, 1])
    assert table.stamina("ann") == 14


def test_the_forecast_counts_an_even_fight_exactly(table):
    forecast = table.forecast("ann", "hit")
    # 146 of the 1296 pairs of 2d6 are equal, and the rest split evenly.
    assert [forecast[key] for key in ("Win", "Tie", "Be hit back")] == ["44.4%", "11.3%", "44.4%"]


def test_luck_can_win_a_tie_and_then_add_two_to_the_damage_roll(table):
    table["ann"].sheet.luck = 9
    table.take("ann", "hit", dice=TIE)
    table.answer("ann", "test", dice=[4, 5])
    table.answer("ann", "test", dice=[4, 4, 5])
    assert (table.stamina("orc"), table["ann"].sheet.luck) == (20, 7)


def test_a_defender_may_try_luck_on_a_tie_and_loses_a_point_even_on_a_failure(table):
    table["ann"].sheet.luck = 9
    table.turn(ENEMY)
    table.take("orc", "hit", dice=TIE)
    assert table.asked == ["ann"]
    table.answer("ann", "test", dice=[5, 5])
    assert (table.stamina("ann", "orc"), table["ann"].sheet.luck) == ((20, 30), 8)


def test_luck_can_be_declined_for_good_and_the_damage_still_lands(table):
    table["ann"].sheet.luck = 9
    table.take("ann", "hit", dice=WIN)
    table.answer("ann", "keep", always=True, dice=[1])
    table.take("ann", "hit", dice=[*WIN, 1])
    assert (table.stamina("orc"), table["ann"].sheet.luck) == (22, 9)


def test_a_won_grapple_can_knock_them_down(table):
    table.take("ann", "grapple", dice=[5, 5, 3, 3])
    table.answer("ann", "floor")
    assert (table["orc"].has(Status.PRONE), table["ann"].has(Status.PRONE)) == (True, False)
    assert table.stamina("orc") == 30


def test_a_throw_deals_unarmed_damage_and_floors_both(table):
    table.take("ann", "grapple", dice=[5, 5, 3, 3])
    table.answer("ann", "throw", dice=[6])
    assert (table["orc"].has(Status.PRONE), table["ann"].has(Status.PRONE)) == (True, True)
    assert table.stamina("orc") == 27


def test_a_mighty_grapple_knocks_them_out_for_a_d6_of_rounds(table):
    table.turn("ann")
    table.take("ann", "grapple", dice=[6, 6, 3, 3, 2])
    table.draw(END_OF_ROUND)
    assert table["orc"].has(Status.UNCONSCIOUS)
    table.draw(END_OF_ROUND)
    assert not table["orc"].has(Status.UNCONSCIOUS)


@pytest.mark.parametrize(("dice", "damage"), [(LOSE, 6), ([3, 3, 6, 6], 12)])
def test_a_failed_grapple_lets_them_strike_as_if_they_had_attacked(table, dice, damage):
    table.take("ann", "grapple", dice=dice)
    table.answer("orc", "strike", dice=[3])
    assert table.stamina("ann") == 20 - damage


@pytest.mark.parametrize(("fails", "asked"), [(False, []), (True, ["orc"])])
def test_a_tied_grapple_follows_the_house_rule(table, fails, asked):
    table.state.house.tied_grapple_fails = fails
    table.take("ann", "grapple", dice=[4, 4, 3, 3])
    assert table.asked == asked


def test_half_strength_rounded_up_stands_in_for_wrestling(table):
    table["ann"].sheet.skills = stock.skills({"strength": 3})
    assert table.forecast("ann", "grapple")["Half Strength"] == "+2"


def test_a_fumbled_grapple_is_always_met_with_a_mighty_blow(table):
    table.take("ann", "grapple", dice=[1, 1, 3, 3, 3])  # L43
    assert (table.asked, table.stamina("ann")) == ([], 8)


def test_two_mighty_grapples_cost_each_a_d6(table):
    table.take("ann", "grapple", dice=[6, 6, 6, 6, 2, 5])  # L43, core L57
    assert table.stamina("ann", "orc") == (18, 25)


def test_strength_is_ticked_when_it_wins_a_grapple(table):
    table["ann"].sheet.skills = stock.skills({"Strength": 3})
    table.take("ann", "grapple", dice=WIN)  # core L26, L128
    assert table["ann"].sheet.skills[0].ticked


@pytest.mark.parametrize("action", ["hit", "grapple"])
def test_cover_counts_at_close_quarters(table, action):
    table.mark("orc", Status.COVER, level=2)
    assert table.forecast("ann", action)[f"{table['orc']} rolls"] == "2d6+9"  # core L55


def test_whoever_attacks_is_no_longer_unaware(table):
    table.mark("orc", Status.UNAWARE)
    table.take("orc", "hit", dice=TIE)  # core L56
    assert not table["orc"].conditions


def test_the_floor_is_no_hindrance_against_someone_who_is_not_standing(table):
    table.mark("ann", Status.PRONE)
    table.mark("orc", Status.UNCONSCIOUS)
    table.take("ann", "hit", dice=[3, 4, 4])  # core L62: 7 passes, and 4 + 2 is 8
    assert table.stamina("orc") == 22


def test_a_defender_who_fights_with_fists_does_not_cut_with_the_sword(table):
    table["ann"].sheet.skills = stock.skills({"Fist Fighting": 2})
    table.take("orc", "hit", dice=[*LOSE, 6])  # L7
    assert table.stamina("orc") == 27


def test_luck_is_not_offered_to_someone_killed_in_a_double_fumble(table):
    table["ann"].sheet.luck, table["ann"].sheet.stamina = 9, 1
    table.take("orc", "hit", dice=[1, 1, 1, 1, 1, 1])  # core L59
    assert (table.asked, table.stamina("ann", "orc")) == ([], (-1, 24))

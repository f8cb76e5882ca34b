from rules.engine.commands import Adjust, CreateCharacter, RollCheck
from rules.engine.state import Side
from rules.games.troika import GAME
from rules.games.troika.conditions import Clock, Status
from rules.games.troika.sheet import Item
from rules.games.troika.stack import END_OF_ROUND
from tests.rules.games.troika import stock
from tests.rules.games.troika.support import hero, orc


def badges(table, character):
    return [each.title for each in GAME.badges(table.situation, table[character])]


def test_at_exactly_zero_death_comes_at_end_of_round(table):
    table.start_fight()
    table.do(Adjust(characters=("ann",), change=-20))
    assert badges(table, "ann") == ["Dying"]
    table.draw(END_OF_ROUND)
    assert badges(table, "ann") == ["Dead"]
    assert "ann" not in table.stack.bag


def test_below_zero_is_death_at_once(table):
    table.do(Adjust(characters=("ann",), change=-21))
    assert badges(table, "ann") == ["Dead"]


def test_the_optional_luck_test_leaves_them_out_of_action_instead(table):
    table.state.house.luck_cheats_death = True
    table["ann"].sheet.luck = 8
    table.do(Adjust(characters=("ann",), change=-25))
    table.answer("ann", "test", dice=[4, 4])
    assert (table.stamina("ann"), table["ann"].has(Status.UNCONSCIOUS)) == (1, True)


def test_tending_brings_the_dying_back_to_one_stamina(table):
    table.add("Bo", hero(stamina=0), (3, 5))
    table.turn("ann")
    table.take("ann", "tend", dice=[2, 3])
    table.draw(END_OF_ROUND)
    assert table.stamina("bo") == 1


def test_outside_a_fight_there_is_one_try_at_healing(table):
    table.add("Bo", hero(stamina=0), (3, 5))
    table.take("ann", "tend", dice=[3, 3])
    assert badges(table, "bo") == ["Dead"]


def test_fire_costs_a_d6_at_end_of_round_until_luck_puts_it_out(table):
    table.start_fight()
    table.mark("orc", Status.BURNING)
    table.draw(END_OF_ROUND, dice=[4, 5, 5])
    table.draw(END_OF_ROUND, dice=[2, 3, 3])
    assert (table.stamina("orc"), table["orc"].conditions) == (24, [])


def test_drowning_adds_a_die_for_each_failed_swim_in_a_row(table):
    table.start_fight()
    table.mark("ann", Status.DROWNING)
    table.draw(END_OF_ROUND, dice=[5, 5, 1])
    table.draw(END_OF_ROUND, dice=[5, 5, 2, 3])
    table.draw(END_OF_ROUND, dice=[2, 2])
    table.draw(END_OF_ROUND, dice=[5, 5, 1])
    assert table.stamina("ann") == 13


def test_a_provision_restores_a_d6_three_times_a_day(table):
    table["ann"].sheet.stamina = 2
    for die in (1, 2, 3):
        table.take("ann", "eat", dice=[die])
    assert (table.stamina("ann"), table["ann"].sheet.provisions) == (8, 3)
    assert table.reason("ann", "eat") == "Three a day is the most"
    table.take("ann", "rest", dice=[1, 1, 1, 1])
    assert table.reason("ann", "eat") is None


def test_rest_restores_2d6_of_stamina_and_luck_up_to_the_starting_values(table):
    table["ann"].sheet.stamina = 15
    table.add("Bo", hero(stamina=3), (1, 1))
    table.add("Cy", hero(stamina=-1), (2, 2))
    table.operate("rest", dice=[6, 6, 2, 3, 3, 4, 6, 6])
    assert table.stamina("ann", "bo", "cy") == (20, 10, -1)
    assert (table["ann"].sheet.luck, table["bo"].sheet.luck) == (5, 9)


def test_after_a_rest_three_ticked_skills_improve_on_a_roll_above_their_total(table):
    table["ann"].sheet.skills = stock.skills({"Climb": 2, "Swim": 2, "Run": 7, "Sneak": 1})
    for name in ("Climb", "Swim", "Run", "Sneak"):
        check = f"skill:{table.row('ann', 'skills', name)}"
        table.do(RollCheck(character="ann", check=check), dice=[2, 2])
    assert table.reason("ann", "improve") == "Rest first"
    table.take("ann", "rest", dice=[1, 1, 1, 1])
    table.take("ann", "improve", dice=[4, 4, 3, 4, 6, 6, 6, 6])
    skills = table["ann"].sheet.skills
    assert [skill.rank for skill in skills] == [3, 2, 8, 1]
    assert not any(skill.ticked for skill in skills)


def test_training_takes_a_week_and_one_more_for_each_rank(table):
    table.take("ann", "train", subject="sword  fighting")
    assert "3 weeks" in table.wording(None)
    table.answer(None, "yes", dice=[4, 4])
    assert table["ann"].sheet.skills[0].rank == 3


def test_something_new_is_learnt_by_rolling_under_skill(table):
    table.take("ann", "train", subject="jolt")
    table.answer(None, "yes", dice=[2, 3])
    assert [(spell.name, spell.rank) for spell in table["ann"].sheet.spells] == [("Jolt", 1)]


def test_double_six_fails_any_roll_under(table):
    table.do(RollCheck(character="ann", check="skill", modifier=20), dice=[6, 6])
    assert "fails" in table.log


def test_a_luck_test_from_the_sheet_costs_a_point(table):
    table["ann"].sheet.luck = 8
    table.do(RollCheck(character="ann", check="luck"), dice=[4, 4])
    assert (table["ann"].sheet.luck, "succeeds" in table.log) == (7, True)


def test_an_enemy_rolls_its_mien(table):
    table["orc"].sheet.mien = "Cross, Sleepy"
    table.do(RollCheck(character="orc", check="mien"), dice=[2])
    assert table.log == "Orc seems sleepy."


def test_one_click_rolls_a_whole_character(table):
    table.do(CreateCharacter(name="Nib"), dice=[1, 3, 3, 4, 5, 2, 1, 2])
    sheet = table.situation.party[-1].sheet
    assert (sheet.skill, sheet.stamina, sheet.luck, sheet.pence) == (6, 21, 8, 3)
    assert (sheet.background, sheet.provisions) == ("Burglar", 6)
    assert {"Knife", "Lantern and Oil", "Rucksack"} <= {each.name for each in sheet.items}


def test_a_penalty_to_all_rolls_falls_on_luck(table):
    table["ann"].sheet = hero(luck=9, items=[Item(slots=13)])
    table.do(RollCheck(character="ann", check="luck"), dice=[3, 3])  # core L112: 6 is over 5
    assert "fails" in table.log


def test_healing_stops_bleeding_and_poison_but_not_fire(table):
    for key in (Status.BLEEDING, Status.POISONED, Status.BURNING):
        table.mark("ann", key)
    table.take("ann", "tend", dice=[2, 3])  # core L64
    assert [each.key for each in table["ann"].conditions] == [Status.BURNING]


def test_end_of_round_comes_for_bystanders_too(table):
    table.add("Cook", orc(stamina=0), (1, 1), side=Side.NPC)
    table.add("Maid", orc(), (2, 1), side=Side.NPC)
    table.mark("maid", Status.BURNING)
    table.start_fight()
    table.draw(END_OF_ROUND, dice=[4, 5, 5])  # core L38, L49
    assert table.stamina("cook", "maid") == (-1, 26)


def test_fire_burns_outside_a_fight_and_allows_no_rest(table):
    table.mark("ann", Status.BURNING)
    assert table.reason("ann", "rest") == "Burning"
    table.operate("rest")
    table.operate("minute", dice=[4])  # core L64
    assert table.stamina("ann") == 16


def test_a_day_of_waiting_allows_three_more_provisions(table):
    table["ann"].sheet.stamina, table["ann"].sheet.meals = 2, 3
    table.operate("wait", hours=24)
    assert table.reason("ann", "eat") is None  # core L41


def test_a_skill_at_rank_0_is_learnt_as_a_new_one_and_the_week_passes(table):
    table["ann"].sheet.skills = stock.skills({"Climb": 0})
    table.mark("ann", Status.TOOTHLESS, span=Clock.HOUR)
    table.take("ann", "train", subject="Climb")
    table.answer(None, "yes", dice=[2, 3])  # core L127: 5 is under Skill 5
    assert ([each.rank for each in table["ann"].sheet.skills], table["ann"].conditions) == ([1], [])

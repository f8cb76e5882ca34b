import pytest

from rules.engine.bosses import Boss, Part
from rules.engine.events import Deed, Tone
from rules.engine.grids import Point
from rules.engine.rows import numbered
from rules.games.troika.conditions import Status
from rules.games.troika.procedures.ranged import melee_around
from rules.games.troika.sheet import Item, Skill
from rules.games.troika.skills import SkillKey
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from rules.games.troika.weapons import Kind, Ranged
from tests.rules.games.own_content import part_of
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import hero

FIND, WIN = [3, 3], [4, 4, 3, 3]


@pytest.fixture(autouse=True)
def archer(table):
    table["orc"].at = Point(15, 5)
    table["ann"].sheet = hero(
        skills=stock.skills({"Bow Fighting": 2}),
        items=[item(Kind.ARROWS, count=2), item(Kind.BOW, ready=True)],
    )


def test_a_shot_retrieves_and_spends_an_arrow(table):
    table.take("ann", "shoot", dice=[*FIND, *WIN, 4])
    assert (table.stamina("orc"), table["ann"].sheet.items[0].count) == (22, 1)


def test_a_target_who_wins_only_avoids_the_shot(table):
    table.take("ann", "shoot", dice=[*FIND, 2, 2, 6, 6])
    assert table.stamina("ann", "orc") == (20, 30)


def test_fumbling_for_the_arrow_takes_the_turn_but_it_is_ready_for_the_next(table):
    table.turn("ann")
    table.take("ann", "shoot", dice=[1, 1])
    assert table.acting == []
    table.draw("ann")
    table.take("ann", "shoot", dice=[*WIN, 1])
    assert table.stamina("orc") == 28


def test_an_arrow_packed_low_is_harder_to_find(table):
    table["ann"].sheet.items.insert(0, Item(slots=6))
    assert table.forecast("ann", "shoot")["Find Arrows in time"] == "58.3%"


def test_an_empty_quiver_is_the_reason_given(table):
    for _ in range(2):
        table.take("ann", "shoot", dice=[*FIND, 2, 2, 5, 5])
    assert table.reason("ann", "shoot") == "Out of arrows"


def test_a_fusil_fires_six_times_on_a_core(table):
    table["ann"].sheet.items = [item(Kind.FUSIL, ready=True)]
    for _ in range(6):
        table.take("ann", "shoot", dice=[2, 2, 5, 5])
    assert table.reason("ann", "shoot")
    table["ann"].sheet.items.append(item(Kind.PLASMIC_CORE))
    table.take("ann", "shoot", dice=[*FIND, 2, 2, 5, 5])
    assert (len(table["ann"].sheet.items), table.reason("ann", "shoot")) == (1, None)


def test_cover_adds_to_the_defenders_roll(table):
    table.take("ann", "shoot", cover=2, dice=[*FIND, *WIN])
    table.mark("orc", Status.COVER, level=3)
    table.take("ann", "shoot", dice=[*FIND, *WIN])
    assert "15 against 15" in table.log
    assert "15 against 16" in table.log


def test_the_target_rolls_their_best_evasive_skill(table):
    table["orc"].sheet.ranged = Ranged.BOW
    table["ann"].sheet.skills = stock.skills({"Dodge": 1, "Shield": 3})
    table.take("orc", "shoot", dice=[1, 2, 3, 3])
    table["ann"].sheet.items = [item(Kind.SHIELD, ready=True)]
    table.take("orc", "shoot", dice=[1, 2, 3, 3])
    assert [event.rolls[-1].roll.total for event in table.events] == [12, 14]


@pytest.mark.parametrize(("die", "stamina"), [(1, (22, 20)), (2, (30, 12))])
def test_a_hit_into_a_melee_lands_on_anyone_in_it(table, die, stamina):
    table.add("Bo", hero(), (14, 5))
    table.take("ann", "shoot", dice=[*FIND, *WIN, die, 4])
    assert table.stamina("orc", "bo") == stamina


def test_aim_holds_the_token_and_the_next_shot_takes_the_better_of_two_rolls(table):
    table.turn("ann")
    table.take("ann", "aim")
    assert (table.stack.held, table.stack.spent, table.acting) == ({"ann": "ann"}, [], [])
    table.draw("ann")
    table.take("ann", "shoot", dice=[*FIND, 1, 1, *WIN, 4])
    assert (table.stamina("orc"), table.stack.held, table.stack.spent) == (22, {}, ["ann", "ann"])


@pytest.mark.parametrize(("choice", "in_bag"), [("keep", 1), ("drop", 2)])
def test_an_unused_aim_token_may_be_kept_over_end_of_round(table, choice, in_bag):
    table.turn("ann")
    table.take("ann", "aim")
    table.draw(END_OF_ROUND)
    table.answer("ann", choice)
    assert (table.stack.bag.count("ann"), len(table.stack.held)) == (in_bag, 2 - in_bag)


def test_delaying_keeps_an_aim_and_running_loses_it(table):
    table.turn("ann")
    table.take("ann", "aim")
    table.draw("ann")
    table.take("ann", "delay")
    assert table.stack.held
    table.draw("ann")
    table.take("ann", "move", path=(5, 12))
    assert not table.stack.held


@pytest.mark.parametrize(("dice", "stamina"), [([3, 3], 19), ([5, 5, 4], 11)])
def test_ward_cuts_in_on_a_shot(table, dice, stamina):
    table["orc"].sheet.ranged = Ranged.BOW
    table["ann"].sheet = hero(spells=stock.spells({"Ward": 2}))
    table.turn(ENEMY)
    table.take("orc", "shoot", dice=WIN)
    table.answer("ann", "ward", dice=dice)
    assert table.stamina("ann") == stamina
    assert Deed("ward", True) in table.deeds
    assert any(event.tone is Tone.INTERRUPT for event in table.events)


@pytest.mark.parametrize("shot", [[6, 5], [6, 6]])
def test_a_dodgers_double_six_is_only_twelve(table, shot):
    table["ann"].sheet.skill, table["orc"].sheet.skill = 8, 3
    table.take("ann", "shoot", dice=[*FIND, *shot, 6, 6, 1])  # L11: 21 or 22 beats 15
    assert table.stamina("orc") == (26 if shot == [6, 6] else 28)


def test_the_odds_of_a_shot_give_the_dodger_no_mighty_blow(table):
    table["ann"].sheet.skill = 30
    assert table.forecast("ann", "shoot")["Win"] == "97.2%"  # L11: all but a double 1


@pytest.mark.parametrize("dice", [[3, 3], [4, 4, 1, 1]])
def test_a_stray_shot_gains_nothing_from_the_targets_lapses(table, dice):
    table.add("Bo", hero(), (14, 5))
    table.take("ann", "shoot", unaware=len(dice) == 2, dice=[*FIND, *dice, 2, 1])
    assert table.stamina("bo") == 18  # L15: a 1 on the Bow's row


def test_luck_is_not_offered_to_hurt_a_friend_more(table):
    table["ann"].sheet.luck = 9
    table.add("Bo", hero(), (14, 5))
    table.take("ann", "shoot", dice=[*FIND, *WIN, 2, 1])  # L15
    assert (table.asked, table.stamina("bo")) == ([], 18)


@pytest.fixture
def aiming(table):
    table["ann"].sheet.items = [item(Kind.PISTOLET, ready=True), item(Kind.FUSIL)]
    table.turn("ann")
    table.take("ann", "aim")
    table.draw("ann")
    return table


def test_an_aim_is_lost_by_shooting_another_weapon(aiming):
    fusil = aiming.row("ann", "items", "Fusil")
    aiming.take("ann", "shoot", weapon=fusil, dice=[*FIND, 5, 5, 3, 3, 1])  # L19: one roll
    assert (aiming.stamina("orc"), aiming.stack.held) == (28, {})


def test_an_aim_is_lost_by_putting_the_weapon_away(aiming):
    aiming.take("ann", "stow")  # L19
    assert (aiming.stack.held, aiming.stack.spent) == ({}, ["ann"])


def test_an_empty_weapon_cannot_be_aimed(table):
    del table["ann"].sheet.items[0]
    table.turn("ann")
    assert table.reason("ann", "aim") == "Nothing in hand that can shoot"  # L19


def test_ward_is_not_offered_to_someone_shot_unawares(table):
    table["orc"].sheet.ranged = Ranged.BOW
    table["ann"].sheet = hero(spells=stock.spells({"Ward": 2}))
    table.take("orc", "shoot", unaware=True, dice=[3, 3, 1])  # core L56
    assert (table.asked, table.stamina("ann")) == ([], 14)


def test_of_two_skills_that_count_as_dodge_the_better_is_rolled(table):
    table["orc"].sheet.ranged = Ranged.BOW
    table["ann"].sheet.skills = [*stock.skills({"Dodge": 1}), Skill(rank=3, key=SkillKey.DODGE)]
    assert table.forecast("orc", "shoot")[f"{table['ann']} rolls"] == "2d6+8"  # L11


def test_a_boss_and_its_parts_are_one_individual_in_a_melee(table):  # L15
    table["orc"].sheet.boss = numbered(Boss(parts=[Part(name="Tail")]))
    table.add("Bo", hero(), (0, 0))
    table["ann"].at = table["orc"].at.shifted(-1, 0)
    table.start_fight()
    for target in ("orc", part_of(table, "orc")):
        crowd = melee_around(table.situation, table["bo"], table[target])
        assert [each.id for each in crowd] == [target, "ann"]

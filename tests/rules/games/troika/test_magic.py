import pytest

from rules.engine.commands import AddRow, DrawWall, EndFight, EndTurn, SetValue
from rules.engine.effects.language import Script, Special
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.troika.conditions import Status
from rules.games.troika.house import OopsOn
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from rules.games.troika.weapons import Kind
from rules.games.troika.world import Mishap
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import hero

WORKS, FUMBLE = [3, 4], [6, 6]


def learn(table, name):
    table["ann"].sheet.spells = stock.spells({name: 2})


@pytest.fixture(autouse=True)
def wizard(table):
    learn(table, "Fire Bolt")


def test_a_spell_costs_stamina_and_rolls_under_its_skill_total(table):
    table.take("ann", "cast", dice=[*WORKS, 5])
    assert table.stamina("ann", "orc") == (19, 21)
    assert table["ann"].sheet.spells[0].ticked


def test_a_failed_spell_still_costs(table):
    table.take("ann", "cast", dice=[4, 4])
    assert table.stamina("ann", "orc") == (19, 30)


def test_double_one_always_works(table):
    table["ann"].sheet.skill = 0
    table.mark("ann", Status.HICCUPS)
    table.take("ann", "cast", dice=[1, 1, 1])
    assert table.stamina("orc") == 27


def test_double_six_always_fails_and_goes_to_oops(table):
    table["ann"].sheet.skill = 12
    table.take("ann", "cast", dice=[*FUMBLE, 1, 3])
    assert table.stamina("orc") == 30
    assert "Oops! Number 13" in table.log


def test_the_house_can_move_oops_to_double_one(table):
    table.state.house.oops_on = OopsOn.DOUBLE_ONE
    table.take("ann", "cast", dice=FUMBLE)
    table.take("ann", "cast", dice=[1, 1, 1, 3, 1])
    assert table.log.count("Oops!") == 1


def test_jolt_ignores_all_armour(table):
    learn(table, "Jolt")
    table["orc"].sheet.armour = 3
    table.take("ann", "cast", dice=[*WORKS, 6])
    assert table.stamina("orc") == 23


def test_fire_bolt_reaches_twenty_metres(table):
    table["ann"].at, table["orc"].at = Point(0, 0), Point(21, 0)
    with pytest.raises(Refused, match="out of range"):
        table.take("ann", "cast")


def test_casting_needs_a_free_hand_a_voice_and_the_stamina(table):
    table["ann"].sheet.items.append(item(Kind.SHIELD, ready=True))
    assert table.reason("ann", "cast") == "No hand free"
    table.take("ann", "stow")
    table["ann"].sheet.stamina = 1
    assert table.reason("ann", "cast") == "Too little Stamina"
    table.mark("ann", Status.SILENCED)
    assert table.reason("ann", "cast") == "Silenced"


def test_an_enemy_casts_with_its_skill_and_for_nothing(table):
    table["orc"].sheet.spells = stock.spells({"Jolt": 3})
    table.take("orc", "cast", dice=[4, 4])
    table.take("orc", "cast", dice=[*WORKS, 1])
    assert table.stamina("ann", "orc") == (18, 30)


def test_a_touch_spell_rolls_versus_and_lasts_its_rounds(table):
    learn(table, "Befuddle")
    table["orc"].at = Point(8, 5)
    table.turn("ann")
    table.take("ann", "cast", dice=[4, 4, 3, 3])
    table.draw(ENEMY)
    assert table.forecast("orc", "hit")["Befuddled"] == "-1"
    for _ in range(3):
        table.draw(END_OF_ROUND)
    assert not table["orc"].conditions


def test_a_versus_spell_goes_to_oops_on_double_one(table):
    learn(table, "Befuddle")
    table.take("ann", "cast", dice=[1, 1, 3, 3, 1, 1])
    assert "Oops! Number 11" in table.log


@pytest.mark.parametrize(("save", "asleep"), [([3, 4], False), ([4, 4], True)])
def test_an_enemy_resists_with_its_skill(table, save, asleep):
    learn(table, "Sleep")
    table.take("ann", "cast", dice=[*WORKS, *save])
    assert (table["orc"].has(Status.ASLEEP), table["orc"].sheet.skill) == (asleep, 7)


def test_a_kindly_spell_goes_on_the_caster_unless_another_is_picked(table):
    learn(table, "Ironhand")
    table.take("ann", "cast", dice=WORKS)
    assert table.forecast("ann", "hit")["Ironhand"] == "+1"


def test_a_table_can_write_a_spell_of_its_own(table):
    table.do(AddRow(character="ann", path="sheet.spells"))
    spell = table["ann"].sheet.spells[-1].id
    for name, value in {"name": "Hail", "cost": "3", "damage": "1/2/3/4/5/6/7"}.items():
        table.do(SetValue(character="ann", path=f"sheet.spells.{spell}.{name}", value=value))
    table.take("ann", "cast", spell=spell, dice=[3, 3, 4])
    assert table.stamina("ann", "orc") == (17, 26)


@pytest.mark.parametrize(
    ("d66", "label", "value"),
    [([1, 5], "Hiccups", "-4"), ([5, 5], "Tangled in beard", "-2"), ([6, 2], "Toothless", "-4")],
)
def test_an_oops_penalty_applies_to_later_casting(table, d66, label, value):
    table.take("ann", "cast", dice=[*FUMBLE, *d66])
    assert table.forecast("ann", "cast")[label] == value


def test_oops_22_brings_an_orc_into_the_fight(table):
    table.turn("ann")
    table.take("ann", "cast", dice=[*FUMBLE, 2, 2])
    line = table.situation.combatants[-1].sheet
    assert (line.skill, line.stamina, line.initiative, line.melee) == (7, 8, 2, "club")
    assert table.stack.bag.count(ENEMY) == 5


def test_oops_42_bursts_the_head_on_a_blow_of_five_or_more(table):
    table.take("ann", "cast", dice=[*FUMBLE, 4, 2])
    table.take("orc", "hit", dice=[5, 5, 2, 2, 1])
    assert table.stamina("ann") == 17
    table.take("orc", "hit", dice=[5, 5, 2, 2, 3, 4, 5])
    assert table.stamina("ann") < 0
    assert table.stamina("orc") == 21


def test_oops_54_brings_up_gremlins_after_the_coughing(table):
    table.turn("ann")
    table.take("ann", "cast", dice=[*FUMBLE, 5, 4, 1])
    table.draw("ann")
    assert table.reason("ann", "cast") == "Coughing"
    table.do(EndTurn(), dice=[3])
    assert len(table.situation.combatants) == 5


def test_oops_63_fires_a_random_spell_at_the_same_target(table):
    table.take("ann", "cast", dice=[*FUMBLE, 6, 3, 4, 6, 5])
    assert "has cast Jolt on Orc" in table.log
    assert table.stamina("orc") == 25


def test_oops_64_stops_casting_for_a_d6_of_hours(table):
    table.take("ann", "cast", dice=[*FUMBLE, 6, 4, 3])
    table.operate("wait", hours=2)
    assert table.reason("ann", "cast") == "Swearing"
    table.operate("wait", hours=1)
    assert table.reason("ann", "cast") is None


def test_oops_65_floors_and_hurts_only_those_in_front(table):
    table.add("Bo", hero(), (4, 5))
    table.take("ann", "cast", dice=[*FUMBLE, 6, 5, 5, 5, 4])
    assert table.stamina("orc", "bo") == (26, 20)
    assert table["orc"].has(Status.PRONE)


def test_a_typed_in_oops_replaces_the_entry(table):
    table.state.world.oops.append(Mishap(number=15, name="It rains {spoons}."))
    table.take("ann", "cast", dice=[*FUMBLE, 1, 5])
    assert "It rains {spoons}." in table.log
    assert not table["ann"].conditions


def test_a_harmful_spell_is_never_aimed_at_the_caster_for_want_of_a_clear_line(table):
    table["ann"].sheet.spells = stock.spells({"Jolt": 2})
    table.do(DrawWall(points=((6, 0), (6, 16))))
    with pytest.raises(Refused, match="needs a target"):
        table.take("ann", "cast")


def test_ward_cannot_be_wasted_on_ones_own_turn(table):
    learn(table, "Ward")
    assert table.reason("ann", "cast") == "Cast when shot at"  # L23


def test_delaying_does_not_run_down_a_coughing_fit(table):
    table.turn("ann")
    table.take("ann", "cast", dice=[*FUMBLE, 5, 4, 1])
    table.draw("ann")
    table.take("ann", "delay")  # L27
    assert table["ann"].has(Status.COUGHING)


def test_whoever_is_burnt_by_a_spell_is_no_longer_unaware(table):
    table.mark("orc", Status.UNAWARE)
    table.take("ann", "cast", dice=[*WORKS, 1])  # core L56
    assert not table["orc"].conditions


def test_the_gremlins_come_up_when_the_fight_ends_first(table):
    table.turn("ann")
    table.take("ann", "cast", dice=[*FUMBLE, 5, 4, 6])
    table.do(EndFight(), dice=[2])  # core L119
    gremlins = [each for each in table.situation.present if each.name.startswith("Gremlin")]
    assert [(each.is_foe, each.sheet.initiative) for each in gremlins] == [(True, 3)] * 2


def test_drown_holds_its_victim_until_a_test_of_luck_ends_it(table):
    learn(table, "Drown")
    table.turn("ann")
    table.take("ann", "cast", dice=[*WORKS, 5, 5])
    table.draw(ENEMY)
    assert table.acting == []
    table.draw(END_OF_ROUND, dice=[5, 5, 1])  # core L64
    table.draw(END_OF_ROUND, dice=[5, 5, 2, 3])
    table.draw(END_OF_ROUND, dice=[3, 4])
    assert (table.stamina("orc"), table["orc"].conditions) == (24, [])


def test_leech_takes_2d6_and_gives_back_half(table):
    learn(table, "Leech")
    table["ann"].sheet.stamina = 10
    table.take("ann", "cast", dice=[4, 4, 3, 3, 4, 5])  # L23
    assert table.stamina("ann", "orc") == (10 - 2 + 4, 21)


def test_the_terrified_neither_attack_nor_hit_back(table):
    learn(table, "Fear")
    table.take("ann", "cast", dice=[*WORKS, 5, 5])
    table.take("ann", "hit", dice=[2, 2, 5, 5])
    assert (table.reason("orc", "hit"), table.stamina("ann")) == ("Terrified", 19)


def test_ironhand_puts_out_a_fire(table):
    learn(table, "Ironhand")
    table.mark("ann", Status.BURNING)
    table.take("ann", "cast", dice=WORKS)
    assert [each.key for each in table["ann"].conditions] == [Status.IRONHAND]


def test_a_faulty_script_from_a_character_file_is_named(table):
    table["ann"].sheet.spells[0].script = Script(effects=(Special("smite"),))
    with pytest.raises(Refused, match="has no “smite”"):
        table.take("ann", "cast", dice=WORKS)

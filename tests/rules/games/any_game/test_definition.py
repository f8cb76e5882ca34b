"""Teaching the game, while it is being played."""

import pytest

from rules.engine import commands as c
from rules.engine import conditions
from rules.engine.effects import language as e
from rules.engine.errors import Refused
from tests.rules.games.any_game.support import Taught


@pytest.fixture
def table():
    table = Taught()
    table.enter("Ann", (1, 1))
    table.enter("Orc", (2, 1), foe=True)
    return table


def type_in(table, path, value):
    table.do(c.SetValue(character="ann", path=f"sheet.{path}", value=str(value)))


def test_the_blank_game_has_a_fight_with_odds(table):
    table.start_fight(dice=[15, 5])
    assert table.odds("ann", "attack")["To succeed"] == "55.0%"  # d20+2 reaches 12 from a 10.
    table.take("ann", "attack", dice=[10, 4])
    assert table.value("orc", "health") == 6
    with pytest.raises(Refused, match="No Action left"):
        table.take("ann", "attack")


def test_a_readied_action_in_ones_own_words_can_stop_a_foe(table):
    table.start_fight(dice=[15, 5])
    table.take("ann", "ready", when="attacks_me", words="I throw sand")
    table.do(c.EndTurn())
    table.take("orc", "attack")
    table.answer("ann", "now")
    table.answer(None, "yes")
    assert "Ann acts: “I throw sand”" in table.public_log
    assert "Orc's Attack is lost: Ann stops it" in table.public_log


def test_a_free_field_with_dice_can_be_rolled(table):
    table.do(c.AddRow(character="ann", path="sheet.free"))
    row = table["ann"].sheet.free[0].id
    assert len(table.game.checks(table.situation, table["ann"])) == 2
    type_in(table, f"free.{row}.value", "2d6+@attack")
    table.do(c.RollCheck(character="ann", check=f"free:{row}"), dice=[3, 4])
    assert table.events[-1].rolls[0].roll.total == 9


def test_derived_values_and_pools_follow_the_sheet(table):
    table.new("numbers", "Stärke", usual=10)
    table.new("derived", "Bonus", value="(@stärke-10)/2")
    table.new("pools", "Second wind", size="3+@bonus")
    type_in(table, "numbers.stärke", 7)
    assert (table.value("ann", "bonus"), table.value("ann", "max_second_wind")) == (-2, 1)
    assert table.value("orc", "second_wind") == 3


def test_renaming_keeps_values_and_formulas(table):
    table.new("numbers", "Dex")
    table.new("derived", "Dodge", value="10+@dex/2")
    type_in(table, "numbers.dex", 4)
    table.set("numbers.dex.name", "Agility")
    table.invent("Jab", e.Script(effects=(e.Harm("@agility", who=e.Who.ACTOR),)))
    table.set("numbers.dex.name", "Grace")
    assert (table.rules.derived[0].value, table.value("ann", "dodge")) == ("10+@grace/2", 12)
    table.take("ann", "jab")
    assert table.value("ann", "health") == 6


def test_what_is_removed_comes_back_with_its_name(table):
    table.new("numbers", "Dex", usual=1)
    type_in(table, "numbers.dex", 4)
    table.set("numbers.dex.name", "Agility")
    table.remove("numbers", "dex")
    assert table.value("ann", "agility") == 0
    table.new("numbers", "agility")
    assert (table.value("ann", "agility"), table.value("orc", "agility")) == (4, 1)


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("derived.a.value", "@b+1", "circle: . uses ., which uses ."),
        ("derived.a.value", "@a", "circle: A uses A."),
        ("pools.health.size", "@health", "circle"),
        ("derived.a.value", "@atack", "no field @atack. Did you mean “attack”"),
        ("derived.a.value", "d6", "can have no dice"),
        ("derived.a.value", "@target.attack", "only the fields of its own sheet"),
        ("derived.a.value", "__import__('os')", "cannot be worked out"),
        ("derived.a.name", " health ", "already one called Health"),
        ("derived.a.name", "Die", "Formulas use @die"),
        ("derived.a.name", "?!", "needs a letter"),
        ("movement.takes", "bonus", "has no “bonus”"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(table, path, value, message):
    table.new("derived", "A")
    table.new("derived", "B", value="@a")
    with pytest.raises(Refused, match=message):
        table.set(path, value)


def test_the_lists_have_limits(table):
    with pytest.raises(Refused, match="Pools holds 1 to 20"):
        table.remove("pools", "health")
    for number in range(40):
        table.new("derived", f"v{number}", value=f"@v{number - 1}+@v{number - 1}" if number else 1)
    assert (table.value("ann", "v10"), table.value("ann", "v39")) == (1024, 99_999)
    with pytest.raises(Refused, match="holds 0 to 40"):
        table.new("derived", "More")


def test_a_condition_modifies_forbids_and_runs_out(table):
    table.new("conditions", "Chilled", lasts="rounds")
    table.new("conditions.chilled.modifiers", on="field:defence", amount=-3)
    table.new("conditions.chilled.bans", doing="attacking")
    table.do(c.EditRules(verb="add_row", path="conditions.chilled.each_turn", stock="harm"))
    table.start_fight(dice=[15, 5])
    table.do(c.Mark(characters=("orc",), name="chilled"))
    assert table.odds("ann", "attack")["To succeed"] == "70.0%"
    table.do(c.EndTurn())
    assert table.value("orc", "health") == 9
    with pytest.raises(Refused, match="Chilled"):
        table.take("orc", "attack")
    table.do(c.EndTurn())
    assert not table["orc"].conditions


def test_a_rest_resets_the_partys_pools(table):
    table.new("pools", "Stress", starts_empty="on")
    table.do(c.Adjust(characters=("ann", "orc"), change=-10))
    table.do(c.Adjust(characters=("ann",), pool="pools.stress", change=2))
    table.operate("rest")
    assert [table.value("ann", "health"), table.value("ann", "stress")] == [10, 0]
    assert table.value("orc", "health") == 0


def test_a_low_roll_is_helped_downwards(table):
    table.new("rolls", "Luck", dice="d100", against="40", under="on", critical=5)
    table.do(c.RollCheck(character="ann", check="luck", modifier=10), dice=[50])
    table.do(c.RollCheck(character="ann", check="luck"), dice=[5])
    assert [each.text.partition(", ")[2] for each in table.events[-2:]] == [
        "and succeeds.",
        "and succeeds critically.",
    ]


def test_an_open_prompt_goes_on_by_the_rules_that_it_began_under(table):
    table.invent("Flinch", e.Script(trigger=e.Trigger.ATTACKED), owner="orc")
    table.start_fight(dice=[15, 5])
    table.take("ann", "attack")
    table.remove("rolls", "attack")
    table.set("order", "bag")
    table.answer("orc", "pass", dice=[10, 4])
    assert table.value("orc", "health") == 6
    assert [each.name for each in table.rules.rolls] == ["Check"]


def test_reactions_that_set_each_other_off_are_stopped(table):
    table.invent("Scoff", e.Script(trigger=e.Trigger.FOE_ACTS))
    table.start_fight(dice=[15, 5])
    table.take("ann", "attack")
    table.answer("orc", "scoff", always=True)
    table.answer("ann", "scoff", always=True, dice=[1])
    assert "Reactions keep setting each other off, so they stop here." in table.log
    assert not table.prompts


def test_a_removed_condition_keeps_its_name_on_whoever_has_it(table):
    table.set("conditions.prone.name", "On the floor")
    table.do(c.Mark(characters=("orc",), name="On the floor"))
    table.remove("conditions", "prone")
    assert conditions.label(table.situation, table["orc"].conditions[0]) == "On the floor"

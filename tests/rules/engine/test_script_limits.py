"""Scripts where they meet secrets, odd numbers and one another."""

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.actions import Timing, declare, unavailable
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Cost, Script, Trigger, Who
from rules.engine.errors import Refused
from rules.engine.sandbox import Sandbox
from rules.engine.state import Condition
from rules.engine.statuses import Bonus
from tests.rules.engine.skirmish import Status
from tests.rules.engine.test_scripts import FOE, health, zap


def test_a_foes_field_is_not_itemised_in_a_players_roll(table):
    table["orc"].sheet.armour = 7
    table.invent("Zap", Script(aim=FOE, roll=e.DiceRoll("d20+1-@target.armour", "10")))
    for face, verdict in ((15, "fails"), (16, "succeeds")):
        table.take("ann", "zap", dice=[face])
        (told,) = table.events[-1].rolls
        assert (told.roll.total, verdict in table.events[-1].text) == (face + 1, True)


def test_a_requirement_does_not_name_a_secret_condition(table):
    curse = e.GiveCondition(name="Cursed", who=Who.ACTOR, secret=True)
    table.invent("Pray", Script(needs=(e.Lacks(name="Cursed"),), effects=(curse,)))
    table.take("ann", "pray")
    with pytest.raises(Refused, match="Pray: Unable"):
        table.take("ann", "pray")


def test_a_defence_bonus_for_one_roll_goes_with_that_roll(table):
    table.invent("Veil", zap(e.GiveModifier("5", on="defence", once=True)))
    table.invent("Jab", Script(aim=FOE, roll=e.DiceRoll("d6", "4")), attack=True)
    table.take("ann", "veil")
    table.take("ann", "jab", dice=[6])
    assert ("fails" in table.events[-1].text, table["orc"].conditions) == (True, [])


def test_a_reaction_to_a_hit_on_an_ally_is_aimed_at_that_ally(table, turn_of):
    ward = (e.GiveCondition(name="Warded"),)
    script = Script(trigger=Trigger.ALLY_HIT, unasked=True, aim=Aim(At.ALLY, "5"), effects=ward)
    table.invent("Ward", script, owner="cy")
    turn_of("orc")
    table.take("orc", "strike", target="ann", dice=[6])
    assert [len(table[each].conditions) for each in ("ann", "bo")] == [1, 0]


def test_an_unasked_reaction_does_not_fall_on_another_foe(table, turn_of):
    aim = Aim(At.FOE, "5", only=(e.Has(Status.PRONE),))
    script = Script(trigger=Trigger.FOE_ACTS, unasked=True, aim=aim, effects=(e.Harm("4"),))
    table.invent("Stamp", script, owner="orc")
    table.do(c.Mark(characters=("bo",), name="Prone"))
    table.take("ann", "strike", dice=[1])
    assert health(table, "ann", "bo") == [10, 10]


@pytest.mark.parametrize("points", [0, -1])
def test_a_field_can_come_to_no_dice(table, points):
    table["ann"].sheet.points = points
    table.invent("Zap", zap(e.Harm("@points d6 + 1")))
    table.take("ann", "zap")
    assert health(table, "orc") == [9]


@pytest.mark.parametrize(
    "fields",
    [
        {"effects": (e.Heal("@points d6", who=Who.ACTOR),)},
        {"effects": (e.GiveModifier(who=Who.ACTOR, against_target=True),)},
        {"aim": Aim(At.FOE, "@points d6")},
        {"needs": (e.AtLeast("@points d6"),)},
    ],
)
def test_a_script_that_cannot_be_played_holds_up_nobody_else(table, fields):
    table["bo"].sheet.points = 5000
    table.invent("Odd", Script(trigger=Trigger.TURN_STARTS, unasked=True, **fields), owner="bo")
    table.do(c.EndTurn())
    assert table.state.fight.active == "bo"


def test_a_formula_that_cannot_be_worked_out_is_a_reason_in_the_tray(table):
    table["ann"].sheet.points = 5000
    table.invent("Zap", Script(aim=Aim(At.FOE, "@points d6")))
    reason = unavailable(table.situation, table["ann"], table.situation.actions["zap"])
    assert "cannot be worked out" in reason


def test_one_command_rolls_only_so_many_dice(table):
    table.chance = SeededChance(1)
    table.invent("Storm", zap(*[e.Heal("2000d6")] * 100))
    with pytest.raises(Refused, match="more than 20000 dice"):
        Sandbox.do(table, c.Take(character="ann", action="storm"))


def test_whoever_falls_in_mid_move_does_no_more(table):
    swipe = Script(trigger=Trigger.FOE_MOVES, unasked=True, effects=(e.Harm("10"),))
    table.invent("Swipe", swipe, owner="orc")
    table.invent("Charge", zap(e.Move("2"), e.Harm("5")))
    table.take("ann", "charge", path=(2, 0))
    assert health(table, "ann", "orc") == [0, 10]


def test_an_action_that_is_edited_while_it_waits_goes_on_as_it_was(table):
    table.invent("Zap", zap(e.AskTheGM(yes=(e.Harm("d6"),)), e.Harm("1"), cost=Cost(points=2)))
    table.state.options.real_dice = True
    table.take("ann", "zap")
    table.state.custom_actions.clear()
    table.answer(None, "yes")
    table.do(c.Adjust(characters=("orc",), change=-1))
    table.answer("ann", "typed", faces="4")
    assert health(table, "ann", "orc") == [8, 4]


def test_the_targets_on_offer_say_nothing_of_a_closed_sheet(table):
    aim = Aim(At.FOE, only=(e.AtLeast("@armour", "3"),))
    table.invent("Rust", Script(aim=aim, effects=(e.Harm("2"),)))
    table.take("ann", "rust", target="orc")
    assert health(table, "orc") == [10]
    table["orc"].sheet.armour = 3
    table.take("ann", "rust", target="orc")
    assert health(table, "orc") == [8]
    table["orc"].sheet.armour, table["orc"].sheet_open = 0, True
    with pytest.raises(Refused, match="Nobody to use it on"):
        table.take("ann", "rust", target="orc")


def test_a_foes_lost_action_does_not_quote_its_requirement(table, turn_of):
    table.invent("Roar", Script(needs=(e.AtLeast("@health", "10"),)))
    jab = Script(trigger=Trigger.FOE_ACTS, unasked=True, effects=(e.Harm("1"),))
    table.invent("Jab", jab, owner="ann")
    turn_of("orc")
    table.take("orc", "roar")
    assert table.events[-1].text == "Orc's Roar is lost: it can no longer be done."
    assert "Needs health of 10" in table.events[-1].aside


def test_the_odds_against_a_secret_defence_are_as_secret_as_the_sheet(table):
    table.invent("Jab", Script(aim=FOE, roll=e.DiceRoll("d6", "4")), attack=True)
    table["orc"].conditions.append(
        Condition(key="own:veil", bonus=Bonus("defence", 2), secret=True)
    )
    situation, jab = table.situation, table.situation.actions["jab"]
    (chance,) = jab.full_forecast(situation, declare(situation, table["ann"], jab, {}, Timing.TURN))
    assert table["orc"] in chance.reads

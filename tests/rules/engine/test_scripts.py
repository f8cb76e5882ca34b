import pytest

from rules.engine import commands as c
from rules.engine import conditions
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Cost, Outcome, Script, Trigger, Who
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.statuses import Doing, Span, Until
from tests.rules.engine.skirmish import Status

FOE = Aim(At.FOE)


def health(table, *names):
    return [table[name].sheet.health for name in names]


def zap(*effects, **fields):
    return Script(aim=FOE, effects=effects, **fields)


@pytest.mark.parametrize(("face", "left"), [(8, 4), (7, 9)])
def test_a_roll_with_fields_picks_its_outcome(table, face, left):
    table["ann"].sheet.points, table["orc"].sheet.armour = 4, 2
    outcomes = (Outcome("success", (e.Harm("2+@points"),)), Outcome("failure", (e.Harm("1"),)))
    roll = e.DiceRoll("d20+@Points", "10 + @target.armour")
    table.invent("Zap", Script(aim=FOE, roll=roll, outcomes=outcomes))
    table.take("ann", "zap", dice=[face])
    assert health(table, "orc") == [left]


def test_a_foes_fields_are_not_in_the_notation_that_players_see(table, turn_of):
    table["orc"].sheet.points = 77
    table.invent("Zap", Script(aim=FOE, roll=e.DiceRoll("d20+@points")))
    turn_of("orc")
    table.take("orc", "zap", dice=[3])
    (told,) = table.events[-1].rolls
    assert (told.roll.notation, told.itemised) == ("1d20", False)


def test_a_copy_of_a_procedure_adds_effects_to_its_hits_only(table):
    curse = e.GiveCondition(name="Cursed", lasts=Span.ROUNDS, count="3")
    save = e.CallForATest(roll=e.DiceRoll("d6", "4"), failed=(curse,))
    table.invent("Hex", Script(outcomes=(Outcome("success", (save,)),)), base="strike")
    table.take("ann", "hex", dice=[3])
    table.take("ann", "hex", dice=[4, 4])
    assert (health(table, "orc"), table["orc"].conditions) == ([7], [])
    table.take("ann", "hex", dice=[4, 3])
    (cursed,) = table["orc"].conditions
    assert (cursed.label, cursed.until) == ("Cursed", Until("round", count=3))


def test_a_reaction_is_offered_paid_for_and_cancels_the_act(table, turn_of):
    cost = Cost(points=2, uses=1, per="fight")
    script = Script(trigger=Trigger.ATTACKED, cost=cost, effects=(e.CancelTheAct(),))
    table.invent("Ward", script, owner="ann")
    turn_of("orc")
    table.take("orc", "strike", target="ann")
    table.answer("ann", "ward")
    assert health(table, "ann") == [8]
    assert "Orc's Strike is lost: Ann's Ward stops it." in table.public_log
    table.take("orc", "strike", target="ann", dice=[1])
    assert table.asked == []
    table.do(c.EndFight())
    assert table["ann"].uses == {}


def test_a_triggered_action_cannot_be_taken_from_the_tray(table):
    table.invent("Ward", Script(trigger=Trigger.ATTACKED))
    with pytest.raises(Refused, match="When: I am attacked"):
        table.take("ann", "ward")


def test_a_blow_can_be_stopped_after_the_hit(table):
    script = Script(trigger=Trigger.HIT, unasked=True, effects=(e.CancelTheAct(),))
    table.invent("Mirror", script, owner="orc")
    table.take("ann", "strike", dice=[6])
    assert health(table, "orc") == [10]


def test_an_attack_on_a_foe_who_leaves_reach_comes_once_and_before_the_step(table, turn_of):
    table.invent("Swipe", Script(trigger=Trigger.FOE_LEAVES), base="strike", owner="ann")
    turn_of("orc")
    table.take("orc", "move", path=[(2, 0), (5, 0)])
    assert table["orc"].at == Point(2, 0)
    table.answer("ann", "swipe", dice=[6])
    assert (table["orc"].at, health(table, "orc"), table.asked) == (Point(5, 0), [7], [])


def test_a_hold_in_mid_move_stops_the_mover(table, turn_of):
    grab = e.GiveCondition(Status.HELD)
    table.invent("Grab", zap(grab, trigger=Trigger.FOE_LEAVES, unasked=True), owner="ann")
    turn_of("orc")
    table.take("orc", "move", path=(5, 1))
    assert table["orc"].at == Point(2, 1)


def test_a_counterspell_can_be_countered(table):
    counter = Script(trigger=Trigger.FOE_CASTS, effects=(e.CancelTheAct(),))
    table.invent("Bolt", zap(e.Harm("5")), spell=True)
    table.invent("Counter", counter, spell=True, owner="orc")
    table["bo"].own_actions.append("counter")
    table.take("ann", "bolt")
    table.answer("orc", "counter")
    table.answer("bo", "counter")
    table.answer("orc", "pass")
    assert health(table, "orc") == [5]


def test_thorns_answer_thorns_only_once(table):
    table.invent("Thorns", Script(trigger=Trigger.HARMED, unasked=True, effects=(e.Harm("@harm"),)))
    table.take("ann", "strike", dice=[6])
    assert health(table, "ann", "orc") == [7, 4]


def test_reactions_that_set_each_other_off_for_ever_are_stopped(table):
    table.invent("Retort", Script(trigger=Trigger.FOE_ACTS), owner="orc")
    table["ann"].own_actions.append("retort")
    table.take("ann", "blast", at=(9, 9))
    table.answer("orc", "retort", always=True)
    table.answer("ann", "retort", always=True)
    assert table.asked == []
    assert "so they stop here" in table.log


def test_the_fallen_have_a_last_word_and_turns_set_things_off(table, turn_of):
    table.invent(
        "Burst", Script(trigger=Trigger.FELLED, unasked=True, effects=(e.Harm("4"),)), owner="orc"
    )
    mend = e.Heal("1", who=Who.ACTOR)
    table.invent("Mend", Script(trigger=Trigger.TURN_STARTS, unasked=True, effects=(mend,)))
    table["orc"].sheet.health = 3
    table.take("ann", "strike", dice=[6])
    assert health(table, "ann") == [6]
    table.do(c.EndTurn())
    turn_of("ann")
    assert health(table, "ann", "orc") == [7, 0]


def test_an_area_calls_on_each_who_is_caught(table):
    save = e.CallForATest(roll=e.DiceRoll("d6", "4"), failed=(e.Harm("3"),))
    table.invent("Gas", Script(aim=Aim(At.AREA, reach="5"), effects=(save,)))
    table.take("ann", "gas", area=(1, 3), dice=[4, 1])
    assert health(table, "ann", "bo", "cy", "orc") == [10, 10, 7, 10]


def test_a_modifier_counts_for_one_roll_and_a_condition_can_forbid(table):
    bless = e.GiveModifier("+5", who=Who.ACTOR, once=True)
    table.invent("Bless", Script(effects=(bless,)))
    daze = e.GiveCondition(name="Dazed", who=Who.ACTOR, forbids=Doing.ATTACKING)
    table.invent("Try", Script(roll=e.DiceRoll("d6", "6"), outcomes=(Outcome("failure", (daze,)),)))
    table.take("ann", "bless")
    table.take("ann", "try", dice=[1])
    assert table["ann"].conditions == []
    table.take("ann", "try", dice=[1])
    with pytest.raises(Refused, match="Strike: Dazed"):
        table.take("ann", "strike")


def test_push_move_summon_table_and_ruling(table):
    rows = (e.TableRow(2, "Nothing."), e.TableRow(5, "{actor} calls.", (e.Summon("Rat", "2"),)))
    ask = e.AskTheGM("Is the floor slick?", yes=(e.Push("2"),))
    table.invent("Stunt", zap(ask, e.Move("1"), e.RollOnATable("d6", rows)))
    table.take("ann", "stunt", path=(1, 0))
    table.answer(None, "yes", dice=[6])
    assert (table["orc"].at, table["ann"].at) == (Point(4, 1), Point(1, 0))
    assert [each.name for each in table.situation.present[4:]] == ["Rat", "Rat 2"]
    assert "Ann calls." in table.public_log


def test_requirements_and_branches(table):
    finish = e.OnlyIf(need=e.Has(Status.PRONE), then=(e.Harm("9"),), otherwise=(e.Harm("1"),))
    table.invent("Finish", zap(finish, needs=(e.AtLeast("@points", "1"),)))
    with pytest.raises(Refused, match="Needs points of 1"):
        table.take("ann", "finish")
    table["ann"].sheet.points = 1
    table.take("ann", "finish")
    table.do(c.Mark(characters=("orc",), name="Prone"))
    table.take("ann", "finish")
    assert health(table, "orc") == [0]


@pytest.mark.parametrize(
    ("roll", "chance"),
    [
        (e.DiceRoll("d20+@armour+2", "13"), "50.0%"),
        (e.DiceRoll("2d6", "4", under=True), "16.7%"),
        (e.DiceRoll("d6", "d6"), "58.3%"),
    ],
)
def test_the_odds_of_dice_are_exact(table, roll, chance):
    table.invent("Try", Script(roll=roll))
    assert table.odds("ann", "try") == {"To succeed": chance}


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (e.Harm("2d6+@pionts"), "Amount in Effects.*no field @pionts. Did you mean “points”"),
        (e.Harm("2d"), "Amount in Effects.*“2d” cannot be worked out"),
        (e.GiveCondition("pron"), "Skirmish has no “pron”. Did you mean “prone”"),
        (e.Special(), "Skirmish has no specials"),
        (e.OnlyIf(then=(e.OnlyIf(then=(e.OnlyIf(then=(e.OnlyIf(then=(e.Tell(),)),)),)),)), "nest"),
    ],
)
def test_a_mistake_is_named_when_it_is_written(table, effect, message):
    with pytest.raises(Refused, match=message):
        table.invent("Oops", zap(effect))


def test_a_list_of_targets_gives_no_secret_condition_away(table):
    conditions.add(table.situation, table["orc"], Status.EXPOSED, secret=True)
    for name, need in (("Only", e.Has), ("But", e.Lacks)):
        aim = Aim(At.FOE, only=(need(Status.EXPOSED),))
        table.invent(name, Script(aim=aim, effects=(e.Harm("1", who=Who.TARGET),)))
    with pytest.raises(Refused, match="Nobody to use it on"):
        table.take("ann", "only")
    table.take("ann", "but", target="orc")
    assert health(table, "orc") == [10]

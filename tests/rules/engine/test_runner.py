import msgspec
import pytest

from rules.engine.commands import Adjust, EndTurn, Remove, RollCheck, SetValue
from rules.engine.errors import OutOfStep, Refused
from rules.engine.pauses import Pause
from rules.engine.runner import Abandon, Answer
from tests.rules.engine import skirmish


def test_three_people_answer_at_once_in_any_order(table):
    table.take("ann", "blast", at=(0, 2))
    assert table.asked == ["ann", "bo", "cy"]
    table.answer("cy", "stand")
    table.answer("ann", "duck")
    assert table["cy"].sheet.health == 10
    table.answer("bo", "stand")
    assert [table[each].sheet.health for each in ("ann", "bo", "cy")] == [10, 9, 9]


def test_a_stored_pause_goes_on_with_the_same_dice_and_tells_nothing_twice(table, hit):
    table.pauses = msgspec.json.decode(msgspec.json.encode(table.pauses), type=list[Pause])
    table.answer("bo", "pass")
    assert table["ann"].sheet.health == 7
    assert table.log.count("Orc strikes at Ann") == 1


def test_a_late_answer_cannot_answer_again(table, hit):
    late = Answer(prompt=table.prompts[0].id, choice="now")
    table.answer("bo", "pass")
    with pytest.raises(Refused, match="already been answered"):
        table.do(late)


def test_another_action_is_refused_naming_who_is_awaited(table, hit):
    with pytest.raises(Refused, match="waiting for Bo"):
        table.do(EndTurn())


def test_edits_and_sheet_rolls_count_where_they_happen(table, hit):
    table.do(SetValue(character="ann", path="sheet.armour", value="1"))
    table.do(Adjust(characters=("ann",), change=-4))
    table.do(RollCheck(character="cy", check="wits"), dice=[2])
    table.answer("bo", "pass")
    assert table["ann"].sheet.health == 10 - 4 - (3 - 1)
    assert table.log.count("Cy rolls Wits") == 1


def test_removing_whoever_is_asked_lets_the_action_finish(table, hit):
    table.do(Remove(characters=("bo",)))
    assert table.pause is None
    assert table["ann"].sheet.health == 7
    assert table.state.fight.members == ["ann", "cy", "orc"]


def test_a_replay_that_no_longer_fits_is_noticed_and_can_be_abandoned(table, hit, monkeypatch):
    def costs_blood(self, play, act):
        act.actor.sheet.health -= 1

    monkeypatch.setattr(skirmish.Strike, "pay", costs_blood)
    with pytest.raises(OutOfStep):
        table.answer("bo", "pass")
    table.do(Abandon())
    assert (table.pause, table["orc"].sheet.health) == (None, 10)


@pytest.mark.parametrize("typed", ["5", " 5 ", "5,", "５"])
def test_real_dice_are_typed_in(table, typed):
    table.state.options.real_dice = True
    table.take("ann", "strike", target="orc")
    table.answer("ann", "typed", faces=typed)
    assert table["orc"].sheet.health == 7


@pytest.mark.parametrize("typed", ["7", "5 5", "five", "-5"])
def test_dice_that_do_not_fit_are_refused_and_the_prompt_stays(table, typed):
    table.state.options.real_dice = True
    table.take("ann", "strike", target="orc")
    with pytest.raises(Refused):
        table.answer("ann", "typed", faces=typed)
    assert table.asked == ["ann"]


def test_the_gm_can_change_a_roll_before_it_counts(table):
    table.state.options.review = True
    table.take("ann", "strike", target="orc", dice=[1])
    table.answer(None, "apply", faces="3", shift=1)
    assert table["orc"].sheet.health == 7
    assert "The GM overrules Strike for Ann" in table.public_log


def test_the_gm_can_cancel_an_action_under_review(table):
    table.state.options.review = True
    table.take("ann", "strike", target="orc", dice=[6])
    table.answer(None, "cancel")
    assert (table.pause, table["orc"].sheet.health) == (None, 10)


def test_edits_do_not_pile_up_on_a_prompt(table, hit):
    pause = table.pause
    for _ in range(5):
        table.do(Adjust(characters=("cy",), change=-1))
    assert table.pause == pause
    table.answer("bo", "pass")
    assert table["cy"].sheet.health == 5


def test_a_sheet_roll_cannot_slip_past_review_while_another_is_reviewed(table):
    table.state.options.review = True
    table.do(RollCheck(character="bo", check="wits"), dice=[2])
    table.do(RollCheck(character="cy", check="wits"), dice=[3])
    assert table.asked == [None, None]
    assert "rolls Wits" not in table.log

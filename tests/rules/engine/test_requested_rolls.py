"""A roll that the GM asks for holds up nobody."""

import pytest

from rules.engine import commands as c
from rules.engine import runner
from rules.engine.errors import Refused
from rules.engine.runner import Abandon, Answer


@pytest.fixture
def asked(table):
    table.do(c.AskRoll(character="cy", check="wits", modifier=2))


def totals(table):
    told = (each.roll for event in table.events for each in event.rolls)
    return [roll.total for roll in told if roll.label == "Wits"]


def test_it_waits_while_the_fight_goes_on_and_ends(table, asked):
    assert table.pause is None
    assert table.question("cy").text == "The GM asks for Wits at +2."
    table.take("ann", "strike", target="orc", dice=[6])
    table.do(c.EndTurn())
    table.do(c.EndFight())
    table.answer("cy", "roll", dice=[3])
    assert (totals(table), table.pauses) == ([5], [])
    assert (table.state.fight, table["orc"].sheet.health) == (None, 7)


def test_real_dice_and_review_hold_up_nobody_either(table, asked):
    table.state.options.real_dice = table.state.options.review = True
    table.answer("cy", "roll")
    table.do(c.EndTurn())
    table.answer("cy", "typed", faces="3")
    assert (table.pause, table.asked, table.state.fight.active) == (None, [None], "bo")
    table.do(c.EndFight())
    table.do(c.Adjust(characters=("cy",), change=-1))
    table.answer(None, "apply", shift=1)
    assert (totals(table), table.pauses) == ([6], [])
    assert (table.state.fight, table["cy"].sheet.health) == (None, 9)


def test_it_is_asked_and_answered_while_an_action_holds_up_the_scene(table, hit, asked):
    assert table.asked == ["bo", "cy"]
    table.answer("cy", "roll", dice=[1])
    table.answer("bo", "pass")
    assert (totals(table), table["ann"].sheet.health) == ([3], 7)


def test_typed_dice_count_though_a_standing_answer_was_given_meanwhile(table):
    table.state.options.real_dice = table.state.options.review = True
    for _ in range(2):
        table.do(c.RollCheck(character="cy", check="wits"))
    table.answer("cy", "server", always=True, dice=[1])
    table.answer("cy", "typed", faces="6")
    for _ in range(2):
        table.answer(None, "apply")
    assert (totals(table), table.pauses) == ([1, 6], [])


def test_it_may_be_declined_and_a_secret_one_stays_secret(table):
    table.do(c.AskRoll(character="bo", check="wits", secret=True))
    table.do(c.AskRoll(character="cy", check="wits", secret=True))
    table.answer("bo", "decline")
    table.answer("cy", "roll", dice=[4])
    assert [(each.text, each.secret, each.confidants) for each in table.events[-2:]] == [
        ("Bo declines the roll.", True, ("bo",)),
        ("Cy rolls Wits.", True, ("cy",)),
    ]


def test_without_a_check_the_player_chooses_one(table):
    table.do(c.AskRoll(character="cy", check=""))
    table.answer("cy", "roll", check="wits", dice=[4])
    assert totals(table) == [4]


def test_it_ends_with_a_word_if_the_check_has_left_the_sheet(table):
    table.do(c.AddRow(character="cy", path="sheet.tools"))
    (tool,) = table["cy"].sheet.tools
    table.do(c.AskRoll(character="cy", check=tool.id))
    table.do(c.RemoveRow(character="cy", path="sheet.tools", row=tool.id))
    table.answer("cy")
    assert table.pauses == []
    assert "no longer on Cy's sheet" in table.log


@pytest.mark.parametrize("leaving", [c.Remove, c.Depart])
def test_it_lapses_when_its_character_leaves(table, asked, leaving):
    table.do(leaving(characters=("cy",)))
    assert (totals(table), table.pauses) == ([], [])


def test_the_gm_withdraws_it_by_name_and_never_by_moving_on(table, hit, asked):
    table.do(Abandon())
    assert table.asked == ["cy"]
    with pytest.raises(Refused, match="Nothing is waiting"):
        table.do(Abandon())
    table.do(Abandon(prompt=table.prompts[0].id))
    assert table.pauses == []


def test_only_the_player_who_is_asked_may_answer(table, asked):
    answer = Answer(prompt=table.prompts[0].id)
    assert answer.open_to({"cy"}, table.pauses)
    assert not answer.open_to({"ann", "bo"}, table.pauses)


def test_they_cannot_pile_up_without_end_or_stop_play(table, asked, monkeypatch):
    monkeypatch.setattr(runner, "MAX_PAUSES", 1)
    with pytest.raises(Refused, match="rolls are waiting"):
        table.do(c.AskRoll(character="bo", check="wits"))
    table.do(c.EndTurn())
    assert table.state.fight.active == "bo"


@pytest.mark.parametrize(
    ("dice", "verdict"), [([4, 2], "Bo wins:"), ([1, 2], "Cy wins:"), ([3, 2], "Nobody wins on")]
)
def test_in_a_game_with_no_rule_for_it_the_higher_of_two_rolls_wins(table, dice, verdict):
    table.do(
        c.Oppose(character="bo", check="wits", rival="cy", rival_check="wits", rival_modifier=1)
    )
    table.answer("cy", "roll")
    table.answer("bo", "roll", dice=dice)
    assert table.events[-1].text.startswith(verdict)


def test_rolls_with_nothing_to_beat_are_summed_up_by_their_totals(table):
    table.do(c.RollFor(characters=("bo", "cy"), check="wits"), dice=[2, 5])
    assert table.events[-1].text == "Wits, for the group. Rolled: Bo (2), Cy (5)."

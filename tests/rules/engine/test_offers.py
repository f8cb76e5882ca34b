"""An offered reaction is chosen and then filled in, and either step can be thought better of."""

import pytest

from rules.engine import bots
from rules.engine.commands import Place
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer


@pytest.fixture
def struck(table):
    """Ann strikes at the orc, which can pay for a Parry or a Dodge."""
    table["orc"].sheet.points = 5
    table.take("ann", "strike", target="orc")
    return table


def choices(table):
    return [option.value for option in table.question("orc").options]


def test_never_mind_goes_back_to_the_choice_with_nothing_spent(struck):
    for _ in range(2):
        struck.answer("orc", "dodge")
        assert choices(struck) == ["ok", "back", "pass"]
        struck.answer("orc", "back")
        assert (choices(struck), struck["orc"].sheet.points) == (["parry", "dodge", "pass"], 5)
    struck.answer("orc", "dodge")
    struck.answer("orc", "ok", to=(3, 1))
    assert (struck["orc"].at, struck["orc"].sheet.health) == (Point(3, 1), 10)


def test_going_back_asks_even_someone_who_always_dodges(struck):
    struck.answer("orc", "dodge", always=True)
    struck.answer("orc", "back")
    assert choices(struck) == ["parry", "dodge", "pass"]


def test_going_back_never_becomes_a_standing_answer(struck):
    struck.answer("orc", "dodge")
    struck.answer("orc", "back", always=True)
    assert not struck["orc"].standing


def test_skipping_a_second_step_that_has_no_default_lets_the_blow_land(struck):
    struck.answer("orc", "dodge")
    struck.answer("orc", dice=[4])
    assert (struck.asked, struck["orc"].sheet.health) == ([], 7)


def test_bots_never_go_back(struck):
    struck.answer("orc", "dodge")
    ideas = bots.ideas(struck.situation, struck.prompts, None)
    assert [idea.choice for idea in ideas] == ["ok", "pass", None]


def test_a_forecast_refuses_what_the_answer_would_and_changes_nothing(struck):
    struck.answer("orc", "dodge")
    before = struck.state, struck.pauses
    assert struck.foresee("orc", to=(3, 1)) == {}
    with pytest.raises(Refused, match="the most is 2 m"):
        struck.foresee("orc", to=(9, 1))
    assert (struck.state, struck.pauses) == before


def test_a_readied_action_whose_target_has_left_its_reach_is_refused_and_stays_asked(
    table, ready, turn_of
):
    ready("bo", when="attacks_ally", response="strike")
    turn_of("orc")
    table.take("orc", "strike", target="ann")
    table.do(Place(character="bo", at=Point(9, 9)))
    with pytest.raises(Refused, match="Nobody in reach"):
        table.answer("bo", "now")
    table.do(Answer(prompt=table.prompts[0].id), dice=[1])
    assert table["bo"].readied

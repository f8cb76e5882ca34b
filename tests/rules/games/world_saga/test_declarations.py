"""Taking a declaration back, and actions that two characters spend their time on."""

import pytest

from rules.engine.errors import Refused
from rules.games.world_saga.sheet import Trauma
from rules.games.world_saga.terms import Mode
from tests.rules.games.world_saga.test_time import panel, party


@pytest.fixture
def saga():
    saga = party(Mode.JOURNEY, ally=True)
    saga["ally"].sheet.traumas = [Trauma(left=5)]
    return saga


def test_a_player_calls_off_one_declaration_and_keeps_the_rest(saga):
    assert "call_off" not in saga.tray("hero")
    saga.take("hero", "forage")
    saga.take("hero", "cook")
    saga.take("ally", "cook")
    saga.take("hero", "call_off", plan=saga.local.declarations[1].id)
    assert panel(saga, "Declared") == {"Hero": "Forage", "Ally": "Cook"}
    saga.take("hero", "call_off")
    assert panel(saga, "Declared")["Hero"] == "Nothing yet"


def test_a_new_project_begins_beside_one_of_the_default_name():
    saga = party(Mode.SOJOURN)
    for _ in range(2):
        saga.at_once("hero", "build", project="new", dice=[5])
    under_way = [(each.name, each.days) for each in saga.local.buildings]
    assert under_way == [("New project", 3), ("New project 2", 3)]


def test_counsel_takes_the_patients_time_too(saga):
    saga.take("hero", "counsel")
    assert saga.state.say(panel(saga, "Declared")["Ally"], to_gm=False) == "Counsel with Hero"
    saga.operate("next_period", dice=[5])
    assert saga["ally"].sheet.traumas[0].left == 4


def test_a_patient_with_other_plans_cannot_be_counselled(saga):
    saga.take("ally", "forage")
    with pytest.raises(Refused, match="has other plans"):
        saga.take("hero", "counsel")


@pytest.mark.parametrize("instead", ["quarry", "call_off"])
def test_a_patient_who_chooses_otherwise_ends_the_counsel(saga, instead):
    saga.take("hero", "counsel")
    saga.take("ally", instead)
    assert panel(saga, "Declared")["Hero"] == "Nothing yet"
    assert "Ally calls off Counsel" in saga.public_log


def test_encourage_takes_an_activity_of_the_allys(saga):
    saga["ally"].sheet.tolerances.courage = 0
    saga.take("ally", "refocus")
    with pytest.raises(Refused, match="has other plans"):
        saga.take("hero", "encourage")


def test_counsel_through_the_night_keeps_both_awake(saga):
    saga.world.activities = 3 * 36
    saga.take("hero", "counsel")
    saga.operate("next_period", dice=[5])
    assert saga.conditions("hero") == saga.conditions("ally") == {"Weary"}

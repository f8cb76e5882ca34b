"""Custom actions of Interject 0.1.0 do as they did, now that they are scripts.

`actions_0_1_0.json` holds the settings of every action as that release would have stored them.
"""

import copy
import json
from pathlib import Path

import pytest

from rules.engine.custom import tuned
from rules.engine.effects.checking import checked
from rules.engine.state import CustomAction
from rules.games.world_saga import GAME, upgrade_actions
from rules.games.world_saga.terms import Group
from tests.rules.games.world_saga import test_outcomes as outcomes
from tests.rules.games.world_saga.support import duel, ordinary, paragon

STORED = Path(__file__).with_name("actions_0_1_0.json").read_text("utf-8")
SETTINGS = json.loads(STORED)
MENDED_SINCE = {
    ("calm", "success"),
    ("disable", "complication"),
    ("disable", "fumble"),
    ("steal", "complication"),
}
ROWS = outcomes.every({action: case.rows for action, case in outcomes.CASES.items()})


def upgraded(base, changes, key="own"):
    changes = copy.deepcopy(changes)
    GAME.to_format_2.custom_action(base, changes)
    return CustomAction(id=key, base=base, changes=changes)


def test_the_settings_hold_every_kind_of_effect():
    assert [kind for kind in upgrade_actions.EFFECTS if f'"type":"{kind}"' not in STORED] == []


@pytest.mark.parametrize("base", SETTINGS)
def test_every_setting_of_every_action_is_read(base):
    action = tuned(GAME.originals[base], upgraded(base, SETTINGS[base]))
    assert checked(GAME, action) == action


@pytest.mark.parametrize(("action", "degree"), [row for row in ROWS if row not in MENDED_SINCE])
def test_an_upgraded_outcome_makes_the_same_changes(action, degree):
    custom = upgraded(action, SETTINGS[action], key=action)
    outcomes.check(action, degree, lambda saga: saga.state.custom_actions.append(custom))


def test_what_was_not_changed_is_still_the_originals():
    saga = duel(paragon(Group.FLAILS), loaded=True)
    saga.state.custom_actions = [upgraded("knockdown", {"on_fumble": [], "effort": "Move"})]
    saga.take("hero", "own", dice=[7])
    assert (saga.conditions("foe"), saga.local.turn.acted) == ({"Prone"}, False)


def test_a_first_test_keeps_its_outcomes_under_another_skill():
    saga = duel(paragon(Group.BLUDGEONS), loaded=True)
    test = {"type": "Complex", "skill": "Intimidate"}
    saga.state.custom_actions = [upgraded("crush", {"test": test})]
    saga.take("hero", "own", dice=[16, 7])
    assert (len(saga.rolls("Intimidate")), saga.stamina("foe")) == (1, 20 - (3 + 1 + 5))


def test_the_whole_party_is_still_the_party_when_a_foe_acts():
    saga = duel()
    harm = {"type": "Harm", "tolerance": "courage", "amount": 3, "who": "the whole party"}
    gloat = {"type": "Mark", "name": "Weary", "who": "the target"}
    saga.state.custom_actions = [upgraded("shuffle", {"effects": [harm, gloat]})]
    saga.at_once("foe", "own")
    assert [saga[who].sheet.tolerances.courage for who in ("hero", "foe")] == [17, 20]
    assert saga.conditions("hero") == set()


def test_a_share_of_the_maximum_is_the_patients_own():
    saga = duel(foe=ordinary())
    saga["foe"].sheet.tolerances.max_stamina = 50
    heal = {"type": "Recover", "tolerance": "stamina", "amount": 1, "percent": 15}
    saga.state.custom_actions = [upgraded("exploit", {"effects": [heal | {"who": "the target"}]})]
    saga.take("hero", "own", dice=[19])
    assert saga.stamina("foe") == 20 + 1 + 7


def test_a_cue_stays_the_gms_alone():
    saga = duel()
    twist = {"type": "Twist", "cue": "it is cursed."}
    saga.state.custom_actions = [upgraded("shuffle", {"effects": [twist]})]
    saga.take("hero", "own")
    (cue,) = [event for event in saga.events if "cursed" in event.text]
    assert (cue.secret, cue.confidants) == (True, ())

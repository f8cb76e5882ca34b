"""Rules go by keys and ids, whatever things are called."""

from rules.engine.commands import Mark
from rules.engine.state import CustomAction
from rules.games.action_points import GAME
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import duel


def test_a_relabelled_condition_keeps_its_rule(monkeypatch):
    monkeypatch.setattr(GAME, "condition_labels", {each.value: each.label[::-1] for each in Status})
    for each in Status:
        monkeypatch.setattr(each, "label", each.label[::-1])
    field = duel()
    field.do(Mark(characters=("ann",), name="enorP"))
    assert field.forecast("ann", "melee")["enorP"] == "-12"


def test_two_variations_with_one_name_are_told_apart():
    field = duel()
    variations = [{"id": "a", "name": "Lunge", "ap": 1}, {"id": "b", "name": "Lunge", "ap": 2}]
    custom = CustomAction(id="own", base="melee", changes={"variations": variations})
    field.state.custom_actions = [custom]
    assert field.forecast("ann", "own", variation="b")["Cost"].startswith("6 AP")

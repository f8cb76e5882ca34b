"""Rules go by keys and ids, whatever things are called."""

from rules.engine.commands import AddRow, Mark, SetValue
from rules.engine.state import CustomAction
from rules.games.open_adventure import GAME
from rules.games.open_adventure.sheet import Training, Weapon
from rules.games.open_adventure.status import Status


def test_a_relabelled_condition_keeps_its_rule(t, monkeypatch):
    for each in Status:
        monkeypatch.setattr(each, "label", each.label[::-1])
    monkeypatch.setattr(GAME, "condition_labels", {each.value: each.label for each in Status})
    t.do(Mark(characters=("ann",), name="tifeneB", level=2))
    assert t.forecast("ann", "climb")["tifeneB"] == "+2"
    assert t.score("ann", "climb") == 3 + 2


def test_retyped_training_is_for_the_action_that_it_now_names(t):
    t.stats("ann").mo_score = 2
    t.do(AddRow(character="ann", path="sheet.training", stock="Climb"))
    assert (t.score("ann", "climb"), t.score("ann", "lift")) == (5, 3)
    path = f"sheet.training.{t['ann'].sheet.training[0].id}.name"
    t.do(SetValue(character="ann", path=path, value="lift"))
    assert (t.score("ann", "climb"), t.score("ann", "lift")) == (3, 5)


def test_training_follows_an_action_that_is_renamed(t):
    t.state.custom_actions = [CustomAction(id="own", base="climb", changes={"name": "Abseil"})]
    t["ann"].sheet.training = [Training(bonus=2, id="row")]
    t.do(SetValue(character="ann", path="sheet.training.row.name", value="Abseil"))
    t.state.custom_actions[0].changes["name"] = "Rappel"
    assert t.score("ann", "own") == 3 + 2


def test_one_of_two_weapons_with_the_same_name_is_grabbed_and_taken(t):
    t["orc"].sheet.weapons = [Weapon(name="Knife", id="a"), Weapon(name="Knife", effect=3, id="b")]
    t.take("ann", "grab", item="orc/weapon:b", dice=[3])
    t.do(SetValue(character="orc", path="sheet.weapons.b.name", value="Fang"))
    t.take("ann", "take")
    t.answer("orc", "release")
    assert [each.effect for each in t["ann"].sheet.weapons] == [3]
    assert [each.id for each in t["orc"].sheet.weapons] == ["a"]

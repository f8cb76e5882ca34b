"""Rules go by keys and ids, whatever things are called and wherever they are listed."""

from rules.engine.commands import Mark, SetValue
from rules.games.troika import GAME, rolls
from rules.games.troika.conditions import Status
from rules.games.troika.sheet import Skill
from rules.games.troika.skills import SkillKey
from rules.games.troika.weapons import Kind
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import Troika, hero, orc


def test_relabelled_conditions_keep_their_rules(monkeypatch):
    for condition in Status:
        monkeypatch.setattr(condition, "label", condition.label[::-1])
    table = Troika(type(GAME)())
    table.add("Ann", hero(), (5, 5))
    table.add("Orc", orc(), (6, 5), foe=True)
    table.do(Mark(characters=("ann",), name="roolf eht no"))
    assert table.forecast("ann", "hit")["roolf eht nO"] == "-2"
    table.take("ann", "stand")
    assert not table["ann"].conditions


def test_a_renamed_or_relabelled_skill_still_counts(table, monkeypatch):
    table["ann"].sheet.skills[0].name = "Escrime"
    monkeypatch.setattr(SkillKey.SWORD_FIGHTING, "label", "Swordplay")
    assert table.forecast("ann", "hit")["Escrime"] == "+2"


def test_a_typed_skill_counts_as_its_name(table):
    table["ann"].sheet.skills = [Skill(name=" sword  FIGHTING", rank=3), Skill(name="Cookery")]
    assert rolls.rank(table["ann"], SkillKey.SWORD_FIGHTING) == 3
    assert rolls.rank(table["ann"], SkillKey.AS_NAMED.label) == 0


def test_a_renamed_ward_is_still_offered(table):
    table["ann"].sheet.spells = stock.spells({"Ward": 1})
    table["ann"].sheet.spells[0].name = "Umbrella"
    assert table.situation.actions["ward"].listed(table.situation, table["ann"])


def test_an_item_edited_during_the_action_is_still_the_one_used(table):
    table["ann"].sheet.items += [item(Kind.KNIFE), item(Kind.AXE)]
    knife, axe = (table.row("ann", "items", name) for name in ("Knife", "Axe"))
    table.state.options.review = True
    table.take("ann", "retrieve", item=axe, dice=[3, 4])
    table.do(SetValue(character="ann", path=f"sheet.items.{knife}.count", value="0"))
    table.answer(None)
    assert [each.ready for each in table["ann"].sheet.items] == [True, False, True]


def test_a_skill_and_a_spell_with_one_id_improve_apart(table):
    sheet = table["ann"].sheet
    sheet.spells, sheet.rested = stock.spells({"Jolt": 1}), True
    for learnt in (*sheet.skills, *sheet.spells):
        learnt.id, learnt.ticked = "r1", True
    table.take("ann", "improve", dice=[1, 2, 5, 5])
    sheet = table["ann"].sheet
    assert (sheet.skills[0].rank, sheet.spells[0].rank) == (2, 2)

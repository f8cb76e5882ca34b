import pytest

from rules.engine import commands as c
from rules.engine.abilities import Ability
from rules.engine.effects import language as e
from rules.engine.errors import Refused
from rules.engine.items import Item

SPIT = Ability(id="spit", name="Spit", script=e.Script(aim=e.Aim(e.At.FOE), effects=(e.Harm("2"),)))


def abilities(table, name):
    printed = table.situation.actions
    return {a.name: a.id for a in table.situation.actions_of(table[name]) if a.id not in printed}


def test_an_ability_is_an_action_of_its_owner_alone(table):
    table["ann"].sheet.abilities = [SPIT, Ability(id="smell", name="Smells odd")]
    (spit,) = abilities(table, "ann").values()
    table.take("ann", spit)
    assert table["orc"].sheet.health == 8
    table.do(c.EndTurn())
    with pytest.raises(Refused, match="not on offer"):
        table.take("bo", spit)


def test_a_creatures_ability_fires_when_it_hits(table, turn_of):
    venom = e.Script(trigger=e.Trigger.I_HIT, unasked=True, effects=(e.Harm("1"),))
    table["orc"].sheet.abilities = [Ability(id="venom", name="Venom", script=venom)]
    turn_of("orc")
    table.take("orc", "strike", target="ann", dice=[1])
    table.take("orc", "strike", target="ann", dice=[6])
    assert table["ann"].sheet.health == 10 - 3 - 1


def test_an_items_ability_uses_it_up(table):
    drink = e.Script(effects=(e.Heal("2", who=e.Who.ACTOR),))
    potion = Item(id="p", count=2, abilities=[Ability(name="Drink", uses_up=True, script=drink)])
    table["ann"].sheet.pack, table["ann"].sheet.health = [potion], 1
    for _ in range(2):
        table.take("ann", abilities(table, "ann")["Drink"])
    assert (table["ann"].sheet.health, table["ann"].sheet.pack) == (5, [])


def test_whoever_loses_a_readied_ability_stands_down(table):
    table["ann"].sheet.abilities = [SPIT]
    table.take("ann", "ready", when="moves", response=abilities(table, "ann")["Spit"])
    table.do(c.RemoveRow(character="ann", path="sheet.abilities", row="spit"))
    assert table["ann"].readied is None


def test_a_mistake_in_an_ability_is_refused_as_it_is_typed(table):
    table["ann"].sheet.abilities = [SPIT]
    path = "sheet.abilities.spit.script.effects.0.amount"
    with pytest.raises(Refused, match="no field @nope"):
        table.do(c.SetValue(character="ann", path=path, value="@nope"))

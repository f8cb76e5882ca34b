import pytest

from rules.engine import commands as c
from rules.engine.abilities import Ability
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Cost, Script, Trigger, Who
from rules.engine.errors import Refused
from rules.engine.items import Item
from rules.engine.state import Uses
from tests.rules.engine.skirmish import Sheet, Skirmish
from tests.rules.harness import Table

SHIELD = Script(trigger=Trigger.HIT, unasked=True, effects=(e.CancelTheAct(),))


def test_paying_for_an_action_does_not_break_its_own_requirement(table):
    needs, cost = (e.AtLeast("@health", "10"),), Cost(points=2)
    table.invent("Zap", Script(needs=needs, cost=cost, aim=Aim(At.FOE), effects=(e.Harm("5"),)))
    table.take("ann", "zap")
    assert (table["ann"].sheet.health, table["orc"].sheet.health) == (8, 5)


def test_a_reaction_still_breaks_a_requirement(table):
    needs = (e.AtLeast("@health", "10"),)
    table.invent("Zap", Script(needs=needs, aim=Aim(At.FOE), effects=(e.Harm("5"),)))
    jab = Script(trigger=Trigger.FOE_ACTS, unasked=True, effects=(e.Harm("1"),))
    table.invent("Jab", jab, owner="orc")
    table.take("ann", "zap")
    assert "Ann's Zap is lost" in table.log


def test_nobody_pays_to_stop_a_blow_that_is_already_stopped(table):
    script = Script(trigger=Trigger.HIT, unasked=True, cost=Cost(points=1), effects=SHIELD.effects)
    table.invent("Shield", script, owner="orc")
    table.invent("Mirror", script, owner="orc")
    table.invent("Duck", Script(trigger=Trigger.HIT, effects=SHIELD.effects), owner="orc")
    table.take("ann", "strike", dice=[6])
    assert (table["orc"].sheet.health, table.asked) == (9, [])


def test_one_item_pays_for_one_ability(table):
    script = Script(trigger=Trigger.HARMED, unasked=True, effects=(e.Heal("1", who=Who.ACTOR),))
    abilities = [Ability(id=key, uses_up=True, script=script) for key in "ab"]
    table["orc"].sheet.pack = [Item(id="charm", abilities=abilities)]
    table.take("ann", "strike", dice=[6])
    assert (table["orc"].sheet.health, table["orc"].sheet.pack) == (8, [])


def test_uses_spent_in_a_fight_elsewhere_are_back_for_the_next(table):
    table.invent("Shout", Script(cost=Cost(uses=1, per="fight")))
    table.do(c.EndFight())
    table["ann"].uses["shout"] = Uses(1, "fight")
    table.start_fight()
    table.take("ann", "shout")
    with pytest.raises(Refused, match="No uses left"):
        table.take("ann", "shout")


class Flask(Item):
    pass


class Trick(Ability, frozen=True):
    pass


class Belted(Sheet):
    belt: list[Flask] = []
    tricks: list[Trick] = []


class WithBelts(Skirmish):
    sheet_type = Belted
    item_lists = {"pack": Item, "belt": Flask}
    ability_lists = ("abilities", "tricks")


def test_rows_with_one_id_in_different_lists_are_kept_apart():
    def ability(name, kind=Ability, **fields):
        return kind(id="r1", name=name, script=Script(effects=(e.Tell(f"{name}!"),)), **fields)

    def flask(name, kind=Item):
        return kind(id="r1", name=name, abilities=[ability(name, uses_up=True)])

    table = Table(WithBelts())
    lists = {"abilities": [ability("Hop")], "tricks": [ability("Skip", Trick)]}
    table.add("Ann", Belted(pack=[flask("Oil")], belt=[flask("Wine", Flask)], **lists), (1, 1))
    ids = {each.name: each.id for each in table.situation.actions_of(table["ann"])}
    for name in ("Skip", "Wine"):
        table.take("ann", ids[name])
        assert table.events[-1].text == f"{name}!"
    assert (len(table["ann"].sheet.pack), table["ann"].sheet.belt) == (1, [])

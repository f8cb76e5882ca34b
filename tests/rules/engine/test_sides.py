"""NPCs, and changing sides."""

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.state import Side
from tests.rules.engine.skirmish import Sheet


@pytest.fixture
def inn(table):
    """The fight has begun with the innkeeper beside Ann."""
    table.do(c.EndFight())
    table.add("Keeper", Sheet(), (0, 1), side=Side.NPC)
    table.start_fight()
    return table


def set_side(table, character, side):
    table.do(c.SetSide(characters=(character,), side=side))


def test_an_npc_takes_no_turn_whether_there_at_the_start_or_added_later(inn):
    inn.do(c.AddCreatures(creature="Rat", side=Side.NPC))
    assert inn.state.fight.members == ["ann", "bo", "cy", "orc"]
    with pytest.raises(Refused, match="Keeper is an NPC"):
        inn.do(c.JoinFight(character="keeper"))
    with pytest.raises(Refused, match="takes no part in a fight"):
        inn.take("keeper", "blast", at=(5, 5))


def test_an_npc_is_nobodys_foe_or_ally(inn):
    table = inn.situation
    for character in table.combatants:
        assert inn["keeper"] not in [*table.foes(character), *table.allies(character)]
    assert table.foes(inn["keeper"]) == []


def test_two_npcs_are_not_allies(inn):
    cook, keeper = inn.add("Cook", Sheet(), (0, 2), side=Side.NPC), inn["keeper"]
    assert inn.situation.allies(keeper) == []
    assert [keeper.allied_with(each) for each in (keeper, cook)] == [True, False]
    assert [inn["ann"].allied_with(inn[each]) for each in ("bo", "orc")] == [True, False]


def test_an_npc_walks_freely_during_a_fight(inn):
    inn.do(c.Drag(character="keeper", path=(Point(0, 12),)))
    assert (inn["keeper"].at, inn.state.fight.active) == (Point(0, 12), "ann")


def test_an_npc_lends_no_sight_until_it_joins_the_party(inn):
    inn.do(c.DrawWall(points=((5, 0), (5, 16))))
    inn.do(c.SetScene(path="fog", value="sight"))
    inn["keeper"].at, inn["orc"].at = Point(8, 1), Point(9, 1)
    assert inn.state.conceals(inn["keeper"])
    assert inn.state.conceals(inn["orc"])
    set_side(inn, "keeper", Side.PARTY)
    assert not inn.state.conceals(inn["orc"])


@pytest.mark.parametrize("side", [Side.PARTY, Side.FOE])
def test_an_npc_who_takes_a_side_joins_the_fight(inn, side):
    set_side(inn, "keeper", side)
    assert (inn.state.fight.members[-1], inn.state.fight.active) == ("keeper", "ann")


def test_a_foe_who_turns_npc_on_its_turn_leaves_the_fight_and_stands_down(table, ready):
    ready("orc", when="moves", response="trip")
    set_side(table, "orc", Side.NPC)
    assert (table.state.fight.members, table["orc"].readied) == (["ann", "bo", "cy"], None)
    table.do(c.EndTurn())
    assert table.state.fight.active == "ann"


def test_a_turncoat_is_in_the_fight_once_and_can_be_struck(table):
    set_side(table, "bo", Side.FOE)
    assert table.state.fight.members == ["ann", "cy", "orc", "bo"]
    table.take("ann", "strike", target="bo", dice=[6])
    assert table["bo"].sheet.health == 9


def test_outside_a_fight_only_the_side_changes(table):
    table.do(c.EndFight())
    set_side(table, "orc", Side.NPC)
    assert (table["orc"].side, table.state.fight) == (Side.NPC, None)


def test_a_hidden_npc_changes_sides_in_secret_unless_it_joins_the_party(inn):
    inn.do(c.Hide(characters=("keeper",), hidden=True))
    set_side(inn, "keeper", Side.FOE)
    assert "Keeper" not in inn.public_log
    set_side(inn, "keeper", Side.PARTY)
    assert not inn["keeper"].hidden
    assert "Keeper appears!\nKeeper joins the party" in inn.public_log

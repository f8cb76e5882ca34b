"""Scenes that play side by side, those who leave one, and NPCs."""

import pytest

from rules.engine.commands import LeaveFight, Mark, Remove
from rules.engine.errors import Refused
from rules.engine.state import Side
from rules.games.break_rpg import GAME
from rules.games.break_rpg.conditions import Status
from tests.rules.games.break_rpg.support import Arena, known, sheet
from tests.rules.harness import Table


def test_each_scene_has_its_own_turn(duel):
    cellar = Arena(bo=(1, 1), imp=(2, 1))
    duel.take("ann", "attack", dice=[5])
    cellar.state.world = duel.state.world
    assert cellar.why_not("bo", "attack") is None
    cellar.turn_of("bo")
    duel.state.world = cellar.state.world
    assert (duel.active, duel.why_not("ann", "attack")) == ("ann", "No Action left this turn")


def test_someone_who_leaves_on_their_turn_leaves_only_that_they_had_it(melee):
    melee.take("ann", "attack", dice=[5])
    melee.do(LeaveFight(character="ann"))
    assert melee.state.fight.order.done == ["ann"]
    melee.end_turn()
    assert melee.active == "bo"


def test_a_target_removed_in_mid_blow_rolls_no_injury(melee):
    melee["orc"].sheet.hearts = 1
    melee.take("ann", "attack", dice=[20])
    melee.do(Remove(characters=("orc",)))
    melee.answer("ann", "heart")
    assert (melee.state.fight.members, melee.active) == (["ann", "bo", "cy", "imp"], "ann")


def test_an_npc_rolls_no_initiative_and_cannot_be_attacked():
    table = Table(GAME)
    table.add("Ann", sheet(), (5, 5))
    table.add("Clerk", sheet(), (5, 6), side=Side.NPC)
    table.start_fight(dice=[10, 10])
    assert table.state.fight.members == ["ann"]
    with pytest.raises(Refused, match="Nobody to use it on"):
        table.take("ann", "attack", target="clerk")


def test_an_npc_can_be_given_first_aid_and_healed(duel):
    duel.add("Clerk", sheet(hearts=1), (5, 6), side=Side.NPC)
    duel.add("Ann", sheet(abilities=known("Mend"), mana=1), (5, 5))
    duel.do(Mark(characters=("clerk",), name="Dying"))
    duel.take("ann", "first_aid", target="clerk")
    duel.turn_of("ann")
    duel.take("ann", "ability", targets="clerk", dice=[13])
    assert (duel["clerk"].has(Status.DYING), duel.hearts("clerk")) == (False, 2)


def test_an_npc_is_a_rival_in_a_contest_whose_aptitude_stays_secret(duel):
    duel.add("Clerk", sheet(), (5, 6), side=Side.NPC)
    duel.take("ann", "contest", targets="clerk", dice=[15, 14])
    assert "Ann wins the Contest" in duel.log
    assert not duel.events[-1].rolls[0].itemised

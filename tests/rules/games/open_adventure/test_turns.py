"""The turn order, Major and Minor Actions, and moving."""

import pytest

from rules.engine.commands import (
    CallNow,
    Drag,
    EndFight,
    EndTurn,
    LeaveFight,
)
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.open_adventure.sheet import (
    Training,
    Weapon,
)
from rules.games.open_adventure.status import Status


def test_heroes_roll_reaction_and_npcs_use_their_score(t):
    t.stats("orc").reaction = 5
    t.start_fight(dice=[2, 5])
    assert t.state.fight.members == ["bo", "orc", "ann"]


def test_a_turn_holds_a_major_and_a_minor(t):
    t.fight()
    t.take("ann", "attack", dice=[2])
    assert t.why_not("ann", "attack") == "Major Action spent"
    with pytest.raises(Refused, match="the most is 10 yd"):
        t.take("ann", "move", path=[(11, 5)])
    t.take("ann", "move", path=[(10, 5)])
    assert t.state.fight.active == "bo"


def test_moving_beyond_the_room_takes_the_major_action_too(t):
    t.fight()
    t.do(Drag(character="ann", path=(Point(12, 5),)))
    assert t.state.fight.active == "bo"


def test_the_prone_stand_up_with_a_minor_action(t):
    t.mark("ann", Status.PRONE)
    t.fight()
    assert t.why_not("ann", "move") == "Prone"
    t.take("ann", "stand")
    assert (t["ann"].has(Status.PRONE), t.state.local.major, t.state.local.minor) == (
        False,
        True,
        False,
    )


def test_drawing_a_weapon_is_a_minor_action(t):
    t["ann"].sheet.weapons = [Weapon(attack=1, held=False)]
    t.fight()
    t.take("ann", "equip")
    assert (t.score("ann", "attack"), t.state.local.minor) == (4, False)


def test_the_turn_moves_on_when_its_holder_leaves_or_everyone_is_out(t):
    t.fight()
    t.do(LeaveFight(character="ann"))
    assert t.state.fight.active == "bo"
    t.mark("bo", Status.DEAD)
    t.stats("orc").points = 0
    t.do(EndTurn())
    assert (t.state.fight.active, t.state.fight.round) == (None, 2)


@pytest.mark.parametrize(("face", "away"), [(5, True), (4, False)])
def test_withdraw_is_opposed_by_an_attack_check(t, face, away):
    t["orc"].sheet.training = [Training("Attack", bonus=2)]
    t.fight()
    t.take("ann", "withdraw", dice=[12, 1, 8, face])
    assert t["ann"].has(Status.WITHDRAWN) == away


def test_the_withdrawn_are_offscreen_until_the_encounter_ends(t):
    t.fight()
    t.take("ann", "withdraw", ask=True)
    t.answer(None, "works")
    t.turn_of("orc")
    with pytest.raises(Refused):
        t.take("orc", "attack", target="ann")
    t.do(EndTurn())
    assert t.state.fight.active == "bo"
    t.do(EndFight())
    assert not t["ann"].conditions


def test_a_foe_felled_on_its_own_turn_by_a_called_action_loses_the_turn(t):
    t.stats("orc").points = 1
    t.fight()
    t.take("ann", "ready", when="called", response="attack")
    t.turn_of("orc")
    t.do(CallNow(character="ann"))
    t.answer("ann", "now", dice=[7])
    assert t.state.fight.active == "ann"


def test_the_tray_begins_with_the_attack_and_the_move(t):
    attack, move, *_ = t.game.actions
    assert (attack.id, move.id, move.group) == ("attack", "move", attack.group)

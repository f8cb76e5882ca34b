"""Contests with several rivals, walls, and what the players may not see."""

import pytest

from rules.engine.commands import DrawWall, SetScene
from rules.engine.errors import Refused
from rules.games.break_rpg.conditions import Status
from tests.rules.games.break_rpg.support import Arena, known


@pytest.mark.parametrize(("rivals", "won"), [([13, 14], True), ([13, 16], False)])
def test_a_contest_is_won_by_beating_every_rival(melee, rivals, won):
    melee.take("ann", "contest", targets=["orc", "imp"], dice=[15, *rivals])
    assert ("Ann wins the Contest" in melee.log) is won


def test_the_chance_to_win_counts_every_rival(melee):
    # Faces 13 to 20 pass, and beat 12 to 19 faces of each: 1,964 of 8,000.
    chance = melee.odds("ann", "contest", targets=["orc", "imp"])["To win"]
    assert float(chance.rstrip("%")) == pytest.approx(24.55, abs=0.06)


def test_an_assist_can_be_contested_by_several(melee):
    melee.take("ann", "tactical_assist", target="bo", words="Holds the gate")
    melee.answer(None, "contest", rival=["orc", "imp"], dice=[15, 2, 16])
    assert not melee["bo"].has(Status.HELPED)


def test_a_friend_who_is_lifted_up_can_attack_over_a_wall():
    arena = Arena(ann=(4, 5), bo=(5, 5), orc=(7, 5))
    arena.do(DrawWall(points=((6, 0), (6, 16))))
    arena.take("ann", "tactical_assist", target="bo", words="A leg up")
    arena.answer(None, "works", boon="reach")
    arena.end_turn()
    arena.take("bo", "attack", dice=[12])
    assert arena.hearts("orc") == 2
    arena.turn_of("bo")
    with pytest.raises(Refused):
        arena.take("bo", "attack")


def test_an_attack_out_of_the_dark_denies_the_speed_bonus():
    arena = Arena(orc=(12, 5), ann=(5, 5))
    arena.do(SetScene(path="sight_range", value="10"))
    arena.do(SetScene(path="fog", value="sight"))
    arena["ann"].sheet.speed = "Fast"
    arena["orc"].sheet.weapons[0].reach = 80
    assert arena.odds("orc", "attack")["Defense Rating"] == "10"


def test_initiative_dice_do_not_tell_a_foes_speed(duel):
    shown = [told.name for event in duel.events if not event.secret for told in event.rolls]
    assert shown == ["Ann"]
    assert [item.detail for item in duel.game.panels(duel.situation)[0].items] == ["30", ""]


def test_a_harmful_spell_is_never_aimed_at_the_caster_for_want_of_a_foe_in_reach():
    arena = Arena(ann=(0, 5), orc=(20, 5))
    arena["ann"].sheet.abilities = known("Ember Dart")
    with pytest.raises(Refused, match="Nobody in reach"):
        arena.take("ann", "ability")

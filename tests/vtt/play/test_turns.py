"""Presses that come twice or too late, and prompts whose reason has gone."""

import html
import json
import re

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.shortcuts import age_prompts
from vtt.play.audiences import PUBLIC
from vtt.play.commands.pacing import Hold, expire

WORDS = "when the bell tolls"


def button(page, label):
    """The command and the fields that a button on the page sends."""
    found = re.search(rf'hx-post="do/(\w+)/" hx-vals="([^"]*)"[^<]*>{label}<', page)
    return found and (found[1], json.loads(html.unescape(found[2])))


def controls(sitting):
    return sitting.snapshot(sitting.gm)["panels"]["controls"]


def dashboard(sitting):
    return sitting.get(sitting.gm, "dashboard/").text


def tray(sitting, seat, character):
    return sitting.tray(seat, character.id)


def assert_counts_once(sitting, page, label):
    name, fields = button(page, label)
    assert sitting.send(sitting.gm, name, **fields).status_code == 204
    after_one = sitting.state
    assert sitting.send(sitting.gm, name, **fields).status_code == 422
    assert sitting.state == after_one


def settle(sitting):
    while prompts := sitting.prompts():
        sitting.do(Answer(prompt=prompts[0].id))


@pytest.mark.parametrize("game", GAMES)
def test_two_gms_who_press_next_turn_pass_one_turn(sit, game):
    sitting = sit(game)
    for page in (controls, dashboard, controls):
        assert_counts_once(sitting, page(sitting), "Next turn")
        settle(sitting)


@pytest.mark.parametrize("page", [controls, dashboard])
def test_two_gms_who_press_draw_draw_one_token(sit, page):
    sitting = sit("troika")
    assert_counts_once(sitting, page(sitting), "Draw")


def test_two_gms_who_let_time_pass_outside_a_fight_pass_it_once(sit):
    sitting = sit("world_saga")
    sitting.do(c.EndFight())
    assert_counts_once(sitting, controls(sitting), "Next Activity")


def test_end_turn_pressed_twice_spares_the_same_characters_next_turn(sit):
    sitting = sit("break_rpg")
    active = sitting.situation().active
    others = (each.id for each in sitting.situation().present if each.id != active.id)
    sitting.do(c.Remove(characters=tuple(others)))
    assert_counts_once(sitting, tray(sitting, sitting.gm, active), "End turn")


def test_minus_on_a_sheet_works_while_the_game_is_paused(sit):
    sitting = sit("troika")
    own = sitting.party[0]
    sitting.do(Hold(on=True))
    name, fields = button(sitting.get(sitting.ada, f"character/{own.id}/").text, "−")
    sitting.send(sitting.ada, name, **fields)
    assert sitting.party[0].sheet.stamina == own.sheet.stamina - 1


def react(sitting, *, secret=False):
    """Ada's character readies a Defend, and the turn is a foe's."""
    own = sitting.party[0]
    while sitting.situation().active.id != own.id:
        sitting.do(c.EndTurn())
    entries = {"when": ["acts"], "response": ["defend"], "words": [WORDS]}
    sitting.do(c.Take(character=own.id, action="react", entries=entries, secret=secret))
    return own


def provoke(sitting):
    sitting.do(c.Take(character=sitting.foes[0].id, action="defend", overrule=True))


@pytest.mark.parametrize("fired", [True, False])
def test_a_prompt_about_a_readied_action_goes_when_that_is_cancelled(sit, fired):
    sitting = sit("break_rpg")
    own = react(sitting)
    sitting.do(c.CallNow(character=own.id)) if fired else provoke(sitting)
    assert [prompt.question.to for prompt in sitting.prompts()] == [own.id]
    sitting.do(c.StandDown(character=own.id))
    assert sitting.prompts() == []
    assert "Nothing is readied" not in sitting.log(sitting.gm)


def test_now_is_not_offered_while_its_prompt_is_open(sit):
    sitting = sit("break_rpg")
    own = react(sitting)
    assert button(tray(sitting, sitting.ada, own), "Now!")
    assert button(dashboard(sitting), "Fire")
    sitting.do(c.CallNow(character=own.id), sitting.ada)
    assert not button(tray(sitting, sitting.ada, own), "Now!")
    assert not button(dashboard(sitting), "Fire")
    with pytest.raises(Refused, match="Answer the open prompt"):
        sitting.do(c.CallNow(character=own.id), sitting.ada)


@pytest.mark.parametrize("wait", ["asked", "real_dice", "review"])
def test_someone_who_is_removed_never_makes_the_roll_that_they_owed(sit, wait):
    sitting = sit("troika")
    own = sitting.party[0]
    check = sitting.now.game.checks(sitting.situation(), own)[0].id
    if wait != "asked":
        sitting.do(c.SetValue(path=f"options.{wait}", value="on"))
    sitting.do((c.AskRoll if wait == "asked" else c.RollCheck)(character=own.id, check=check))
    assert sitting.prompts()
    sitting.do(c.Remove(characters=(own.id,)))
    assert sitting.prompts() == []
    assert sitting.log(sitting.gm).strip().endswith(f"{own.name} leaves the table.")


def test_a_secret_react_is_for_the_gm_and_its_player_until_it_springs(sit):
    sitting = sit("break_rpg")
    own = react(sitting, secret=True)
    assert WORDS in tray(sitting, sitting.ada, own)
    assert WORDS in dashboard(sitting)
    assert WORDS not in sitting.get(sitting.ben, f"character/{own.id}/").text
    provoke(sitting)
    assert f"Waiting for {own.name}" in str(sitting.snapshot(sitting.gm))
    sitting.do(c.StandDown(character=own.id))
    assert own.id in sitting.frames(sitting.ada)[-1]["changed"]
    for outsider in (sitting.ben, PUBLIC):
        sent = json.dumps(sitting.frames(outsider), ensure_ascii=False)
        for sign in (WORDS, "· React", '"readied": true', "Waiting for", "stands down"):
            assert sign not in sent


@pytest.mark.parametrize("wait", ["asked", "real_dice", "review"])
def test_a_secret_roll_that_waits_sends_the_others_nothing_even_when_its_time_is_up(sit, wait):
    sitting = sit("troika")
    own = sitting.party[0]
    check = sitting.now.game.checks(sitting.situation(), own)[0].id
    sitting.do(c.SetValue(path="options.prompt_seconds", value="30"))
    if wait != "asked":
        sitting.do(c.SetValue(path=f"options.{wait}", value="on"))
    before = [list(sitting.frames(who)) for who in (sitting.ben, PUBLIC)]
    roll = c.AskRoll if wait == "asked" else c.RollCheck
    sitting.do(roll(character=own.id, check=check, secret=True))
    age_prompts(31, sitting.scene)
    expire(sitting.table.id)
    assert bool(sitting.prompts()) == (wait == "review")
    settle(sitting)
    assert [sitting.frames(who) for who in (sitting.ben, PUBLIC)] == before


def test_a_secret_action_that_waits_for_real_dice_names_nobody(sit):
    sitting = sit("break_rpg")
    own, foe = sitting.party[0], sitting.foes[0]
    sitting.do(c.SetValue(path="options.real_dice", value="on"))
    entries = {"target": [foe.id]}
    sitting.do(
        c.Take(character=own.id, action="attack", entries=entries, overrule=True, secret=True)
    )
    assert [prompt.question.to for prompt in sitting.prompts()] == [own.id]
    assert all("Waiting for" not in str(sitting.frames(who)) for who in (sitting.ben, PUBLIC))
    with pytest.raises(Refused) as refusal:
        sitting.do(c.CallNow(character=sitting.party[1].id), sitting.ben)
    assert own.name not in str(refusal.value)

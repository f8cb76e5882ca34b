"""A group's rolls and opposed rolls, at a real table."""

import pytest
from django.utils.html import escape

from rules.dice import ScriptedChance
from rules.engine import commands as c
from rules.engine.runner import Abandon, Answer
from rules.games import GAMES
from vtt.play import draft
from vtt.play.audiences import PUBLIC
from vtt.play.commands.asking import RequestRoll, Secrecy
from vtt.play.models import OFF_SCENE

PASS, FAIL = (1, 1), (6, 6)


@pytest.fixture
def roll(sitting, monkeypatch):
    def answer(who, dice=(), choice="roll", **entries):
        monkeypatch.setattr(draft, "chance", ScriptedChance(dice))
        prompt = owed(sitting, who)
        sitting.do(Answer(prompt=prompt, choice=choice, entries=entries))

    return answer


def owed(sitting, who):
    asked = (pair for each in sitting.now.waiting for pair in each.asked.items())
    return next(prompt for prompt, to in asked if to == (who and who.id))


def ask(sitting, *characters, **fields):
    keys = tuple(each.id for each in characters)
    sitting.do(RequestRoll(characters=keys, check="advanced:climb", **fields))


def summaries(sitting, seat):
    return [line for line in sitting.log(seat).splitlines() if "for the group" in line]


def test_the_last_roll_of_a_group_sums_them_up_even_after_an_undo(sitting, roll):
    odile, wick, pluvius, agnes = sitting.party
    ask(sitting, *sitting.party)
    roll(odile, FAIL)
    sitting.undo()
    roll(wick, FAIL)
    roll(odile, PASS)
    roll(pluvius, choice="decline")
    assert summaries(sitting, PUBLIC) == []
    roll(agnes, PASS)
    assert summaries(sitting, PUBLIC) == [
        "Climb, for the group: 2 of 4 succeeded. Success: Dame Odile, Big Agnes. "
        "Failure: Wick. No roll: Mr Pluvius."
    ]
    sitting.undo()
    roll(agnes, FAIL)
    assert "1 of 4" in summaries(sitting, PUBLIC)[-1]


@pytest.mark.parametrize("ending", ["withdrawn", "left"])
def test_a_summary_does_not_wait_for_a_roll_that_will_never_come(sitting, roll, ending):
    odile, wick, pluvius, _ = sitting.party
    ask(sitting, odile, wick, pluvius)
    roll(odile, PASS)
    roll(wick, PASS)
    if ending == "left":
        sitting.send_to(OFF_SCENE, pluvius)
    else:
        sitting.do(Abandon(prompt=owed(sitting, pluvius)))
    (summary,) = summaries(sitting, sitting.ada)
    assert "Success: Dame Odile, Wick." in summary


def test_real_dice_and_review_reach_the_summary(sitting, roll):
    odile, wick, *_ = sitting.party
    for option in ("real_dice", "review"):
        sitting.do(c.SetValue(path=f"options.{option}", value="on"))
    ask(sitting, odile, wick)
    roll(odile)
    roll(wick)
    for who, ruled in ((odile, "6 6"), (wick, "1 1")):
        roll(who, choice="typed", faces=["1 1"])
        roll(None, choice="apply", faces=[ruled])
    assert "Success: Wick. Failure: Dame Odile." in summaries(sitting, sitting.ben)[0]


def test_a_private_summary_is_the_gms_and_each_scene_has_its_own(sitting, roll):
    odile, wick, pluvius, agnes = sitting.party
    sitting.send_to(sitting.add_scene(), pluvius, agnes)
    ask(sitting, odile, wick, pluvius, agnes, secrecy=Secrecy.PRIVATE)
    for who in (odile, pluvius, wick, agnes):
        roll(who, PASS)
    assert [len(summaries(sitting, seat)) for seat in (*sitting.seats, PUBLIC)] == [2, 0, 0, 0]
    assert "Odile tests Climb" in sitting.log(sitting.ada)
    assert "Wick tests" not in sitting.log(sitting.ada)


def test_a_blind_roll_asks_no_player_for_real_dice(sitting):
    sitting.do(c.SetValue(path="options.real_dice", value="on"))
    sent = len(sitting.frames(sitting.ada))
    ask(sitting, *sitting.party, secrecy=Secrecy.BLIND)
    assert (sitting.prompts(), sitting.frames(sitting.ada)[sent:]) == ([], [])
    assert len(summaries(sitting, sitting.gm)) == 1


def test_a_hidden_foe_is_left_out_of_its_groups_summary(sitting):
    first, second, third, *_ = sitting.foes
    sitting.do(c.Hide(characters=(third.id,), hidden=True))
    ask(sitting, first, second, third)
    (summary,) = summaries(sitting, sitting.ada)
    assert "of 2 succeeded" in summary
    assert "2d6" not in sitting.log(sitting.ada)
    assert f"{third.name} tests" in sitting.log(sitting.gm)
    assert f"{third.name} tests" not in sitting.log(sitting.ada)


def test_an_opposed_roll_holds_up_nobody_and_keeps_the_foes_numbers(sitting, roll):
    wick, foe = sitting.party[1], sitting.foes[0]
    sitting.do(c.SetValue(character=foe.id, path="sheet.skill", value="71"))
    form = {"character": wick.id, "check": "skill", "rival": foe.id, "rival_check": "skill"}
    assert sitting.send(sitting.gm, "oppose", **form).status_code == 204
    assert f"Against {foe.name}’s Skill" in sitting.snapshot(sitting.ben)["panels"]["prompts"]
    sitting.do(c.Operate(control="draw"))
    roll(wick, (3, 3, 1, 1))
    own = wick.sheet.skill + 6
    verdict = f"{foe.name} wins: Wick’s Skill ({own}) against {foe.name}’s Skill"
    assert f"{verdict}." in sitting.log(sitting.ben)
    assert "73" not in sitting.log(sitting.ben) + sitting.log(PUBLIC)
    assert f"{foe.name} scores 73." in sitting.log(sitting.gm)
    assert sitting.log(sitting.gm).count(verdict) == 1
    sitting.undo()
    assert owed(sitting, wick)


def test_two_players_both_roll_and_either_may_decline_or_leave(sitting, roll):
    odile, wick, *_ = sitting.party
    opposing = c.Oppose(character=odile.id, check="skill", rival=wick.id, rival_check="luck")
    sitting.do(opposing)
    roll(wick, choice="decline")
    roll(odile)
    assert "Wick declines the opposed roll." in sitting.log(sitting.ada)
    sitting.do(opposing)
    roll(odile)
    sitting.send_to(OFF_SCENE, wick)
    assert sitting.prompts() == []
    assert "can no longer be made" in sitting.log(sitting.ada)


def test_a_bad_request_says_what_is_wrong(sitting):
    wick, foe = sitting.party[1].id, sitting.foes[0].id
    for name, form, message in (
        ("request_roll", {"check": "luck"}, "Choose who should roll"),
        ("request_roll", {"characters": [foe], "check": ""}, "’s roll."),
        ("oppose", {"character": wick, "rival": wick}, "two different"),
        ("oppose", {"character": wick, "rival": "gone"}, "on one scene"),
    ):
        skills = {"check": "skill", "rival_check": "skill"}
        assert message in sitting.send(sitting.gm, name, **skills | form).text


@pytest.mark.parametrize("game", GAMES)
def test_the_forms_offer_every_skill_of_the_game(sit, game):
    sitting = sit(game)
    skills = sitting.now.game.asking.skills(sitting.situation())
    for path in ("ask-roll/", "oppose/"):
        page = sitting.get(sitting.gm, path).text
        assert all(f'name="check" value="{escape(key)}"' in page for key in skills)

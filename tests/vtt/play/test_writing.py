from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.runner import Answer
from tests.vtt.shortcuts import age_prompts
from vtt.play import broadcast
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.pacing import Hold, expire
from vtt.play.commands.talk import Say
from vtt.play.models import PausedAction


def health(sitting, character):
    now = sitting.situation()
    return now.game.pools(now, now.state.characters[character.id])[0].value


def together(*calls):
    """Make the calls from threads of their own. Returns whether each was carried out."""

    def attempt(call):
        try:
            call()
        except Refused:
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(attempt, calls))


def test_a_command_sent_twice_is_carried_out_once(sitting):
    hero, command_id = sitting.party[0], uuid4()
    before, hurt = health(sitting, hero), commands.Adjust(characters=(hero.id,), change=-3)
    assert together(*[lambda: sitting.do(hurt, command_id=command_id)] * 4) == [True] * 4
    assert health(sitting, hero) == before - 3


def test_two_hits_at_once_both_count(sitting):
    hero = sitting.party[0]
    before = health(sitting, hero)
    together(
        *[lambda n=n: sitting.do(commands.Adjust(characters=(hero.id,), change=-n)) for n in (3, 4)]
    )
    assert health(sitting, hero) == before - 7


def test_a_player_and_the_gm_answering_together_answer_once(sitting):
    sitting.do(RequestRoll(characters=(sitting.party[0].id,), check=""))
    answer = Answer(prompt=sitting.prompts()[0].id, choice="roll")
    done = together(lambda: sitting.do(answer), lambda: sitting.do(answer, by=sitting.ada))
    assert sorted(done) == [False, True]
    assert sitting.log(sitting.gm).count(" shows ") == 1


def test_a_change_stands_when_it_cannot_be_announced(sitting, monkeypatch):
    monkeypatch.setattr(broadcast, "publish", lambda *_: 1 / 0)
    sitting.do(Say(text="Anyone there?"))
    assert "Anyone there?" in sitting.log(sitting.ada)


def test_a_flooding_seat_is_refused_and_others_are_not(sitting, settings):
    settings.COMMANDS_PER_WINDOW = 5
    codes = [sitting.send(sitting.ada, "say", text="spam").status_code for _ in range(8)]
    assert codes[-1] == 429
    assert sitting.send(sitting.ben, "say", text="hello").status_code == 204


def test_a_pause_holds_the_players_but_not_their_chat_or_the_gm(sitting):
    roll = commands.RollCheck(character=sitting.party[0].id, check="skill")
    sitting.do(Hold(on=True))
    with pytest.raises(Refused, match="paused"):
        sitting.do(roll, by=sitting.ada)
    sitting.do(Say(text="Tea?"), by=sitting.ada)
    sitting.do(roll)
    assert "Paused" in sitting.snapshot(sitting.ada)["panels"]["turn"]


def test_a_timer_settles_players_prompts_once_and_leaves_the_gms(sitting):
    played, unplayed = sitting.party[0].id, sitting.party[3].id
    sitting.do(commands.SetValue(path="options.prompt_seconds", value="30"))
    sitting.do(RequestRoll(characters=(played, unplayed), check="skill"))
    assert expire(sitting.table.id) == sitting.now.waiting[0].asked_at + timedelta(seconds=30)
    assert len(sitting.prompts()) == 2

    age_prompts(31, sitting.scene)
    assert [expire(sitting.table.id), expire(sitting.table.id)] == [None, None]
    assert [prompt.question.to for prompt in sitting.prompts()] == [unplayed]
    assert sitting.log(sitting.ada).count("Time is up") == 1


def test_each_scenes_prompt_has_its_own_deadline(sitting):
    home, cellar, (hero, wick, *_) = sitting.scene, sitting.add_scene(), sitting.party
    sitting.send_to(cellar, wick)
    sitting.do(commands.SetValue(path="options.prompt_seconds", value="600"))
    sitting.do(RequestRoll(characters=(hero.id, wick.id), check="skill"))
    age_prompts(601, cellar)
    at_home = PausedAction.objects.get(scene__key=home)

    assert expire(sitting.table.id) == at_home.asked_at + timedelta(seconds=600)
    assert [len(sitting.prompts(scene)) for scene in (home, cellar)] == [1, 0]
    assert [sitting.log(seat).count("Time is up") for seat in sitting.seats] == [1, 0, 1]


def test_prompts_that_are_overdue_on_two_scenes_are_both_settled(sitting):
    cellar, (hero, wick, *_) = sitting.add_scene(), sitting.party
    sitting.send_to(cellar, wick)
    sitting.do(commands.SetValue(path="options.prompt_seconds", value="600"))
    sitting.do(RequestRoll(characters=(hero.id, wick.id), check="skill"))
    age_prompts(601, sitting.scene, cellar)

    assert together(*[lambda: expire(sitting.table.id)] * 2) == [True, True]
    assert sitting.now.waiting == []
    assert [sitting.log(seat).count("Time is up") for seat in sitting.seats] == [2, 1, 1]


@pytest.mark.parametrize(
    ("name", "form", "message"),
    [
        ("say", {"text": "x" * 2001}, "Text: expected at most 2000 characters."),
        ("say", {}, "Fill in the text."),
        ("add_creatures", {"creature": "x", "count": "lots"}, "Count: expected a whole number."),
        (
            "add_creatures",
            {"creature": "x", "count": "99"},
            "Count: expected a whole number of at most 30.",
        ),
        ("open_sample", {"sample": "x"}, "There is no such command."),
    ],
)
def test_a_malformed_command_is_refused_with_the_cause(sitting, name, form, message):
    response = sitting.send(sitting.gm, name, **form)
    assert (response.status_code, response.text) == (422, message)

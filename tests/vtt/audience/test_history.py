"""What the spectators' link and a replay link show of the past, and what they never do."""

import time
from contextlib import suppress
from random import Random

import pytest
from django.test import Client

from rules.engine import commands, runner
from rules.engine.errors import Refused
from rules.games import GAMES
from tests.rules.random_play import any_request
from tests.vtt.audience.watching import Link, end_and_share, let_pass, told, watch_link
from vtt.audience import frames
from vtt.audience.commands import EditNight, EndNight, SetAudience, ShareNight, StartNight
from vtt.audience.views import guards
from vtt.play.commands.talk import Note, Say
from vtt.play.models import Character, Commit, LogEntry

MARK = "Zzyzx"


def add_foe(sitting, *, hidden):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(commands.AddCreatures(creature=creature, name=MARK, hidden=hidden))
    return sitting.named(MARK).id


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_a_marked_secret_is_on_no_page_of_either_link(sit, game):
    sitting = sit(game)
    sitting.do(StartNight())
    lurker = add_foe(sitting, hidden=True)
    check = sitting.now.game.checks(sitting.situation(), sitting.named(MARK))[0].id
    sitting.do(commands.RollCheck(character=lurker, check=check))
    sitting.do(Say(text=f"/gmroll 2d6 # {MARK}"))
    sitting.do(Say(text=f"/w gm {MARK}"), by=sitting.ada)
    sitting.do(Note(character=sitting.party[0].id, text=MARK), by=sitting.ada)
    sitting.do(Say(text="In the open"))

    for got in (watch_link(sitting).everything(), end_and_share(sitting).everything()):
        assert "In the open" in got
        assert MARK not in got
        assert lurker not in got


@pytest.mark.sweep
def test_playing_a_night_through_and_seeking_agree_at_every_frame(sitting, monkeypatch):
    monkeypatch.setattr(frames, "AT_ONCE", 7)
    sitting.do(StartNight())
    random = Random(3)
    for step in range(130):
        with suppress(Refused):
            sitting.do(any_request(sitting.situation(), sitting.prompts(), random))
        if step in (40, 50):
            sitting.do(SetAudience(back_soon=step == 40))
    link = end_and_share(sitting)
    played = link.played()
    assert [frame.get("curtain") for frame in played if frame["type"] == "snapshot"] == [
        None,
        "break",
        None,
    ]
    for frame in (each for each in played if "curtain" not in each):
        if frame["type"] == "snapshot":
            tokens, panels = {}, {}
        tokens = {key: token for key, token in (tokens | frame["tokens"]).items() if token}
        panels |= frame["panels"]
        sought = link.seek(frame["at"])
        assert (sought["tokens"], sought["panels"]) == (tokens, panels)
        assert told(sought).endswith(told(frame))


def test_the_past_stays_as_it_was_after_a_reveal_and_an_undo(sitting, monkeypatch):
    sitting.do(StartNight())
    lurker = add_foe(sitting, hidden=True)
    sitting.do(commands.Mark(characters=(sitting.party[0].id,), name="Soaked"))
    then = time.time()
    sitting.undo()
    sitting.do(commands.Hide(characters=(lurker,), hidden=False))
    link = end_and_share(sitting)

    # Neither today's rows nor the rules have any part in it.
    Character.objects.all().delete()
    LogEntry.objects.all().delete()
    monkeypatch.delattr(runner, "run")
    before, after = link.seek(then), link.seek()
    assert "Soaked" in before["panels"]["roster"]
    assert " undone" not in str(before)
    assert lurker not in before["tokens"]
    assert "Soaked" not in after["panels"]["roster"]
    assert " undone" in after["lines"][0]
    assert lurker in after["tokens"]


def test_a_replay_shows_only_its_own_night(sitting):
    sitting.do(Say(text=MARK))
    add_foe(sitting, hidden=False)
    sitting.do(commands.Remove(characters=(sitting.named(MARK).id,)))
    sitting.do(StartNight())
    sitting.do(Say(text="Tonight"))
    link = end_and_share(sitting)
    sitting.do(Say(text=MARK))
    got = link.everything()
    assert "Tonight" in got
    assert MARK not in got


def test_what_happened_behind_the_card_or_in_hidden_chat_never_comes_out(sitting):
    sitting.do(StartNight())
    sitting.do(SetAudience(back_soon=True))
    sitting.do(Say(text=MARK))
    foe = add_foe(sitting, hidden=False)
    sitting.do(commands.Remove(characters=(foe,)))
    assert watch_link(sitting).get("seek/", at=0).status_code == 409
    sitting.do(SetAudience(back_soon=False, chat=False))
    sitting.do(Say(text=MARK))
    sitting.do(SetAudience(chat=True))
    sitting.do(Say(text="Welcome back"))
    for got in (watch_link(sitting).everything(), end_and_share(sitting).everything()):
        assert "Welcome back" in got
        assert MARK not in got


def test_undoing_what_was_done_behind_the_card_does_not_retell_it(sitting):
    sitting.do(SetAudience(back_soon=True))
    sitting.do(commands.Adjust(characters=(sitting.party[0].id,), change=-1))
    unseen = LogEntry.objects.last().event["text"]
    sitting.do(SetAudience(back_soon=False))
    sitting.undo()
    story = told(*(each for each in watch_link(sitting).played() if "lines" in each))
    assert "takes that back" in story
    assert unseen not in story


def test_the_delay_binds_rewinding_and_a_fresh_replay_but_not_the_gm(sitting):
    sitting.do(StartNight())
    sitting.do(SetAudience(delay=300))
    let_pass(400)
    sitting.do(Say(text=MARK))
    links = watch_link(sitting), end_and_share(sitting)
    own = Link(f"{sitting.gm.get_absolute_url()}nights/1/", sitting.client(sitting.gm))
    let_pass(290)
    assert not [link for link in links if MARK in link.everything()]
    assert MARK in told(own.seek())
    let_pass(11)
    assert MARK in told(links[1].seek())


def test_under_a_delay_the_card_stays_until_the_break_has_passed(sitting):
    sitting.do(SetAudience(delay=60))
    let_pass(100)
    link = watch_link(sitting)
    sitting.do(SetAudience(back_soon=True))
    assert link.get("timeline/").status_code == 409
    sitting.do(SetAudience(back_soon=False))
    assert link.get("timeline/").status_code == 409
    let_pass(61)
    assert link.get("timeline/").status_code == 200


def test_the_live_link_winds_back_an_hour_or_to_the_start_of_tonight(sitting):
    link = watch_link(sitting)
    sitting.do(Say(text="Long ago"))
    sitting.do(Say(text="A while ago"))
    let_pass(4000)
    assert "Long ago" not in link.everything()
    sitting.do(StartNight())
    sitting.do(Say(text="Tonight"))
    sitting.do(Say(text="Later"))
    let_pass(4000)
    assert "Tonight" in told(*link.played())
    sitting.do(EndNight(number=1))
    assert "Tonight" not in link.everything()


def test_the_live_log_keeps_its_last_lines_when_a_night_starts_or_ends(sitting):
    link = watch_link(sitting)
    sitting.do(Say(text="Before"))
    sitting.do(StartNight())
    assert "Before" in told(link.seek())
    sitting.do(Say(text="During"))
    replay = end_and_share(sitting)
    assert "During" in told(link.seek())
    assert "Before" not in replay.everything()


def test_an_undo_behind_the_card_strikes_the_lines_that_were_shown(sitting):
    sitting.do(StartNight())
    hero = sitting.party[0]
    check = sitting.now.game.checks(sitting.situation(), hero)[0].id
    sitting.do(commands.RollCheck(character=hero.id, check=check))
    sitting.do(SetAudience(back_soon=True))
    sitting.undo()
    sitting.do(SetAudience(back_soon=False))
    live = watch_link(sitting).seek()
    replay = end_and_share(sitting)
    for frame in (live, replay.played()[-1]):
        [rolled] = [line for line in frame["lines"] if "rolls" in line]
        assert ' undone"' in rolled
    assert hero.name not in replay.get("recap.md").text


def test_the_scrubber_is_marked_with_rounds(sit):
    sitting = sit("break_rpg")
    sitting.do(StartNight())
    while sitting.situation().state.fight.round < 2:
        sitting.do(commands.EndTurn())
    link = end_and_share(sitting)
    (mark,) = link.get("timeline/").json()["marks"]
    assert (mark["tone"], mark["text"]) == ("round", "Round 2.")
    assert link.seek(mark["at"])["data"]["turn"]["round"] == 2
    assert link.seek(mark["at"] - 0.0001)["data"]["turn"]["round"] == 1


def test_a_night_is_shared_only_once_ended_and_until_that_is_stopped(sitting):
    sitting.do(StartNight())
    for refused in (StartNight(), ShareNight(number=1, on=True), EndNight(number=2)):
        with pytest.raises(Refused):
            sitting.do(refused)
    sitting.do(Say(text=MARK))
    link = end_and_share(sitting)
    sitting.do(EditNight(number=1, chat=False))
    assert link.get().status_code == 200
    assert MARK not in link.everything()
    sitting.do(ShareNight(number=1, on=False))
    assert {link.get(path).status_code for path in ("", "timeline/", "recap.md")} == {404}


def test_the_audiences_commands_change_nothing_public(sitting):
    """The live feed counts on this to notice them."""
    for command in (SetAudience(delay=5), StartNight(), EndNight(number=1)):
        sitting.do(command)
        assert Commit.objects.latest("revision").public is None


def test_only_the_gm_controls_the_audience(sitting):
    sitting.do(StartNight())
    assert sitting.get(sitting.gm, "audience/").status_code == 200
    assert sitting.get(sitting.ada, "audience/").status_code == 403
    assert sitting.get(sitting.ada, "nights/1/recap/").status_code == 404
    assert sitting.send(sitting.ada, "set_audience", delay=0).status_code == 403
    too_long = sitting.send(sitting.gm, "set_audience", delay=301)
    assert too_long.status_code == 422
    assert "at most 300" in too_long.text


def test_the_spectators_key_sets_no_cookie_and_opens_no_seat(sitting):
    page = watch_link(sitting).get()
    assert (page.status_code, dict(page.cookies)) == (200, {})
    assert Client().get(f"/return/{sitting.spectators.key}/").status_code == 404
    for path in ("", "door/", f"character/{sitting.party[0].id}/", f"log/{'0' * 32}/"):
        assert sitting.get(sitting.spectators, path).status_code == 403


def test_spectators_cards_have_the_icons_of_their_tokens(sitting):
    assert f'#{sitting.party[0].icon}"' in watch_link(sitting).seek()["panels"]["roster"]


def test_a_dead_overlay_is_a_page_with_nothing_on_it(sitting):
    for page in (Client().get("/watch/gone/overlay/party/"), watch_link(sitting).get("overlay/x/")):
        assert page.status_code == 404
        assert "<body></body>" in page.text
        assert "stylesheet" not in page.text


def test_bad_times_and_too_many_reads_are_refused(sitting, monkeypatch):
    monkeypatch.setattr(guards, "READS_PER_WINDOW", 3)
    link = watch_link(sitting)
    statuses = [link.get("seek/", at=at).status_code for at in ("nan", "soon", "1e300", 0)]
    assert statuses == [400, 400, 400, 429]

"""Spectators follow a change of the scene on air: live, delayed and in a replay."""

import json

import pytest
from asgiref.sync import sync_to_async

from rules.engine import commands
from rules.engine.runner import Abandon
from tests.vtt.audience.watching import end_and_share, let_pass, told, watch_link
from vtt.audience.commands import SetAudience, StartNight
from vtt.play.commands.scenes import PutOnAir, RemoveScene

CELLAR = {"Wick", "Lurker"}


@pytest.fixture
def split(sitting):
    """Wick is in the cellar with the Lurker, and the first scene is on air."""
    sitting.home, sitting.cellar = sitting.scene, sitting.add_scene()
    sitting.send_to(sitting.cellar, sitting.party[1])
    creature = sitting.now.game.bestiary[0].name
    sitting.do(commands.AddCreatures(creature=creature, name="Lurker"), scene=sitting.cellar)
    sitting.at_home = {each.name for each in sitting.situation().present}
    return sitting


def mark(sitting, name, condition):
    sitting.do(commands.Mark(characters=(sitting.named(name).id,), name=condition))


def cut_to_the_cellar(sitting):
    """Something happens on both scenes before the change, and on both after it."""
    mark(sitting, "Dame Odile", "Seen-before")
    sitting.do(commands.Improvise(character=sitting.named("Wick").id, words="Unseen-before"))
    sitting.do(PutOnAir(key=sitting.cellar))
    mark(sitting, "Dame Odile", "Unseen-after")
    sitting.do(Abandon(), scene=sitting.cellar)
    sitting.do(commands.Improvise(character=sitting.named("Wick").id, words="Seen-after"))


def screen(*frames):
    """The scene's id and the tokens' names after these frames."""
    scene, tokens = None, {}
    for frame in frames:
        tokens = frame["tokens"] if frame["type"] == "snapshot" else tokens | frame["tokens"]
        scene = frame["data"].get("scene", {"id": scene})["id"]
    return scene, {token["name"] for token in tokens.values() if token}


def assert_only_what_was_on_air(frames):
    assert "Seen-before" in told(*frames)
    assert "Seen-after" in told(*frames)
    assert "Unseen" not in json.dumps(frames)


async def test_live_spectators_go_to_the_scene_that_is_put_on_air(split, live):
    socket = await live.watch()
    assert screen(socket.first) == (split.home, split.at_home)
    await sync_to_async(cut_to_the_cellar)(split)
    frames = [socket.first, *await live.until_beat(socket)]
    assert screen(*frames) == screen((await live.watch()).first) == (split.cellar, CELLAR)
    assert_only_what_was_on_air(frames)


async def test_delayed_spectators_go_there_only_when_the_delay_has_passed(split, live):
    await live.do(SetAudience(delay=120))
    await sync_to_async(let_pass)(600)
    socket = await live.watch()
    await sync_to_async(cut_to_the_cellar)(split)
    assert await live.until_beat(socket) == []
    assert screen((await live.watch()).first) == (split.home, split.at_home)

    await sync_to_async(let_pass)(121)
    frames = [socket.first, *await live.until_beat(socket)]
    assert screen(*frames) == (split.cellar, CELLAR)
    assert_only_what_was_on_air(frames)


def test_a_scenes_map_is_served_only_once_spectators_have_been_shown_it(split):
    split.do(SetAudience(delay=60))
    let_pass(100)
    link = watch_link(split)
    art = f"art/explored/{split.snapshot(split.ben)['data']['scene']['explored']}/"
    assert link.get(art).status_code == 404
    split.do(PutOnAir(key=split.cellar))
    assert link.get(art).status_code == 404
    let_pass(61)
    assert link.get(art).status_code == 200


def test_a_replay_changes_scene_where_the_night_did_even_once_the_scene_is_removed(split):
    split.do(StartNight())
    cut_to_the_cellar(split)
    link = end_and_share(split)
    split.do(Abandon(), scene=split.cellar)
    split.send_to(split.home, split.named("Wick"))
    split.do(RemoveScene(key=split.cellar))

    frames = link.played()
    assert screen(frames[0]) == (split.home, split.at_home)
    assert screen(*frames) == (split.cellar, CELLAR)
    assert_only_what_was_on_air(frames)
    for count, frame in enumerate(frames, 1):
        sought = link.seek(frame["at"])
        assert screen(sought) == screen(*frames[:count])
        assert link.get(f"art/explored/{sought['data']['scene']['explored']}/").status_code == 200
    recap = link.get("recap.md").text
    assert ("Seen-after" in recap, "Unseen" in recap) == (True, False)


def test_a_scene_that_was_on_air_only_behind_the_card_never_comes_out(split):
    art = f"art/explored/{split.snapshot(split.ben)['data']['scene']['explored']}/"
    split.do(StartNight())
    split.do(SetAudience(back_soon=True))
    split.do(PutOnAir(key=split.cellar))
    split.do(PutOnAir(key=split.home))
    split.do(SetAudience(back_soon=False))
    for link in (watch_link(split), end_and_share(split)):
        assert screen(link.seek()) == (split.home, split.at_home)
        got = link.everything()
        assert [each for each in ("Lurker", split.cellar, art.split("/")[2]) if each in got] == []

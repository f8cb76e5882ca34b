"""The sockets of the GM and the players, with the party on two scenes."""

from uuid import uuid4

import pytest
from asgiref.sync import sync_to_async

from rules.engine import commands
from tests.vtt.shortcuts import age_prompts
from vtt.live import hub
from vtt.live.sockets import UNREADABLE
from vtt.play import broadcast, cache
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.scenes import RemoveScene, Send
from vtt.play.commands.talk import Say
from vtt.play.models import OFF_SCENE


@pytest.fixture
def split(sitting, real_layer):
    """Ben's character is in the cellar, and a third scene is empty."""
    sitting.wick, sitting.foe = sitting.party[1].id, sitting.foes[0].id
    sitting.cellar, sitting.attic = sitting.add_scene(), sitting.add_scene("The attic")
    sitting.send_to(sitting.cellar, sitting.party[1])
    return sitting


async def send_command(socket, name, scene=None, **fields):
    message = {"type": "command", "id": uuid4().hex, "name": name, "fields": fields}
    await socket.send_json_to(message | {"scene": scene})


async def ping(socket, x):
    await socket.send_json_to({"type": "ping", "x": x, "y": 1})


async def preview(socket, character, x):
    await socket.send_json_to({"type": "ghost", "character": character, "x": x, "y": 1})


async def gestures(*sockets):
    """The `x` of each gesture that each socket got, once all have had theirs handled."""
    word = uuid4().hex
    for socket in sockets:
        await send_command(socket, "say", text=word)
    got = []
    for socket in sockets:
        heard, seen = 0, []
        while heard < len(sockets):
            frame = await socket.next()
            heard += word in str(frame.get("lines"))
            seen += [frame["x"]] if frame["type"] in ("ping", "ghost") else []
        got.append(sorted(seen))
    return got


async def test_pings_and_previews_stay_on_their_scene(split, live):
    ada, ben = await live.sit(split.ada), await live.sit(split.ben)
    gm_at_home, gm_below = [
        await live.sit(split.gm, f"?scene={s}") for s in (live.home, split.cellar)
    ]
    await ping(ada, 1)
    await preview(ada, live.hero.id, 2)
    await ping(gm_below, 3)
    await preview(ben, split.wick, 4)
    assert await gestures(ada, gm_at_home, ben, gm_below) == [[1, 2], [1, 2], [3, 4], [3, 4]]


async def test_only_ones_own_party_tokens_on_the_scene_have_a_preview(split, live):
    ada, gm = await live.sit(split.ada), await live.sit(split.gm)
    for socket in (ada, gm):
        for character in (split.wick, split.foe, "nobody"):
            await preview(socket, character, 1)
    await preview(gm, live.hero.id, 2)
    assert await gestures(ada, gm) == [[2], [2]]


@pytest.mark.parametrize("to", ["attic", "no scene"])
async def test_a_player_whose_last_character_has_left_is_cut_off_before_any_resync(split, live, to):
    ben, gm = await live.sit(split.ben), await live.sit(split.gm, f"?scene={split.cellar}")
    await live.do(Send(characters=(split.wick,), to=split.attic if to == "attic" else OFF_SCENE))
    assert (await ben.next_of("update"))["refresh"]
    await ping(gm, 1)
    await ping(ben, 2)
    await preview(ben, split.wick, 3)
    assert await gestures(ben, gm) == [[], [1]]

    await ben.send_json_to({"type": "resync", "scene": split.cellar})
    assert (await ben.next_of("snapshot"))["scene"] == (split.attic if to == "attic" else OFF_SCENE)
    await ping(gm, 4)
    assert await gestures(ben, gm) == [[], [4]]


async def test_players_on_no_scene_do_not_share_pings(split, live):
    await live.do(Send(characters=(split.wick, live.hero.id), to=OFF_SCENE))
    ada, ben = await live.sit(split.ada), await live.sit(split.ben)
    await ping(ada, 1)
    assert await gestures(ada, ben) == [[], []]


async def test_the_heartbeat_cuts_a_player_off_if_the_update_was_lost(split, live, monkeypatch):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.1)
    ben, gm = await live.sit(split.ben), await live.sit(split.gm, f"?scene={split.cellar}")
    with monkeypatch.context() as lossy:
        lossy.setattr(broadcast, "publish", lambda *args: None)
        await live.do(Send(characters=(split.wick,), to=split.attic))
    await ben.next_that(lambda frame: frame.get("sequence", 0) > ben.first["sequence"])
    await ping(gm, 1)
    assert await gestures(ben, gm) == [[], [1]]


async def test_a_snapshot_names_a_scene_that_the_seat_may_see(split, live):
    await live.do(RemoveScene(key=split.attic))
    for seat, asked_for, given in [
        (split.ada, split.cellar, live.home),
        (split.ben, live.home, split.cellar),
        (split.gm, split.cellar, split.cellar),
        *((split.gm, odd, live.home) for odd in (split.attic, "", "nowhere", "竜")),
    ]:
        socket = await live.sit(seat, f"?scene={asked_for}")
        await socket.send_json_to({"type": "resync", "scene": asked_for})
        for snapshot in (socket.first, await socket.next_of("snapshot")):
            assert (snapshot["scene"], list(snapshot["scenes"])) == (given, [given])
            assert seat == split.gm or asked_for not in str(snapshot["data"])


@pytest.mark.parametrize(
    "query", ["%00", "%ff%fe", "a" * 5000, "a&scene=b", "a" + "&a" * 1001], ids=range(5)
)
async def test_an_odd_scene_in_the_address_gets_the_usual_one(live, query):
    assert (await live.sit(live.sitting.ada, f"?scene={query}")).first["scene"] == live.home


async def test_a_message_whose_scene_is_no_key_closes_the_socket(live):
    for scene in ("\x00", "a" * 33, "../", "a\n", 1, [], {}, True):
        resyncing, commanding = await live.sit(live.sitting.gm), await live.sit(live.sitting.gm)
        await resyncing.send_json_to({"type": "resync", "scene": scene})
        await send_command(commanding, "end_fight", scene)
        for socket in (resyncing, commanding):
            assert await socket.next_of("reply") == UNREADABLE


async def test_a_command_runs_on_the_scene_that_it_names_or_on_none(split, live):
    ada, gm = await live.sit(split.ada), await live.sit(split.gm)
    line = [[1, 1], [4, 4]]
    for socket, scene in ((ada, split.cellar), (gm, "nowhere"), (gm, "竜")):
        await send_command(socket, "sketch", scene, points=line)
        assert "no longer there" in (await socket.next_of("reply"))["refusal"]
    await send_command(gm, "sketch", split.cellar, points=line)
    assert (await gm.next_of("reply"))["refusal"] is None
    scenes = await sync_to_async(lambda: split.now.scenes)()
    assert [key for key, each in scenes.items() if each.board.layers.drawings] == [split.cellar]


async def test_the_timer_settles_a_prompt_on_each_of_two_scenes(split, live, monkeypatch):
    # The timer's own read could put a copy from before the ageing back into the cache.
    monkeypatch.setattr(cache, "keep_table", lambda table: None)

    def make_overdue(scene):
        age_prompts(601, scene)
        split.do(Say(text="Still there?"))  # A commit hands the timer its deadline.

    ada, ben = await live.sit(split.ada), await live.sit(split.ben)
    await live.do(commands.SetValue(path="options.prompt_seconds", value="600"))
    await live.do(RequestRoll(characters=(live.hero.id, split.wick), check="skill"))
    for socket, scene, left in ((ben, split.cellar, [live.home]), (ada, live.home, [])):
        await sync_to_async(make_overdue)(scene)
        await socket.next_that(lambda frame: "Time is up" in str(frame.get("lines")))
        assert [each.scene for each in await sync_to_async(lambda: split.now.waiting)()] == left

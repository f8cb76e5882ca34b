"""Access is checked for as long as a socket is open."""

from uuid import uuid4

import pytest
from asgiref.sync import sync_to_async
from django.contrib.sessions.models import Session

from vtt.accounts.links import sign_in_url
from vtt.accounts.models import User
from vtt.audience.commands import EditNight, EndNight, ShareNight, StartNight
from vtt.audience.models import Night
from vtt.campaign import closing
from vtt.live import hub
from vtt.live.sockets import NO_SEAT, SESSION_ENDED
from vtt.lobby.gms import remove_gm
from vtt.play import cache
from vtt.play.commands.talk import Say
from vtt.play.models import LogEntry, Scene
from vtt.tables.services import hand_over

NEW_PASSWORD = {"new_password1": "brass-heron-17", "new_password2": "brass-heron-17"}


@pytest.fixture(autouse=True)
def _no_heartbeat(monkeypatch):
    """Or it would do, a little later, what must be done at once."""
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 3600)


@pytest.fixture
def browsers(sitting):
    return sitting.client(sitting.gm), sitting.client(sitting.gm)


@pytest.fixture
def replay(sitting):
    for command in (StartNight(), EndNight(number=1), ShareNight(number=1, on=True)):
        sitting.do(command)
    return f"/replay/{Night.objects.get().key}/live/"


async def next_update(socket):
    """Or the code that it was closed with."""
    return await socket.next_of("update")


def sign_in_as_another(client):
    client.post(sign_in_url("", User.objects.create(username="Bea")))


@pytest.mark.parametrize("leave", [lambda client: client.post("/sign-out/"), sign_in_as_another])
async def test_signing_out_shuts_that_browser_out_and_no_other(browsers, live, leave):
    gm = live.sitting.gm
    here, there = [await live.sit(gm, client=each) for each in browsers]
    await sync_to_async(leave)(browsers[0])
    await live.do(Say(text="/gmroll d6 # Secret"))
    assert await next_update(here) == SESSION_ENDED
    assert "Secret" in str(await next_update(there))
    assert (await live.sit(gm, client=browsers[0])).first == NO_SEAT


async def test_a_new_password_lets_only_its_own_browser_back_in(browsers, live):
    gm = live.sitting.gm
    there = await live.sit(gm, client=browsers[1])
    await sync_to_async(browsers[0].post)("/password/", NEW_PASSWORD)
    assert await next_update(there) == SESSION_ENDED
    assert (await live.sit(gm, client=browsers[1])).first == NO_SEAT
    assert (await live.sit(gm, client=browsers[0])).first["type"] == "snapshot"


async def test_a_removed_gm_is_shut_out(live, owner):
    bea = await User.objects.acreate(username="Bea")
    await sync_to_async(hand_over)(live.sitting.table, bea)
    socket = await live.sit(await bea.seats.aget())
    await sync_to_async(remove_gm)(bea, owner)
    await live.do(Say(text="/gmroll d6 # Secret"))
    assert await socket.next_that(lambda frame: "Secret" in str(frame)) == SESSION_ENDED


@pytest.mark.parametrize(
    "message",
    [
        {"type": "command", "id": uuid4().hex, "name": "say", "fields": {"text": "Still here"}},
        {"type": "resync"},
    ],
)
async def test_an_ended_session_can_do_nothing_though_no_hub_was_told(live, message):
    socket = await live.sit(live.sitting.gm)
    await Session.objects.all().adelete()
    await socket.send_json_to(message)
    assert await socket.next_that(lambda frame: frame["type"] != "presence") == SESSION_ENDED
    assert not await LogEntry.objects.filter(event__text="Still here").aexists()


async def test_the_heartbeat_finds_a_session_that_has_ended(live, monkeypatch):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    socket = await live.sit(live.sitting.gm)
    await Session.objects.all().adelete()
    assert await next_update(socket) == SESSION_ENDED


@pytest.mark.parametrize(
    "stop",
    [
        lambda sitting: sitting.do(ShareNight(number=1, on=False)),
        lambda sitting: closing.delete(sitting.table.id),
    ],
)
async def test_a_replay_is_told_of_hidden_chat_and_closed_with_its_link(replay, live, stop):
    socket = await live.connect(replay)
    await live.do(Say(text="Play goes on"))
    await live.do(EditNight(number=1, chat=False))
    assert await socket.next() == socket.first == {"type": "snapshot", "sequence": 0}
    await sync_to_async(stop)(live.sitting)
    assert await socket.next() == NO_SEAT
    assert (await live.connect(replay)).first == NO_SEAT


async def test_a_gms_own_replay_is_closed_when_they_sign_out(replay, browsers, live):
    socket = await live.sit(live.sitting.gm, client=browsers[0], page="nights/1/")
    assert socket.first["type"] == "snapshot"
    await sync_to_async(browsers[0].post)("/sign-out/")
    assert await socket.next() == NO_SEAT
    assert (await live.sit(live.sitting.ada, page="nights/1/")).first == NO_SEAT


async def test_a_scene_that_cannot_be_read_is_named_and_the_socket_stays(live):
    cellar = await sync_to_async(live.sitting.add_scene)()
    await Scene.objects.filter(key=cellar).aupdate(local={"later": 1})
    cache.clear()
    socket = await live.sit(live.sitting.gm, f"?scene={cellar}")
    assert "does not fit" in socket.first["message"]
    await socket.send_json_to({"type": "resync", "scene": live.home})
    assert (await socket.next_of("snapshot"))["scene"] == live.home

"""The spectators' socket."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db.backends.utils import CursorWrapper

from tests.vtt.audience.watching import let_pass, told
from vtt.audience import frames
from vtt.audience.commands import SetAudience
from vtt.live import consumers, spectator_feed, spectators
from vtt.live.sockets import FULL, NO_SEAT, TOO_FAST, UNREADABLE
from vtt.play import broadcast
from vtt.play.commands.seating import ReissueLink, SwitchOffLink
from vtt.play.commands.talk import Say

MARK = "Zzyzx"


def spy(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


async def test_a_crowd_shares_one_snapshot_and_one_render_with_no_query(live, monkeypatch):
    snapshots = spy(monkeypatch, frames, "snapshot")
    queries = spy(monkeypatch, CursorWrapper, "execute")
    await live.step(1)
    queries.clear()
    await live.step(2)
    unwatched = len(queries)

    crowd = await asyncio.gather(*(live.watch() for _ in range(60)))
    renders = spy(monkeypatch, frames, "update_frame")
    queries.clear()
    await live.step(3)
    for socket in crowd:
        frame = await socket.next()
        assert frame["tokens"][live.hero.id]["y"] == live.hero.at.y + 3
        assert frame["sequence"] == socket.first["sequence"] + 1
    assert (len(snapshots), len(renders), len(queries)) == (1, 1, unwatched)


async def test_secrets_cost_no_frame_and_leave_no_gap(live):
    socket = await live.watch()
    await live.do(Say(text=f"/gmroll d6 # {MARK}"))
    await live.do(Say(text=f"/w Ada {MARK}"))
    await live.do(Say(text="Hello"))
    frame = await socket.next()
    assert "Hello" in told(frame)
    assert frame["sequence"] == socket.first["sequence"] + 1


async def test_nothing_is_sent_behind_the_card_or_of_it_afterwards(live):
    socket = await live.watch()
    await live.do(SetAudience(back_soon=True))
    await live.do(Say(text=MARK))
    await live.step(1)
    for card in (await socket.next(), (await live.watch()).first):
        assert card.keys() == {"type", "at", "sequence", "delay", "curtain"}
    assert await live.until_beat(socket) == []

    await live.do(SetAudience(back_soon=False))
    back = await socket.next()
    assert back["tokens"][live.hero.id]["y"] == live.hero.at.y + 1
    assert MARK not in str(back)


async def test_settings_whose_message_was_lost_still_hold(live, monkeypatch):
    socket = await live.watch()
    with monkeypatch.context() as lossy:
        lossy.setattr(broadcast, "publish", lambda *args: None)
        await live.do(SetAudience(back_soon=True))
    await live.do(Say(text=MARK))
    assert (await socket.next())["curtain"]


async def test_hidden_chat_is_not_sent_but_its_dice_are(live):
    await live.do(Say(text="Earlier"))
    socket = await live.watch()
    assert "Earlier" in told(socket.first)
    await live.do(SetAudience(chat=False))
    assert "Earlier" not in told(await socket.next())
    await live.do(Say(text=MARK))
    await live.do(Say(text=f"/roll d6 # {MARK}"))
    frame = await socket.next()
    assert 'class="die' in frame["lines"][0]
    assert MARK not in str(frame)


async def test_the_delay_holds_back_updates_and_snapshots(live):
    await sync_to_async(let_pass)(600)
    await live.do(SetAudience(delay=120))
    socket = await live.watch()
    await live.do(Say(text=MARK))
    await sync_to_async(let_pass)(110)
    assert await live.until_beat(socket) == []
    await socket.send_json_to({"type": "resync"})
    assert MARK not in str([await socket.next(), (await live.watch()).first])

    await sync_to_async(let_pass)(11)
    assert MARK in told(*await live.until_beat(socket))


async def test_a_screen_far_behind_is_sent_a_snapshot(live, monkeypatch):
    monkeypatch.setattr(spectator_feed, "MAX_CATCH_UP", 2)
    socket = await live.watch()
    monkeypatch.setattr(broadcast, "publish", lambda *args: None)
    for squares in (1, 2, 3):
        await live.step(squares)
    (frame,) = await live.until_beat(socket)
    assert frame["type"] == "snapshot"
    assert frame["tokens"][live.hero.id]["y"] == live.hero.at.y + 3


@pytest.mark.parametrize("command", [ReissueLink, SwitchOffLink])
@pytest.mark.parametrize("delay", [0, 300])
async def test_changing_the_link_shuts_its_sockets_at_once(live, command, delay):
    await live.do(SetAudience(delay=delay))
    socket = await live.watch()
    await live.do(command(seat=live.sitting.spectators.id))
    assert await socket.next() == NO_SEAT
    assert (await live.watch()).first == NO_SEAT


async def test_a_full_feed_turns_the_next_one_away(live, monkeypatch):
    monkeypatch.setattr(spectators, "MAX_SPECTATORS", 2)
    first, _, third = [await live.watch() for _ in range(3)]
    assert third.first == FULL
    await first.disconnect()
    live.sockets.remove(first)
    assert (await live.watch()).first["type"] == "snapshot"


async def test_seats_count_viewers_but_not_overlays_and_spectators_get_no_gestures(live):
    socket, _ = await live.watch(), await live.watch("?overlay")
    ada = await live.sit(live.sitting.ada)
    while not (presence := await ada.next()).get("online"):
        pass
    assert presence["watching"] == 1
    await ada.send_json_to({"type": "ping", "x": 1, "y": 1})
    await ada.send_json_to({"type": "ghost", "character": live.hero.id, "x": 1, "y": 1})
    assert [(await ada.next())["type"] for _ in range(2)] == ["ping", "ghost"]
    assert await live.until_beat(socket) == []


async def test_a_spectator_can_only_listen_and_has_no_seat_socket(live):
    socket = await live.watch()
    await socket.send_json_to({"type": "ping", "x": 1, "y": 1})
    assert await socket.next() == UNREADABLE
    assert (await live.sit(live.sitting.spectators)).first == NO_SEAT
    assert (await live.connect(f"/watch/{live.sitting.ada.key}/live/")).first == NO_SEAT


@pytest.mark.parametrize(
    ("limit", "code"), [("MAX_SOCKETS_PER_SEAT", FULL), ("CONNECTIONS_PER_WINDOW", TOO_FAST)]
)
async def test_one_seat_cannot_open_sockets_without_end(live, monkeypatch, limit, code):
    monkeypatch.setattr(consumers, limit, 2)
    _, second, third = [await live.sit(live.sitting.ada) for _ in range(3)]
    assert (second.first["type"], third.first) == ("snapshot", code)


async def test_a_new_table_under_a_delay_is_starting_soon(live):
    await live.do(SetAudience(delay=300))
    assert (await live.watch()).first["curtain"] == "start"

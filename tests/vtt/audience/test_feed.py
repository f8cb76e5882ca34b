"""The spectators' socket."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers, get_channel_layer
from django.db.backends.utils import CursorWrapper

from rules.engine import commands
from tests.vtt.audience.watching import Line, let_pass, told
from vtt.audience import frames
from vtt.audience.orders import SetAudience
from vtt.live import consumers, gallery, hub, watching
from vtt.live.sockets import FULL, NO_SEAT, TOO_FAST, UNREADABLE
from vtt.play import broadcast
from vtt.play.orders.seating import ReissueLink, SwitchOffLink
from vtt.play.orders.talk import Say
from vtt.tables.access import SEAT_COOKIE

MARK = "Zzyzx"


class Live:
    def __init__(self, sitting):
        self.sitting, self.lines = sitting, []
        self.hero = sitting.party[0]
        self.do = sync_to_async(sitting.do)

    async def dial(self, path, cookie=""):
        line = Line(path, cookie)
        self.lines.append(line)
        await line.connect(timeout=10)
        line.first = await line.next()
        return line

    async def watch(self, query=""):
        return await self.dial(f"/watch/{self.sitting.spectators.key}/live/{query}")

    async def sit(self, seat):
        return await self.dial(f"{seat.get_absolute_url()}live/", f"{SEAT_COOKIE}={seat.key}")

    async def step(self, squares):
        await self.do(commands.Place(character=self.hero.id, at=self.hero.at.shifted(0, squares)))

    async def until_beat(self, line):
        """Whatever else the gallery has for this socket, once it has caught up."""
        hub.rooms[self.sitting.table.id].gallery.beat()
        got = []
        while (frame := await line.next())["type"] != "beat":
            got.append(frame)
        return got


@pytest.fixture
def ready(sitting, monkeypatch):
    monkeypatch.setattr(channel_layers, "backends", {})
    monkeypatch.setattr(broadcast, "get_channel_layer", get_channel_layer)
    return Live(sitting)


@pytest.fixture
async def live(ready):
    yield ready
    for line in ready.lines:
        await line.disconnect()
    assert not hub.rooms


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
    renders = spy(monkeypatch, frames, "update")
    queries.clear()
    await live.step(3)
    for line in crowd:
        frame = await line.next()
        assert frame["tokens"][live.hero.id]["y"] == live.hero.at.y + 3
        assert frame["sequence"] == line.first["sequence"] + 1
    assert (len(snapshots), len(renders), len(queries)) == (1, 1, unwatched)


async def test_secrets_cost_no_frame_and_leave_no_gap(live):
    line = await live.watch()
    await live.do(Say(text=f"/gmroll d6 # {MARK}"))
    await live.do(Say(text=f"/w Ada {MARK}"))
    await live.do(Say(text="Hello"))
    frame = await line.next()
    assert "Hello" in told(frame)
    assert frame["sequence"] == line.first["sequence"] + 1


async def test_nothing_is_sent_behind_the_card_or_of_it_afterwards(live):
    line = await live.watch()
    await live.do(SetAudience(back_soon=True))
    await live.do(Say(text=MARK))
    await live.step(1)
    for card in (await line.next(), (await live.watch()).first):
        assert card.keys() == {"type", "at", "sequence", "delay", "curtain"}
    assert await live.until_beat(line) == []

    await live.do(SetAudience(back_soon=False))
    back = await line.next()
    assert back["tokens"][live.hero.id]["y"] == live.hero.at.y + 1
    assert MARK not in str(back)


async def test_a_cue_whose_message_was_lost_still_holds(live, monkeypatch):
    line = await live.watch()
    with monkeypatch.context() as lossy:
        lossy.setattr(broadcast, "publish", lambda *args: None)
        await live.do(SetAudience(back_soon=True))
    await live.do(Say(text=MARK))
    assert (await line.next())["curtain"]


async def test_hidden_chat_is_not_sent_but_its_dice_are(live):
    await live.do(Say(text="Earlier"))
    line = await live.watch()
    assert "Earlier" in told(line.first)
    await live.do(SetAudience(chat=False))
    assert "Earlier" not in told(await line.next())
    await live.do(Say(text=MARK))
    await live.do(Say(text=f"/roll d6 # {MARK}"))
    frame = await line.next()
    assert 'class="die' in frame["lines"][0]
    assert MARK not in str(frame)


async def test_the_delay_holds_back_updates_and_snapshots(live):
    await sync_to_async(let_pass)(600)
    await live.do(SetAudience(delay=120))
    line = await live.watch()
    await live.do(Say(text=MARK))
    await sync_to_async(let_pass)(110)
    assert await live.until_beat(line) == []
    await line.send_json_to({"type": "resync"})
    assert MARK not in str([await line.next(), (await live.watch()).first])

    await sync_to_async(let_pass)(11)
    assert MARK in told(*await live.until_beat(line))


async def test_a_screen_far_behind_is_sent_a_snapshot(live, monkeypatch):
    monkeypatch.setattr(gallery, "MAX_CATCH_UP", 2)
    line = await live.watch()
    monkeypatch.setattr(broadcast, "publish", lambda *args: None)
    for squares in (1, 2, 3):
        await live.step(squares)
    (frame,) = await live.until_beat(line)
    assert frame["type"] == "snapshot"
    assert frame["tokens"][live.hero.id]["y"] == live.hero.at.y + 3


@pytest.mark.parametrize("order", [ReissueLink, SwitchOffLink])
@pytest.mark.parametrize("delay", [0, 300])
async def test_changing_the_link_shuts_its_sockets_at_once(live, order, delay):
    await live.do(SetAudience(delay=delay))
    line = await live.watch()
    await live.do(order(seat=live.sitting.spectators.id))
    assert await line.next() == NO_SEAT
    assert (await live.watch()).first == NO_SEAT


async def test_a_full_gallery_turns_the_next_one_away(live, monkeypatch):
    monkeypatch.setattr(watching, "MAX_SPECTATORS", 2)
    first, _, third = [await live.watch() for _ in range(3)]
    assert third.first == FULL
    await first.disconnect()
    live.lines.remove(first)
    assert (await live.watch()).first["type"] == "snapshot"


async def test_seats_count_viewers_but_not_overlays_and_spectators_get_no_gestures(live):
    line, _ = await live.watch(), await live.watch("?overlay")
    ada = await live.sit(live.sitting.ada)
    while not (presence := await ada.next()).get("online"):
        pass
    assert presence["watching"] == 1
    await ada.send_json_to({"type": "ping", "x": 1, "y": 1})
    await ada.send_json_to({"type": "ghost", "character": live.hero.id, "x": 1, "y": 1})
    assert [(await ada.next())["type"] for _ in range(2)] == ["ping", "ghost"]
    assert await live.until_beat(line) == []


async def test_a_spectator_can_only_listen_and_has_no_seat_socket(live):
    line = await live.watch()
    await line.send_json_to({"type": "ping", "x": 1, "y": 1})
    assert await line.next() == UNREADABLE
    assert (await live.sit(live.sitting.spectators)).first == NO_SEAT
    assert (await live.dial(f"/watch/{live.sitting.ada.key}/live/")).first == NO_SEAT


@pytest.mark.parametrize(
    ("limit", "code"), [("MAX_SOCKETS_PER_SEAT", FULL), ("DIALS_PER_WINDOW", TOO_FAST)]
)
async def test_one_seat_cannot_open_sockets_without_end(live, monkeypatch, limit, code):
    monkeypatch.setattr(consumers, limit, 2)
    _, second, third = [await live.sit(live.sitting.ada) for _ in range(3)]
    assert (second.first["type"], third.first) == ("snapshot", code)

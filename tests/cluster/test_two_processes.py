"""What is decided in one server process holds for the sockets of the other."""

import asyncio
import json
import re
import time

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.bots import Bot, browser, dial, until
from tests.cluster.tickets import Ticket
from tests.waiting import PATIENCE
from vtt.live.sockets import NO_SEAT, SESSION_ENDED

DELAY = 1


def told(bot):
    return " ".join(bot.screen.lines.values()) if bot.screen else ""


async def frames_until_closed(socket):
    frames = []
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        async with asyncio.timeout(PATIENCE):
            while True:
                frames.append(await socket.recv())
    return frames, closed.value.rcvd.code


async def test_spectators_on_both_processes_get_each_line_once_and_never_early(cluster):
    tickets = cluster.inside("open_table", 1)
    one, other = cluster.nodes
    async with (
        Bot(one, tickets.gm) as gm,
        Bot(other, tickets.players[0]) as player,
        Bot(one, tickets.spectator) as near,
        Bot(other, tickets.spectator) as far,
    ):
        await gm.command("set_audience", {"delay": 300})
        await player.command("say", {"text": "Held back"})
        await until(lambda: "Held back" in told(gm))
        for node in cluster.nodes:
            async with dial(node, tickets.spectator) as late:
                assert json.loads(await late.recv())["curtain"] == "start"
            async with browser(node) as http:
                assert (await http.get(f"{tickets.spectator.path}seek/?at=4e9")).status_code == 409

        await gm.command("set_audience", {"delay": DELAY})
        await until(lambda: all("Held back" in told(each) for each in (near, far)))
        for speaker, text in ((gm, "From one"), (player, "From the other")):
            await speaker.command("say", {"text": "/gmroll d6 # Secret"})
            sent = time.time()
            await speaker.command("say", {"text": text})
            await until(lambda text=text: text in told(near) + told(far))
            assert time.time() - sent >= DELAY
        await until(lambda: all("From the other" in told(each) for each in (near, far)))
        assert told(near) == told(far)
        assert [told(far).count(text) for text in ("Held back", "From ", "Secret")] == [1, 2, 0]


async def test_signing_out_on_one_process_shuts_the_socket_on_the_other(cluster):
    tickets = cluster.inside("open_table", 1)
    one, other = cluster.nodes
    async with dial(other, tickets.gm) as screen, Bot(one, tickets.players[0]) as player:
        await screen.recv()
        async with browser(one, tickets.gm) as tab:
            assert (await tab.post("/sign-out/")).status_code == 302
        await player.command("say", {"text": "/w GM A whisper"})
        frames, code = await frames_until_closed(screen)
    assert code == SESSION_ENDED
    assert "A whisper" not in str(frames)


async def test_a_replay_on_one_process_ends_when_the_other_stops_sharing_it(cluster):
    tickets = cluster.inside("open_table", 0)
    one, other = cluster.nodes
    async with Bot(one, tickets.gm) as gm:
        await gm.command("start_night", {})
        await gm.command("end_night", {"number": 1})
        await gm.command("share_night", {"number": 1, "on": True})
        page = await gm.http.get(f"{tickets.gm.path}audience/")
        async with dial(other, Ticket(re.search(r"/replay/\w+/", page.text)[0])) as replay:
            await replay.recv()
            await gm.command("share_night", {"number": 1, "on": False})
            assert (await frames_until_closed(replay))[1] == NO_SEAT

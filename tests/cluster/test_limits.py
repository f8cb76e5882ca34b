"""Daphne and Uvicorn hold a client to the same limits, and others go on playing."""

import asyncio
import json
import socket
from contextlib import suppress
from http.client import HTTPConnection
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.bots import PATIENCE, Bot, browser, dial
from tests.cluster.evening import Evening
from vtt.live import sockets

DROPPED = 1006
BULKY = {"text": '"' * 2000}
"""Escaped, it makes a line of 12 kB."""


@pytest.fixture(params=["single", "uvicorn"])
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def tickets(host):
    return host.inside("open_table", 2)


async def read_until_closed(line):
    """How many frames came, and the code with which the server hung up, if it gave one."""
    frames = 0
    async with asyncio.timeout(PATIENCE):
        with suppress(ConnectionClosed):
            async for _ in line:
                frames += 1
    return frames, line.close_code


async def stalled(host, ticket):
    """A socket that has been let in, and then takes nothing more off the network."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
    # Small segments keep the server's kernel from buffering megabytes in its stead.
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    narrow.connect(("127.0.0.1", host.node.port))
    line = await dial(host, ticket, sock=narrow, max_queue=None)
    await line.recv()
    line.transport.pause_reading()
    return line


async def until_reset(line):
    """A socket that is not being read learns that it was dropped only by writing."""
    with suppress(ConnectionClosed):
        for _ in range(200):
            await line.pong()
            await asyncio.sleep(0.1)
        pytest.fail("The socket was left open.")


def test_a_request_over_the_limit_is_refused_whether_or_not_it_says_its_size(host, settings):
    size = settings.MAX_REQUEST_BYTES + 1
    for headers, body in (
        ({"Content-Length": size}, b"x"),
        ({"Transfer-Encoding": "chunked"}, b"%x\r\n" % size + b"x" * size),
    ):
        line = HTTPConnection("127.0.0.1", host.node.port, timeout=PATIENCE)
        line.request("POST", "/", body, headers)
        assert line.getresponse().status == 413
        line.close()


async def test_a_message_over_the_limit_closes_the_socket(host, tickets, settings):
    def order(size):
        message = {"type": "order", "id": uuid4().hex, "name": "Say", "fields": {"text": "Hi"}}
        return json.dumps(message).ljust(size)

    async with dial(host, tickets.gm) as line:
        await line.send(order(settings.MAX_SOCKET_MESSAGE_BYTES))
        while (frame := json.loads(await line.recv()))["type"] != "reply":
            pass
        assert frame["refusal"] is None
        await line.send(order(settings.MAX_SOCKET_MESSAGE_BYTES + 1))
        await read_until_closed(line)
    assert host.inside("stored", tickets.table)[1]["Hi"] == 1


async def test_what_the_server_sends_may_be_larger_than_what_it_takes(host, tickets, settings):
    async with Bot(host, tickets.gm) as gm:
        for _ in range(10):
            await gm.order("Say", BULKY)
    async with dial(host, tickets.gm) as line:
        assert len(await line.recv()) > settings.MAX_SOCKET_MESSAGE_BYTES


async def test_a_client_that_stops_reading_is_dropped_and_nobody_waits_for_it(host, tickets):
    line = await stalled(host, tickets.players[0])
    pings = sockets.MAX_UNACKNOWLEDGED + 10
    async with Bot(host, tickets.gm) as gm:
        for _ in range(pings):
            await gm.send("ping", x=1, y=1)
            await asyncio.sleep(0.003)
        assert await gm.order("Say", {"text": "Still here."}) is None
    line.transport.resume_reading()
    frames, code = await read_until_closed(line)
    assert frames < sockets.MAX_UNACKNOWLEDGED
    assert code in (sockets.TOO_SLOW, DROPPED)


async def test_memory_stays_flat_under_clients_that_ask_for_much_and_read_none(host, tickets, soak):
    async with Bot(host, tickets.gm) as gm:
        for _ in range(80):
            assert await gm.order("Say", BULKY) is None
        sizes = []
        for _ in range(40 if soak else 4):
            line = await stalled(host, tickets.players[0])
            for _ in range(sockets.SNAPSHOTS_PER_WINDOW):  # Of 1 MB each.
                await line.send(json.dumps({"type": "resync"}))
            await until_reset(line)
            assert await gm.order("Say", BULKY) is None
            sizes.append(host.node.megabytes())
    assert sizes[-1] - sizes[1] < 20


async def test_a_download_goes_no_faster_than_it_is_read(host, tickets):
    size, before = 200 * 1024 * 1024, host.node.megabytes()
    path = host.inside("exported", size)
    async with browser(host, tickets.gm) as gm, gm.stream("GET", path) as answer:
        await asyncio.sleep(1)
        assert host.node.megabytes() - before < 20
        assert sum([len(block) async for block in answer.aiter_raw()]) == size


async def test_a_flooding_seat_is_cut_off_and_another_table_plays_on(host, tickets):
    flooder = tickets.players[0]

    async def flood_the_socket():
        async with dial(host, flooder, max_queue=None) as line:
            with suppress(ConnectionClosed):
                for _ in range(2000):
                    order = {"id": uuid4().hex, "name": "Say", "fields": {"text": "Spam"}}
                    await line.send(json.dumps({"type": "order", **order}))
            return await read_until_closed(line)

    async with Evening(host) as evening, evening.playing():
        _, code = await flood_the_socket()
    assert code in (sockets.TOO_FAST, sockets.TOO_SLOW, DROPPED)
    assert host.inside("stored", tickets.table)[1]["Spam"] < sockets.MESSAGES_PER_WINDOW
    assert evening.setbacks == 0

"""Daphne and Uvicorn hold a client to the same limits, and others go on playing."""

import asyncio
import json
import socket
from contextlib import suppress
from http.client import HTTPConnection
from statistics import median
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.bots import Bot, browser, dial
from tests.cluster.evening import Evening
from tests.waiting import PATIENCE
from vtt.live import sockets

pytestmark = pytest.mark.soak

DROPPED = 1006
BULKY = {"text": '"' * 2000}
"""Escaped, it makes a line of 12 kB."""


@pytest.fixture(params=["single", "uvicorn"])
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def tickets(host):
    return host.inside("open_table", 2)


async def read_until_closed(client):
    """How many frames came, and the code with which the server closed, if it gave one."""
    frames = 0
    async with asyncio.timeout(PATIENCE):
        with suppress(ConnectionClosed):
            async for _ in client:
                frames += 1
    return frames, client.close_code


async def stalled(host, ticket):
    """A socket that has been let in, and then takes nothing more off the network."""
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * 1024)
    # Small segments keep the server's kernel from buffering megabytes in its stead.
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    narrow.connect(("127.0.0.1", host.node.port))
    client = await dial(host, ticket, sock=narrow, max_queue=None)
    await client.recv()
    client.transport.pause_reading()
    return client


async def until_reset(client):
    """A socket that is not being read learns that it was dropped only by writing."""
    with suppress(ConnectionClosed):
        for _ in range(200):
            await client.pong()
            await asyncio.sleep(0.1)
        pytest.fail("The socket was left open.")


def test_a_request_over_the_limit_is_refused_whether_or_not_it_says_its_size(host, settings):
    size = settings.MAX_REQUEST_BYTES + 1
    for headers, body in (
        ({"Content-Length": size}, b"x"),
        ({"Transfer-Encoding": "chunked"}, b"%x\r\n" % size + b"x" * size),
    ):
        client = HTTPConnection("127.0.0.1", host.node.port, timeout=PATIENCE)
        client.request("POST", "/", body, headers)
        assert client.getresponse().status == 413
        client.close()


async def test_a_message_over_the_limit_closes_the_socket(host, tickets, settings):
    def command(size):
        message = {"type": "command", "id": uuid4().hex, "name": "say", "fields": {"text": "Hi"}}
        return json.dumps(message).ljust(size)

    async with dial(host, tickets.gm) as client:
        await client.send(command(settings.MAX_SOCKET_MESSAGE_BYTES))
        while (frame := json.loads(await client.recv()))["type"] != "reply":
            pass
        assert frame["refusal"] is None
        await client.send(command(settings.MAX_SOCKET_MESSAGE_BYTES + 1))
        await read_until_closed(client)
    assert host.inside("stored", tickets.table)[1]["Hi"] == 1


async def test_the_limit_is_on_a_whole_message_however_it_is_split(host, tickets, settings):
    half = " " * (settings.MAX_SOCKET_MESSAGE_BYTES // 2)

    async def unfinished():
        for _ in range(3):
            yield half
        await client.wait_closed()

    async with dial(host, tickets.gm) as client, asyncio.timeout(PATIENCE):
        await client.recv()
        for _ in range(3):
            await client.send([half, json.dumps({"type": "resync"})])
            while json.loads(await client.recv())["type"] != "snapshot":
                pass
        with pytest.raises(ConnectionClosed):
            await client.send(unfinished())


async def test_acknowledgements_count_towards_the_limit_on_messages(host, tickets):
    async with dial(host, tickets.gm) as client:
        await client.recv()
        for _ in range(sockets.MESSAGES_PER_WINDOW + 1):
            await client.send(json.dumps({"type": "ack", "received": 1}))
        _, code = await read_until_closed(client)
    assert code == sockets.TOO_FAST


async def test_what_the_server_sends_may_be_larger_than_what_it_takes(host, tickets, settings):
    async with Bot(host, tickets.gm) as gm:
        for _ in range(10):
            await gm.command("say", BULKY)
    async with dial(host, tickets.gm) as client:
        assert len(await client.recv()) > settings.MAX_SOCKET_MESSAGE_BYTES


async def test_a_client_that_stops_reading_is_dropped_and_nobody_waits_for_it(host, tickets):
    client = await stalled(host, tickets.players[0])
    pings = sockets.MAX_UNACKNOWLEDGED + 10
    async with Bot(host, tickets.gm) as gm:
        for _ in range(pings):
            await gm.send("ping", x=1, y=1)
            await asyncio.sleep(0.003)
        assert await gm.command("say", {"text": "Still here."}) is None
    client.transport.resume_reading()
    frames, code = await read_until_closed(client)
    assert frames < sockets.MAX_UNACKNOWLEDGED
    assert code in (sockets.TOO_SLOW, DROPPED)


async def test_memory_stays_flat_under_clients_that_ask_for_much_and_read_none(host, tickets, soak):
    async with Bot(host, tickets.gm) as gm:
        for _ in range(80):
            assert await gm.command("say", BULKY) is None
        sizes = []
        for _ in range(40 if soak else 10):
            client = await stalled(host, tickets.players[0])
            for _ in range(16):  # Of 1 MB each, and 4 MB may wait to be sent.
                await client.send(json.dumps({"type": "resync"}))
            await until_reset(client)
            assert await gm.command("say", BULKY) is None
            sizes.append(host.node.megabytes())
    # A leak would add 4 MB in every round. A thread's first snapshot adds as much, but only once.
    assert median(later - size for size, later in zip(sizes, sizes[2:], strict=False)) < 5
    assert sizes[-1] - sizes[len(sizes) // 2] < 20


async def test_a_download_goes_no_faster_than_it_is_read(host, tickets):
    size, before = 64 * 1024 * 1024, host.node.megabytes()
    path = host.inside("exported", size)
    async with browser(host, tickets.gm) as gm, gm.stream("GET", path) as answer:
        await asyncio.sleep(1)
        assert host.node.megabytes() - before < 20
        assert sum([len(block) async for block in answer.aiter_raw()]) == size


async def test_a_flooding_seat_is_cut_off_and_another_table_plays_on(host, tickets):
    flooder = tickets.players[0]

    async def flood_the_socket():
        async with dial(host, flooder, max_queue=None) as client:
            with suppress(ConnectionClosed):
                for _ in range(2000):
                    command = {"id": uuid4().hex, "name": "say", "fields": {"text": "Spam"}}
                    await client.send(json.dumps({"type": "command", **command}))
            return await read_until_closed(client)

    async with Evening(host) as evening, evening.playing():
        _, code = await flood_the_socket()
    assert code in (sockets.TOO_FAST, sockets.TOO_SLOW, DROPPED)
    assert host.inside("stored", tickets.table)[1]["Spam"] < sockets.MESSAGES_PER_WINDOW
    assert evening.setbacks == 0

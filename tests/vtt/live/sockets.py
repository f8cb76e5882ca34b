"""A table's real consumers and channel layer, reached through Channels' communicator."""

import asyncio
import json

import pytest
from asgiref.sync import sync_to_async
from channels.layers import channel_layers, get_channel_layer
from channels.testing import WebsocketCommunicator

from rules.engine import commands
from vtt.asgi import application
from vtt.live.hub import hubs
from vtt.play import broadcast


class Socket(WebsocketCommunicator):
    def __init__(self, path, cookie=""):
        headers = {"host": "localhost", "origin": "http://localhost", "cookie": cookie}
        super().__init__(application, path, [(k.encode(), v.encode()) for k, v in headers.items()])

    async def next(self):
        """The next frame, or the code that the socket was closed with."""
        output = await self.receive_output(timeout=30)
        return json.loads(output["text"]) if "text" in output else output["code"]

    async def next_that(self, matches):
        """Heartbeats keep coming, so the wait needs a limit of its own."""
        async with asyncio.timeout(60):
            while not isinstance(frame := await self.next(), int) and not matches(frame):
                pass
        return frame

    async def next_of(self, kind):
        return await self.next_that(lambda frame: frame["type"] == kind)


class Live:
    def __init__(self, sitting):
        self.sitting, self.sockets = sitting, []
        self.hero, self.home = sitting.party[0], sitting.scene
        self.do = sync_to_async(sitting.do)

    async def connect(self, path, cookie=""):
        socket = Socket(path, cookie)
        self.sockets.append(socket)
        await socket.connect(timeout=30)
        socket.first = await socket.next()
        return socket

    async def watch(self, query=""):
        return await self.connect(f"/watch/{self.sitting.spectators.key}/live/{query}")

    async def sit(self, seat, query="", *, client=None, page=""):
        client = client or await sync_to_async(self.sitting.client)(seat)
        cookie = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
        return await self.connect(f"{seat.get_absolute_url()}{page}live/{query}", cookie)

    async def step(self, squares):
        await self.do(commands.Place(character=self.hero.id, at=self.hero.at.shifted(0, squares)))

    async def until_beat(self, socket):
        """Whatever else the feed has for a spectator's socket, once it has caught up."""
        hubs[self.sitting.table.id].feed.beat()
        got = []
        while (frame := await socket.next())["type"] != "beat":
            got.append(frame)
        return got


@pytest.fixture
def real_layer(sitting, monkeypatch):
    monkeypatch.setattr(channel_layers, "backends", {})
    monkeypatch.setattr(broadcast, "get_channel_layer", get_channel_layer)
    return Live(sitting)


@pytest.fixture
async def live(real_layer):
    yield real_layer
    for socket in real_layer.sockets:
        await socket.disconnect()
    assert not hubs

"""Screens with no browser. They keep to the protocol as `connection.js` and `requests.js` do."""

import asyncio
import json
import re
from contextlib import suppress
from random import Random
from uuid import uuid4

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from tests.cluster.screens import Screen

ACK_EVERY = 20
PATIENCE = 60
WORTH_RETRYING = ("The server could not", "That is too much")


def dial(host, ticket, **options):
    return connect(
        f"{host.url.replace('http', 'ws', 1)}{ticket.path}live/",
        origin=host.url,
        additional_headers=ticket.headers,
        ssl=host.tls,
        proxy=None,
        max_size=None,
        ping_interval=None,
        close_timeout=0,
        **options,
    )


def browser(host, ticket=None, **options):
    return httpx.AsyncClient(
        base_url=host.url,
        headers={"Origin": host.url, **(ticket.headers if ticket else {})},
        verify=host.tls or False,
        trust_env=False,
        timeout=PATIENCE,
        **options,
    )


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.02)


async def fresh_screen(host, ticket):
    async with Bot(host, ticket) as newcomer:
        return newcomer.screen


class Bot:
    def __init__(self, host, ticket, seed=0):
        self.host, self.ticket, self.random = host, ticket, Random(seed)
        self.socket = self.screen = None
        self.unanswered = {}
        self.acknowledged = {}
        """The name and fields of each order that the server said it had carried out, by id."""
        self.answers = self.dials = self.setbacks = self.resyncs = 0
        self.loss = self.echo = self.cuts = 0
        """The chances that an update is lost, a message comes twice, and an order cuts the line."""

    async def __aenter__(self):
        self.http = browser(self.host, self.ticket)
        self.listening = asyncio.create_task(self._stay_connected())
        await until(lambda: self.screen or self.listening.done())
        assert self.screen, self.listening.exception()
        return self

    async def __aexit__(self, *details):
        self.listening.cancel()
        with suppress(asyncio.CancelledError):
            await self.listening
        await self.http.aclose()

    @property
    def prompts(self):
        panel = self.screen.panels.get("prompts", "") if self.screen else ""
        return re.findall(r'id="prompt-([^"]+)"', panel)

    async def _stay_connected(self):
        while True:
            self.dials += 1
            with suppress(OSError, EOFError, WebSocketException):
                async with dial(self.host, self.ticket) as self.socket:
                    await self._listen()
            self.socket = self.screen = None
            await asyncio.sleep(self.random.uniform(0.2, 0.5))

    async def _listen(self):
        for message, _ in list(self.unanswered.values()):
            await self.send("order", **message)
        received = 0
        async for text in self.socket:
            received += 1
            if received % ACK_EVERY == 0:
                await self.send("ack", received=received)
            frame = json.loads(text)
            if frame["type"] != "update" or self.random.random() >= self.loss:
                for _ in self._once_or_twice():
                    await self._receive(frame)

    def _once_or_twice(self):
        return range(1 + (self.random.random() < self.echo))

    async def _receive(self, frame):
        match frame["type"]:
            case "snapshot":
                self.screen = Screen(frame)
            case "update" | "beat" if self.screen and frame["sequence"] > self.screen.sequence:
                if frame["type"] == "update" and frame["sequence"] == self.screen.sequence + 1:
                    self.screen.apply(frame)
                else:
                    self.screen = None
                    self.resyncs += 1
                    await self.send("resync")
            case "reply" if frame["id"] in self.unanswered:
                self.unanswered.pop(frame["id"])[1].set_result(frame["refusal"])

    async def send(self, kind, **fields):
        if self.socket:
            with suppress(ConnectionClosed):
                await self.socket.send(json.dumps({"type": kind, **fields}))

    async def order(self, name, fields, *, post=False):
        """Send it under one id until the server decides. Returns the refusal, or None."""
        message = {"id": uuid4().hex, "name": name, "fields": fields}
        attempt = self._post if post else self._send_order
        async with asyncio.timeout(PATIENCE):
            while (refusal := await attempt(message)) and refusal.startswith(WORTH_RETRYING):
                self.setbacks += 1
                await asyncio.sleep(0.2)
        self.answers += 1
        if refusal is None:
            self.acknowledged[message["id"]] = name, fields
        return refusal

    async def _send_order(self, message):
        reply = asyncio.Future()
        self.unanswered[message["id"]] = message, reply
        for _ in self._once_or_twice():
            await self.send("order", **message)
        if self.socket and self.random.random() < self.cuts:
            self.socket.transport.abort()
        return await reply

    async def _post(self, message):
        path, key = f"{self.ticket.path}do/{message['name']}/", {"Idempotency-Key": message["id"]}
        copies = [
            self.http.post(path, data=message["fields"], headers=key) for _ in self._once_or_twice()
        ]
        answer, *_ = await asyncio.gather(*copies, return_exceptions=True)
        if isinstance(answer, httpx.TransportError) or answer.is_server_error:
            return WORTH_RETRYING[0]
        return None if answer.status_code == 204 else answer.text

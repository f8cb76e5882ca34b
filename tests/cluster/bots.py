"""Screens with no browser. They keep to the protocol as `connection.js` and `requests.js` do."""

import asyncio
import json
import re
from collections import Counter
from contextlib import suppress
from enum import Enum, auto
from random import Random
from uuid import uuid4

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from tests.cluster.screens import Screen
from tests.waiting import PATIENCE

ACK_EVERY = 20
WORTH_RETRYING = ("The server could not", "That is too much")


class Fault(Enum):
    LOST_UPDATE = auto()
    REPEATED_UPDATE = auto()
    REPEATED_COMMAND = auto()
    REPEATED_POST = auto()
    CUT_CONNECTION = auto()


def dial(host, ticket, **options):
    """`host` is a whole arrangement, or one of its nodes."""
    return connect(
        host.url.replace("http", "ws", 1) + ticket.socket_path,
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
        """The name and fields of each command that the server said it had carried out, by id."""
        self.answers = self.dials = self.setbacks = self.gaps = 0
        self.chances = {}
        """How likely each `Fault` is, whenever it could occur."""
        self.faults = Counter()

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
            await self.send("command", **message)
        received = 0
        async for text in self.socket:
            received += 1
            if received % ACK_EVERY == 0:
                await self.send("ack", received=received)
            frame = json.loads(text)
            if frame["type"] != "update":
                await self._receive(frame)
            elif not self._suffers(Fault.LOST_UPDATE):
                for _ in self._once_or_twice(Fault.REPEATED_UPDATE):
                    await self._receive(frame)

    def _suffers(self, fault):
        occurs = self.random.random() < self.chances.get(fault, 0)
        self.faults[fault] += occurs
        return occurs

    def _once_or_twice(self, fault):
        return range(1 + self._suffers(fault))

    async def _receive(self, frame):
        match frame["type"]:
            case "snapshot":
                self.screen = Screen(frame)
            case "update" | "beat" if self.screen and frame["sequence"] > self.screen.sequence:
                if frame["type"] == "beat" or frame["sequence"] > self.screen.sequence + 1:
                    self.gaps += 1
                    await self._resync()
                elif self.screen.is_outdated_by(frame):
                    await self._resync()
                else:
                    self.screen.apply(frame)
            case "reply" if frame["id"] in self.unanswered:
                self.unanswered.pop(frame["id"])[1].set_result(frame["refusal"])

    async def _resync(self):
        self.screen = None
        await self.send("resync", scene=self.ticket.scene)

    async def send(self, kind, **fields):
        if self.socket:
            with suppress(ConnectionClosed):
                await self.socket.send(json.dumps({"type": kind, **fields}))

    async def command(self, name, fields, *, post=False):
        """Send it under one id until the server decides. Returns the refusal, or None."""
        message = {"id": uuid4().hex, "name": name, "fields": fields, "scene": self.ticket.scene}
        attempt = self._post if post else self._send_command
        async with asyncio.timeout(PATIENCE):
            while (refusal := await attempt(message)) and refusal.startswith(WORTH_RETRYING):
                self.setbacks += 1
                await asyncio.sleep(0.2)
        self.answers += 1
        if refusal is None:
            self.acknowledged[message["id"]] = name, fields
        return refusal

    async def _send_command(self, message):
        reply = asyncio.Future()
        self.unanswered[message["id"]] = message, reply
        if not self.socket:  # It is sent once the socket opens.
            return await reply
        for _ in self._once_or_twice(Fault.REPEATED_COMMAND):
            await self.send("command", **message)
        if self.socket and self._suffers(Fault.CUT_CONNECTION):
            self.socket.transport.abort()
        return await reply

    async def _post(self, message):
        path, key = f"{self.ticket.path}do/{message['name']}/", {"Idempotency-Key": message["id"]}
        copies = [
            self.http.post(path, data=message["fields"], headers=key)
            for _ in self._once_or_twice(Fault.REPEATED_POST)
        ]
        answer, *_ = await asyncio.gather(*copies, return_exceptions=True)
        if isinstance(answer, httpx.TransportError) or answer.is_server_error:
            return WORTH_RETRYING[0]
        return None if answer.status_code == 204 else answer.text

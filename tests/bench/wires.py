"""Clients light enough that 500 of them cost less than the server that they measure."""

import asyncio
import json
import re
import struct
import time
from random import Random
from urllib.parse import urlencode
from uuid import uuid4

ACK_EVERY = 100
PATIENCE = 120
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
SNAPSHOT, UPDATE = b'{"type":"snapshot"', b'{"type":"update"'
REPLY, TRAY = b'{"type": "reply"', b'{"type": "tray"'
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)

random = Random(1)


class ServerError(Exception):
    pass


def _head(method, path, port, headers):
    host = f"127.0.0.1:{port}"
    fields = {"Host": host, "Origin": f"http://{host}", **headers}
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items())]
    return "\r\n".join([*lines, "", ""]).encode()


class Wire(asyncio.Protocol):
    """A WebSocket, uncompressed, that looks only at how each frame begins."""

    def __init__(self):
        self.buffer, self.received = bytearray(), 0
        self.opened, self.live, self.closed = (asyncio.Event() for _ in range(3))
        self.race = None
        self.latest = b""
        self.ack_at = random.randrange(ACK_EVERY)
        self.has_tray, self.tray_at = asyncio.Event(), 0

    @classmethod
    async def open(cls, port, path="/", headers=None):
        _, wire = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        upgrade = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": 13,
            "Sec-WebSocket-Key": "A" * 22 + "==",
        }
        wire.transport.write(_head("GET", path, port, upgrade | (headers or {})))
        await asyncio.wait_for(wire.opened.wait(), PATIENCE)
        return wire

    @classmethod
    async def join(cls, port, ticket):
        wire = await cls.open(port, ticket.socket_path, ticket.headers)
        await asyncio.wait_for(wire.live.wait(), PATIENCE)
        return wire

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.closed.set()

    def data_received(self, data):
        self.buffer += data
        if not self.opened.is_set():
            head, whole, rest = self.buffer.partition(b"\r\n\r\n")
            if not whole:
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self.buffer = rest
            self.opened.set()
        while len(self.buffer) >= 2:
            size = self.buffer[1]
            start = {126: 4, 127: 10}.get(size, 2)
            end = start + (int.from_bytes(self.buffer[2:start]) if start > 2 else size)
            if len(self.buffer) < end:
                return
            self._hear(self.buffer[0] & 0xF, self.buffer[start:end])
            del self.buffer[:end]

    def _hear(self, opcode, payload):
        if opcode == PING:
            self.write(payload, PONG)
        elif opcode == CLOSE:
            self.transport.close()
        elif opcode == TEXT:
            if payload.startswith(UPDATE):
                self.latest, race, self.race = payload, self.race, None
                if race:
                    race.arrive()
            elif payload.startswith(TRAY):
                self.tray_at = time.perf_counter()
                self.has_tray.set()
            elif payload.startswith(SNAPSHOT):
                self.live.set()
            elif payload.startswith(REPLY) and self.race and b'"refusal": null' not in payload:
                self.race.finish.set_exception(AssertionError(payload.decode()))
            self.received += 1
            if self.received % ACK_EVERY == self.ack_at:
                self.acknowledge()

    def acknowledge(self):
        self.write(b'{"type":"ack","received":%d}' % self.received)

    def write(self, payload, opcode=TEXT):
        """With a mask of zeros, which leaves the payload as it is."""
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else struct.pack(">BH", 0x80 | 126, size)
        self.transport.write(bytes([0x80 | opcode]) + length + bytes(4) + payload)

    async def pick(self, character):
        """Ask for a tray, which is then sent again whenever it changes."""
        self.has_tray.clear()
        self.write(json.dumps({"type": "pick", "pick": {"character": character}}).encode())
        await asyncio.wait_for(self.has_tray.wait(), PATIENCE)

    def command(self, name, /, scene=None, **fields):
        message = {"type": "command", "id": uuid4().hex, "name": name, "fields": fields}
        self.write(json.dumps(message | {"scene": scene}).encode())


class Race:
    """From now until each of these wires has had its next update."""

    def __init__(self, wires):
        self.left, self.finish = len(wires), asyncio.Future()
        for wire in wires:
            wire.race = self
        self.start = time.perf_counter()

    def arrive(self):
        self.left -= 1
        if not self.left and not self.finish.done():
            self.finish.set_result(time.perf_counter())

    async def milliseconds(self):
        return 1000 * (await asyncio.wait_for(self.finish, PATIENCE) - self.start)


class Browser:
    """A seat's requests, one at a time over a connection that is kept open."""

    def __init__(self, port, ticket):
        self.port, self.ticket, self.writer = port, ticket, None

    async def fetch(self, path, form=None):
        """With a form, it posts a command as htmx does."""
        body = urlencode(form or {}).encode()
        method, headers = "GET", self.ticket.headers | {"HX-Request": "true"}
        if form is not None:
            method = "POST"
            headers |= {
                "Content-Type": "application/x-www-form-urlencoded",
                "Content-Length": len(body),
                "Idempotency-Key": uuid4().hex,
            }
        if self.writer is None or self.reader.at_eof():
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(_head(method, self.ticket.path + path, self.port, headers) + body)
        async with asyncio.timeout(PATIENCE):
            head = await self.reader.readuntil(b"\r\n\r\n")
            answer = await self.reader.readexactly(int(LENGTH.search(head)[1]))
        if head.startswith(b"HTTP/1.1 5"):
            raise ServerError(path)
        assert head.startswith(b"HTTP/1.1 20"), (path, head[:15], answer[-300:])

    def close(self):
        if self.writer:
            self.writer.close()

"""A proxy on loopback that delays all that passes, sockets included, and notes the requests."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass

REQUEST = re.compile(rb"[A-Z]+ (\S+) HTTP/1\.1\r\n")


@dataclass
class Request:
    path: str
    received: int = 0
    """The bytes of its response as they were sent, headers included."""


class SlowLine:
    """Opening a connection costs a round trip, as TCP's handshake would. Bandwidth is free."""

    def __init__(self, port):
        self.port, self.round_trip = port, 0.0
        self.requests, self.connections = [], set()

    async def __aenter__(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *details):
        self.server.close()
        await self.hang_up()

    async def hang_up(self):
        """Close every connection and forget the requests, as between two nights."""
        for connection in self.connections:
            connection.cancel()
        await asyncio.gather(*self.connections)
        self.connections, self.requests = set(), []

    async def _serve(self, from_browser, to_browser):
        self.connections.add(asyncio.current_task())
        opens_at = asyncio.get_running_loop().time() + self.round_trip
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        request = Request("")

        def note_request(data):
            nonlocal request
            if found := REQUEST.match(data):
                self.requests.append(request := Request(found[1].decode()))

        def note_response(data):
            request.received += len(data)

        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(from_browser, to_server, opens_at, note_request),
                self._carry(from_server, to_browser, opens_at, note_response),
            )
        to_browser.close()
        to_server.close()

    async def _carry(self, reader, writer, opens_at, note):
        now, on_the_way = asyncio.get_running_loop().time, asyncio.Queue()

        async def read():
            with suppress(ConnectionError):
                while data := await reader.read(2**16):
                    note(data)
                    on_the_way.put_nowait((max(now(), opens_at) + self.round_trip / 2, data))
            on_the_way.put_nowait(None)

        async def write():
            while sent := await on_the_way.get():
                arrives_at, data = sent
                await asyncio.sleep(arrives_at - now())
                if not writer.is_closing():
                    writer.write(data)
            writer.close()

        await asyncio.gather(read(), write())

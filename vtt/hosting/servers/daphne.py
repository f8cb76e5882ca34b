"""Daphne, in this process, with limits on what a client may send and leave unread."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

from vtt.hosting.servers import BACKLOG

TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
MAX_UNHANDLED_MESSAGES = 500


class BoundedChannel(HTTPChannel):
    """Daphne stores a whole body before Django sees any of it, so the limit has to be here."""

    body_bytes = 0

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.clear = asyncio.Event()
        """Unset while the client is behind with reading."""
        self.clear.set()

    def pauseProducing(self) -> None:
        self.clear.clear()
        super().pauseProducing()  # type: ignore[no-untyped-call]

    def resumeProducing(self) -> None:
        self.clear.set()
        super().resumeProducing()  # type: ignore[no-untyped-call]

    def allHeadersReceived(self) -> None:
        self.body_bytes = 0
        super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        self.body_bytes += len(data)
        if max(self.length or 0, self.body_bytes) > settings.MAX_REQUEST_BYTES:
            self.write(TOO_LARGE)  # type: ignore[no-untyped-call]
            self.loseConnection()  # type: ignore[no-untyped-call]
        else:
            super().rawDataReceived(data)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne queues without end in both directions."""

    unsent: int | None = None
    """How much has been sent since the line backed up, or None while it is clear."""

    def onOpen(self) -> None:
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, streaming=True)

    def connectionLost(self, reason: Any) -> None:
        transport = self.transport
        super().connectionLost(reason)
        # What was never sent would stay in memory until the next full collection.
        transport.dataBuffer, transport._tempDataBuffer = b"", []

    def pauseProducing(self) -> None:
        self.unsent = self.unsent or 0

    def resumeProducing(self) -> None:
        self.unsent = None

    stopProducing = resumeProducing

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.state != self.STATE_OPEN:
            return
        if self.unsent is not None:
            if self.unsent > settings.MAX_UNSENT_BYTES:
                self.dropConnection(abort=True)
                return
            self.unsent += len(content)
        # `sendMessage` would apply the limit on what comes in, and a snapshot is larger.
        self.transport.write(_framed(content))
        if self.unsent is None and not self.transport.disconnecting:
            # Now, and not when the loop next turns. It will meet any error again then.
            self.transport.doWrite()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MAX_UNHANDLED_MESSAGES:
            super().onMessage(payload, isBinary)
        else:
            self.dropConnection(abort=True)


@lru_cache(maxsize=1)
def _framed(content: str | bytes) -> bytes:
    """A crowd is sent the same message, socket after socket."""
    is_binary = isinstance(content, bytes)
    payload = content if isinstance(content, bytes) else content.encode()
    framed: bytes = PreparedMessage(
        payload, is_binary, applyMask=False, doNotCompress=True
    ).payloadHybi
    return framed


class PacedServer(Server):  # type: ignore[misc]
    """Daphne takes a response as fast as it is made, so a slow download would fill the memory."""

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await protocol.channel.clear.wait()


def serve(interface: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until Ctrl-C or SIGTERM. False if the port could not be opened."""
    # Importing the reactor before Daphne has chosen one would install the wrong kind.
    from twisted.internet import reactor

    from vtt.asgi import application

    def listening() -> None:
        server.http_factory.protocol = BoundedChannel
        server.ws_factory.protocol = BoundedSocket
        reactor.callWhenRunning(on_ready)

    [endpoint] = build_endpoint_description_strings(host=interface, port=port)
    server = PacedServer(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        websocket_max_message_size=settings.MAX_SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=settings.MAX_SOCKET_MESSAGE_BYTES,
        ready_callable=listening,
    )
    server.run()
    return not server.abort_start

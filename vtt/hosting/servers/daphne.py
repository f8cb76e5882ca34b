"""Daphne, in this process, with limits on what a client may send and leave unread.

Daphne has no setting for these limits, so they are subclasses. pyproject.toml therefore caps
Daphne, Twisted and Autobahn, and tests/cluster/test_limits.py shows that each limit holds.
"""

import asyncio
import logging
import selectors
from collections.abc import Callable
from typing import Any, ClassVar
from weakref import WeakSet

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel

from vtt.hosting.servers import BACKLOG

logger = logging.getLogger(__name__)

TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
MAX_UNHANDLED_MESSAGES = 500
MAX_SELECT_CONNECTIONS = 500


class BoundedChannel(HTTPChannel):
    """Daphne stores a whole body before Django sees any of it, so the limit has to be here."""

    body_bytes = 0

    def __init__(self) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.writable = asyncio.Event()
        """Unset while the client is behind with reading."""
        self.writable.set()

    def pauseProducing(self) -> None:
        self.writable.clear()
        super().pauseProducing()  # type: ignore[no-untyped-call]

    def resumeProducing(self) -> None:
        self.writable.set()
        super().resumeProducing()  # type: ignore[no-untyped-call]

    def allHeadersReceived(self) -> None:
        self.body_bytes = 0
        super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def allContentReceived(self) -> None:
        super().allContentReceived()  # type: ignore[no-untyped-call]
        # Daphne never finishes a request that became a socket. It and this channel would keep each
        # other, and whatever the socket never sent, in memory until the next full collection.
        if self.requests and self.requests[-1].transport is None:
            self.requests.clear()

    def rawDataReceived(self, data: bytes) -> None:
        self.body_bytes += len(data)
        if max(self.length or 0, self.body_bytes) > settings.MAX_REQUEST_BYTES:
            self.write(TOO_LARGE)  # type: ignore[no-untyped-call]
            self.loseConnection()  # type: ignore[no-untyped-call]
        else:
            super().rawDataReceived(data)


class SelectChannel(BoundedChannel):
    """On Windows Daphne waits with `select()`, which ends the process at 512 sockets."""

    transports: ClassVar[WeakSet[Any]] = WeakSet()
    """Counted in place of channels, since a channel hands its transport on to a WebSocket."""

    def makeConnection(self, transport: Any) -> None:
        super().makeConnection(transport)  # type: ignore[no-untyped-call]
        if sum(other.connected for other in self.transports) < MAX_SELECT_CONNECTIONS:
            self.transports.add(transport)
        else:
            logger.warning("Too many connections for Daphne on Windows. Use --server uvicorn.")
            transport.abortConnection()


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne queues without end in both directions."""

    incoming_bytes = 0
    """The size of the message that is being received."""
    unsent_bytes: int | None = None
    """How much has been sent since the client fell behind, or None while it keeps up."""

    def onOpen(self) -> None:
        super().onOpen()
        self.unregisterProducer()
        self.registerProducer(self, streaming=True)

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # This object waits for a full collection, and the transport holds all that was never sent.
        self.transport = None

    def pauseProducing(self) -> None:
        self.unsent_bytes = self.unsent_bytes or 0

    def resumeProducing(self) -> None:
        self.unsent_bytes = None

    stopProducing = resumeProducing

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        if self.unsent_bytes is not None:
            if self.unsent_bytes > settings.MAX_UNSENT_BYTES:
                self.dropConnection(abort=True)
                return
            self.unsent_bytes += len(payload)
        super().sendMessage(payload, isBinary)

    def onMessageFrameBegin(self, length: int) -> None:
        """Daphne's own limit would also apply to what is sent, and a snapshot is larger."""
        super().onMessageFrameBegin(length)
        self.incoming_bytes += length
        if self.incoming_bytes > settings.MAX_SOCKET_MESSAGE_BYTES:
            self.dropConnection(abort=True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        self.incoming_bytes = 0
        too_large = len(payload) > settings.MAX_SOCKET_MESSAGE_BYTES
        if too_large or self.application_queue.qsize() >= MAX_UNHANDLED_MESSAGES:
            self.dropConnection(abort=True)
        else:
            super().onMessage(payload, isBinary)


class BoundedServer(Server):  # type: ignore[misc]
    """Daphne takes a response as fast as it is made, so a slow download would fill the memory."""

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await protocol.channel.writable.wait()


def serve(interface: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until Ctrl-C or SIGTERM. False if the port could not be opened."""
    # Importing the reactor before Daphne has chosen one would install the wrong kind.
    from twisted.internet import reactor

    from vtt.asgi import application

    def listening() -> None:
        uses_select = selectors.DefaultSelector.__name__ == "SelectSelector"
        server.http_factory.protocol = SelectChannel if uses_select else BoundedChannel
        server.ws_factory.protocol = BoundedSocket
        reactor.callWhenRunning(on_ready)

    [endpoint] = build_endpoint_description_strings(host=interface, port=port)
    server = BoundedServer(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        websocket_max_message_size=0,
        ready_callable=listening,
    )
    server.run()
    return not server.abort_start

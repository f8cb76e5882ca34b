"""Daphne, in this process, with limits on what a client may send and leave unread."""

from collections.abc import Callable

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

    maxMessagePayloadSize: int
    unsent: int | None = None
    """How much has been sent since the line backed up, or None while it is clear."""

    def onOpen(self) -> None:
        super().onOpen()
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, streaming=True)

    def pauseProducing(self) -> None:
        self.unsent = self.unsent or 0

    def resumeProducing(self) -> None:
        self.unsent = None

    stopProducing = resumeProducing

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        if self.unsent is not None:
            if self.unsent > settings.MAX_UNSENT_BYTES:
                self.dropConnection(abort=True)
                return
            self.unsent += len(content)
        # Autobahn applies the limit on what comes in to what goes out, and a snapshot is larger.
        limit, self.maxMessagePayloadSize = self.maxMessagePayloadSize, 0
        try:
            super().serverSend(content, binary)
        finally:
            self.maxMessagePayloadSize = limit

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MAX_UNHANDLED_MESSAGES:
            super().onMessage(payload, isBinary)
        else:
            self.dropConnection(abort=True)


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
    server = Server(
        application,
        endpoints=[f"{endpoint}:backlog={BACKLOG}"],
        websocket_max_message_size=settings.MAX_SOCKET_MESSAGE_BYTES,
        websocket_max_frame_size=settings.MAX_SOCKET_MESSAGE_BYTES,
        ready_callable=listening,
    )
    server.run()
    return not server.abort_start

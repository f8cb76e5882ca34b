"""Daphne, in this process, with limits on what a client may send."""

from collections.abc import Callable

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from twisted.web.http import HTTPChannel

TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
# A whole audience reconnects at once after a restart, and Twisted would queue only 50.
BACKLOG = 1024


class BoundedChannel(HTTPChannel):
    """Daphne stores a whole body before Django sees any of it, so the limit has to be here."""

    body_bytes = 0

    def allHeadersReceived(self) -> None:
        self.body_bytes = 0
        super().allHeadersReceived()  # type: ignore[no-untyped-call]

    def rawDataReceived(self, data: bytes) -> None:
        self.body_bytes += len(data)
        if max(self.length or 0, self.body_bytes) <= settings.MAX_REQUEST_BYTES:
            super().rawDataReceived(data)
        else:
            self.write(TOO_LARGE)  # type: ignore[no-untyped-call]
            self.loseConnection()  # type: ignore[no-untyped-call]


def serve(interface: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until Ctrl-C or SIGTERM. False if the port could not be opened."""
    # Importing the reactor before Daphne has chosen one would install the wrong kind.
    from twisted.internet import reactor

    from vtt.asgi import application

    def listening() -> None:
        server.http_factory.protocol = BoundedChannel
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

"""Uvicorn, in this process, with the limits that Daphne has.

One limit needs a subclass, so pyproject.toml caps Uvicorn's version.
"""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from vtt.asgi import application
from vtt.hosting.addresses import family_of
from vtt.hosting.servers import BACKLOG


async def bounded(scope: Any, receive: Any, send: Any) -> None:
    """Uvicorn hands a body on as it comes, and Django would store all of it."""
    if scope["type"] != "http":
        return await application(scope, receive, send)
    declared, received = int(dict(scope["headers"]).get(b"content-length", 0)), 0

    async def counted() -> Any:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if max(declared, received) <= settings.MAX_REQUEST_BYTES:
            return message
        headers = [(b"connection", b"close"), (b"content-length", b"0")]
        await send({"type": "http.response.start", "status": 413, "headers": headers})
        await send({"type": "http.response.body"})
        return {"type": "http.disconnect"}

    return await application(scope, counted, send)


class BoundedSocket(WebSocketsSansIOProtocol):
    """Uvicorn waits for a client that is not reading, and its whole table would wait too."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(settings.MAX_UNSENT_BYTES)

    def pause_writing(self) -> None:
        self.transport.abort()


def serve(interface: str, port: int, on_ready: Callable[[], None]) -> bool:
    """Serve until Ctrl-C or SIGTERM. False if the port could not be opened."""
    try:
        listener = socket.create_server((interface, port), family=family_of(interface))
    except OSError:
        return False
    # Accepted sockets inherit this. Without it a small frame waits for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        bounded,
        backlog=BACKLOG,
        ws=BoundedSocket,
        ws_max_size=settings.MAX_SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=5,
    )
    # Once it has stopped, Uvicorn raises again the signal that stopped it.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listener, suppress(KeyboardInterrupt):
        on_ready()
        uvicorn.Server(config).run(sockets=[listener])
    return True

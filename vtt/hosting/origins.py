"""Keeps other sites' pages from opening a socket with a player's cookies."""

from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest


def is_own_origin(origin: str, host: str) -> bool:
    """Stricter than Channels' validator, which lets in any port of an allowed host."""
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
        return True
    # With DNS rebinding, origin and host agree on a name that is not ours.
    return _is_allowed(host) and origin in (f"http://{host}", f"https://{host}")


def _is_allowed(host: str) -> bool:
    request = HttpRequest()
    request.META["HTTP_HOST"] = host
    try:
        request.get_host()
    except DisallowedHost:
        return False
    return True


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    """An ASGI application that answers the handshake with 403."""
    await receive()
    await send({"type": "websocket.close"})


class SameOriginOnly:
    def __init__(self, inner: Any) -> None:
        self.inner = inner

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
        application = self.inner if is_own_origin(origin, host) else refuse_socket
        await application(scope, receive, send)

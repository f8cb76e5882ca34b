"""Keeps other sites' pages from opening a socket with a player's cookies."""

from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host


def is_own_origin(origin: str, host: str) -> bool:
    """Stricter than Channels' validator, which lets in any port of an allowed host."""
    if settings.PUBLIC_URL and origin == settings.PUBLIC_URL:
        return True
    # With DNS rebinding, origin and host agree on a name that is not ours.
    domain, _ = split_domain_port(host)
    allowed = validate_host(domain, settings.ALLOWED_HOSTS)
    return allowed and origin in (f"http://{host}", f"https://{host}")


class SameOriginOnly(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = dict(scope["headers"])
        origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
        application: Any = self.inner if is_own_origin(origin, host) else WebsocketDenier()
        return await application(scope, receive, send)

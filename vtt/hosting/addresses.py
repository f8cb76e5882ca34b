"""The addresses at which people reach this server."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

DEFAULT_PORTS = {"http": 80, "https": 443}
# Reserved for documentation, so nobody has it, and the route to it is the default route.
BEYOND_THE_ROUTER = ("192.0.2.1", 9)


def address(host: str, port: int | None, scheme: str = "http") -> str:
    """An origin, spelled as a browser spells it."""
    suffix = "" if port in (None, DEFAULT_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{bracketed(host)}{suffix}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def origin_of(public_url: str) -> str:
    """Tidy a public URL as typed. None typed stays none."""
    if not public_url:
        return ""
    with suppress(ValueError):
        url = urlsplit(public_url.strip())
        if url.scheme in DEFAULT_PORTS and url.hostname and url.path in ("", "/"):
            return address(url.hostname.encode("idna").decode(), url.port, url.scheme)
    raise ImproperlyConfigured(
        f"The public URL must look like https://table.example.org, with no path: {public_url!r}"
    )


def lan_address() -> str | None:
    """This machine's address on its network, or None when it is on none."""
    # Connecting a UDP socket only looks up a route. No packet is sent.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(BEYOND_THE_ROUTER)
        return str(probe.getsockname()[0])
    return None

"""The addresses at which people reach this server."""

import os
import socket
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
SCHEME_PORTS = {"http": 80, "https": 443}
# Reserved for documentation, so nobody has it, and the route to it is the default route.
OUTSIDE_ADDRESS = ("192.0.2.1", 9)


def address(host: str, port: int | None, scheme: str = "http") -> str:
    """An origin, spelled as a browser spells it."""
    suffix = "" if port in (None, SCHEME_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{bracketed(host)}{suffix}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def origin_of(public_url: str) -> str:
    """The origin of a public URL as typed, or an empty string if none was typed."""
    if not public_url:
        return ""
    with suppress(ValueError):
        url = urlsplit(public_url.strip())
        if url.scheme in SCHEME_PORTS and url.hostname and url.path in ("", "/"):
            return address(url.hostname.encode("idna").decode(), url.port, url.scheme)
    raise ImproperlyConfigured(
        f"The public URL must look like https://table.example.org, with no path: {public_url!r}"
    )


def lan_address() -> str | None:
    """This machine's address on its network, or None when it is on none."""
    # Connecting a UDP socket only looks up a route. No packet is sent.
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(OUTSIDE_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def try_port(host: str, port: int) -> tuple[str, int]:
    """The interface and port that `host` and `port` come to. Raises OSError if they are taken."""
    with socket.socket(family_of(host)) as probe:
        if os.name == "posix":  # As Twisted does, or a restart would find its own port busy.
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        probe.bind((host, port))
        interface, port = probe.getsockname()[:2]
    return interface, port


def host_names(host: str, interface: str) -> list[str]:
    """The names by which a server on that interface is reached, the one for links first."""
    if not ip_address(interface).is_unspecified:
        return [host, interface]
    machine = socket.gethostname().lower()
    return [lan_address() or DEFAULT_HOST, machine, f"{machine.partition('.')[0]}.local"]

"""Who is really calling, when a proxy or a tunnel stands in between."""

from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The proxy adds the last forwarded address. The caller may have made up any before it."""
    peer = str(request.META.get("REMOTE_ADDR", ""))
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    with suppress(ValueError):
        if settings.PUBLIC_URL and not ip_address(peer).is_global:
            return str(ip_address(forwarded))
    return peer

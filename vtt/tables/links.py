"""The links that a GM hands out. Each is None while it is switched off."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from vtt.tables.models import Seat, Table


def base_address(request: HttpRequest) -> str:
    """Where other people reach this server, even if this request came over loopback."""
    configured: str = settings.PUBLIC_URL or settings.NETWORK_URL
    return configured or f"{request.scheme}://{request.get_host()}"


def join_url(base: str, table: Table) -> str | None:
    return _url(base, "tables:join", table.join_key)


def return_url(base: str, seat: Seat) -> str | None:
    return _url(base, "tables:return", seat.key)


def watch_url(base: str, table: Table) -> str | None:
    return _url(base, "audience:watch", table.spectator_seat.key)


def qr_code(url: str) -> SafeString:
    """Inline SVG, dark on white in either theme, since some cameras read nothing else."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))


def _url(base: str, route: str, key: str | None) -> str | None:
    return base + reverse(route, kwargs={"key": key}) if key else None

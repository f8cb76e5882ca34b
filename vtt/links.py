"""What every link that is handed out needs."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe


def base_address(request: HttpRequest) -> str:
    """Where other people reach this server, even if this request came over loopback."""
    configured: str = settings.PUBLIC_URL or settings.NETWORK_URL
    return configured or f"{request.scheme}://{request.get_host()}"


def qr_code(url: str) -> SafeString:
    """Inline SVG, dark on white in either theme, since some cameras read nothing else."""
    code = segno.make_qr(url, error="m")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))

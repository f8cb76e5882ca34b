from django import template
from django.conf import settings
from django.http import HttpRequest

from vtt.hosting.shell import interject_command

register = template.Library()


@register.inclusion_tag("accounts/owner_link.html")
def owner_link_help(request: HttpRequest) -> dict[str, str]:
    """The command holds the host's folder names, so only their own computer is shown it."""
    is_proxied = settings.PUBLIC_URL or "X-Forwarded-For" in request.headers
    is_local = request.META.get("REMOTE_ADDR") == request.META["SERVER_NAME"] and not is_proxied
    return {"command": interject_command("owner_link") if is_local else ""}

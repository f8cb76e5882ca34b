"""Static files that are made from others."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vtt.hosting.assets import sources


@require_safe
def stylesheet(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return HttpResponse(sources.joined(f"{name}.css"), "text/css; charset=utf-8")
    except OSError:
        raise Http404 from None


@require_safe
def icon(request: HttpRequest, key: str) -> HttpResponse:
    """One icon, since a table shows a few dozen of the sprite's hundreds."""
    if not (outline := sources.outlines().get(key)):
        raise Http404
    return render(request, "icon.svg", {"key": key, "outline": outline}, "image/svg+xml")

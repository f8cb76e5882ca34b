"""The table's one screen, and the commands that are sent from it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_POST, require_safe

from vtt.play import log
from vtt.play.audiences import Audience
from vtt.play.commands.reading import from_form
from vtt.play.frames import Renderer
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to, viewer_for
from vtt.play.views.responses import submitted
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_safe
@gzip_page
@ensure_csrf_cookie
@seat_required
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    # Loading the first scene refuses a table that cannot be read, before its socket fails on it.
    loaded = viewer_for(request, seat, {}).table
    context = {"seat": seat, "table": loaded.table, "game": loaded.game}
    waiting = seat.status == Seat.Status.WAITING
    return render(request, "play/waiting.html" if waiting else "play/table.html", context)


@require_safe
@seat_required
def door(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Polled by someone who is waiting to be let in, and by a screen whose socket will not open."""
    return HttpResponse(status=202 if seat.status == Seat.Status.WAITING else 204)


@require_POST
@seat_required
def command(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    return submitted(request, seat, lambda: from_form(name, request.POST))


@shown_to(GM, PLAYER)
def earlier_lines(request: HttpRequest, viewer: Viewer, before: str) -> HttpResponse:
    entries = log.page(viewer.table, Audience.of(viewer.own_seat), UUID(before))
    lines = Renderer().lines((log.line(entry, viewer.is_gm) for entry in entries), viewer.is_gm)
    return HttpResponse("".join(lines))

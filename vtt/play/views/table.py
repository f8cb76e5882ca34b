"""The table's one screen, and the orders that are sent from it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from rules.engine.errors import Refused
from rules.games import GAMES
from vtt.play import log, orders
from vtt.play.audiences import Audience, line
from vtt.play.orders.base import Forbidden, NeedsConsent
from vtt.play.orders.reading import from_form
from vtt.play.throttle import TooFast
from vtt.play.updates import Renderer
from vtt.play.views.guards import GM, PLAYER, Viewer, shown_to
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

STATUS: dict[type[Refused], int] = {Forbidden: 403, NeedsConsent: 409, TooFast: 429}


@require_safe
@seat_required
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    context = {"seat": seat, "table": seat.table, "game": GAMES[seat.table.game]}
    waiting = seat.status == Seat.Status.WAITING
    return render(request, "play/waiting.html" if waiting else "play/table.html", context)


@require_safe
@seat_required
def door(request: HttpRequest, seat: Seat) -> HttpResponse:
    """Polled by someone who is waiting to be let in, and by a screen whose socket will not open."""
    return HttpResponse(status=202 if seat.status == Seat.Status.WAITING else 204)


@require_POST
@seat_required
def order(request: HttpRequest, seat: Seat, name: str) -> HttpResponse:
    """What an order changes reaches every screen, the sender's too, over the socket."""
    try:
        order_id = UUID(request.headers.get("Idempotency-Key", ""))
    except ValueError:
        return HttpResponseBadRequest("An order needs a UUID as its Idempotency-Key.")
    try:
        orders.submit(seat, order_id, from_form(name, request.POST))
    except Refused as refusal:
        return refused(refusal)
    return HttpResponse(status=204)


def refused(refusal: Refused) -> HttpResponse:
    status = STATUS.get(type(refusal), 422)
    return HttpResponse(str(refusal), status=status, content_type="text/plain; charset=utf-8")


@shown_to(GM, PLAYER)
def earlier_lines(request: HttpRequest, viewer: Viewer, before: str) -> HttpResponse:
    seat = viewer.own_seat
    entries = log.page(seat.table_id, Audience.of(seat), UUID(before))
    lines = Renderer().lines((line(entry, viewer.is_gm) for entry in entries), viewer.is_gm)
    return HttpResponse("".join(lines))

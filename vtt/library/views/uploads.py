"""Orders that begin with a file."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.views.decorators.http import require_POST

from rules.engine.errors import Refused
from rules.engine.state import Side
from vtt.library import pictures
from vtt.library.orders.importing import import_character
from vtt.library.orders.pages import set_picture
from vtt.play import orders
from vtt.play.orders.base import Forbidden, Order
from vtt.play.throttle import count_order
from vtt.play.views.guards import GM, PLAYER
from vtt.play.views.table import refused
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_POST
@seat_required
def character(request: HttpRequest, seat: Seat) -> HttpResponse:
    side = Side.FOE if request.POST.get("side") == Side.FOE else Side.PARTY
    scene = request.POST.get("scene")
    return _submit(
        request, seat, lambda data: import_character(seat, data, side, scene), GM, PLAYER
    )


@require_POST
@seat_required
def picture(request: HttpRequest, seat: Seat, key: str) -> HttpResponse:
    return _submit(request, seat, lambda data: set_picture(key, pictures.as_webp(data)), GM)


def _submit(
    request: HttpRequest, seat: Seat, read: Callable[[bytes], Order], *roles: Seat.Role
) -> HttpResponse:
    try:
        order_id = UUID(request.headers.get("Idempotency-Key", ""))
    except ValueError:
        return HttpResponseBadRequest("An order needs a UUID as its Idempotency-Key.")
    try:
        # Reading a file is the costly part, so the seat and its rate are checked first.
        if seat.role not in roles or seat.status != Seat.Status.SEATED:
            raise Forbidden
        count_order(seat)
        if not (files := request.FILES.getlist("file")):
            raise Refused("Choose a file.")
        orders.submit(seat, order_id, read(files[0].read()))
    except Refused as refusal:
        return refused(refusal)
    return HttpResponse(status=204)

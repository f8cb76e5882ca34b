from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from vtt.journal.access import Journal
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

P = ParamSpec("P")


def reads_journal(
    view: Callable[Concatenate[HttpRequest, Journal, P], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Hand the view the journal as the GM or the player who asks may read it."""

    @wraps(view)
    def guarded(
        request: HttpRequest, seat: Seat, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponseBase:
        if seat.status != Seat.Status.SEATED or seat.role == Seat.Role.SPECTATOR:
            raise PermissionDenied
        return view(request, Journal.of(seat), *args, **kwargs)

    return require_safe(seat_required(guarded))

"""How a command that came over HTTP is answered."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse

from rules.engine.errors import Conflict, Refused
from rules.engine.runner import Request
from vtt.play import commands
from vtt.play.commands.base import Forbidden, NeedsConsent, TableCommand
from vtt.play.throttle import TooFast
from vtt.play.views.guards import SCENE_HEADER
from vtt.tables.models import Seat

STATUS: dict[type[Refused], int] = {Forbidden: 403, NeedsConsent: 409, TooFast: 429}
TYPING_HEADER = "Interject-Typing"
"""Names a spell of typing in one field, which lasts until its author leaves the field."""


def submitted(
    request: HttpRequest, seat: Seat, read: Callable[[], TableCommand | Request]
) -> HttpResponse:
    """What a command changes reaches every screen, the sender's too, over the socket."""
    try:
        command_id = UUID(request.headers.get("Idempotency-Key", ""))
    except ValueError:
        return HttpResponseBadRequest("A command needs a UUID as its Idempotency-Key.")
    try:
        scene, typing = map(request.headers.get, (SCENE_HEADER, TYPING_HEADER))
        commands.submit(seat, command_id, read(), scene, typing)
    except Refused as refusal:
        return refused(refusal)
    return HttpResponse(status=204)


def refused(refusal: Refused) -> HttpResponse:
    if isinstance(refusal, Conflict):
        return JsonResponse({"message": str(refusal), "theirs": refusal.theirs}, status=412)
    status = STATUS.get(type(refusal), 422)
    return HttpResponse(str(refusal), status=status, content_type="text/plain; charset=utf-8")

"""Commands that begin with a file."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from rules.engine.errors import Refused
from rules.engine.state import Side
from vtt.library.commands.importing import ImportCharacter
from vtt.play.commands.base import Forbidden, TableCommand
from vtt.play.throttle import count_command
from vtt.play.views.guards import GM, PLAYER
from vtt.play.views.responses import submitted
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_POST
@seat_required
def character(request: HttpRequest, seat: Seat) -> HttpResponse:
    side = next((each for each in Side if each == request.POST.get("side")), Side.PARTY)
    return _submit(
        request, seat, lambda data: ImportCharacter.from_file(seat, data, side), GM, PLAYER
    )


def _submit(
    request: HttpRequest, seat: Seat, read: Callable[[bytes], TableCommand], *roles: Seat.Role
) -> HttpResponse:
    def command() -> TableCommand:
        # Reading a file is the costly part, so the seat and its rate are checked first.
        if seat.role not in roles or seat.status != Seat.Status.SEATED:
            raise Forbidden
        count_command(seat)
        if not (files := request.FILES.getlist("file")):
            raise Refused("Choose a file.")
        return read(files[0].read())

    return submitted(request, seat, command)

"""A character's file, on its way in."""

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

    def command() -> TableCommand:
        # Reading a file is the costly part, so the seat and its rate are checked first.
        if seat.role not in (GM, PLAYER) or seat.status != Seat.Status.SEATED:
            raise Forbidden
        count_command(seat)
        if not (files := request.FILES.getlist("file")):
            raise Refused("Choose a file.")
        return ImportCharacter.from_file(seat, files[0].read(), side)

    return submitted(request, seat, command)

from secrets import randbits

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from rules.engine.errors import Refused
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.jobs.tasks import kind_of
from vtt.library.trials import Trial
from vtt.play import loading
from vtt.play.commands.base import Forbidden
from vtt.play.throttle import count_command
from vtt.play.views.guards import SCENE_HEADER
from vtt.play.views.responses import refused
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


def trials_of(seat: Seat) -> QuerySet[Job]:
    return seat.jobs.filter(kind=kind_of(Trial))


@require_POST
@seat_required
def start(request: HttpRequest, seat: Seat, key: str = "") -> HttpResponse:
    """A trial changes nothing on the table, so it is no command. It replaces the seat's last."""
    wanted = request.headers.get(SCENE_HEADER)
    scene = loading.current(seat.table_id).scene_for(seat, wanted)
    trial = Trial(table=seat.table_id, scene=scene, encounter=key, seed=randbits(32))
    try:
        if seat.role != Seat.Role.GM:
            raise Forbidden
        count_command(seat)
        if wanted and wanted != scene:
            raise Refused("That scene is no longer there.")
        trial.situation()
        trials_of(seat).delete()
        pool.start(seat, "Played by bots", trial)
    except Refused as refusal:
        return refused(refusal)
    return HttpResponse(status=204)

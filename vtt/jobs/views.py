from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_safe
@seat_required
def progress(request: HttpRequest, seat: Seat, job_id: UUID) -> HttpResponse:
    pool.sweep()
    job = get_object_or_404(Job, id=job_id, seat=seat)
    return render(request, "jobs/status.html", {"job": job})


@require_POST
@seat_required
def cancel(request: HttpRequest, seat: Seat, job_id: UUID) -> HttpResponse:
    pool.cancel(get_object_or_404(Job, id=job_id, seat=seat))
    return HttpResponse(status=204)

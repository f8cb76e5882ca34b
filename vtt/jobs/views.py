from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from vtt.accounts.models import User
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.tables.models import Seat


@require_safe
def progress(request: HttpRequest, requester: Seat | User, job_id: UUID) -> HttpResponse:
    pool.sweep()
    return render(request, "jobs/status.html", {"job": _own(requester, job_id)})


@require_POST
def cancel(request: HttpRequest, requester: Seat | User, job_id: UUID) -> HttpResponse:
    pool.cancel(_own(requester, job_id))
    return HttpResponse(status=204)


def _own(requester: Seat | User, job_id: UUID) -> Job:
    if isinstance(requester, Seat):
        return get_object_or_404(Job, id=job_id, seat=requester)
    return get_object_or_404(Job, id=job_id, user=requester)

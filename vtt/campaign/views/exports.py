from uuid import UUID, uuid4

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from rules.engine.errors import Refused
from vtt.accounts.access import user_required
from vtt.accounts.models import User
from vtt.campaign.tasks import Export, withdraw_exports
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.jobs.tasks import kind_of
from vtt.responses import file_blocks


@require_POST
@user_required
def start(request: HttpRequest, user: User, table_id: UUID) -> HttpResponse:
    table = get_object_or_404(user.tables, id=table_id, closedtable=None)
    withdraw_exports(user=user, fields__table=str(table.id))
    try:
        job = pool.start(user, table.name, Export(table=table.id, key=uuid4()))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("lobby:lobby")
    return redirect("campaign:exporting", job.id)


@require_safe
@user_required
def follow(request: HttpRequest, user: User, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Job, id=job_id, user=user, kind=kind_of(Export))
    return render(request, "campaign/export.html", {"job": job})


@require_safe
@never_cache
@login_required
def download(request: HttpRequest, job_id: UUID) -> StreamingHttpResponse:
    job = get_object_or_404(Job, id=job_id, user=request.user, status=Job.Status.DONE)
    task = job.task
    if not (isinstance(task, Export) and job.result and task.path.exists()):
        raise Http404
    headers = {
        "Content-Length": job.result["size"],
        "Content-Disposition": content_disposition_header(True, job.result["file"]),
    }
    blocks = file_blocks(task.path, range(job.result["size"]))
    return StreamingHttpResponse(blocks, "application/zip", headers=headers)

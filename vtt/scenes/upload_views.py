"""The three steps of an upload: announce it, send its chunks, and have it read."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from rules.engine.errors import Refused
from vtt.jobs import pool
from vtt.jobs.models import Job
from vtt.maps import chunks, files, uploads
from vtt.maps.models import Upload
from vtt.maps.reading import check_size
from vtt.play.commands.base import Forbidden
from vtt.play.models import Character
from vtt.play.throttle import count_command
from vtt.play.views.responses import refused
from vtt.scenes.importing import Import
from vtt.scenes.upload_tasks import UploadTask
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

Tasks = Mapping[str, type[UploadTask]]
"""The job that reads a file of each purpose."""

TASKS: Tasks = dict.fromkeys(
    (Upload.Purpose.SCENE, Upload.Purpose.BACKDROP, Upload.Purpose.PORTRAIT), Import
)


class UploadForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Upload
        fields = ["name", "size", "purpose", "target"]


def step(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: HttpRequest, seat: Seat, /, **arguments: Any) -> HttpResponse:
        try:
            if seat.status != Seat.Status.SEATED:
                raise Forbidden
            return view(request, seat, **arguments)
        except Refused as refusal:
            return refused(refusal)

    return seat_required(guarded)


def routes(announce: Callable[..., HttpResponseBase], tasks: Tasks) -> list[URLPattern]:
    """An app's own view announces its uploads. The other two steps are the same for all."""
    return [
        path("uploads/", announce),
        path("uploads/<slug:key>/", end, {"tasks": tasks}),
        path("uploads/<slug:key>/<int:number>/", chunk),
    ]


def _allowed(seat: Seat, upload: Upload) -> bool:
    own = Character.objects.filter(seat=seat, key=upload.target, removed=False)
    return seat.role == Seat.Role.GM or (upload.purpose == Upload.Purpose.PORTRAIT and own.exists())


def announced(request: HttpRequest, seat: Seat) -> Upload:
    """The upload that a request asks for, not yet saved."""
    count_command(seat)
    form = UploadForm(request.POST, instance=Upload(seat=seat, table=seat.table))
    if not form.is_valid():
        raise Refused(" ".join(f"The file's {key}: {each[0]}" for key, each in form.errors.items()))
    upload: Upload = form.instance
    return upload


def announced_by_gm(request: HttpRequest, seat: Seat, purpose: str, most_bytes: int) -> Upload:
    if seat.role != Seat.Role.GM:
        raise Forbidden
    upload = announced(request, seat)
    if upload.purpose != purpose:
        raise Forbidden
    check_size(upload.size, most_bytes)
    return upload


def accept(upload: Upload) -> HttpResponse:
    pool.sweep()
    uploads.begin(upload)
    return JsonResponse({"key": upload.key, "chunk": chunks.CHUNK_BYTES})


@require_POST
@step
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    upload = announced(request, seat)
    if upload.purpose not in TASKS or not _allowed(seat, upload):
        raise Forbidden
    return accept(upload)


@require_http_methods(["PUT"])
@step
def chunk(request: HttpRequest, seat: Seat, key: str, number: int) -> HttpResponse:
    upload = get_object_or_404(Upload, key=key, seat=seat, complete=False)
    folder = files.upload_folder(upload.table_id, upload.key)
    chunks.receive(folder, upload.size, number, request.body)
    return HttpResponse(status=204)


@require_http_methods(["POST", "DELETE"])
@step
@transaction.atomic
def end(request: HttpRequest, seat: Seat, key: str, tasks: Tasks) -> HttpResponse:
    upload = get_object_or_404(
        Upload.objects.select_for_update(), key=key, seat=seat, complete=False, purpose__in=tasks
    )
    if request.method == "DELETE":
        upload.delete()
        return HttpResponse(status=204)
    upload.complete = True
    upload.save()
    job = pool.start(seat, upload.name, tasks[upload.purpose](table=seat.table_id, key=key))
    return render(request, "jobs/progress.html", {"job": job})


@require_safe
@seat_required
def imported(request: HttpRequest, seat: Seat, job_id: UUID) -> HttpResponse:
    job = get_object_or_404(Job, id=job_id, seat=seat, status=Job.Status.DONE)
    return JsonResponse(job.result, safe=False)

"""The three steps of an archive's upload: announce it, send its chunks, and have it read."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods, require_POST

from rules.engine.errors import Refused
from vtt.accounts.access import user_required
from vtt.accounts.models import User
from vtt.campaign.archive.layout import max_archive_bytes
from vtt.campaign.models import ArchiveUpload
from vtt.campaign.tasks import Import, discard
from vtt.jobs import pool
from vtt.maps import chunks
from vtt.maps.reading import check_size
from vtt.play.views.responses import refused


class ArchiveUploadForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = ArchiveUpload
        fields = ["name", "size"]


def _step(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def guarded(request: HttpRequest, user: User, /, **arguments: Any) -> HttpResponse:
        try:
            return view(request, user, **arguments)
        except Refused as refusal:
            return refused(refusal)

    return user_required(guarded)


@require_POST
@_step
def begin(request: HttpRequest, user: User) -> HttpResponse:
    form = ArchiveUploadForm(request.POST, instance=ArchiveUpload(user=user))
    if not form.is_valid():
        raise Refused(" ".join(f"The file's {key}: {each[0]}" for key, each in form.errors.items()))
    check_size(form.instance.size, max_archive_bytes())
    # One at a time, so that what closed tabs leave behind cannot fill the disk.
    for abandoned in ArchiveUpload.objects.filter(user=user, complete=False):
        discard(abandoned)
    return JsonResponse({"key": form.save().id, "chunk": chunks.CHUNK_BYTES})


@require_http_methods(["PUT"])
@_step
def chunk(request: HttpRequest, user: User, key: UUID, number: int) -> HttpResponse:
    upload = get_object_or_404(ArchiveUpload, id=key, user=user, complete=False)
    chunks.receive(upload.folder, upload.size, number, request.body)
    return HttpResponse(status=204)


@require_http_methods(["POST", "DELETE"])
@_step
@transaction.atomic
def end(request: HttpRequest, user: User, key: UUID) -> HttpResponse:
    upload = get_object_or_404(
        ArchiveUpload.objects.select_for_update(), id=key, user=user, complete=False
    )
    if request.method == "DELETE":
        discard(upload)
        return HttpResponse(status=204)
    upload.complete = True
    upload.save()
    job = pool.start(user, upload.name, Import(upload=upload.id))
    return render(request, "jobs/progress.html", {"job": job})

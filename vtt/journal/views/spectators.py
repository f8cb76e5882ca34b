"""The handout that was on air at a time, for a broadcast or a replay."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from vtt.audience.views.guards import Access, access_required
from vtt.audience.views.spectators import When
from vtt.journal.models import AiredHandout
from vtt.journal.rendering import WithPictures
from vtt.journal.views.pages import picture_in


def _on_air(request: HttpRequest, access: Access) -> tuple[AiredHandout | None, float]:
    """It keeps to the delay, to "Back soon" and to the night that a link is for."""
    if not (form := When(request.GET)).is_valid():
        raise Http404
    shown, at = access.replay_range, form.cleaned_data["at"]
    if shown.back_soon or shown.settings.at(revision := shown.revision_at(at)).back_soon:
        return None, at
    found = AiredHandout.objects.filter(table=access.table, revision__lte=revision).last()
    return (found if found and found.page else None), at


@access_required
def handout(request: HttpRequest, access: Access) -> HttpResponse:
    found, at = _on_air(request, access)
    if found is None:
        return HttpResponse(status=204)
    body = WithPictures(f"{access.base}handout/{{}}.webp?at={at!r}").html(found.text)
    return render(request, "journal/aired.html", {"name": found.name, "body": body})


@access_required
def picture(request: HttpRequest, access: Access, picture_key: str) -> HttpResponse:
    found, _ = _on_air(request, access)
    return picture_in(found.text if found else "", access.table.id, picture_key)

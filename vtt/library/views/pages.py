"""Notes and handouts, and a character's file."""

import re
from io import BytesIO

from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache

from vtt.library import copying, files
from vtt.library.commands.pages import pages_for
from vtt.library.models import new_key
from vtt.play.views.guards import GM, PLAYER, Viewer, shown_to


@shown_to(GM, PLAYER)
def pages(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    found = pages_for(viewer.own_seat).defer("text")
    if not viewer.is_gm:
        return render(request, "library/handouts.html", {"pages": found})
    context = {"pages": found.prefetch_related("readers"), "new_key": new_key()}
    return render(request, "library/pages.html", context)


@shown_to(GM, PLAYER)
def page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    found = get_object_or_404(pages_for(viewer.own_seat), key=key)
    if not viewer.is_gm:
        return render(request, "library/handout.html", {"page": found, "seat": viewer.own_seat})
    context = {
        "page": found,
        "seat": viewer.own_seat,
        "players": viewer.table.players,
        "readers": list(found.readers.all()),
    }
    return render(request, "library/page.html", context)


@cache_control(private=True, no_cache=True)
@shown_to(GM, PLAYER)
def picture(request: HttpRequest, viewer: Viewer, key: str, picture_key: str) -> HttpResponse:
    found = get_object_or_404(pages_for(viewer.own_seat), key=key, picture_key=picture_key)
    return HttpResponse(found.picture, content_type="image/webp")


@never_cache
@shown_to(GM, PLAYER)
def character_file(request: HttpRequest, viewer: Viewer, character_id: str) -> FileResponse:
    character = viewer.actor(character_id)
    copy = copying.copy_of(viewer.table, character)
    if not viewer.is_gm:
        copy.gm_notes = ""
    data = files.write(viewer.game, copy)
    stem = re.sub(r'[\s\\/:*?"<>|]+', " ", character.name).strip(" .") or "character"
    return FileResponse(BytesIO(data), as_attachment=True, filename=f"{stem}.json")

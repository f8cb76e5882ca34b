"""Pins, an encounter that a link opens, and the GM's forms for imports and folders."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from vtt.journal import readers
from vtt.journal.access import Journal
from vtt.library.models import Encounter, new_key
from vtt.play.pins import pins_seen
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to


@shown_to(GM, PLAYER)
def pins(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    """A GM who looks as the players do asks for theirs."""
    is_gm = viewer.is_gm and "as-players" not in request.GET
    seen = pins_seen(viewer.table.table.id, viewer.scene, is_gm=is_gm)
    pages = Journal.of(viewer.own_seat).pages.filter(key__in={pin.page for pin in seen.values()})
    names = dict(pages.values_list("key", "name"))
    found = [
        (key, pin, name, _mark(name)) for key, pin in seen.items() if (name := names.get(pin.page))
    ]
    return render(request, "journal/pins.html", {"pins": found})


def _mark(title: str) -> str:
    """The key of a keyed room, such as 12 or B3, or else the title's first letter."""
    keyed = re.search(r"\b[A-Z]?\d{1,3}[a-zA-Z]?\b", title)
    return keyed[0] if keyed else re.sub(r"^(?:The|An?) ", "", title)[0]


@shown_to(GM)
def encounter(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    found = get_object_or_404(Encounter, table=viewer.table.table, key=key)
    context = {"encounter": found, "in_fight": viewer.situation.in_fight}
    return render(request, "journal/encounter.html", context)


@shown_to(GM)
def bring(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"suffixes": ",".join(readers.SUFFIXES), "new_key": new_key()}
    return render(request, "journal/bring.html", context)


@shown_to(GM)
def folder(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render(request, "journal/folder.html", {"folder": request.GET.get("path", "")})

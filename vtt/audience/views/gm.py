"""The GM's pages for the audience and for one night."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from vtt.audience import nights
from vtt.audience.models import MAX_DELAY_SECONDS
from vtt.audience.settings_history import SettingsHistory
from vtt.audience.views.spectators import OVERLAYS
from vtt.links import base_address
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to
from vtt.tables import links


@shown_to(GM)
def controls(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table, base = viewer.table.table, base_address(request)
    played = nights.of(table.id)[::-1]
    context = {
        "seat": viewer.own_seat,
        "spectators": table.spectator_seat,
        "address": base,
        "watch_url": links.watch_url(base, table),
        "settings": SettingsHistory(table.id).now,
        "max_delay": MAX_DELAY_SECONDS,
        "overlays": OVERLAYS,
        "tonight": next((night for night in played if night.last is None), None),
        "nights": nights.with_beginnings(table.id, [night for night in played if night.last]),
    }
    return render(request, "audience/controls.html", context)


@shown_to(GM)
def night(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    played = nights.of(viewer.table.table.id)
    place = next((place for place, each in enumerate(played) if each.number == number), None)
    if place is None:
        raise Http404
    found = played[place]
    context = {
        "night": found,
        "began": nights.began(found),
        "earlier": played[place - 1] if place and found.last else None,
        "is_latest": found is played[-1],
        "pauses": nights.longest_pauses(found) if found.last else (),
    }
    return render(request, "audience/night.html", context)

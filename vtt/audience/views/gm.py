"""The GM's page for the audience."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from vtt.audience.models import MAX_DELAY_SECONDS, Night
from vtt.audience.settings_history import SettingsHistory
from vtt.audience.views.spectators import OVERLAYS
from vtt.links import base_address
from vtt.play.views.guards import GM, Viewer, shown_to
from vtt.tables import links


@shown_to(GM)
def controls(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table, base = viewer.table.table, base_address(request)
    nights = list(Night.objects.filter(table=table))
    context = {
        "seat": viewer.own_seat,
        "spectators": table.spectator_seat,
        "address": base,
        "watch_url": links.watch_url(base, table),
        "settings": SettingsHistory(table.id).now,
        "max_delay": MAX_DELAY_SECONDS,
        "overlays": OVERLAYS,
        "tonight": next((night for night in nights if night.last is None), None),
        "nights": [night for night in nights if night.last],
    }
    return render(request, "audience/controls.html", context)

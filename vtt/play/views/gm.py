"""The GM's drawers."""

from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine.progress import MAX_SEGMENTS
from rules.engine.slots import Slot
from vtt.links import base_address
from vtt.play.sheets import Widget
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to
from vtt.tables import links


@shown_to(GM, PLAYER)
def invite(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Every link for the GM, and for a player their own."""
    base, table = base_address(request), viewer.table.table
    if not viewer.is_gm:
        own = links.return_url(base, viewer.own_seat)
        return render(request, "play/drawer/my_link.html", {"url": own})
    co_gms = [seat for seat in viewer.table.seats if seat.role == GM and not seat.user_id]
    context = {
        "table": table,
        "loopback": urlsplit(base).hostname in ("localhost", "127.0.0.1", "::1"),
        "join_url": links.join_url(base, table),
        "watch_url": links.watch_url(base, table),
        "players": [
            (seat, links.return_url(base, seat)) for seat in (*co_gms, *viewer.table.players)
        ],
    }
    return render(request, "play/drawer/invite.html", context)


@shown_to(GM)
def progress(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"progress": viewer.state.progress, "sizes": range(1, MAX_SEGMENTS + 1)}
    return render(request, "play/drawer/progress.html", context)


@shown_to(GM)
def control(request: HttpRequest, viewer: Viewer, control_id: str) -> HttpResponse:
    found = next((c for c in viewer.game.controls(viewer.situation) if c.id == control_id), None)
    if found is None:
        raise Http404
    context = {
        "control": found.id,
        "label": viewer.say(found.label),
        "hint": viewer.say(found.hint),
        "inputs": viewer.inputs(found.inputs),
    }
    return render(request, "play/dock/control.html", context)


@shown_to(GM)
def table_settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    parts = Widget(Slot.at(viewer.state, ""), viewer.game, for_gm=True).children
    context = {
        "table": viewer.table.table,
        "scene": viewer.state.scene.id,
        "parts": [part for part in parts if part.children],
        "standing": viewer.state.standing,
    }
    return render(request, "play/drawer/settings.html", context)

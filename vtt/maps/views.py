import re

import msgspec
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db.models import Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.engine.board import Scene
from vtt.maps import art, drawing, files, uploads
from vtt.maps.models import Picture
from vtt.maps.orders import unused_pictures
from vtt.play.audiences import Eyes
from vtt.play.views.guards import GM, Viewer, shown_to
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_safe
@seat_required
def seat_art(request: HttpRequest, seat: Seat, path: str) -> HttpResponse:
    """What the public has, and for a GM every picture whole."""
    if seat.status != Seat.Status.SEATED:
        raise PermissionDenied
    if seat.role == GM:
        if found := re.fullmatch(rf"portrait/{art.KEY}\.webp", path):
            return art.portrait(Picture.objects.filter(table=seat.table_id), found[1])
        if found := re.fullmatch(rf"picture/{art.KEY}/({art.TILE})", path):
            return art.stored(f"{files.picture_folder(seat.table_id, found[1])}/{found[2]}")
    return art.respond(request, seat.table_id, path, up_to_revision=None)


def _scene(viewer: Viewer, key: str) -> Scene:
    if key not in viewer.state.scenes:
        raise Http404
    return viewer.state.scenes[key]


def _json(value: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), content_type="application/json")


@shown_to(GM)
def plan(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return _json(drawing.whole(_scene(viewer, key)))


@shown_to(GM)
def backstage(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """The board of a scene that one GM's screen is preparing."""
    scene = _scene(viewer, key)
    return _json({"scene": viewer.scene(scene), "tokens": viewer.tokens(scene)})


@shown_to(GM)
def as_players(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    public, board = Eyes(viewer.tabletop, is_gm=False), viewer.state.board
    return _json({"scene": public.scene(board), "tokens": public.tokens(board)})


@shown_to(GM)
def scenes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    state, most = viewer.state, settings.MAX_PICTURE_BYTES
    context = {
        "scenes": state.scenes.values(),
        "in_play": state.scene,
        "scene": state.scenes.get(request.GET.get("scene", ""), state.board),
        "most": most,
        "used": most - uploads.room_left(viewer.own_seat.table_id),
        "unused": unused_pictures(viewer.tabletop).aggregate(size=Sum("size"))["size"],
    }
    return render(request, "maps/scenes.html", context)

"""A scene's map and pictures, and the GM's lists of scenes and characters."""

import re

import msgspec
from django.conf import settings
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from vtt.maps import art, drawing, files, uploads
from vtt.maps.models import Picture
from vtt.play import loading, log
from vtt.play.audiences import Audience
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE, Token
from vtt.play.view_builder import ViewBuilder
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to
from vtt.responses import json_response
from vtt.scenes import previews
from vtt.scenes.commands import unused_pictures
from vtt.tables.access import seat_required
from vtt.tables.models import Seat


@require_safe
@seat_required
def seat_art(request: HttpRequest, seat: Seat, path: str) -> HttpResponse:
    """What a player's own scenes show, and for a GM every picture whole."""
    if seat.status != Seat.Status.SEATED:
        raise PermissionDenied
    table, is_gm = loading.current(seat.table_id), seat.role == GM
    portrait = re.fullmatch(rf"portrait/{art.KEY}\.webp", path)
    if portrait:
        key = portrait[1]
        worn = is_gm or key in _portraits_seen(table, seat) or _has_spoken(table, seat, key)
        pictures = Picture.objects.filter(table=seat.table_id)
        return art.portrait(pictures if worn else pictures.none(), key)
    if is_gm and (found := re.fullmatch(rf"picture/{art.KEY}/({art.TILE})", path)):
        return art.stored(f"{files.picture_folder(seat.table_id, found[1])}/{found[2]}")
    scenes = table.index.scenes if is_gm else table.scenes_of(seat.id)
    return art.respond(seat.table_id, path, scenes=scenes)


def _has_spoken(table: LoadedTable, player: Seat, portrait: str) -> bool:
    return log.readable(table, Audience.of(player)).filter(speech__portrait=portrait).exists()


def _portraits_seen(table: LoadedTable, player: Seat) -> set[str]:
    own = table.characters_of(player.id)
    table = loading.with_scenes(table, *(table.index.party[key].scene for key in own))
    views = (ViewBuilder(table, key, is_gm=False) for key in table.scenes)
    return {
        character.portrait
        for view in views
        for character in view.situation.present
        if character.id in own or (not view.off_scene and view.sees(character))
    }


@shown_to(GM)
def whole_map(request: HttpRequest, viewer: Viewer, scene_id: str) -> HttpResponse:
    return json_response(drawing.whole(viewer.state.scene))


@shown_to(GM)
def as_players(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table, scene = viewer.table, viewer.state.scene
    if not request.GET or scene.is_picture:
        return json_response(previews.as_it_is(table, scene.id))
    try:
        place = msgspec.convert(request.GET.dict(), previews.Standpoint, strict=False)
    except msgspec.ValidationError as error:
        raise BadRequest(error) from None
    return json_response(previews.from_a_place(table, scene.id, place))


@shown_to(GM)
def scenes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table, most = viewer.table, settings.MAX_PICTURE_BYTES
    context = {
        "scenes": table.index.scenes,
        "party_scenes": table.index.party_scenes,
        "on_air": table.on_air,
        "scene": viewer.state.scene,
        "most": most,
        "used": most - uploads.room_left(table.table.id),
        "unused": unused_pictures(table.table).aggregate(size=Sum("size"))["size"],
    }
    return render(request, "maps/scenes.html", context)


@shown_to(GM)
def characters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Whom the GM can send from here: the party, those on this scene, and those on none."""
    here = viewer.state.scene.id
    tokens = Token.objects.filter(character__table=viewer.table.table, character__removed=False)
    party = tokens.filter(character__in=[each.row_id for each in viewer.table.index.party.values()])
    listed = party | tokens.filter(scene__key__in=[here, OFF_SCENE])
    listed = listed.select_related("scene", "character__seat").defer(
        "scene__board", "scene__local", "character__data", "character__notes"
    )
    context = {
        "tokens": sorted(
            listed.order_by("scene", "pk"),
            key=lambda token: (token.scene.key != here, token.scene.key == OFF_SCENE),
        ),
        "scenes": viewer.table.index.scenes,
        "ticked": request.GET.get("ticked", "").split(","),
        "here": here,
        "has_party": bool(viewer.table.index.party_scenes),
    }
    return render(request, "maps/characters.html", context)

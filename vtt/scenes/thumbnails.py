"""Thumbnails of scenes and tables. Each is drawn when asked for, so no command waits for one."""

from threading import Lock

import msgspec
from cachetools import LRUCache, cached
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response, patch_cache_control
from django.utils.http import quote_etag
from django.views.decorators.http import require_safe

from rules.engine.changes import digest
from vtt.maps import art, drawing, explored, thumbnails
from vtt.maps.models import ExploredMap
from vtt.play import loading
from vtt.play.loaded import LoadedScene, LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

MAX_CACHED_BYTES = 8 * 2**20


@require_safe
@seat_required
def thumbnail(request: HttpRequest, seat: Seat, scene_id: str | None = None) -> HttpResponseBase:
    """Whole for a GM, and for a player as it is known. Without a scene, the one they open on."""
    if seat.status != Seat.Status.SEATED:
        raise PermissionDenied
    table, is_gm = loading.current(seat.table_id), seat.role == Seat.Role.GM
    key = table.scene_for(seat, scene_id)
    if key == OFF_SCENE or scene_id not in (None, key):
        raise Http404
    table = loading.with_scenes(table, key)
    scene = table.scenes[key]
    etag = quote_etag(_version(table, scene, is_gm))
    response = get_conditional_response(request, etag) or HttpResponse(
        _draw(table, scene, is_gm), content_type="image/webp"
    )
    response["ETag"] = etag
    # A table's page changes `v` when it knows of a change to the map.
    patch_cache_control(response, private=True, max_age=art.WEEK if "v" in request.GET else 0)
    return response


def _version(table: LoadedTable, scene: LoadedScene, is_gm: bool) -> str:
    """A player's follows only from what they know, or it would tell of secret changes."""
    board = scene.board
    whole = (board.layers.digest, board.backdrop, board.floor, board.doors) if is_gm else None
    size = (board.columns, board.rows, board.kind, board.is_overland, board.is_picture)
    return digest((table.table.id.hex, board.id, size, whole or scene.explored))


@cached(LRUCache(MAX_CACHED_BYTES, len), key=_version, lock=Lock())
def _draw(table: LoadedTable, scene: LoadedScene, is_gm: bool) -> bytes:
    board, table_id = scene.board, table.table.id
    if is_gm:
        drawn: drawing.Drawn = drawing.whole(board)
    elif known := ExploredMap.objects.filter(table=table_id, key=scene.explored).last():
        drawn = msgspec.json.decode(explored.read(known).drawn, type=drawing.Drawn)
    else:
        raise Http404
    if board.is_picture and drawn.backdrop and drawn.clear is None:
        return thumbnails.of_picture(table_id, drawn.backdrop)
    colours = {each.key: each.colour for each in table.game.terrains(table.situation(board.id))}
    return thumbnails.of_map(table_id, drawn, board, colours, fogged=not is_gm)

"""Everything of a table's maps that the public may fetch, and the only way that any gets out."""

import re
from collections.abc import Collection
from functools import lru_cache
from uuid import UUID

import msgspec
from django.db.models import QuerySet, Subquery
from django.http import Http404, HttpResponse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from shapely.geometry.base import BaseGeometry

from rules.engine.scenery import Backdrop
from vtt.maps import drawing, explored, files, portraits, tiles
from vtt.maps.models import ExploredMap, Picture

KEY = r"([0-9a-f]{1,32})"
TILE = r"(\d)-(\d{1,3})-(\d{1,3})\.webp"
WEEK = 7 * 24 * 60 * 60


def respond(
    table_id: UUID, path: str, *, up_to_revision: int | None = None, scenes: Collection[str] = ()
) -> HttpResponse:
    """What spectators could see by that revision or, without one, what these scenes show now."""
    if found := re.fullmatch(rf"portrait/{KEY}\.webp", path):
        shown = Picture.objects.filter(table=table_id, shown_at__isnull=False)
        if up_to_revision is not None:
            shown = shown.filter(shown_at__lte=up_to_revision)
        return portrait(shown, found[1])
    if found := re.fullmatch(rf"explored/{KEY}/(?:{TILE})?", path):
        if up_to_revision is None:
            row = _newest_map(table_id, found[1], scenes)
        else:
            row = _aired_map(table_id, found[1], up_to_revision)
        drawn = explored.read(row).drawn
        if found[2]:
            response = _tile(table_id, drawn, tiles.Tile(*map(int, found.groups()[1:])))
        else:
            response = HttpResponse(drawn, content_type="application/json")
        if row.key == found[1]:
            return lasting(response)
        add_never_cache_headers(response)
        return response
    raise Http404


def lasting(response: HttpResponse) -> HttpResponse:
    patch_cache_control(response, private=True, max_age=WEEK, immutable=True)
    return response


def portrait(among: QuerySet[Picture], key: str) -> HttpResponse:
    picture = among.filter(key=key).first()
    if picture is None:
        raise Http404
    return stored(portraits.path(picture.table_id, key))


def stored(name: str) -> HttpResponse:
    try:
        return lasting(HttpResponse(files.read(name), content_type="image/webp"))
    except FileNotFoundError:
        raise Http404 from None


@lru_cache(maxsize=64)
def clear_ground(table_id: UUID, key: str) -> BaseGeometry | None:
    """Where an explored map has no fog, or None if it has none anywhere."""
    row = ExploredMap.objects.filter(table=table_id, key=key).latest("revision")
    return _backdrop_and_clear(explored.read(row).drawn)[1]


def _newest_map(table_id: UUID, key: str, scenes: Collection[str]) -> ExploredMap:
    """An old key stands for its scene's newest map, as the fog may have come back."""
    maps = ExploredMap.objects.filter(table=table_id, scene__in=list(scenes))
    scene = Subquery(maps.filter(key=key).reverse().values("scene")[:1])
    return _last_or_404(maps.filter(scene=scene))


def _aired_map(table_id: UUID, key: str, revision: int) -> ExploredMap:
    return _last_or_404(ExploredMap.objects.filter(table=table_id, key=key, shown_at__lte=revision))


def _last_or_404(maps: QuerySet[ExploredMap]) -> ExploredMap:
    if (found := maps.last()) is None:
        raise Http404
    return found


@lru_cache(maxsize=16)
def _backdrop_and_clear(drawn_json: bytes) -> tuple[Backdrop | None, BaseGeometry | None]:
    drawn = msgspec.json.decode(drawn_json, type=drawing.Drawn)
    return drawn.backdrop, None if drawn.clear is None else drawing.as_shape(drawn.clear)


def _tile(table_id: UUID, drawn_json: bytes, tile: tiles.Tile) -> HttpResponse:
    backdrop, clear = _backdrop_and_clear(drawn_json)
    if backdrop is None:
        raise Http404
    folder = files.picture_folder(table_id, backdrop.picture)
    try:
        if clear is None:
            data = tiles.whole(folder, tile)
        else:
            data = tiles.masked(folder, tile, backdrop, clear)
    except FileNotFoundError:
        raise Http404 from None
    return HttpResponse(data, content_type="image/webp")

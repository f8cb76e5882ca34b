"""Everything of a table's maps that the public may fetch, and the only way that any gets out."""

import gzip
import re
from collections.abc import Collection
from functools import lru_cache
from uuid import UUID

import shapely
from django.db.models import QuerySet, Subquery
from django.http import Http404, HttpResponse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from shapely.geometry.base import BaseGeometry

from rules.engine.scenery import Backdrop
from vtt.maps import explored, files, tiles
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
        chart = _chart(table_id, found[1], up_to_revision)
        if up_to_revision is None and chart.scene not in scenes:
            raise Http404
        if found[2]:
            response = _tile(chart, tiles.Tile(*map(int, found.groups()[1:])))
        else:
            response = HttpResponse(gzip.decompress(chart.drawn), content_type="application/json")
        if chart.key == found[1]:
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
    return stored(f"{files.picture_folder(picture.table_id, key)}/{files.PORTRAIT}")


def stored(name: str) -> HttpResponse:
    try:
        return lasting(HttpResponse(files.read(name), content_type="image/webp"))
    except FileNotFoundError:
        raise Http404 from None


def _chart(table_id: UUID, key: str, up_to_revision: int | None) -> ExploredMap:
    """Live, an old key stands for its scene's newest chart, as the fog may have come back."""
    made = ExploredMap.objects.filter(table=table_id).defer("ground")
    if up_to_revision is None:
        chart = made.filter(scene=Subquery(made.filter(key=key).reverse().values("scene")[:1]))
    else:
        chart = made.filter(key=key, revision__lte=up_to_revision)
    if (found := chart.last()) is None:
        raise Http404
    return found


@lru_cache(maxsize=32)
def _cover(stored_drawing: bytes) -> tuple[Backdrop | None, BaseGeometry | None]:
    drawn = explored.unpack(stored_drawing)
    if drawn.clear is None:
        return drawn.backdrop, None
    polygons = shapely.MultiPolygon([(outline, holes) for outline, *holes in drawn.clear])
    return drawn.backdrop, shapely.make_valid(polygons, method="structure", keep_collapsed=False)


def _tile(chart: ExploredMap, tile: tiles.Tile) -> HttpResponse:
    backdrop, clear = _cover(bytes(chart.drawn))
    if backdrop is None:
        raise Http404
    folder = files.picture_folder(chart.table_id, backdrop.picture)
    try:
        if clear is None:
            data = tiles.whole(folder, tile)
        else:
            data = tiles.masked(folder, tile, backdrop, clear)
    except FileNotFoundError:
        raise Http404 from None
    return HttpResponse(data, content_type="image/webp")

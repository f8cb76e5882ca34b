"""Decorators for views that show part of a table to one of its seats."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from vtt.play import loading
from vtt.play.audiences import Audience
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE
from vtt.play.viewer import Viewer
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

P = ParamSpec("P")


SCENE_HEADER = "Interject-Scene"
"""Names the scene on the screen that sends a request."""


def viewer_for(request: HttpRequest, seat: Seat, named: Mapping[str, object]) -> Viewer:
    """A viewer of the scene that the URL names, or its character's, or else the screen's."""

    def read(table: LoadedTable) -> Viewer | None:
        key: str | None = table.scene_for(seat, request.headers.get(SCENE_HEADER))
        if "character_id" in named:
            table = loading.with_scenes(table, key or OFF_SCENE)
            key = loading.scene_of(table, str(named["character_id"]))
        elif "scene_id" in named:
            key = str(named["scene_id"])
        if key is None or not (key == OFF_SCENE or Audience.of(seat).gets(table, key)):
            return None
        return Viewer(loading.with_scenes(table, key), key, seat)

    viewer = loading.at_one_revision(seat.table_id, read)
    if viewer is None:
        raise Http404
    return viewer


def shown_to(
    *roles: Seat.Role,
) -> Callable[
    [Callable[Concatenate[HttpRequest, Viewer, P], HttpResponseBase]],
    Callable[..., HttpResponseBase],
]:
    def decorate(
        view: Callable[Concatenate[HttpRequest, Viewer, P], HttpResponseBase],
    ) -> Callable[..., HttpResponseBase]:
        @wraps(view)
        def guarded(
            request: HttpRequest, seat: Seat, /, *args: P.args, **kwargs: P.kwargs
        ) -> HttpResponseBase:
            if seat.status != Seat.Status.SEATED or seat.role not in roles:
                raise PermissionDenied
            return view(request, viewer_for(request, seat, kwargs), *args, **kwargs)

        return require_safe(seat_required(guarded))

    return decorate


GM, PLAYER = Seat.Role.GM, Seat.Role.PLAYER

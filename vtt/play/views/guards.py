"""Decorators for views that show part of a table to one of its seats."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from rules.engine.state import AnyCharacter
from vtt.play.audiences import Eyes
from vtt.play.tabletop import Tabletop, current
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

P = ParamSpec("P")


class Viewer(Eyes):
    def __init__(self, tabletop: Tabletop, seat: Seat) -> None:
        super().__init__(tabletop, seat.role == Seat.Role.GM)
        self.own_seat = seat

    def plays(self, character: AnyCharacter) -> bool:
        return self.is_gm or self.tabletop.owners.get(character.id) == self.own_seat.id

    def character(self, key: str) -> AnyCharacter:
        """One who is concealed is as absent as one who never was."""
        character = self.state.characters.get(key)
        if character is None or not self.sees(character):
            raise Http404
        return character

    def actor(self, key: str) -> AnyCharacter:
        character = self.character(key)
        if not self.plays(character):
            raise PermissionDenied
        return character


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
            return view(request, Viewer(current(seat.table_id), seat), *args, **kwargs)

        return require_safe(seat_required(guarded))

    return decorate


GM, PLAYER = Seat.Role.GM, Seat.Role.PLAYER

"""The three ways to a replay range: the spectators' link, a replay link, and the GM's own seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from vtt.audience import nights, ranges
from vtt.audience.models import Night
from vtt.audience.ranges import ReplayRange
from vtt.play import throttle
from vtt.play.views.responses import refused
from vtt.tables.access import dead_link, seat_for
from vtt.tables.models import Seat, Table

View = Callable[..., HttpResponseBase]

READS_PER_WINDOW = 300
"""The limit for all who hold one link, so that a crowd that scrubs cannot slow the game."""


@dataclass(frozen=True)
class Access:
    table: Table
    base: str
    night: Night | None = None
    is_gm: bool = False

    @cached_property
    def replay_range(self) -> ReplayRange:
        if self.night:
            return ranges.of_night(self.night, delayed=not self.is_gm)
        return ranges.live(self.table.id)


def watch_access(request: HttpRequest, key: str) -> Access | None:
    seat = Seat.objects.select_related("table").filter(role=Seat.Role.SPECTATOR, key=key).first()
    return Access(seat.table, reverse("audience:watch", args=[key])) if seat else None


def replay_access(request: HttpRequest, key: str) -> Access | None:
    night = Night.objects.select_related("table").filter(key=key).first()
    return Access(night.table, reverse("audience:replay", args=[key]), night) if night else None


def gm_access(request: HttpRequest, seat_id: UUID, number: int) -> Access | None:
    seat = seat_for(seat_id, request.COOKIES, request.user)
    if seat is None or seat.role != Seat.Role.GM:
        return None
    night = nights.find(seat.table_id, number)
    base = reverse("audience:night", args=[seat_id, number])
    return Access(seat.table, base, night, is_gm=True) if night else None


def access_required(view: View, refusal: Callable[[HttpRequest], HttpResponse] = dead_link) -> View:
    """Hand the view the `Access` that `authorise` finds for the link's own part of the URL."""

    @wraps(view)
    def guarded(
        request: HttpRequest, authorise: Callable[..., Access | None], **parts: Any
    ) -> HttpResponseBase:
        link = {name: parts.pop(name) for name in ("key", "seat_id", "number") if name in parts}
        access = authorise(request, **link)
        response = view(request, access, **parts) if access else refusal(request)
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    return require_safe(guarded)


def reads_history(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, access: Access) -> HttpResponseBase:
        try:
            throttle.count(f"history{access.base}", READS_PER_WINDOW)
        except throttle.TooFast as refusal:
            return refused(refusal)
        if access.replay_range.back_soon:
            text = "There is nothing to show just now. Try again soon."
            return HttpResponse(text, status=409, content_type="text/plain; charset=utf-8")
        return view(request, access)

    return access_required(guarded)

"""Which seat a request or a socket may use."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import wraps
from typing import Concatenate, ParamSpec
from uuid import UUID

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.crypto import constant_time_compare

from vtt import statements
from vtt.tables.models import Seat, Table

P = ParamSpec("P")

SEAT_COOKIE = "interject_seat"
LAST_SEAT_COOKIE = "interject_last_seat"
"""Holds a seat's id, which lets nobody in, so that any page can offer the way back to it."""
COOKIE_AGE = timedelta(days=400)  # The longest that browsers allow.


def seat_for(
    seat_id: UUID, cookies: Mapping[str, str], user: AbstractBaseUser | AnonymousUser
) -> Seat | None:
    """The seat, if these cookies or this user prove it. It may still be waiting to be let in."""
    seat = statements.find(Seat, pk=seat_id)
    # Spectators have pages of their own, where the GM may delay or hide what they see.
    if seat is None or seat.status == Seat.Status.REMOVED or seat.role == Seat.Role.SPECTATOR:
        return None
    if seat.user_id is not None:
        return seat if seat.user_id == user.pk else None
    if seat.key and constant_time_compare(seat.key, cookies.get(SEAT_COOKIE, "")):
        return seat
    return None


def seat_required(
    view: Callable[Concatenate[HttpRequest, Seat, P], HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    """Hand the view the seat that its URL's `seat_id` names, or refuse."""

    @wraps(view)
    def guarded(
        request: HttpRequest, seat_id: UUID, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponseBase:
        seat = seat_for(seat_id, request.COOKIES, request.user)
        if seat is None:
            return _no_seat(request, seat_id)
        response = view(request, seat, *args, **kwargs)
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    return guarded


def _no_seat(request: HttpRequest, seat_id: UUID) -> HttpResponse:
    """Say why. The page names nobody, because whoever asks has proved nothing."""
    seat = Seat.objects.filter(id=seat_id).first()
    if seat is None or seat.table.is_closed:
        page = "table_gone"
    elif seat.status == Seat.Status.REMOVED:
        page = "seat_removed"
    elif seat.user_id is not None:
        page = "signed_out"
    else:
        page = "link_replaced" if SEAT_COOKIE in request.COOKIES else "no_seat"
    return render(request, f"tables/{page}.html", {"seat_id": seat_id}, status=403)


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "tables/dead_link.html", status=404)


def remember(response: HttpResponseBase, seat: Seat) -> None:
    """Let this browser use a keyed seat. Cookies are scoped by path, so it can hold several."""
    if seat.key is None:
        raise ValueError("Only a seat with a key can be remembered.")
    cookies = [(SEAT_COOKIE, seat.key, seat.get_absolute_url()), (LAST_SEAT_COOKIE, seat.id, "/")]
    if seat.role == Seat.Role.PLAYER:
        cookies.append((_held_cookie(seat.table_id), seat.key, "/join/"))
    for name, value, path in cookies:
        response.set_cookie(
            name,
            str(value),
            max_age=COOKIE_AGE,
            path=path,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def held_seat(table: Table, cookies: Mapping[str, str]) -> Seat | None:
    """The player's seat that this browser last took at the table, for the join page to offer."""
    key = cookies.get(_held_cookie(table.id))
    return table.seats.filter(role=Seat.Role.PLAYER, key=key).first() if key else None


def _held_cookie(table_id: UUID) -> str:
    return f"interject_held_{table_id.hex}"

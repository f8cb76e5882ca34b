"""The links that a GM hands out. Each is None while it is switched off."""

from django.urls import reverse

from vtt.tables.models import Seat, Table


def join_url(base: str, table: Table) -> str | None:
    return _url(base, "lobby:join", table.join_key)


def return_url(base: str, seat: Seat) -> str | None:
    return _url(base, "lobby:return", seat.key)


def watch_url(base: str, table: Table) -> str | None:
    return _url(base, "audience:watch", table.spectator_seat.key)


def _url(base: str, route: str, key: str | None) -> str | None:
    return base + reverse(route, kwargs={"key": key}) if key else None

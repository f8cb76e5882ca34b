"""Signing in and out. A socket outlives the request that opened it, so the hubs are told."""

from collections.abc import Mapping
from importlib import import_module

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest

from vtt.accounts.models import User

BACKEND = "django.contrib.auth.backends.ModelBackend"
GROUP = "sessions"
"""Every hub listens to this group of the channel layer."""


def sign_in(request: HttpRequest, user: User) -> None:
    """Signing in again changes nothing, since a new CSRF token would spoil every open form."""
    before = request.user.pk
    if before != user.pk:
        auth.login(request, user, BACKEND)
        recheck_sockets_of(before)


def sign_out(request: HttpRequest) -> None:
    before = request.user.pk
    auth.logout(request)
    recheck_sockets_of(before)


def end_other_sessions(request: HttpRequest, user: User) -> None:
    """After a change of password, keep only this browser signed in."""
    auth.update_session_auth_hash(request, user)
    recheck_sockets_of(user.pk)


def recheck_sockets_of(user_id: int | None) -> None:
    """If the channel layer is down, the hubs' heartbeat makes the same check."""

    def publish() -> None:
        layer = get_channel_layer()
        assert layer is not None
        async_to_sync(layer.group_send)(GROUP, {"type": "sessions", "user": user_id})

    if user_id is not None:
        transaction.on_commit(publish, robust=True)


def request_with(cookies: Mapping[str, str]) -> HttpRequest:
    """What a browser with these cookies would send now, to check a socket as a page is."""
    request = HttpRequest()
    request.COOKIES = dict(cookies)
    store = import_module(settings.SESSION_ENGINE).SessionStore
    request.session = store(cookies.get(settings.SESSION_COOKIE_NAME))
    request.user = auth.get_user(request)
    return request

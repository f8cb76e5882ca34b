from typing import Any

from channels.auth import AuthMiddlewareStack
from django.urls import path

from vtt.live.consumers import TableConsumer
from vtt.live.spectators import SpectatorConsumer

table: Any = AuthMiddlewareStack(TableConsumer.as_asgi())
spectator: Any = SpectatorConsumer.as_asgi()
websocket_urlpatterns: list[Any] = [
    path("seat/<uuid:seat_id>/live/", table),
    path("watch/<slug:key>/live/", spectator),
]

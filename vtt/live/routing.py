from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import path

from vtt.audience.views.guards import gm_access, replay_access
from vtt.live.consumers import TableConsumer
from vtt.live.spectators import ReplayConsumer, SpectatorConsumer, TelevisionConsumer

table: Any = CookieMiddleware(TableConsumer.as_asgi())
spectator: Any = SpectatorConsumer.as_asgi()
television: Any = TelevisionConsumer.as_asgi()
replay: Any = ReplayConsumer.as_asgi()
own_replay: Any = CookieMiddleware(replay)
websocket_urlpatterns: list[Any] = [
    path("seat/<uuid:seat_id>/live/", table),
    path("seat/<uuid:seat_id>/nights/<int:number>/live/", own_replay, {"authorise": gm_access}),
    path("watch/<slug:key>/live/", spectator),
    path("tv/<slug:key>/live/", television),
    path("replay/<slug:key>/live/", replay, {"authorise": replay_access}),
]

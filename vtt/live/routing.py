from typing import Any

from django.urls import path

from vtt.live.consumers import TableConsumer

table: Any = TableConsumer.as_asgi()
websocket_urlpatterns: list[Any] = [path("seat/<uuid:seat_id>/live/", table)]

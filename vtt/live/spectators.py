"""The sockets of those who watch, live or in a replay. They accept no commands."""

import asyncio
from typing import Any

from vtt.live import messages
from vtt.live.database import in_thread
from vtt.live.hub import Hub, hub_of, leave
from vtt.live.replay_guard import ReplayLink
from vtt.live.sockets import FULL, UNREADABLE, Socket
from vtt.play.broadcast import access_token_of
from vtt.tables.models import Seat
from vtt.television.models import Television

MAX_SPECTATORS = 2000
MAX_TELEVISIONS = 20

_lookups: dict[str, asyncio.Task[Seat | None]] = {}


async def _seat_with(key: str) -> Seat | None:
    """Spectators who come together share one query."""
    if key not in _lookups:
        seats = Seat.objects.filter(role=Seat.Role.SPECTATOR, key=key)
        _lookups[key] = asyncio.create_task(in_thread(seats.first))
        _lookups[key].add_done_callback(lambda _: _lookups.pop(key))
    return await asyncio.shield(_lookups[key])


class WatchingConsumer(Socket):
    hub: Hub | None = None

    async def handle(self, message: messages.Message) -> None:
        await self.close_with(UNREADABLE)

    async def on_close(self) -> None:
        if self.hub:
            await leave(self.hub, self)


class SpectatorConsumer(WatchingConsumer):
    async def connect(self) -> None:
        await self.accept()
        scope: Any = self.scope
        seat = await _seat_with(scope["url_route"]["kwargs"]["key"])
        if seat is None:
            await self.evict()
            return
        self.access_token = access_token_of(seat)
        self.hub = hub = hub_of(seat.table_id)
        if hub.spectators >= MAX_SPECTATORS:
            await self.close_with(FULL)
            return
        hub.add_spectator(self, is_viewer=scope["query_string"] != b"overlay")

    async def resync(self, scene: str | None) -> None:
        assert self.hub
        self.hub.feed.add(self)


class TelevisionConsumer(WatchingConsumer):
    async def connect(self) -> None:
        await self.accept()
        scope: Any = self.scope
        self.access_token = key = scope["url_route"]["kwargs"]["key"]
        television = await in_thread(Television.objects.filter(key=key).first)
        if television is None:
            await self.evict()
            return
        self.hub = hub = hub_of(television.table_id)
        if len(hub.televisions.sockets) >= MAX_TELEVISIONS:
            await self.close_with(FULL)
            return
        hub.televisions.add(self)

    async def resync(self, scene: str | None) -> None:
        assert self.hub
        self.hub.televisions.add(self)


class ReplayConsumer(WatchingConsumer):
    async def connect(self) -> None:
        await self.accept()
        scope: Any = self.scope
        parts = dict(scope["url_route"]["kwargs"])
        authorise = parts.pop("authorise")
        link = ReplayLink(authorise, tuple(parts.items()), tuple(scope.get("cookies", {}).items()))
        shown = await in_thread(link.shown)
        if shown is None:
            await self.evict()
            return
        self.hub = hub = hub_of(shown.table_id)
        if len(hub.replays.sockets) >= MAX_SPECTATORS:
            await self.close_with(FULL)
            return
        await hub.add_replay(self, link)

    async def resync(self, scene: str | None) -> None:
        await self.close_with(UNREADABLE)

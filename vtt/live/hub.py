"""One member of each table's group in this process, which hands frames on to its own sockets.

That costs one delivery through the channel layer for each process, however many are watching.
"""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple
from uuid import UUID, uuid4

from channels.layers import get_channel_layer

from vtt.accounts import sessions
from vtt.live import spectator_feed, television
from vtt.live.database import in_thread
from vtt.live.deadlines import DeadlineTimer
from vtt.live.replay_guard import ReplayGuard, ReplayLink
from vtt.live.sockets import Socket
from vtt.live.spectator_feed import SpectatorFeed
from vtt.live.tray_feed import TrayFeed
from vtt.play import loading
from vtt.play.broadcast import group_of, valid_access_tokens
from vtt.play.loaded import LoadedTable
from vtt.play.models import OFF_SCENE, TableState

if TYPE_CHECKING:
    from vtt.live.consumers import TableConsumer

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
PRESENCE_DELAY_SECONDS = 0.2


class Presence(NamedTuple):
    seats: list[str]
    watching: int
    overlays: int
    heard_at: float


class Hub:
    """The sockets of one table in this process."""

    def __init__(self, table_id: UUID) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self.layer = layer
        self.table_id = table_id
        self.group = group_of(table_id)
        self.name = uuid4().hex
        self.seats: set[TableConsumer] = set()
        self.feed = SpectatorFeed(table_id, spectator_feed.read)
        self.televisions = SpectatorFeed(table_id, television.read)
        self.trays = TrayFeed(table_id)
        self.replays = ReplayGuard()
        self.overlays: set[Socket] = set()
        """The spectator sockets that are overlays on a stream, and so not counted as viewers."""
        self.player_scenes: Mapping[str, Collection[str]] | None = None
        """The scenes that each player may see, as of the last commit or heartbeat."""
        self.presence: dict[str, Presence] = {}
        self.presence_changed = asyncio.Event()
        self.subscribed = asyncio.Event()
        self.timer = DeadlineTimer(table_id)
        self.task = asyncio.create_task(self._run())

    async def add_seat(self, socket: "TableConsumer") -> None:
        self.seats.add(socket)
        self.presence_changed.set()
        await self.subscribed.wait()

    def add_spectator(self, socket: Socket, *, is_viewer: bool) -> None:
        self.feed.add(socket)
        if not is_viewer:
            self.overlays.add(socket)
        self.presence_changed.set()

    async def add_replay(self, socket: Socket, link: ReplayLink) -> None:
        self.replays.add(socket, link)
        await self.subscribed.wait()
        self.replays.check()

    @property
    def spectators(self) -> int:
        """How many sockets watch the table, as far as the other processes have told."""
        elsewhere = (each for hub, each in self.presence.items() if hub != self.name)
        return len(self.feed.sockets) + sum(each.watching + each.overlays for each in elsewhere)

    async def publish(self, message: dict[str, Any]) -> None:
        await self.layer.group_send(self.group, message)

    async def _run(self) -> None:
        """Each loop fails alone: without Redis, the heartbeat still brings screens up to date."""
        loops = (
            self._subscribe,
            self._beat,
            self._publish_presence_changes,
            self.trays.run,
            self.feed.run,
            self.televisions.run,
            self.replays.run,
            self.timer.run,
        )
        await asyncio.gather(*map(self._restart_on_error, loops))

    async def _restart_on_error(self, loop: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await loop()
            except Exception:
                logger.exception("A table lost the channel layer or the database. Trying again.")
                self.subscribed.set()
                await asyncio.sleep(1)

    async def _subscribe(self) -> None:
        channel, groups = await self.layer.new_channel(), (self.group, sessions.GROUP)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen(channel))
                while True:  # Membership of a group expires.
                    for group in groups:
                        await self.layer.group_add(group, channel)
                    self.subscribed.set()
                    await asyncio.sleep(HEARTBEAT_SECONDS)
        finally:
            for group in groups:
                await self.layer.group_discard(group, channel)

    async def _listen(self, channel: str) -> None:
        while True:
            message = await self.layer.receive(channel)
            match message["type"]:
                case "frames":
                    self.timer.set(message["deadline"])
                    self.player_scenes = message["scenes"]
                    await self._forward(message["frames"], message["passes"])
                    self.feed.enqueue(message)
                    self.televisions.enqueue(message)
                    self.replays.check()
                case "sessions":
                    self.replays.check()
                    for socket in [s for s in self.seats if s.seat.user_id == message["user"]]:
                        await socket.check_session()
                case "gesture":
                    await self._send_to_seats(message["frame"], message["scene"])
                    await self.televisions.relay(message["frame"], message["scene"])
                case "presence":
                    await self._note_presence(message)

    async def _forward(self, frames: Mapping[str, str], valid: Collection[str]) -> None:
        """Send each socket its audience's frame, or evict it if its link has been revoked."""
        for socket in list(self.seats):
            if socket.access_token not in valid:
                await socket.evict()
            elif frame := frames.get(socket.audience.key):
                await socket.deliver(frame)
                self.trays.refresh(socket)

    def scene_of(self, socket: "TableConsumer") -> str:
        """The scene whose gestures a socket shares, or none once its player has nobody there."""
        if socket.audience.is_gm or self.player_scenes is None:
            return socket.scene
        own = self.player_scenes.get(socket.audience.key, ())
        return socket.scene if socket.scene in own else OFF_SCENE

    async def _send_to_seats(self, frame: str, scene: str | None = None) -> None:
        for socket in list(self.seats):
            if scene in (None, self.scene_of(socket)):
                await socket.deliver(frame)

    async def _beat(self) -> None:
        """Send each screen its sequence number, in case the last update or an eviction was lost."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.feed.beat()
            self.televisions.beat()
            self.replays.beat()
            listening, known = set(self.seats), self.player_scenes
            table = await in_thread(_current, self.table_id)
            if table and table.deadline:
                self.timer.set(table.deadline.timestamp())
            if table and self.player_scenes is known:  # Otherwise a newer commit has set them.
                self.player_scenes = {
                    seat.id.hex: table.scenes_of(seat.id) for seat in table.players
                }
            for socket in listening:
                await socket.check_session()
                if table and socket.access_token in valid_access_tokens(table.seats):
                    sequence = table.sequences.get(socket.audience.key, 0)
                    await socket.deliver(json.dumps({"type": "beat", "sequence": sequence}))
                else:
                    await socket.evict()
            self.presence_changed.set()

    async def _publish_presence_changes(self) -> None:
        while True:
            await self.presence_changed.wait()
            await asyncio.sleep(PRESENCE_DELAY_SECONDS)
            self.presence_changed.clear()
            await self.publish_presence()

    async def publish_presence(self) -> None:
        await self.publish(
            {
                "type": "presence",
                "hub": self.name,
                "seats": sorted({each.seat.id.hex for each in self.seats}),
                "watching": len(self.feed.sockets - self.overlays),
                "overlays": len(self.overlays),
            }
        )

    async def _note_presence(self, message: dict[str, Any]) -> None:
        before, now = self.presence_frame(), time.monotonic()
        if message["hub"] not in (self.name, *self.presence):
            self.presence_changed.set()
        self.presence[message["hub"]] = Presence(
            message["seats"], message["watching"], message["overlays"], now
        )
        self.presence = {
            hub: presence
            for hub, presence in self.presence.items()
            if now - presence.heard_at < 3 * HEARTBEAT_SECONDS
        }
        if (frame := self.presence_frame()) != before:
            await self._send_to_seats(frame)

    def presence_frame(self) -> str:
        heard = self.presence.values()
        online = sorted({seat for each in heard for seat in each.seats})
        watching = sum(each.watching for each in heard)
        return json.dumps({"type": "presence", "online": online, "watching": watching})


def _current(table_id: UUID) -> LoadedTable | None:
    with suppress(TableState.DoesNotExist, loading.Unreadable):
        return loading.load_table(loading.state_row(table_id))
    return None


hubs: dict[UUID, Hub] = {}


def hub_of(table_id: UUID) -> Hub:
    if table_id not in hubs:
        hubs[table_id] = Hub(table_id)
    return hubs[table_id]


async def leave(hub: Hub, socket: Socket) -> None:
    hub.seats -= {socket}
    hub.overlays.discard(socket)
    hub.feed.remove(socket)
    hub.televisions.remove(socket)
    hub.replays.remove(socket)
    hub.presence_changed.set()
    watched = hub.feed.sockets or hub.televisions.sockets or hub.replays.sockets
    if not (hub.seats or watched) and hubs.get(hub.table_id) is hub:
        del hubs[hub.table_id]
        hub.task.cancel()
        await hub.publish_presence()

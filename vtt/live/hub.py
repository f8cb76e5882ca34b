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

from vtt.live.database import in_thread
from vtt.live.gallery import Gallery
from vtt.live.sockets import Socket
from vtt.live.timekeeper import Timekeeper
from vtt.play import loading
from vtt.play.broadcast import group_of, passes
from vtt.play.loaded import LoadedTable
from vtt.play.models import TableState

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


class Room:
    """The sockets of one table."""

    def __init__(self, table_id: UUID) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self.layer = layer
        self.table_id = table_id
        self.group = group_of(table_id)
        self.name = uuid4().hex
        self.seats: set[TableConsumer] = set()
        self.gallery = Gallery(table_id)
        self.overlays: set[Socket] = set()
        """Those in the gallery that are part of a stream, and nobody's screen."""
        self.presence: dict[str, Presence] = {}
        self.stirred = asyncio.Event()
        self.subscribed = asyncio.Event()
        self.timekeeper = Timekeeper(table_id)
        self.task = asyncio.create_task(self._run())

    async def admit_seat(self, socket: "TableConsumer") -> None:
        self.seats.add(socket)
        self.stirred.set()
        await self.subscribed.wait()

    def admit_spectator(self, socket: Socket, *, is_viewer: bool) -> None:
        self.gallery.admit(socket)
        if not is_viewer:
            self.overlays.add(socket)
        self.stirred.set()

    @property
    def spectators(self) -> int:
        """How many sockets watch the table, as far as the other processes have told."""
        elsewhere = (each for room, each in self.presence.items() if room != self.name)
        return len(self.gallery.sockets) + sum(each.watching + each.overlays for each in elsewhere)

    async def publish(self, message: dict[str, Any]) -> None:
        await self.layer.group_send(self.group, message)

    async def _run(self) -> None:
        """Each duty fails alone: without Redis, the heartbeat still brings screens up to date."""
        duties = (
            self._subscribe,
            self._beat,
            self._announce,
            self.gallery.run,
            self.timekeeper.run,
        )
        await asyncio.gather(*map(self._keep_at, duties))

    async def _keep_at(self, duty: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await duty()
            except Exception:
                logger.exception("A table lost the channel layer or the database. Trying again.")
                self.subscribed.set()
                await asyncio.sleep(1)

    async def _subscribe(self) -> None:
        channel = await self.layer.new_channel()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen(channel))
                while True:  # Membership of a group expires.
                    await self.layer.group_add(self.group, channel)
                    self.subscribed.set()
                    await asyncio.sleep(HEARTBEAT_SECONDS)
        finally:
            await self.layer.group_discard(self.group, channel)

    async def _listen(self, channel: str) -> None:
        while True:
            message = await self.layer.receive(channel)
            match message["type"]:
                case "frames":
                    self.timekeeper.set(message["deadline"])
                    self._keep_to(message["scenes"])
                    await self._hand_on(message["frames"], message["passes"])
                    self.gallery.hear(message)
                case "gesture":
                    await self._tell_seats(message["frame"], message["scene"])
                case "presence":
                    await self._note_presence(message)

    async def _hand_on(self, frames: Mapping[str, str], valid: Collection[str]) -> None:
        """Each delivery checks the socket's pass, so a revoked one hears nothing."""
        for socket in list(self.seats):
            if socket.seat_pass not in valid:
                await socket.evict()
            elif frame := frames.get(socket.audience.key):
                await socket.deliver(frame)

    def _keep_to(self, scenes: Mapping[str, Collection[str]]) -> None:
        """A player whose last character leaves a scene stops getting its pings at once."""
        for socket in self.seats:
            if socket.audience.player and socket.scene not in scenes.get(socket.audience.key, ()):
                socket.scene = ""

    async def _tell_seats(self, frame: str, scene: str | None = None) -> None:
        for socket in list(self.seats):
            if scene in (None, socket.scene):
                await socket.deliver(frame)

    async def _beat(self) -> None:
        """Tell each screen where it should be, in case the last update or an eviction was lost."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.gallery.beat()
            listening = set(self.seats)
            table = await in_thread(_current, self.table_id)
            if table and table.deadline:
                self.timekeeper.set(table.deadline.timestamp())
            for socket in listening:
                if table and socket.seat_pass in passes(table.seats):
                    sequence = table.sequences.get(socket.audience.key, 0)
                    await socket.deliver(json.dumps({"type": "beat", "sequence": sequence}))
                else:
                    await socket.evict()
            self.stirred.set()

    async def _announce(self) -> None:
        while True:
            await self.stirred.wait()
            await asyncio.sleep(PRESENCE_DELAY_SECONDS)
            self.stirred.clear()
            await self.publish_presence()

    async def publish_presence(self) -> None:
        await self.publish(
            {
                "type": "presence",
                "room": self.name,
                "seats": sorted({each.seat.id.hex for each in self.seats}),
                "watching": len(self.gallery.sockets - self.overlays),
                "overlays": len(self.overlays),
            }
        )

    async def _note_presence(self, message: dict[str, Any]) -> None:
        before, now = self.presence_frame(), time.monotonic()
        if message["room"] not in (self.name, *self.presence):
            self.stirred.set()
        self.presence[message["room"]] = Presence(
            message["seats"], message["watching"], message["overlays"], now
        )
        self.presence = {
            room: presence
            for room, presence in self.presence.items()
            if now - presence.heard_at < 3 * HEARTBEAT_SECONDS
        }
        if (frame := self.presence_frame()) != before:
            await self._tell_seats(frame)

    def presence_frame(self) -> str:
        rooms = self.presence.values()
        online = sorted({seat for room in rooms for seat in room.seats})
        watching = sum(room.watching for room in rooms)
        return json.dumps({"type": "presence", "online": online, "watching": watching})


def _current(table_id: UUID) -> LoadedTable | None:
    with suppress(TableState.DoesNotExist):
        return loading.load_table(loading.state_row(table_id))
    return None


rooms: dict[UUID, Room] = {}


def room_of(table_id: UUID) -> Room:
    if table_id not in rooms:
        rooms[table_id] = Room(table_id)
    return rooms[table_id]


async def leave(room: Room, socket: Socket) -> None:
    room.seats -= {socket}
    room.overlays.discard(socket)
    room.gallery.dismiss(socket)
    room.stirred.set()
    if not (room.seats or room.gallery.sockets) and rooms.get(room.table_id) is room:
        del rooms[room.table_id]
        room.task.cancel()
        await room.publish_presence()

"""The spectators of one table in this process. Each frame is drawn once, for all of them.

A commit that follows on from the last, while the table is shown live, is handed straight on.
Anything else (a delay, new settings, a lost message) makes the feed read the history, once for all.
"""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

import msgspec

from vtt.audience import frames, ranges
from vtt.audience.frames import Frame
from vtt.audience.ranges import ReplayRange
from vtt.live.database import in_thread
from vtt.live.sockets import Socket
from vtt.play import history
from vtt.play.broadcast import access_token_of
from vtt.play.models import Commit
from vtt.tables.models import Seat

SLICE = 50
"""Spectators are served this many at a time, so that play never waits for a crowd."""
MAX_CATCH_UP = 100
"""Further behind than this many revisions, a snapshot is sent instead."""


@dataclass(frozen=True)
class FeedState:
    replay_range: ReplayRange
    access_token: str
    due: float | None
    """When the delay lets the next commit out."""
    updates: list[Frame] | None
    """The frames since the last read, or None if screens need a snapshot instead."""
    scene: str = ""
    """For a television, the scene whose pings it gets, and a digest of its handout."""
    handout: str = ""


Reader = Callable[[UUID, FeedState | None], FeedState | None]
"""Given the last state, it returns the next, or None if the link has gone."""


def read(table_id: UUID, before: FeedState | None) -> FeedState | None:
    seat = Seat.objects.filter(table=table_id, role=Seat.Role.SPECTATOR).first()
    if seat is None:
        return None
    now = ranges.live(table_id)
    held_back = Commit.objects.filter(table=table_id, revision=now.last + 1)
    made = held_back.values_list("created_at", flat=True).first()
    due = made.timestamp() + now.settings.now.delay if made else None
    updates = updates_between(before.replay_range, now) if before else None
    return FeedState(now, access_token_of(seat), due, updates)


def updates_between(shown: ReplayRange, now: ReplayRange) -> list[Frame] | None:
    if shown.back_soon and now.back_soon:
        return []
    if (
        _presentation(shown) != _presentation(now)
        or not 0 <= now.last - shown.last <= MAX_CATCH_UP
        or now.settings.break_edges(shown.last, now.last)
    ):
        return None
    return list(filter(None, map(frames.update_frame, now.updates(shown.last))))


def _presentation(shown: ReplayRange) -> object:
    return shown.back_soon, shown.chat, shown.settings.now.delay


class SpectatorFeed:
    def __init__(self, table_id: UUID, reader: Reader) -> None:
        self.table_id = table_id
        self.reader = reader
        self.sockets: set[Socket] = set()
        self.waiting: set[Socket] = set()
        """The sockets that need a snapshot before any update."""
        self.inbox: deque[dict[str, Any]] = deque()
        self.has_work = asyncio.Event()
        self.state: FeedState | None = None
        self.stale = self.beat_owed = False
        self.sequence = 0
        self.snapshot: str | None = None

    def add(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self.waiting.add(socket)
        self.has_work.set()

    def remove(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self.waiting.discard(socket)
        self.has_work.set()

    def enqueue(self, message: dict[str, Any]) -> None:
        if self.sockets:
            self.inbox.append(message)
            self.has_work.set()
        else:
            self.stale = True

    async def relay(self, frame: str, scene: str) -> None:
        """Pass on a gesture, if it was made on the scene that is shown."""
        if self.state and self.state.scene == scene:
            await self._send(self.sockets - self.waiting, frame)

    def beat(self) -> None:
        self.stale = self.beat_owed = True
        self.has_work.set()

    async def run(self) -> None:
        """One task sends everything, so a snapshot and the updates after it keep their order."""
        self.stale = True
        while True:
            self.has_work.clear()
            if self.sockets:
                await self._serve()
            else:
                self.state = None
                self.inbox.clear()
            due = self.state.due if self.state else None
            with suppress(TimeoutError):
                async with asyncio.timeout(due and due - time.time()):
                    await self.has_work.wait()
                continue
            self.stale = True

    async def _serve(self) -> None:
        while self.inbox:
            await self._follow(self.inbox.popleft())
        known = self.state and self.state.access_token
        if self.stale or any(socket.access_token != known for socket in self.waiting):
            await self._read()
        await self._send_snapshots()
        if self.beat_owed:
            self.beat_owed = False
            self.snapshot = None  # Its time is out of date, and screens use it to age lines.
            await self._send(self.sockets - self.waiting, self._encode({"type": "beat"}))

    async def _follow(self, message: dict[str, Any]) -> None:
        state, revision = self.state, message["revision"]
        if state is None:
            self.stale = True
            return
        shown = state.replay_range
        if revision <= shown.last:
            return
        if (
            revision != shown.last + 1
            or shown.settings.now.delay
            or not message["public"]
            or state.access_token not in message["passes"]
        ):
            self.stale = True
            return
        self.state = replace(state, replay_range=replace(shown, last=revision), due=None)
        if not shown.back_soon:
            public = msgspec.json.decode(message["public"])
            update = shown.filtered(history.timed(revision, time.time(), public))
            await self._send_update(frames.update_frame(update))

    async def _read(self) -> None:
        self.stale = False
        present, shown = set(self.sockets), self.state.replay_range if self.state else None
        self.state = state = await in_thread(self.reader, self.table_id, self.state)
        for socket in present:
            if state is None or socket.access_token != state.access_token:
                self.remove(socket)
                await socket.evict()
        if state is None:
            return
        if shown is None or shown.first != state.replay_range.first:
            self.snapshot = None
        if state.updates is None:
            self.snapshot = None
            self.waiting |= self.sockets
        for frame in state.updates or ():
            await self._send_update(frame)

    async def _send_update(self, frame: Frame | None) -> None:
        if frame:
            self.sequence += 1
            self.snapshot = None
            await self._send(self.sockets - self.waiting, self._encode(frame))

    async def _send_snapshots(self) -> None:
        if self.state is None or not self.waiting:
            return
        shown, access_token = self.state.replay_range, self.state.access_token
        if self.snapshot is None:
            delay = shown.settings.now.delay
            frame = await in_thread(frames.snapshot, shown, shown.last, time.time() - delay)
            self.snapshot = self._encode(frame | {"delay": delay})
        # A socket with another pass connected during the read, and is checked in the next round.
        ready = {socket for socket in self.waiting if socket.access_token == access_token}
        self.waiting -= ready
        await self._send(ready, self.snapshot)

    def _encode(self, frame: Frame) -> str:
        return msgspec.json.encode(frame | {"sequence": self.sequence}).decode()

    async def _send(self, sockets: Iterable[Socket], frame: str) -> None:
        for count, socket in enumerate(sockets, 1):
            await socket.deliver(frame)
            if count % SLICE == 0:
                await asyncio.sleep(0)

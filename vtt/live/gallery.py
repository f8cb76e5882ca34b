"""The spectators of one table in this process. Each frame is drawn once, for all of them.

A commit that follows on from the last, while the table is shown live, is handed straight on.
Anything else (a delay, a cue, a lost message) makes the gallery read the history, once for all.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

import msgspec

from vtt.audience import frames, reel
from vtt.audience.frames import Frame
from vtt.audience.reel import Reel
from vtt.live.database import in_thread
from vtt.live.sockets import Socket
from vtt.play import history
from vtt.play.broadcast import pass_of
from vtt.play.models import Commit
from vtt.tables.models import Seat

SLICE = 50
"""Spectators are served this many at a time, so that play never waits for a crowd."""
MAX_CATCH_UP = 100
"""Further behind than this many revisions, a snapshot is sent instead."""


@dataclass(frozen=True)
class Reading:
    reel: Reel
    seat_pass: str
    due: float | None
    """When the delay lets the next commit out."""
    updates: list[Frame] | None
    """None if they would not bring a screen up to date."""


def read(table_id: UUID, shown: Reel | None) -> Reading | None:
    seat = Seat.objects.filter(table=table_id, role=Seat.Role.SPECTATOR).first()
    if seat is None:
        return None
    now = reel.live(table_id)
    held_back = Commit.objects.filter(table=table_id, revision=now.last + 1)
    made = held_back.values_list("created_at", flat=True).first()
    due = made.timestamp() + now.cues.now.delay if made else None
    return Reading(now, pass_of(seat), due, _updates(shown, now) if shown else None)


def _updates(shown: Reel, now: Reel) -> list[Frame] | None:
    if shown.curtained and now.curtained:
        return []
    if (
        _settings(shown) != _settings(now)
        or not 0 <= now.last - shown.last <= MAX_CATCH_UP
        or now.cues.cuts(shown.last, now.last)
    ):
        return None
    return list(filter(None, map(frames.update, now.moments(shown.last))))


def _settings(shown: Reel) -> object:
    return shown.curtained, shown.chat, shown.cues.now.delay


class Gallery:
    def __init__(self, table_id: UUID) -> None:
        self.table_id = table_id
        self.sockets: set[Socket] = set()
        self.waiting: set[Socket] = set()
        """Those who need a snapshot before any update."""
        self.inbox: deque[dict[str, Any]] = deque()
        self.stirred = asyncio.Event()
        self.reading: Reading | None = None
        self.doubtful = self.beat_owed = False
        self.sequence = 0
        self.snapshot: str | None = None

    def admit(self, socket: Socket) -> None:
        self.sockets.add(socket)
        self.waiting.add(socket)
        self.stirred.set()

    def dismiss(self, socket: Socket) -> None:
        self.sockets.discard(socket)
        self.waiting.discard(socket)
        self.stirred.set()

    def hear(self, message: dict[str, Any]) -> None:
        if self.sockets:
            self.inbox.append(message)
            self.stirred.set()
        else:
            self.doubtful = True

    def beat(self) -> None:
        self.doubtful = self.beat_owed = True
        self.stirred.set()

    async def run(self) -> None:
        """One task sends everything, so a snapshot and the updates after it keep their order."""
        self.doubtful = True
        while True:
            self.stirred.clear()
            if self.sockets:
                await self._serve()
            else:
                self.reading = None
                self.inbox.clear()
            due = self.reading.due if self.reading else None
            with suppress(TimeoutError):
                async with asyncio.timeout(due and due - time.time()):
                    await self.stirred.wait()
                continue
            self.doubtful = True

    async def _serve(self) -> None:
        while self.inbox:
            await self._follow(self.inbox.popleft())
        known = self.reading and self.reading.seat_pass
        if self.doubtful or any(socket.seat_pass != known for socket in self.waiting):
            await self._read()
        await self._welcome()
        if self.beat_owed:
            self.beat_owed = False
            self.snapshot = None  # It tells the time, by which screens judge what is still news.
            await self._tell(self.sockets - self.waiting, self._encode({"type": "beat"}))

    async def _follow(self, message: dict[str, Any]) -> None:
        reading, revision = self.reading, message["revision"]
        if reading is None:
            self.doubtful = True
            return
        shown = reading.reel
        if revision <= shown.last:
            return
        if (
            revision != shown.last + 1
            or shown.cues.now.delay
            or not message["public"]
            or reading.seat_pass not in message["passes"]
        ):
            self.doubtful = True
            return
        self.reading = replace(reading, reel=replace(shown, last=revision), due=None)
        if not shown.curtained:
            moment = shown.edited(history.timed(revision, time.time(), message["public"]))
            await self._air(frames.update(moment))

    async def _read(self) -> None:
        self.doubtful = False
        present, shown = set(self.sockets), self.reading.reel if self.reading else None
        self.reading = reading = await in_thread(read, self.table_id, shown)
        for socket in present:
            if reading is None or socket.seat_pass != reading.seat_pass:
                self.dismiss(socket)
                await socket.evict()
        if reading is None:
            return
        if shown is None or shown.first != reading.reel.first:
            self.snapshot = None
        if reading.updates is None:
            self.snapshot = None
            self.waiting |= self.sockets
        for frame in reading.updates or ():
            await self._air(frame)

    async def _air(self, frame: Frame | None) -> None:
        if frame:
            self.sequence += 1
            self.snapshot = None
            await self._tell(self.sockets - self.waiting, self._encode(frame))

    async def _welcome(self) -> None:
        if self.reading is None or not self.waiting:
            return
        shown, seat_pass = self.reading.reel, self.reading.seat_pass
        if self.snapshot is None:
            delay = shown.cues.now.delay
            frame = await in_thread(frames.snapshot, shown, shown.last, time.time() - delay)
            self.snapshot = self._encode(frame | {"delay": delay})
        # Anyone else came while the link was being read, and is looked at in the next round.
        welcome = {socket for socket in self.waiting if socket.seat_pass == seat_pass}
        self.waiting -= welcome
        await self._tell(welcome, self.snapshot)

    def _encode(self, frame: Frame) -> str:
        return msgspec.json.encode(frame | {"sequence": self.sequence}).decode()

    async def _tell(self, sockets: Iterable[Socket], frame: str) -> None:
        for count, socket in enumerate(sockets, 1):
            await socket.deliver(frame)
            if count % SLICE == 0:
                await asyncio.sleep(0)

"""The open replays of one table in this process.

A replay fetches its frames ahead, over HTTP. Its socket only says when to drop them: it is closed
with its link, and is sent an empty snapshot whenever the link comes to show something else.
"""

import asyncio
import json
from collections.abc import Callable
from typing import Any, NamedTuple
from uuid import UUID

from vtt.accounts.sessions import request_with
from vtt.audience.settings_history import SettingsHistory
from vtt.audience.views.guards import Access
from vtt.live.database import in_thread
from vtt.live.sockets import Socket

SNAPSHOT, BEAT = (json.dumps({"type": kind, "sequence": 0}) for kind in ("snapshot", "beat"))


class Shown(NamedTuple):
    """All that can change about what one link shows."""

    table_id: UUID
    chat: bool
    delay: int


class ReplayLink(NamedTuple):
    """A link to a replay, equal for all who share it, so that they are checked once."""

    authorise: Callable[..., Access | None]
    parts: tuple[tuple[str, Any], ...]
    cookies: tuple[tuple[str, str], ...]

    def shown(self) -> Shown | None:
        access = self.authorise(request_with(dict(self.cookies)), **dict(self.parts))
        if access is None or access.night is None:
            return None
        table_id = access.table.id
        return Shown(table_id, access.night.chat, SettingsHistory(table_id).now.delay)


class ReplayGuard:
    def __init__(self) -> None:
        self.sockets: dict[Socket, ReplayLink] = {}
        self.told: dict[Socket, Shown] = {}
        self.has_work = asyncio.Event()
        self.beat_owed = False

    def add(self, socket: Socket, link: ReplayLink) -> None:
        self.sockets[socket] = link
        self.check()

    def remove(self, socket: Socket) -> None:
        self.sockets.pop(socket, None)
        self.told.pop(socket, None)

    def check(self) -> None:
        self.has_work.set()

    def beat(self) -> None:
        self.beat_owed = True
        self.check()

    async def run(self) -> None:
        while True:
            await self.has_work.wait()
            self.has_work.clear()
            present, beat_owed, self.beat_owed = dict(self.sockets), self.beat_owed, False
            shown = {link: await in_thread(link.shown) for link in set(present.values())}
            for socket in present.keys() & self.sockets.keys():
                await self._tell(socket, shown[present[socket]], beat_owed)

    async def _tell(self, socket: Socket, shown: Shown | None, beat_owed: bool) -> None:
        if shown is None:
            await socket.evict()
        elif shown != self.told.get(socket):
            self.told[socket] = shown
            await socket.deliver(SNAPSHOT)
        elif beat_owed:
            await socket.deliver(BEAT)

"""Sends the seats of one table in this process their trays, straight after each update."""

import asyncio
import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from vtt.live.database import in_thread
from vtt.play import loading, trays
from vtt.play.broadcast import access_token_of, valid_access_tokens
from vtt.play.loaded import LoadedTable
from vtt.play.models import TableState
from vtt.play.trays import Tray
from vtt.play.viewer import Viewer
from vtt.tables.models import Seat

if TYPE_CHECKING:
    from vtt.live.consumers import TableConsumer

logger = logging.getLogger(__name__)

Screens = Mapping["TableConsumer", "Screen"]


class Screen(NamedTuple):
    seat: Seat
    scene: str
    tray: Tray


class TrayFeed:
    def __init__(self, table_id: UUID) -> None:
        self.table_id = table_id
        self.stale: set[TableConsumer] = set()
        self.has_work = asyncio.Event()

    def refresh(self, socket: "TableConsumer") -> None:
        """Call it only for a seat that has been told of a change, or the timing would tell."""
        if socket.tray:
            self.stale.add(socket)
            self.has_work.set()

    async def run(self) -> None:
        """One visit to a thread serves all the seats, and any commits that came meanwhile."""
        while True:
            await self.has_work.wait()
            await _let_sockets_write()
            self.has_work.clear()
            due, self.stale = self.stale, set()
            screens = {s: Screen(s.seat, s.scene, s.tray) for s in due if s.tray and not s.closed}
            try:
                drawn = await in_thread(_redrawn, self.table_id, screens)
            except Exception:
                for socket in screens:
                    self.refresh(socket)
                raise
            for socket, tray in drawn.items():
                if socket.tray is (earlier := screens[socket].tray):
                    socket.tray = tray
                    if (tray.html, tray.pick.acting) != (earlier.html, earlier.pick.acting):
                        await socket.deliver(_frame(tray))


async def _let_sockets_write() -> None:
    """Daphne writes on its loop's next turn, and each write would wait for a computing thread."""
    for _ in range(2):
        await asyncio.sleep(0)


def _redrawn(table_id: UUID, screens: Screens) -> "dict[TableConsumer, Tray]":
    def read(table: LoadedTable) -> tuple[LoadedTable, Screens]:
        valid = valid_access_tokens(table.seats)
        shown = {
            socket: each
            for socket, each in screens.items()
            if access_token_of(each.seat) in valid
            if table.scene_for(each.seat, each.scene) == each.scene
        }
        return loading.with_scenes(table, *(each.scene for each in shown.values())), shown

    drawn, surveys = {}, trays.Surveys()
    with suppress(TableState.DoesNotExist, loading.Unreadable):
        table, shown = loading.at_one_revision(table_id, read)
        for socket, (seat, scene, tray) in shown.items():
            try:
                drawn[socket] = trays.redrawn(Viewer(table, scene, seat), tray, surveys)
            except Exception:
                logger.exception("A tray could not be drawn.")
    return drawn


def _frame(tray: Tray) -> str:
    pick = {"number": tray.pick.number, "character": tray.pick.character}
    return json.dumps({"type": "tray", **pick, "acting": tray.pick.acting, "html": tray.html})

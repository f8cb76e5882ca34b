import asyncio
import time
from contextlib import suppress
from uuid import UUID

from vtt.live.database import in_thread
from vtt.play.commands.pacing import expire


class DeadlineTimer:
    """Wakes when a prompt or an automatic foe falls due. The time itself is in the database."""

    def __init__(self, table_id: UUID) -> None:
        self.table_id = table_id
        self.deadline: float | None = None
        self.moved = asyncio.Event()

    def set(self, deadline: float | None) -> None:
        self.deadline = deadline
        self.moved.set()

    async def run(self) -> None:
        while True:
            self.moved.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self.deadline and self.deadline - time.time()):
                    await self.moved.wait()
                continue
            self.deadline = None
            if later := await in_thread(expire, self.table_id):
                self.deadline = later.timestamp()

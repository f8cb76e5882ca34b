from contextlib import suppress
from typing import Any

from channels.exceptions import ChannelFull
from channels.layers import InMemoryChannelLayer


class LocalLayer(InMemoryChannelLayer):
    """The channel layer of a single process, at a cost that does not grow with its tables."""

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            with suppress(ChannelFull):
                await self.send(channel, message)

    def _clean_expired(self) -> None:
        """It would visit every table for each message. A room leaves its group as it closes."""

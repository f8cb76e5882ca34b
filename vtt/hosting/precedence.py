"""A process computes one thing at a time, so it serves first what a whole table is waiting for."""

import asyncio
from contextlib import suppress
from typing import Any

MAX_WAIT_SECONDS = 0.1


class CommandsFirst:
    """Of htmx's requests, one that redraws a pane briefly gives way to those that post."""

    def __init__(self, inner: Any) -> None:
        self.inner = inner
        self.posting = 0
        self.no_posts = asyncio.Event()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        if (b"hx-request", b"true") not in scope["headers"]:
            return await self.inner(scope, receive, send)
        if scope["method"] == "GET":
            if self.posting:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.no_posts.wait(), MAX_WAIT_SECONDS)
            return await self.inner(scope, receive, send)
        self.posting += 1
        self.no_posts.clear()
        try:
            return await self.inner(scope, receive, send)
        finally:
            self.posting -= 1
            if not self.posting:
                self.no_posts.set()

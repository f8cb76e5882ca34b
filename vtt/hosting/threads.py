"""Threads that serve one request after another, and so keep their database connections."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.db import connections

MAX_IDLE_THREADS = 16


class ReuseThreads:
    """Each request has a thread to itself, as with Django, but seldom a new one."""

    def __init__(self, inner: Any) -> None:
        self.inner = inner
        self.idle: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self.idle.pop() if self.idle else ThreadPoolExecutor(max_workers=1)
        reusable = False
        try:
            async with ThreadSensitiveContext(executor=thread):
                await self.inner(scope, receive, send)
            reusable = len(self.idle) < MAX_IDLE_THREADS
        finally:
            if reusable:
                self.idle.append(thread)
            else:
                thread.submit(connections.close_all)
                thread.shutdown(wait=False)

"""Django's ASGI handler, for a project whose views and middleware are all synchronous."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

MAX_IDLE_THREADS = 16


class PageHandler(ASGIHandler):
    """A request visits its thread once, where Django would go there for each middleware's hook."""

    def __init__(self) -> None:
        super().__init__()
        self.idle: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Each request has a thread to itself, as with Django, but seldom a new one."""
        thread = self.idle.pop() if self.idle else ThreadPoolExecutor(max_workers=1)
        async with ThreadSensitiveContext(executor=thread):
            await self.handle(scope, receive, send)
        if len(self.idle) < MAX_IDLE_THREADS:
            self.idle.append(thread)

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

P = ParamSpec("P")
T = TypeVar("T")


async def in_thread(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run on the pool. The default is one shared thread, where a slow call holds up every table."""
    return await database_sync_to_async(function, thread_sensitive=False)(*args, **kwargs)

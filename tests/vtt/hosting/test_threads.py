import asyncio
import threading
from contextlib import suppress

import pytest
from asgiref.sync import sync_to_async

from vtt.hosting import threads


async def view(scope, receive, send):
    await sync_to_async(scope["work"])()


@pytest.fixture
def serve():
    application = threads.ReuseThreads(view)

    async def serve(work=lambda: None):
        """Returns the thread that did the work."""
        used = []
        with suppress(ZeroDivisionError):
            scope = {"work": lambda: (used.append(threading.current_thread()), work())}
            await application(scope, None, None)
        return used[0]

    return serve


async def test_one_request_after_another_uses_one_thread(serve):
    assert await serve() is await serve()


async def test_requests_do_not_wait_for_each_other_and_only_so_many_threads_are_kept(serve):
    count = threads.MAX_IDLE_THREADS + 3

    async def burst():
        all_running = threading.Barrier(count, timeout=60)
        return set(await asyncio.gather(*(serve(all_running.wait) for _ in range(count))))

    assert len(await burst() & await burst()) == threads.MAX_IDLE_THREADS


async def test_a_thread_that_is_not_kept_closes_its_connections_and_ends(serve, monkeypatch):
    closed = []
    monkeypatch.setattr(
        threads.connections, "close_all", lambda: closed.append(threading.current_thread())
    )
    thread = await serve(lambda: 1 / 0)
    thread.join(60)
    assert closed == [thread]
    assert not thread.is_alive()

import asyncio

import pytest

from vtt.hosting import precedence

HTMX = [(b"hx-request", b"true")]


class Site:
    """Its posts last until they are let go."""

    def __init__(self):
        self.served, self.let_go = [], asyncio.Event()
        self.application = precedence.CommandsFirst(self.serve)

    async def serve(self, scope, receive, send):
        if scope["method"] == "POST":
            await self.let_go.wait()
        self.served.append(scope["path"])

    def request(self, method, path, headers=HTMX):
        scope = {"method": method, "path": path, "headers": headers}
        return asyncio.create_task(self.application(scope, None, None))


@pytest.fixture
def site():
    return Site()


async def test_a_redraw_waits_for_a_command_and_a_whole_page_does_not(site, monkeypatch):
    monkeypatch.setattr(precedence, "MAX_WAIT_SECONDS", 60)
    waiting = site.request("POST", "command"), site.request("GET", "redraw")
    await site.request("GET", "page", headers=[])
    site.let_go.set()
    await asyncio.gather(*waiting)
    assert site.served == ["page", "command", "redraw"]


async def test_a_redraw_does_not_wait_long_for_a_command_that_is_stuck(site):
    stuck = site.request("POST", "command")
    await site.request("GET", "redraw")
    assert site.served == ["redraw"]
    stuck.cancel()

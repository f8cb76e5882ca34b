import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import Chromium
from tests.browser.night import Night, signed_in
from tests.servers import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def browser():
    """For this folder only: while Playwright runs, Django takes this thread for an event loop's."""
    with sync_playwright() as playwright:
        yield Chromium(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        server.owner = None
        yield server


@pytest.fixture
def night(browser, server, request):
    server.load()
    server.errors.write_text("")
    server.owner = server.owner or signed_in(browser, server)
    motion = bool(request.node.get_closest_marker("motion"))
    night = Night(browser, server, server.owner, motion=motion)
    yield night
    night.close()
    assert "Traceback" not in server.errors.read_text()

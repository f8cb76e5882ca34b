import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import Night, launch
from tests.servers import Server


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    """For a module only: while Playwright runs, Django takes this thread for an event loop's."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
    assert "Traceback" not in server.errors.read_text()


@pytest.fixture(scope="module")
def session(browser, server):
    """The owner's cookies, from the single-use link."""
    night = Night(browser, server)
    state = night.gm.live().context.storage_state()
    night.close()
    return state


@pytest.fixture
def night(browser, server, session):
    server.load()
    night = Night(browser, server, session)
    yield night
    night.close()

"""A seat's screen in a real Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.browser.screens import APP_MODULE, HINTS_OFF

LAPTOP = {"width": 1366, "height": 768}
TIMEOUT_MS = 120_000


@asynccontextmanager
async def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path)


async def context_for(browser, host, ticket):
    context = await browser.new_context(viewport=LAPTOP)
    context.set_default_timeout(TIMEOUT_MS)
    name, _, value = ticket.cookie.partition("=")
    await context.add_cookies([{"name": name, "value": value, "url": host.url}])
    await context.add_init_script(f"{APP_MODULE}; {HINTS_OFF}")
    return context


async def screen(browser, host, ticket, on_frame=None):
    """The ticket's page, once it is live. `on_frame` is given each message from its socket."""
    context = await context_for(browser, host, ticket)
    page = await context.new_page()
    if on_frame:
        page.on("websocket", lambda socket: socket.on("framereceived", on_frame))
    await page.goto(host.url + ticket.path)
    await page.locator("body[data-live]").wait_for(state="attached")
    return page

"""Starting Chromium, and keeping its tabs and caches warm from one test to the next."""

import shutil
from collections import defaultdict
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error

from tests.waiting import PATIENCE_MS

# The shell would round each letter's width, and so wrap lines that a real window does not.
AS_IN_A_WINDOW = "--font-render-hinting=none"
NOBODY = {"cookies": [], "origins": []}
LASTING = ("add_init_script", "on", "route")
"""What a test does with these outlives a navigation, so no later test may have that page."""


def system_chromium():
    """None leaves it to Playwright's own. The shell spares the cost of a window for each screen."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


class Tab:
    """A page in a context of its own, and the errors that it has reported."""

    def __init__(self, context, scripts):
        self.context, self.scripts = context, scripts
        self.errors = []
        self._open()

    def _open(self):
        self.page = page = self.context.new_page()
        page.set_default_timeout(PATIENCE_MS)
        for script in self.scripts:
            page.add_init_script(script)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_policy_breach)
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("framenavigated", self._note_site)
        self.is_altered, self.sites = False, set()
        for name in LASTING:
            setattr(page, name, self._noting(getattr(page, name)))

    def _noting(self, method):
        def alter(*arguments, **options):
            self.is_altered = True
            return method(*arguments, **options)

        return alter

    def _note_site(self, frame):
        if frame.url.startswith("http"):
            self.sites.add(urljoin(frame.url, "/version/"))

    def _note_policy_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def empty(self):
        """A page that is used again loads in half the time of a new one."""
        self.context.set_offline(False)
        if self._can_stay():
            self.context.clear_cookies()
            self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
            self.page.mouse.move(0, 0)
        else:
            for page in self.context.pages:
                page.close()
            # With a page open, this would clear the cache too.
            self.context.set_storage_state(NOBODY)
            self._open()

    def _can_stay(self):
        """Leaves the table, and clears what its scripts have stored."""
        if self.is_altered or self.context.pages != [self.page]:
            return False
        with suppress(Error):  # Its server may have been stopped.
            for address in list(self.sites):
                self.page.goto(address)
                self.page.evaluate("() => [localStorage, sessionStorage].forEach((s) => s.clear())")
            self.sites.clear()
            return True
        return False


class Chromium:
    """Lends tabs out again, with nothing left in them but their cache."""

    def __init__(self, playwright, executable=None, args=()):
        self.browser = playwright.chromium.launch(
            executable_path=executable or system_chromium(), args=[AS_IN_A_WINDOW, *args]
        )
        self.idle, self.lent = defaultdict(list), {}

    def lend(self, scripts, viewport, cookies=(), **options):
        """`scripts` run first in every document."""
        alike = self.idle[repr((scripts, options))]
        if not alike:
            alike.append(Tab(self.browser.new_context(viewport=viewport, **options), scripts))
        tab = alike.pop()
        tab.errors = []
        tab.page.set_viewport_size(viewport)
        tab.context.add_cookies(cookies)
        self.lent[tab] = alike
        return tab

    def take_back(self, tab):
        tab.empty()
        self.lent.pop(tab).append(tab)

"""Setting a table up for a test, by requests where clicks would only repeat other tests."""

import json
from pathlib import PurePosixPath
from random import Random
from urllib.parse import urljoin

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.screens import DESKTOP, Screen


def signed_in(browser, server):
    """The owner's cookies, from the single-use link."""
    screen = Screen(browser, hints=False)
    screen.page.request.get(server.gm_link)
    session = screen.session()
    screen.close()
    return session


def submit(screen, url, **form):
    """Post a form with this screen's cookies. Returns the path that it leads to."""
    cookies = screen.page.context.cookies(url)
    [token] = [each["value"] for each in cookies if each["name"].endswith("_csrf")]
    headers = {"X-CSRFToken": token}
    response = screen.page.request.post(url, form=form, headers=headers, max_redirects=0)
    assert response.status == 302, response.text()
    return response.headers["location"]


def labelled(screen, url, label):
    """An element of a page that is fetched with this screen's cookies."""
    page = BeautifulSoup(screen.page.request.get(url).text(), "html.parser")
    return page.find(attrs={"aria-label": label})


class Night:
    """One table on a server: its GM, and whoever else is brought in."""

    def __init__(self, browser, server, session=(), *, hints=False, motion=False):
        self.browser, self.server, self.screens = browser, server, []
        self.hints, self.motion = hints, motion
        self.gm = self.screen(cookies=session)
        if not session:
            self.gm.page.goto(server.gm_link)

    def screen(self, device=DESKTOP, **options):
        self.screens.append(screen := Screen(self.browser, device, hints=self.hints, **options))
        if not self.motion:
            screen.page.emulate_media(reduced_motion="reduce")
        return screen

    def open_sample(self, game, sample=None):
        # The same initiative, whichever tests used the server before.
        self.server.load(*Random(1).choices(range(1, 6), k=100))
        sample = sample or GAMES[game].samples[0].id
        table = submit(self.gm, f"{self.server.url}/samples/{game}/{sample}/")
        self.server.load()
        self.gm.page.goto(self.server.url + table)
        return self.gm.live()

    def link(self, label):
        """As the Invite drawer gives it."""
        return labelled(self.gm, urljoin(self.gm.page.url, "invite/"), label)["value"]

    def player(self, name, character=None, device=DESKTOP, **options):
        screen, link = self.screen(device, **options), self.link("Players’ link")
        screen.page.request.get(link)
        seat = submit(screen, link, name=name)
        self.gm.command("admit", seat=PurePosixPath(seat).name)
        if character:
            choice = labelled(screen, f"{self.server.url}{seat}tray/", f"Play {character}")
            self.gm.command("assign", **json.loads(choice["hx-vals"]))
        screen.page.goto(self.server.url + seat)
        screen.live()
        if character:
            expect(screen.page.locator(".tray h2")).to_have_text(character)
        return screen

    def spectator(self, device=DESKTOP, **options):
        screen = self.screen(device, **options)
        screen.page.goto(self.link("Spectators’ link"))
        return screen.live()

    def pass_turns_to(self, name):
        for _ in range(30):
            if self.gm.token(name)["acting"]:
                return
            lines = self.gm.log.locator(".line").count()
            self.gm.press("Next turn")
            expect(self.gm.log.locator(".line")).not_to_have_count(lines)
        raise AssertionError(f"{name} never gets a turn")

    def close(self):
        for screen in self.screens:
            screen.close()
        assert not [error for screen in self.screens for error in screen.errors]

"""People at a table, each in a browser of their own, doing only what a person could."""

import re

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.waiting import PATIENCE_MS, until

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# On a phone a hint that comes or goes shifts the board, perhaps from under a scripted finger.
HINTS_OFF = "if (location.host) localStorage.setItem('interject-hints', 'off')"
# `await appModule("board/camera")` in a page. By any other address a module would run twice.
APP_MODULE = """window.appModule = (name) => {
    const { href } = document.querySelector("link[rel=icon]");
    return import(new URL(`../js/${name}.js`, href));
}"""
# What passed is most of axe's answer, and slow to carry out of the page.
RUN_AXE = """async ([within, options]) => {
    const { violations } = await axe.run(within ?? document, options);
    return { violations };
}"""

expect.set_options(timeout=PATIENCE_MS)


class Screen:
    def __init__(self, browser, device=DESKTOP, *, hints=True, **options):
        self.browser, self.can_be_lent_again = browser, True
        scripts = (APP_MODULE,) if hints else (APP_MODULE, HINTS_OFF)
        self.tab = browser.lend(scripts, **device, **options)
        self.page = page = self.tab.page
        self.errors = self.tab.errors
        self.log, self.turn = page.locator("#log"), page.locator("#turn")
        self.prompt = page.locator(".prompt.mine")
        self.journal = page.locator("#journal")
        self.drawer, self.composer = page.locator("#drawer"), page.locator("#composer")

    @property
    def context(self):
        """A route, a script or a clock that is set here stays, so no later test may have it."""
        self.can_be_lent_again = False
        return self.page.context

    def set_offline(self, offline):
        self.page.context.set_offline(offline)

    def session(self):
        """For another screen's `cookies`."""
        return self.page.context.cookies()

    def close(self):
        if self.can_be_lent_again:
            self.browser.take_back(self.tab)
        else:
            self.context.close()

    def live(self):
        self.page.locator("body[data-live]").wait_for(state="attached")
        return self

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def command(self, name, /, **fields):
        """Set something up without going through the screens."""
        refusal = self.page.evaluate(
            "async (given) => (await appModule('connection')).sendCommand(...given)",
            [name, fields],
        )
        assert refusal is None

    def menu(self, name):
        self.press("Menu")
        self.press(name, self.page.locator("#menu"))

    def close_drawer(self):
        self.press("Close", self.drawer)

    def begin_page(self, title):
        """Returns the field for its text."""
        self.menu("Journal")
        self.journal.get_by_label("Title of a new page").fill(title)
        self.press("New page")
        return self.journal.get_by_label("Text", exact=True)

    def scene_tab(self, name):
        named = self.page.locator("b", has_text=re.compile(rf"^{re.escape(name)}$"))
        return self.page.locator("#scene-bar .scene-tab", has=named)

    def open_scene(self, name):
        self.scene_tab(name).click()
        expect(self.scene_tab(name)).to_have_attribute("aria-current", "true")

    def add_scene(self, name):
        """A blank one, which this screen then shows."""
        self.menu("Scenes")
        self.press("Add a blank scene")
        field = self.drawer.locator("#scene-name")
        expect(field).to_have_value("New scene")
        field.fill(name)
        field.press("Enter")
        expect(self.scene_tab(name)).to_have_attribute("aria-current", "true")
        self.close_drawer()

    def tick_characters(self, *names):
        self.menu("Characters")
        for name in names:
            self.drawer.locator(f'input[data-name="{name}"]').check()

    def send(self, *names, to):
        """To the scene of that name, or with None off every scene."""
        self.tick_characters(*names)
        label = f"To {to}" if to else "Off every scene"
        self.drawer.get_by_label("Send to").select_option(label=label)
        self.press("Send", self.drawer)
        expect(self.drawer).to_be_empty()

    def bring(self, *names, to):
        """To a square of the scene on this screen."""
        self.tick_characters(*names)
        self.press("Bring here…")
        self.click_on(to)
        expect(self.page.locator("#undo")).to_contain_text("Send ")

    def card(self, name):
        named = self.page.locator(".member-name", has_text=re.compile(rf"^{re.escape(name)}(,|$)"))
        return self.page.locator(".member", has=named)

    def token(self, name):
        return self.page.evaluate(
            """async (name) => {
                const { store } = await appModule("store");
                return [...store.tokens.values()].find((token) => token.name === name);
            }""",
            name,
        )

    def pixel(self, where):
        """The middle of a square, given as (x, y), or of the token of that name."""
        token = self.token(where) if isinstance(where, str) else None
        x, y, size = (token["x"], token["y"], token["size"]) if token else (*where, 1)
        point = self.page.evaluate(
            "async (at) => (await appModule('board/camera')).toScreen(at)",
            {"x": x + size / 2, "y": y + size / 2},
        )
        return point["x"], point["y"]

    def settle(self):
        """Wait for a tool that is loading and tokens that are gliding, and for a paint."""
        self.page.evaluate(
            """async () => {
                do await new Promise(requestAnimationFrame);
                while (Konva.Animation.animations.length || Konva.stages[0].container().ariaBusy);
                await new Promise(requestAnimationFrame);
            }"""
        )

    def click_on(self, where):
        self.settle()
        self.page.mouse.click(*self.pixel(where))

    def drag(self, name, to):
        self.settle()
        mouse = self.page.mouse
        mouse.move(*self.pixel(name))
        mouse.down()
        mouse.move(*self.pixel(to), steps=4)
        mouse.up()

    def place(self, name, to):
        """The GM's drag with Shift held."""
        self.page.keyboard.down("Shift")
        self.drag(name, to)
        self.page.keyboard.up("Shift")
        self.wait_for_place(name, to)

    def touch(self, starts, ends):
        """Slide each finger from its start to its end."""
        self.settle()
        device = self.page.context.new_cdp_session(self.page)
        for step in range(7):
            fingers = [
                {"id": n, "x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
                for n, ((x, y), (to_x, to_y)) in enumerate(zip(starts, ends, strict=True))
            ]
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def place_of(self, name):
        token = self.token(name)
        return token["x"], token["y"]

    def wait_for_place(self, name, place):
        until(lambda: self.place_of(name) == place, f"{name} at {place}")

    def edit_sheet(self):
        """Open the form of the character who is in the dock."""
        self.press("Sheet")
        self.press("Edit", self.drawer)
        expect(self.drawer.locator("#field-name")).to_be_visible()

    def edit(self, name, path, value):
        self.pick(name)
        self.edit_sheet()
        field = self.drawer.locator(f"[id='field-{path}']")
        if field.input_value() != str(value):
            with self.page.expect_response("**/do/set_value/"):
                field.fill(str(value))
                field.blur()
        self.close_drawer()

    def pick(self, name):
        """Bring a character's actions into the dock."""
        self.page.evaluate(
            "async (id) => (await appModule('dock')).setActor(id)",
            self.token(name)["id"],
        )
        expect(self.page.locator(".tray h2")).to_have_text(name)

    def all_actions(self):
        """Open the list of them, unless it is open."""
        listing = self.composer.locator(".all-actions")
        if not listing.count():
            self.press("All actions")
        expect(listing).to_be_visible()
        return listing

    def listed(self, name):
        """The button of that name among all actions, whether or not it can be taken."""
        named = self.page.get_by_text(name, exact=True)
        return self.all_actions().locator(".offer", has=named)

    def offer(self, action):
        """The action's button once it can be taken: in the tray, or else among all actions."""
        self.page.locator(".tray").wait_for(state="attached")
        button = self.page.locator(f"[data-action='{action}']:not(.unavailable, [inert] *)")
        if not button.count():
            until(lambda: self.all_actions() and button.count(), action)
        return button

    def open_action(self, action):
        self.offer(action).click()
        expect(self.composer.locator("form")).to_be_visible()

    def take(self, action):
        """An action with its defaults, whether or not it has a form."""
        offer = self.offer(action)
        has_form = offer.get_attribute("hx-get")
        offer.click()
        if has_form:
            self.confirm()

    def confirm(self):
        self.composer.locator("footer .primary").click()
        expect(self.composer).to_be_empty()

    def act(self, action, target=None, **choices):
        self.open_action(action)
        for name, value in choices.items():
            self.fill(self.composer, name, value)
        if target:
            self.click_on(target)
        self.confirm()

    def fill(self, form, name, value):
        field = form.locator(f"[name='in-{name}']")
        if field.evaluate("(field) => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(str(value))

    def answer(self, label, **choices):
        form = self.prompt.first.locator("form")
        prompt_id = form.get_attribute("id")
        for name, value in choices.items():
            self.fill(form, name, value)
        form.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first.click()
        expect(self.page.locator(f"#{prompt_id}")).to_have_count(0)

    def violations(self, within=None):
        """What axe finds in either theme, as text."""
        found = ""
        for scheme, rules in (("dark", {}), ("light", {"runOnly": ["color-contrast"]})):
            self.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            expect(self.page.locator("html")).to_have_attribute("data-theme", scheme)
            # Preloading would have axe inline the style sheets, which the page's policy forbids.
            options = {"preload": False, "resultTypes": ["violations"], **rules}
            if not self.page.evaluate("'axe' in window"):
                self.page.evaluate(Axe().axe_script)
            results = AxeResults(self.page.evaluate(RUN_AXE, [within, options]))
            found += results.generate_report() if results.violations_count else ""
        return found

    def say(self, text):
        self.page.get_by_role("textbox", name="Chat").fill(text)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#sending li")).to_have_count(0)

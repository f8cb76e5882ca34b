"""A short fight in Firefox and in WebKit, with a real pointer and keys."""

import json
from math import dist

import pytest

from tests.browser.drivers import Firefox, WebKit
from tests.browser.screens import APP_MODULE
from tests.waiting import until
from vtt.accounts.links import at_once

ODILE = "Dame Odile"
FIRST_TOKEN = 1
ENTER, ESCAPE = "\ue007", "\ue00c"

NOTE_ERRORS = """() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (e) => errors.push(`${type} ${e.message ?? e.reason ?? e.sample}`));
}"""
MIDDLE_OF_UNCOVERED = """(selector, text) => {
    const element = [...document.querySelectorAll(selector)].find(
        (each) => each.getClientRects().length && each.textContent.trim().startsWith(text));
    if (!element) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return element.contains(document.elementFromPoint(...middle)) ? middle : null;
}"""
TOKEN = """async (name) => {
    const { store } = await window.appModule("store");
    return [...store.tokens.values()].find((token) => token.name === name);
}"""
PIXEL = """async (x, y) => {
    const { toScreen } = await window.appModule("board/camera");
    do await new Promise(requestAnimationFrame);
    while (Konva.Animation.animations.length);
    await new Promise(requestAnimationFrame);
    return toScreen({ x: x + 0.5, y: y + 0.5 });
}"""
# Each text, and how far its colour is from the backgrounds under it, out of 255.
CONTRASTS = """() => {
    const brush = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    const paint = (colour) => {
        brush.fillStyle = colour;
        brush.fillRect(0, 0, 1, 1);
        return brush.getImageData(0, 0, 1, 1).data;
    };
    const ground = (element) => {
        element.parentElement ? ground(element.parentElement) : paint("white");
        return paint(getComputedStyle(element).backgroundColor);
    };
    return [...document.querySelectorAll("h1, h2, p, button, label, .line, .member-name")]
        .filter((element) => element.innerText.trim() && element.getClientRects().length)
        .map((element) => {
            const [under, ink] = [ground(element), paint(getComputedStyle(element).color)];
            return [element.innerText, Math.max(...ink.map((n, i) => Math.abs(n - under[i])))];
        });
}"""
SETTLE = """async () => {
    for (let n = 3; n--; ) await new Promise(requestAnimationFrame);
    const fading = document.getAnimations().filter((each) => each instanceof CSSTransition);
    await Promise.allSettled(fading.map((each) => each.finished));
}"""
ICON_SIZES = """() => [...document.querySelectorAll("#tools svg")]
    .map((icon) => icon.getBoundingClientRect())
    .map(({ width, height }) => Math.min(width, height))"""


class Window:
    def __init__(self, driver):
        self.driver, self.pressed = driver, (0, 0)

    def call(self, function, *arguments):
        return self.driver.evaluate(f"({function})(...{json.dumps(arguments)})")

    def open(self, url):
        self.driver.go(url)
        self.call(NOTE_ERRORS)
        self.call(f"() => {{ {APP_MODULE} }}")
        self.sees("body[data-live]")

    def sees(self, selector, text=""):
        holds = """(selector, text) => [...document.querySelectorAll(selector)].some(
            (each) => each.getClientRects().length && each.textContent.includes(text))"""
        until(lambda: self.call(holds, selector, text), f"{selector} {text}")

    def point(self, *path):
        """Press at the first point, and let go at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in path)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]})

    def press(self, text, selector="button"):
        x, y = until(lambda: self.call(MIDDLE_OF_UNCOVERED, selector, text), text)
        # A second press on the same spot may count as a double click, which the table ignores.
        if dist((x, y), self.pressed) < 10:
            x = self.pressed[0] + 12
        self.pressed = x, y
        self.point(self.pressed)

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keys", "actions": keys})

    def place_of(self, name):
        token = self.call(TOKEN, name)
        return token["x"], token["y"]

    def pixel(self, square):
        point = self.call(PIXEL, *square)
        return point["x"], point["y"]

    def check(self):
        self.call(SETTLE)
        contrasts = self.call(CONTRASTS)
        assert len(contrasts) > 10
        assert [text for text, contrast in contrasts if contrast < 80] == []
        assert self.call("() => errors") == []


@pytest.fixture(params=[Firefox, WebKit])
def driver(request, tmp_path):
    with request.param(tmp_path / "browser") as driver:
        yield driver
        # For whoever looks into a failure.
        driver.screenshot().save(driver.folder / "last.png", compress_level=1)


def test_a_short_fight(driver, night):
    server = night.server
    table, watching = night.open_sample("troika").page.url, night.link("Spectators’ link")
    night.gm.page.goto("about:blank")
    driver.go(at_once(server.run("owner_link").split()[1]))
    gm = Window(driver)
    gm.open(table)
    sizes = gm.call(ICON_SIZES)
    assert sizes
    assert all(16 <= size <= 32 for size in sizes), sizes

    gm.press("End fight")
    gm.sees("button", "Start a fight")
    x, y = gm.place_of(ODILE)
    gm.point(*(gm.pixel((x, y + step / 4)) for step in range(5)))
    until(lambda: gm.place_of(ODILE) == (x, y + 1), "the dragged token")

    gm.press("Start a fight")
    gm.sees("#turn", "Round 1")
    server.load(FIRST_TOKEN)
    gm.press("Draw")
    gm.sees("#turn", f"{ODILE}’s turn")
    server.load(6, 6, 2, 3)
    gm.press("", "#offer-hit:not(.unavailable)")
    gm.sees("#composer form")
    gm.point(gm.pixel(gm.place_of("Imp Snip")))
    gm.press("", "#composer footer .primary")
    gm.sees(".prompt.mine", "Test Luck")
    gm.check()
    server.load(6)
    gm.press("Save it")
    gm.sees(".member", "Dead")

    gm.press("", "[aria-label=Chat]")
    gm.type(f"well struck{ENTER}")
    gm.sees("#log", "well struck")

    gm.press("Menu")
    gm.press("Dark or light", "#menu button")
    gm.check()
    gm.press("Dashboard", "#menu button")
    gm.sees("#drawer", ODILE)
    gm.check()
    gm.press("Menu")
    gm.type(ESCAPE)
    gm.sees("#open-menu[aria-expanded=false]")
    gm.sees("#drawer", ODILE)
    gm.press("Menu")
    gm.press("", "#drawer h2")
    gm.sees("#open-menu[aria-expanded=false]")
    gm.type(ESCAPE)
    gm.sees("#open-menu:focus")

    driver.resize(450, 844)
    gm.sees("#tools-toggle")
    gm.check()

    spectator = Window(driver)
    spectator.open(watching)
    spectator.sees("#log", "Imp Snip")
    spectator.check()

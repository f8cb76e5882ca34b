"""The stream overlays, at the sizes that the manual gives."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_audience import HERO, play_an_interrupt
from tests.servers import ROOT

MANUAL = (ROOT / "docs/spectators.md").read_text(encoding="utf-8")
SIZES = {
    name: {"width": int(width), "height": int(height)}
    for name, width, height in re.findall(r"`overlay/(\w+)/`.* (\d+) × (\d+) ", MANUAL)
}
CUT_OFF = """() => [...document.querySelectorAll("main *:not(.visually-hidden)")]
    .filter((each) => {
        const box = each.getBoundingClientRect();
        const clips = getComputedStyle(each).textOverflow === "ellipsis";
        return box.bottom > innerHeight || box.right > innerWidth
            || (clips && each.scrollWidth > each.clientWidth);
    })
    .map((each) => each.textContent)"""


def overlay(night, link, name):
    screen = night.screen({"viewport": SIZES[name]}, reduced_motion="reduce")
    screen.page.goto(f"{link}overlay/{name}/")
    return screen.live().page


def send(gm, name, /, **form):
    """For setting a table up, where the forms would be slow."""
    script = """async ([name, form]) =>
        (await (await appModule("posting")).post(name, form)).message"""
    assert gm.page.evaluate(script, [name, form]) == ""


def test_a_large_party_fits_and_the_banner_keeps_the_interrupters_roll(night):
    gm = night.open_sample("break_rpg")
    link = night.link("Spectators’ link")
    pages = {name: overlay(night, link, name) for name in SIZES}
    play_an_interrupt(night)
    night.server.load(1, 20, *[20] * 4)
    gm.answer("A Contest")
    for number in range(4):
        send(gm, "create_character", name=f"Wolfram Ambros {number}")
    expect(pages["party"].locator(".cards-party")).to_contain_text("Wolfram Ambros 3")
    banner = pages["interrupt"].locator("#interrupt-card")
    expect(banner).to_contain_text("Wolfram Ambros 3")
    expect(banner.locator(".roller", has_text=HERO)).to_be_visible()
    gm.say("/roll 10d6 # " + "A long comment. " * 12)
    expect(pages["roll"].locator(".die")).to_have_count(10)
    assert {name: page.evaluate(CUT_OFF) for name, page in pages.items()} == {
        name: [] for name in ("order", "party", "roll", "interrupt")
    }


def test_an_undone_roll_gives_way_to_the_one_before_and_a_dead_link_shows_nothing(night):
    gm = night.open_sample("troika")
    page = overlay(night, night.link("Spectators’ link"), "roll")
    night.server.load(4, 6, 1, 2)
    gm.say("/roll 2d6")
    expect(page.locator(".die")).to_have_text(["4", "6"])
    hero = gm.page.evaluate("""async () =>
        [...(await appModule("store")).store.tokens.keys()][0]""")
    send(gm, "roll_check", character=hero, check="skill")
    expect(page.locator(".die")).to_have_text(["1", "2"])
    gm.page.locator("#undo").click()
    expect(page.locator(".die")).to_have_text(["4", "6"])

    gm.menu("Audience")
    gm.press("Switch off", gm.drawer)
    expect(page).to_have_title(re.compile("leads nowhere"))
    picture = Image.open(BytesIO(page.screenshot(omit_background=True))).convert("RGBA")
    assert picture.getchannel("A").getextrema() == (0, 0)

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


def overlay(screen, link, name):
    screen.page.set_viewport_size(SIZES[name])
    screen.page.goto(f"{link}overlay/{name}/")
    return screen.live().page


def test_a_large_party_fits_and_the_banner_keeps_the_interrupters_roll(night):
    gm = night.open_sample("break_rpg")
    link = night.link("Spectators’ link")
    first, second = night.screen(), night.screen()
    banner = overlay(first, link, "interrupt").locator("#interrupt-card")
    play_an_interrupt(night)
    night.server.load(1, 20, *[20] * 4)
    gm.answer("A Contest")
    party = overlay(second, link, "party").locator(".cards-party")
    for number in range(4):
        gm.command("create_character", name=f"Wolfram Ambros {number}")
    expect(party).to_contain_text("Wolfram Ambros 3")
    expect(banner).to_contain_text("Wolfram Ambros 3")
    expect(banner.locator(".roller", has_text=HERO)).to_be_visible()
    cut_off = {"party": second.page.evaluate(CUT_OFF)}
    expect(overlay(second, link, "order").locator("main")).to_contain_text(HERO)
    cut_off["order"] = second.page.evaluate(CUT_OFF)
    dice = overlay(second, link, "roll").locator(".die")
    gm.say("/roll 10d6 # " + "A long comment. " * 12)
    expect(dice).to_have_count(10)
    cut_off |= {"roll": second.page.evaluate(CUT_OFF), "interrupt": first.page.evaluate(CUT_OFF)}
    assert cut_off == {name: [] for name in SIZES}


def test_an_undone_roll_gives_way_to_the_one_before_and_a_dead_link_shows_nothing(night):
    gm = night.open_sample("troika")
    page = overlay(night.screen(), night.link("Spectators’ link"), "roll")
    night.server.load(4, 6, 1, 2)
    gm.say("/roll 2d6")
    expect(page.locator(".die")).to_have_text(["4", "6"])
    hero = gm.page.evaluate("""async () =>
        [...(await appModule("store")).store.tokens.keys()][0]""")
    gm.command("roll_check", character=hero, check="skill")
    expect(page.locator(".die")).to_have_text(["1", "2"])
    gm.page.locator("#undo").click()
    expect(page.locator(".die")).to_have_text(["4", "6"])

    gm.menu("Audience")
    gm.press("Switch off", gm.drawer)
    expect(page).to_have_title(re.compile("leads nowhere"))
    picture = Image.open(BytesIO(page.screenshot(omit_background=True))).convert("RGBA")
    assert picture.getchannel("A").getextrema() == (0, 0)

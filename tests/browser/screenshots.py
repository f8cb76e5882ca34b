"""Takes the manual's pictures again: `python -m tests.browser.screenshots`."""

from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import Chromium
from tests.browser.night import Night, signed_in
from tests.browser.screens import PHONE
from tests.servers import ROOT, Server

IMAGES = ROOT / "docs" / "images"
MOST_BYTES = 250_000
HERO, FOE = "Brannoch Kettle", "Toll Bandit"


def save(screen, name):
    """With as many colours as the limit allows."""
    screen.page.emulate_media(color_scheme="dark")
    expect(screen.page.locator(".banner, .ticker li")).to_have_count(0)
    screen.page.mouse.move(0, 0)
    screen.page.wait_for_load_state("networkidle")
    screen.settle()
    picture = Image.open(BytesIO(screen.page.screenshot(animations="disabled"))).convert("RGB")
    path = IMAGES / f"{name}.png"
    for colours in (256, 192, 128, 96, 64):
        picture.quantize(colours, Image.Quantize.FASTOCTREE).save(path, optimize=True)
        if path.stat().st_size < MOST_BYTES:
            return
    raise SystemExit(f"{path} is too large.")


def an_interrupt(night):
    gm = night.open_sample("break_rpg")
    ada = night.player("Ada", HERO, PHONE | {"device_scale_factor": 1.5})
    watcher = night.spectator()
    x, y = gm.place_of(HERO)
    gm.place(FOE, (x + 1, y))
    night.pass_turns_to(HERO)
    ada.act("react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    night.pass_turns_to(FOE)
    gm.pick(FOE)
    gm.act("attack", HERO)
    expect(ada.prompt).to_be_visible()
    save(ada, "phone")

    gm.menu("Dashboard")
    expect(gm.drawer).to_contain_text("I sweep his legs")
    save(gm, "dashboard")
    gm.close_drawer()

    ada.answer("Now!")
    expect(gm.prompt).to_be_visible()
    gm.pick(HERO)
    gm.press("Zoom in")  # The map then fills the board, whose bare glow would show bands.
    save(gm, "table")
    gm.answer("It just works")
    expect(watcher.page.locator("#interrupt-card .outcomes")).to_contain_text("Attack is lost")
    save(watcher, "broadcast")


def fog(night):
    gm = night.open_sample("world_saga")
    ada = night.player("Ada", "Isaure")
    gm.menu("Scenes")
    with gm.page.expect_response("**/do/**"):
        gm.drawer.locator("#scene-fog").select_option("sight")
    with gm.page.expect_response("**/do/**"):
        gm.drawer.locator("#scene-sight").fill("30")
        gm.page.keyboard.press("Tab")
    ada.page.reload()
    expect(ada.live().page.locator(".tray")).to_be_visible()
    save(ada, "fog")


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with sync_playwright() as playwright, TemporaryDirectory() as folder, Server(folder) as server:
        browser = Chromium(playwright)
        owner = signed_in(browser, server)
        for scene in (an_interrupt, fog):
            night = Night(browser, server, owner, motion=True)
            scene(night)
            night.close()

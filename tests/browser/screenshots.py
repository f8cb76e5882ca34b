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
KNIGHT = "Dame Odile"
GAP = 20


def picture_of(screen):
    screen.page.emulate_media(color_scheme="dark")
    expect(screen.page.locator(".banner, .ticker li")).to_have_count(0)
    screen.page.mouse.move(0, 0)
    screen.page.wait_for_load_state("networkidle")
    screen.settle()
    return Image.open(BytesIO(screen.page.screenshot(animations="disabled"))).convert("RGB")


def save(screen, name):
    """With as many colours as the limit allows."""
    picture = picture_of(screen)
    path = IMAGES / f"{name}.png"
    for colours in (256, 192, 128, 96, 64):
        picture.quantize(colours, Image.Quantize.FASTOCTREE).save(path, optimize=True)
        if path.stat().st_size < MOST_BYTES:
            return
    raise SystemExit(f"{path} is too large.")


def the_adventure(night):
    """The GM's screen beside a player's phone. A painted map needs more colours than a PNG's."""
    gm = night.gm
    gm.page.goto(night.server.url)
    gm.press("Run the adventure: The Star in Arrears")
    gm.live()
    ada = night.player("Ada", KNIGHT, PHONE | {"device_scale_factor": 2})
    gm.open_scene("The Keeper's House")
    gm.press("Bring the party…")
    gm.press("Send", gm.drawer)
    expect(ada.turn).to_contain_text("The Keeper's House")
    gm.command("set_door", door="store", open=True)
    places = {KNIGHT: (12, 10), "Wick": (12, 8), "Mr Pluvius": (10, 7), "Big Agnes": (13, 7)}
    for name, place in places.items():
        gm.place(name, place)
    for _ in range(3):
        gm.press("Tick The night mail")
    gm.press("Start a fight")
    night.server.load(1)
    gm.press("Draw")
    expect(ada.turn).to_contain_text(f"{KNIGHT}’s turn")
    ada.press("Fit")
    night.server.load(5, 4, 2, 3)
    ada.act("hit", "Gulp")
    expect(ada.prompt).to_contain_text("Test Luck")
    for _ in range(2):
        ada.press("Zoom in")
    gm.press("6 The oil store, a hidden pin")
    expect(gm.journal).to_contain_text("Barrels to the ceiling")
    left, right = picture_of(gm), picture_of(ada)
    right.thumbnail(left.size)
    both = Image.new("RGBA", (left.width + GAP + right.width, left.height))
    both.paste(left)
    both.paste(right, (left.width + GAP, 0))
    both.save(IMAGES / "adventure.webp", quality=85)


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
        for scene in (the_adventure, an_interrupt, fog):
            night = Night(browser, server, owner, motion=True)
            scene(night)
            night.close()

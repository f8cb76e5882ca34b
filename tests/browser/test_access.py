"""Without a mouse, and without sight."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import set_field

ODILE, FOE = "Dame Odile", "Imp Snip"
DRAWERS = (
    *("Dashboard", "Add foes", "Characters", "Ask for a roll", "Rewind", "Scenes"),
    *("New character", "Settings", "Invite", "Audience", "Library"),
)


def tab_to(screen, name):
    wanted = screen.page.get_by_role("button", name=name).first
    expect(wanted).to_be_visible()
    for _ in range(60):
        if wanted.evaluate("(button) => button === document.activeElement"):
            return
        screen.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def enter(screen, name):
    tab_to(screen, name)
    screen.page.keyboard.press("Enter")


def test_a_fight_is_won_by_keyboard_and_ear_alone(night):
    gm = night.open_sample("troika")
    set_field(gm, FOE, "sheet.stamina", 1)
    x, y = gm.place_of(FOE)
    gm.place(ODILE, (x - 4, y))
    ada = night.player("Ada")
    keys, heard = ada.page.keyboard, ada.page.locator("#announcer")
    enter(ada, f"Play {ODILE}")
    expect(ada.page.locator("#tray")).to_be_focused()
    night.server.load(1)
    gm.page.keyboard.press("Shift+G")
    expect(heard).to_contain_text("Your turn")

    expect(ada.page.locator("#end-turn")).to_be_visible()
    keys.press("t")
    expect(ada.page.locator("#token-list")).to_contain_text(
        re.compile(rf"{FOE} foe, at {x},{y}, \d+ m")
    )
    enter(ada, f"Go to {FOE}")
    expect(heard).to_contain_text(f"{ODILE} steps")
    to_x, to_y = ada.place_of(ODILE)
    assert max(abs(to_x - x), abs(to_y - y)) == 1

    expect(ada.page.locator("#offer-hit:not(.unavailable)")).to_be_visible()
    keys.press("a")
    enter(ada, re.compile("^Hit"))
    expect(ada.composer.locator(".primary")).to_be_focused()
    keys.press("t")
    enter(ada, re.compile(f"^{FOE} foe"))
    expect(ada.composer.get_by_label(FOE)).to_be_checked()
    night.server.load(5, 4, 2, 1, 6)
    keys.press("a")
    keys.press("Enter")
    expect(heard).to_contain_text("Test Luck")
    keys.press("p")
    expect(ada.prompt).to_be_focused()
    enter(ada, "Save it")
    expect(ada.card(FOE)).to_contain_text("Down")
    expect(ada.page.locator("#tray")).to_be_focused()

    gm.page.keyboard.press("d")
    gm.press("the foes")
    gm.drawer.locator("#several [inputmode]").first.fill("99")
    gm.press("Damage")
    expect(heard).to_contain_text("Every foe is down.")
    gm.page.keyboard.press("Escape")
    expect(gm.page.get_by_role("button", name="Menu")).to_be_focused()
    expect(gm.page.locator("#controls .beaten:visible")).to_have_text("Every foe is down")


def test_axe_finds_nothing_on_any_page_or_drawer_in_either_theme(night):
    """The broadcast, replay and recap are checked as they are played, in `test_audience`."""
    night.hints = True
    gm, found = night.screen(cookies=night.gm.session()), {}
    night.gm = gm

    def check(name, screen, within=None):
        found[name] = screen.violations(within)

    def check_drawer(name, screen):
        expect(screen.page.locator(".htmx-request")).to_have_count(0)
        expect(screen.drawer).to_be_visible()
        check(name, screen, "#drawer")

    for path in ("/password/", "/invitations/"):
        gm.page.goto(night.server.url + path)
        check(path, gm)
    gm.page.locator("main form .primary").click()
    sign_up = gm.page.locator("[data-copy]").first.get_attribute("data-copy")
    table = night.open_sample("open_adventure").page.url
    gm.page.goto(night.server.url)
    check("lobby", gm)
    gm.page.get_by_role("link", name="Delete").first.click()
    expect(gm.page).to_have_url(re.compile("/delete/$"))
    check("deleting", gm)
    gm.page.goto(table)
    gm.live()
    stranger = night.screen(PHONE)
    ends = ("/sign-in/", "/nowhere/", "/join/dead/", "/enter/dead/")
    for url in (sign_up, *(night.server.url + end for end in ends), night.link("Players’ link")):
        stranger.page.goto(url)
        check(url, stranger)
    stranger.page.get_by_role("textbox").fill("Ada")
    stranger.page.keyboard.press("Enter")
    expect(stranger.page.get_by_role("heading", name="You have knocked")).to_be_visible()
    check("waiting", stranger)

    gm.pick("Pip Tallow")
    gm.page.keyboard.press("t")
    gm.press("Menu")
    check("the GM's table", gm)
    gm.press("Shortcuts")
    check("shortcuts", gm, "#keys")
    gm.page.keyboard.press("Escape")
    gm.press("Let in")
    for name in DRAWERS:
        gm.menu(name)
        check_drawer(name, gm)
    for name, button in (("Bestiary", ""), ("Actions", "Make it")):
        gm.press(name, gm.drawer.get_by_role("navigation"))
        check_drawer(name, gm)
        if button:
            gm.drawer.get_by_role("textbox").fill("Lantern")
            gm.drawer.get_by_role("button", name=button).click()
            expect(gm.drawer.get_by_role("button", name=button)).to_have_count(0)
            check_drawer(button, gm)
            gm.menu("Library")
    gm.close_drawer()
    gm.press("Sheet")
    check_drawer("sheet", gm)

    ada = stranger.live()
    expect(ada.page.locator(".claim").first).to_be_visible()
    check("choosing", ada)
    ada.press("Play Oda Ironside")
    ada.all_actions()
    check("all actions", ada)
    ada.page.locator("#listed-attack").click()
    expect(ada.composer.locator("form")).to_be_visible()
    check("a form", ada)
    ada.menu("My link")
    check_drawer("My link", ada)
    ada.close_drawer()
    gm.menu("Ask for a roll")
    gm.drawer.locator(".primary").click()
    expect(ada.prompt).to_be_visible()
    ada.press("Log")
    check("a prompt", ada)
    check("the GM's prompts", gm, "#prompts")

    assert not any(found.values()), "".join(
        f"{name}: {text}" for name, text in found.items() if text
    )

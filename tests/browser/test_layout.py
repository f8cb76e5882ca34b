"""How much of the screen is board, and what stays in sight whatever is folded away."""

import pytest
from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.screens import PHONE
from tests.browser.staging import put, take

LAPTOP = {"width": 1366, "height": 768}
HERO, FOE = "Brannoch Kettle", "Toll Bandit"
# Hit testing would see through whatever lets the pointer pass, so nothing may.
BOARD_SHARE = """() => {
    const solid = new CSSStyleSheet();
    solid.replaceSync(":is(.banner, .ticker li, .toast) { pointer-events: auto }");
    document.adoptedStyleSheets = [solid];
    // A Fibonacci lattice, which measures rectangles well with few points.
    const [all, stride] = [1597, 987];
    let board = 0;
    for (let n = 0; n < all; n++) {
        const [x, y] = [(n / all) * innerWidth, (((n * stride) % all) / all) * innerHeight];
        if (document.elementFromPoint(Math.floor(x), Math.floor(y)).closest("#board")) board++;
    }
    document.adoptedStyleSheets = [];
    return board / all;
}"""


def board_share(screen):
    expect(screen.page.locator(".banner")).to_have_count(0)
    return screen.page.evaluate(BOARD_SHARE)


def add_mooks(gm, count):
    gm.menu("Add foes")
    gm.drawer.get_by_label("How many").fill(str(count))
    gm.drawer.get_by_label("Another name").fill("Mook")
    gm.press("Add", gm.drawer)
    expect(gm.drawer).to_be_empty()


@pytest.mark.parametrize("game", GAMES)
def test_most_of_a_laptop_is_board_in_a_fight(night, game):
    night.gm.page.set_viewport_size(LAPTOP)
    gm = night.open_sample(game)
    hero = gm.page.locator(".member-name").first.text_content().removesuffix(", acting")
    ada = night.player("Ada", hero, {"viewport": LAPTOP})
    gm.pick(hero)
    for screen in (gm, ada):
        expect(screen.turn).to_contain_text("Round 1")
        for part in ("#order li", ".member", ".offer", "#log .line:last-child", "#chat"):
            expect(screen.page.locator(part).first).to_be_in_viewport()
        assert board_share(screen) >= 0.55


def test_panels_stay_folded_and_hide_no_prompt_and_tools_cover_no_map(night):
    gm = night.open_sample("break_rpg")
    before = board_share(gm)
    for tool in ("Walls and doors", "Fog"):
        gm.press(tool)
        expect(gm.page.get_by_role("form", name=tool)).to_be_in_viewport(ratio=1)
        assert board_share(gm) == before
    gm.press("Done")

    x, y = gm.place_of(HERO)
    put(gm, FOE, (x + 1, y + 1))
    night.pass_turns_to(HERO)
    take(gm, HERO, "react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    expect(gm.card(HERO)).to_contain_text("I sweep his legs")
    night.pass_turns_to(FOE)
    take(gm, FOE, "attack", target=gm.token(HERO)["id"])
    for panel in ("Tray", "Roster", "Log"):
        gm.press(f"{panel} panel")
    gm.page.reload()
    gm.live()
    for part in ("#tray", "#roster", "#log"):
        expect(gm.page.locator(part)).to_be_hidden()
    expect(gm.prompt).to_be_in_viewport(ratio=1)
    assert board_share(gm) > before + 0.15
    assert not gm.violations()
    gm.answer("Now!")

    gm.page.get_by_role("button", name="Skip to the board as a list").press("Enter")
    expect(gm.page.locator("#token-list summary")).to_be_focused()


def next_turn(gm):
    headline = gm.turn.inner_text()
    gm.press("Next turn")
    expect(gm.turn).not_to_have_text(headline, use_inner_text=True)


def test_the_strip_follows_the_turn_through_a_crowd_on_a_phone(night):
    gm = night.open_sample("break_rpg")
    add_mooks(gm, 30)
    ada = night.player("Ada", HERO, PHONE)
    expect(ada.page.locator("#order li")).to_have_count(38)
    for _ in range(6):
        next_turn(gm)
    current = ada.page.locator("#order [aria-current]")
    expect(current).to_have_id(gm.page.locator("#order [aria-current]").get_attribute("id"))
    expect(current).to_be_in_viewport(ratio=0.99)

    ada.press("Party")
    expect(current).to_be_in_viewport(ratio=0.99)
    expect(ada.card("Mook 7")).to_be_hidden()
    ada.page.locator("#roster summary", has_text="Mook ×30").click()
    next_turn(gm)
    expect(ada.turn).to_have_text(gm.turn.text_content())
    expect(ada.card("Mook 7")).to_be_visible()
    assert not ada.violations()

    ada.press("Board")
    ada.press("Sheet")
    expect(ada.drawer.locator("h2").first).to_be_visible()
    assert ada.page.evaluate("document.documentElement.scrollHeight - innerHeight") == 0


def test_three_scenes_fit_a_laptop_and_the_gms_buttons_a_phone(night):
    gm = night.open_sample("troika")
    for name in ("The toll bridge", "Under the mill"):
        gm.command("add_scene", name=name)
    gm.command("set_automatic", on=True)
    gm.press("Stop foes")
    expect(gm.page.locator("#resume-automatic")).to_be_visible()
    for size, row in ((LAPTOP, "#scene-tabs"), (PHONE["viewport"], ".controls")):
        gm.page.set_viewport_size(size)
        assert gm.page.locator(row).evaluate("(row) => row.scrollWidth - row.clientWidth") == 0
    gm.page.locator("#more-controls summary").click()
    gm.press("End fight")
    expect(gm.page.locator("#start-fight")).to_be_visible()

"""Picking an icon, thumbnails, and the television."""

from playwright.sync_api import expect

from tests.browser.board import eventually

HERO = "Dame Odile"
HURRY_HALF_MINUTES = """() => {
    const every = setInterval;
    window.setInterval = (run, ms) => every(run, ms === 30_000 ? 200 : ms);
}"""


def test_a_player_picks_an_icon_with_the_keyboard(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", HERO)
    ada.edit_sheet()
    opener, picker = ada.drawer.locator("#pick-icon"), ada.page.locator(".icon-picker")
    opener.press("Enter")
    expect(picker.get_by_role("searchbox")).to_be_focused()
    assert not ada.violations(".icon-picker")
    ada.page.keyboard.press("Escape")
    opener.press("Enter")
    picker.get_by_role("searchbox").fill("Dogs")
    for key in ("ArrowDown", "Enter"):
        ada.page.keyboard.press(key)
    expect(opener).to_be_focused()
    expect(opener).to_contain_text("Hound")
    expect(gm.card(HERO).locator(".disc use[href$='#hound']")).to_be_attached()


def test_a_television_shows_a_handout_and_a_thumbnail_follows_its_map(night):
    gm = night.open_sample("troika")
    gm.menu("Television")
    gm.press("Switch on", gm.drawer)
    television = night.screen()
    television.page.goto(gm.drawer.get_by_role("textbox").input_value())
    assert television.live().token(HERO)
    television.page.evaluate(HURRY_HALF_MINUTES)
    gm.command("add_page", key="abc", name="A ticket")
    gm.command("write_page", key="abc", text="Mind the gap.\n\n" * 60)
    gm.command("show_page", key="abc", everyone=True)
    expect(television.page.locator("#handout")).to_contain_text("A ticket")
    eventually(television, "() => document.querySelector('#handout .prose').scrollTop")
    gm.press("Put away", gm.drawer)
    expect(television.page.locator("#handout")).to_be_hidden()

    with gm.page.expect_response(lambda response: "/thumbnail/" in response.url) as fetched:
        gm.command("set_scene", path="columns", value="30")
    assert fetched.value.ok

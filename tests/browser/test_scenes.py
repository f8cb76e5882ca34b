"""Several scenes, NPCs, and characters who are on no scene."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import end_fight

TRAM, ROOF = "The Last Tram to the Moon", "The <b>roof</b> 竜"
ODILE, NPC = "Dame Odile", "Conductor"


def side_of(screen, name):
    return screen.page.locator("#roster .panel", has=screen.card(name)).get_by_role("heading")


def test_the_bar_opens_a_scene_in_one_click_shows_who_waits_and_outlives_a_reload(night):
    gm = night.open_sample("troika")
    gm.add_scene(ROOF)
    gm.bring("Wick", to=(5, 5))
    tram, roof = gm.scene_tab(TRAM), gm.scene_tab(ROOF)
    expect(roof).to_contain_text("Wick")
    expect(tram).not_to_contain_text("Wick")
    expect(tram.locator(".chip")).to_have_text(["Fight", "On air"])

    ada = night.player("Ada", ODILE)
    tram.click()
    expect(gm.card(ODILE)).to_be_visible()
    expect(gm.card("Wick")).to_have_count(0)
    night.server.load(1)
    gm.press("Draw")
    expect(ada.turn).to_contain_text(ODILE)
    roof.click()
    expect(gm.card("Wick")).to_be_visible()
    night.server.load(5, 4, 2, 1)
    ada.act("hit", "Imp Snip")
    expect(tram.locator(".chip")).to_have_text(["Fight", "Waiting", "On air"])
    expect(gm.page.locator(".prompt")).to_have_count(0)
    assert not gm.violations("#scene-bar")

    gm.page.reload()
    expect(roof).to_have_attribute("aria-current", "true")
    expect(gm.card("Wick")).to_be_visible()
    gm.menu("Ask for a roll")
    gm.press("Ask", gm.drawer)
    expect(roof.locator(".chip")).to_have_text(["Waits for you"])
    ada.answer("Save it")
    expect(tram.locator(".chip")).to_have_text(["Fight", "On air"])

    expect(ada.page.locator("#scene-bar")).to_be_hidden()
    watcher = night.spectator()
    expect(watcher.card(ODILE)).to_be_visible()
    expect(watcher.card("Wick")).to_have_count(0)
    gm.press("Put on air", gm.page.locator("#scene-bar"))
    expect(watcher.card("Wick")).to_be_visible()
    expect(watcher.card(ODILE)).to_have_count(0)


def test_a_player_gets_a_scene_only_with_a_character_on_it(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", device=PHONE)
    no_scene = ada.page.get_by_role("heading", name="You have nobody on a scene")
    expect(no_scene).to_be_visible()
    assert ada.token("Imp Snip") is None
    ada.press(f"Play {ODILE}")
    expect(no_scene).to_be_hidden()
    assert ada.token("Imp Snip")

    gm.send(ODILE, to=None)
    expect(no_scene).to_be_visible()
    expect(gm.card(ODILE)).to_have_count(0)
    assert ada.token("Imp Snip") is None
    assert not ada.violations()
    ada.scene_tab(ODILE).click()
    expect(ada.drawer).to_contain_text(f"{ODILE} is on no scene")
    ada.press("Edit", ada.drawer)
    ada.drawer.get_by_label("Background", exact=True).fill("On holiday")
    with ada.page.expect_response("**/do/set_value/"):
        ada.close_drawer()

    gm.menu("Characters")
    expect(gm.drawer.get_by_role("group", name="On no scene")).to_contain_text(ODILE)
    assert not gm.violations("#drawer")
    gm.close_drawer()
    gm.bring(ODILE, to=(6, 6))
    expect(ada.page.locator(".tray h2")).to_have_text(ODILE)
    assert ada.place_of(ODILE) == (6, 6)
    ada.edit_sheet()
    expect(ada.drawer.get_by_label("Background")).to_have_value("On holiday")


def test_an_npc_is_listed_outside_a_fight_stays_out_of_one_and_changes_sides(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada", ODILE)
    gm.menu("Add foes")
    gm.drawer.get_by_label("Another name").fill(NPC)
    gm.drawer.get_by_role("radio", name="NPC").check()
    gm.press("Add", gm.drawer)
    for screen in (gm, ada):
        expect(side_of(screen, NPC)).to_contain_text("NPC")

    gm.press("Start a fight")
    expect(ada.turn).to_contain_text("Round 1")
    tokens = gm.page.locator("#order li", has_text="Enemies").locator(".strip-detail")
    without_them = tokens.inner_text()
    gm.pick(NPC)
    gm.press("Sheet")
    sides = gm.drawer.get_by_role("group", name="Side")
    expect(sides.get_by_role("button", pressed=True)).to_have_text("NPC")
    expect(gm.drawer.get_by_role("button", name=re.compile("the fight$"))).to_have_count(0)
    assert not gm.violations("#drawer")

    gm.press("Foe", sides)
    expect(side_of(ada, NPC)).to_have_text(side_of(ada, "Imp Snip").text_content())
    expect(gm.drawer.get_by_role("button", name="Leave the fight")).to_be_visible()
    expect(tokens).not_to_have_text(without_them)
    gm.press("NPC", sides)
    expect(side_of(ada, NPC)).to_contain_text("NPC")
    expect(tokens).to_have_text(without_them)


def test_play_goes_on_while_a_requested_roll_waits(night):
    gm = night.open_sample("troika")
    ada, ben = night.player("Ada", ODILE), night.player("Ben", "Wick")
    gm.menu("Ask for a roll")
    for name in (ODILE, "Mr Pluvius", "Big Agnes"):
        gm.drawer.get_by_label(name).uncheck()
    gm.press("Ask", gm.drawer)
    request = ben.prompt.get_attribute("id")
    expect(gm.page.locator("#prompts")).to_contain_text("Roll asked of Ben")

    night.server.load(1)
    gm.press("Draw")
    expect(ben.turn).to_contain_text(f"{ODILE}’s turn")
    night.server.load(5, 4, 2, 1, 1)
    ada.act("hit", "Imp Snip")
    ada.answer("Save it")
    expect(ben.card("Imp Snip")).not_to_contain_text("Unhurt")

    expect(ben.prompt).to_have_id(request)
    night.server.load(3, 2)
    ben.answer("Roll")
    expect(gm.log.locator(".die")).to_have_text(["5", "4", "2", "1", "1", "3", "2"])
    expect(gm.page.locator(".prompt")).to_have_count(0)

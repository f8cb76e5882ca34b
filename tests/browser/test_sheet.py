import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import end_fight

LONGEST_BACKGROUND = "parchment-witch"
SCREEN_AND_A_HALF = 1.5 * PHONE["viewport"]["height"]
UNSCROLLED_HEIGHT = "(body) => innerHeight + body.scrollHeight - body.clientHeight"


def test_a_new_character_fits_a_phone_and_rolls_acts_and_undoes_from_the_page(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada", device=PHONE)
    ada.page.locator("#tray").get_by_role("button", name=re.compile("character")).click()
    ada.drawer.get_by_role("textbox", name="Name").fill("Fen")
    ada.fill(ada.drawer, "background", LONGEST_BACKGROUND)
    ada.drawer.locator("form .primary").click()
    expect(ada.page.locator(".tray h2")).to_have_text("Fen")
    ada.press("Sheet")
    expect(ada.drawer).to_contain_text(re.compile(r"\d+ of 12 slots"))
    assert ada.drawer.locator(".drawer-body").evaluate(UNSCROLLED_HEIGHT) <= SCREEN_AND_A_HALF
    assert not ada.violations("#drawer")

    luck = ada.drawer.get_by_role("button", name=re.compile("^Luck")).locator("b")
    full = luck.text_content()
    ada.press("Lose 1 Luck")
    expect(luck).to_have_text(str(int(full) - 1))
    ada.drawer.get_by_role("button", name=re.compile("^Undo .*Luck|^Undo .*Fen")).click()
    expect(luck).to_have_text(full)

    ada.drawer.get_by_role("button", name=re.compile(r"^Skill \d")).click()
    expect(ada.drawer.locator("[data-latest-roll]")).to_contain_text("Fen")

    ada.press("Use: Rucksack")
    expect(ada.composer.locator("[name=in-item] :checked")).to_contain_text("Rucksack")
    expect(ada.drawer).to_be_empty()


def test_an_open_card_shows_what_the_gm_makes_known(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", "Dame Odile")
    ada.card("Imp Snip").locator(".member-name").click()
    expect(ada.drawer).to_contain_text("nothing more known")

    gm.pick("Imp Snip")
    gm.press("Sheet")
    gm.press("Make known")
    gm.drawer.get_by_label("Card text").fill("Smells of struck matches")
    gm.press("Card text")
    expect(ada.drawer).to_contain_text("Smells of struck matches")
    expect(ada.drawer).not_to_contain_text("Skill")

"""Open Adventure: a hero is made on a phone, and casts a spell."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_a_new_wizard_casts_a_spell(night):
    gm = night.open_sample("open_adventure")
    gm.press("End fight")
    ada = night.player("Ada", device=PHONE)
    ada.press("Make a new character")
    ada.drawer.get_by_label("Name", exact=True).fill("Ezra")
    ada.drawer.get_by_label("Wizard", exact=True).check()
    expect(ada.drawer.get_by_text("Casts with: Intellect")).to_be_visible()
    ada.press("Make the character")
    expect(gm.card("Ezra")).to_be_visible()

    gm.pick("Ezra")
    gm.listed("Arcane Shield").click()
    night.server.load(7)
    gm.confirm()
    expect(gm.log).to_contain_text("Ezra casts Arcane Shield, needing 2: success")
    expect(gm.card("Ezra")).to_contain_text("Maintaining")

"""A GM makes actions in the editor, and the table sees them fire."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import put

ODILE, FOE = "Dame Odile", "Brass Inspector"
FIRST_TOKEN = 1


def make(gm, name, owner, original=None):
    gm.menu("Library")
    gm.press("Actions", gm.drawer.get_by_role("navigation"))
    if original:
        gm.drawer.get_by_label("Start from").select_option(original)
    gm.drawer.get_by_label("New name").fill(name)
    gm.page.keyboard.press("Enter")
    gm.drawer.get_by_role("checkbox", name=owner).check()


def part(within, title):
    return within.get_by_role("group", name=title, exact=True)


def add_effect(to, kind):
    menu = to.locator("> .script-add")
    menu.get_by_text("Add an effect").click()
    menu.get_by_role("button", name=kind, exact=True).click()


def reads(gm, text):
    expect(gm.drawer.locator(".script-reading")).to_contain_text(text)


def make_curse(gm, owner):
    make(gm, "Cursed blade", owner, "hit")
    outcomes = part(gm.drawer, "Outcomes")
    outcomes.get_by_role("button", name="Add an outcome").click()
    add_effect(part(outcomes, "Effects"), "Call for a test")
    failed = part(outcomes, "If failed")
    add_effect(failed, "Give condition")
    failed.get_by_label("Its name").fill("Cursed")
    failed.get_by_label("Lasts").select_option(label="So many rounds")
    failed.get_by_label("How many").fill("3")
    gm.page.keyboard.press("Enter")
    reads(gm, "if failed, Cursed for 3 rounds.")


def make_ward(gm, owner):
    make(gm, "Rebuff", owner)
    gm.drawer.get_by_label("When").select_option(label="I am attacked")
    add_effect(part(gm.drawer, "Effects, whatever the roll"), "Cancel the act")
    reads(gm, re.compile("When I am attacked.*What set it off is cancelled."))


def test_a_mistaken_formula_stays_in_its_field_until_it_is_mended(night):
    gm = night.open_sample("troika")
    make(gm, "Zap", ODILE)
    add_effect(part(gm.drawer, "Effects, whatever the roll"), "Harm")
    amount, mistake = gm.drawer.get_by_label("Amount"), gm.drawer.locator(".mistake:not(:empty)")
    amount.fill("d6+@skil")
    expect(gm.drawer.locator(".widget:focus-within .hint")).to_contain_text("@skill")
    amount.press("Enter")
    expect(mistake).to_contain_text("There is no field @skil. Did you mean “skill”?")
    part(gm.drawer, "Target").get_by_role("combobox").select_option(label="A foe")
    reads(gm, "Aimed at a foe")
    expect(amount).to_have_value("d6+@skil")
    expect(mistake).to_be_visible()
    assert not gm.violations("#drawer")

    amount.fill("d6+@skill")
    gm.page.reload()
    gm.live().menu("Library")
    gm.press("Actions", gm.drawer.get_by_role("navigation"))
    gm.press("Edit Zap")
    reads(gm, "The target takes d6+@skill harm")
    expect(mistake).to_have_count(0)


def test_a_curse_on_a_hit_and_a_reaction_are_made_and_both_fire(night):
    gm = night.open_sample("troika")
    make_curse(gm, ODILE)
    reads(gm, "On a hit: the target tests Luck; if failed, Cursed for 3 rounds.")
    gm.close_drawer()
    ada = night.player("Ada", ODILE, PHONE)
    make_ward(gm, ODILE)
    gm.close_drawer()
    expect(ada.page.locator(".offer.triggered")).to_have_text("Rebuff When: I am attacked")

    x, y = gm.place_of(ODILE)
    put(gm, FOE, (x + 1, y))
    gm.pick(FOE)
    gm.listed("Hit").click()
    gm.composer.get_by_label("Overrule").check()
    gm.composer.get_by_label(ODILE).check()
    gm.confirm()
    expect(ada.prompt).to_contain_text("Rebuff")
    ada.page.reload()
    ada.live().answer("Rebuff")
    expect(gm.log).to_contain_text(f"{ODILE}'s Rebuff stops it")

    night.server.load(FIRST_TOKEN)
    gm.press("Draw")
    ada.page.locator(".offer:not(.unavailable)", has_text="Cursed blade").click()
    expect(ada.composer).to_contain_text("if failed, Cursed for 3 rounds.")
    ada.composer.get_by_label(FOE).check()
    night.server.load(6, 5, 1, 2, 1, 6, 6)  # Her roll, the foe's, the damage, the foe's Luck.
    ada.confirm()
    ada.answer("Save it")
    expect(gm.card(FOE)).to_contain_text("Cursed")
    expect(gm.log).to_contain_text("Cursed (round × 3)")

"""A GM makes actions in the editor, and the table sees them fire."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE

ODILE, FOE = "Dame Odile", "Brass Inspector"


def make(gm, name, owner, original=None):
    gm.menu("Library")
    gm.press("Actions", gm.drawer.get_by_role("navigation"))
    if original:
        gm.drawer.get_by_label("Start from").select_option(original)
    gm.drawer.get_by_label("New name").fill(name)
    gm.page.keyboard.press("Enter")
    gm.drawer.get_by_label(owner).check()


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

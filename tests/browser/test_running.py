"""The GM prepares, bends the rules and overrules, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.staging import end_fight, put


def tab(gm, name):
    gm.menu("Library")
    gm.press(name, gm.drawer.get_by_role("navigation"))


def test_hypnosis_is_made_from_grab_and_played(night):
    gm = night.open_sample("open_adventure")
    end_fight(gm)
    tab(gm, "Actions")
    gm.drawer.get_by_label("Start from").select_option(label="Grab")
    gm.drawer.get_by_label("New name").fill("Hypnotize")
    gm.drawer.get_by_label("Who has it").select_option(label="Everyone")
    gm.press("Make it")
    for path, choice in (("attributes.0", "Presence"), ("against", "Mind Defense")):
        gm.drawer.locator(f"[id='field-{path}']").select_option(label=choice)
        expect(gm.log).to_contain_text(f"to {choice}.")
    gm.drawer.locator("#field-reach").select_option(label="Across the room")
    gm.drawer.locator("#field-hands").uncheck()
    expect(gm.log).to_contain_text("hands changed from yes to no")
    gm.close_drawer()

    gm.pick(gm.page.locator(".member-name").first.inner_text())
    gm.listed("Hypnotize").click()
    expect(gm.composer).to_contain_text("Presence")
    expect(gm.composer).to_contain_text(re.compile("Mind Defense", re.IGNORECASE))
    night.server.load(6, 4)
    gm.confirm()
    expect(gm.log).to_contain_text("tries Hypnotize on Wrecker: success")
    expect(gm.log).to_contain_text("has hold of Wrecker")


def test_the_gm_fires_a_react_overrules_its_roll_and_rewinds(night):
    gm, hero, foe = night.open_sample("break_rpg"), "Brannoch Kettle", "Toll Bandit"
    at, keys = gm.token(hero), gm.page.keyboard
    put(gm, foe, (at["x"], at["y"] + 1))
    night.pass_turns_to(hero)
    ada = night.player("Ada", hero)
    ada.act("react", when="called", response="attack", words="When he blinks")

    keys.press("d")
    gm.drawer.get_by_label("Review rolls").check()
    expect(gm.log).to_contain_text("Review rolls changed")
    gm.press(f"Fire for {hero}")
    expect(gm.drawer.locator(".queue").first).to_contain_text("Ada")
    assert not gm.violations("#drawer")
    night.server.load(2)
    ada.page.locator("#board").focus()
    expect(ada.prompt).to_be_visible()
    ada.page.keyboard.press("1")
    gm.answer("Apply", faces="19")
    expect(ada.log).to_contain_text("The GM overrules")
    expect(ada.card(foe)).not_to_contain_text("Unhurt")

    gm.press("Rewind…")
    gm.drawer.get_by_role("button", name="Review rolls changed").click()
    expect(gm.drawer).to_contain_text(f"{hero}: ready again")
    gm.press("Rewind", gm.drawer)
    expect(ada.card(foe)).to_contain_text("Unhurt")
    keys.press("d")
    gm.press(f"Cancel for {hero}")
    expect(ada.log).to_contain_text(f"{hero} stands down")

    gm.press("the party")
    gm.drawer.get_by_label("Condition", exact=True).fill("Soaked")
    keys.press("Enter")
    gm.drawer.get_by_label(f"{hero}: Soaked lasts").fill("4")
    keys.press("Enter")
    expect(ada.log).to_contain_text(f"{hero} is now Soaked, round × 4")
    gm.drawer.get_by_role("heading", name="The fight").focus()
    keys.press("Shift+P")
    expect(ada.turn).to_contain_text("Paused")
    keys.press("?")
    expect(gm.page.get_by_role("dialog")).to_contain_text("Pause or resume")

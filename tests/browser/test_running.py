"""The GM prepares, bends the rules and overrules, in a browser."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def tab(gm, name):
    gm.menu("Library")
    gm.press(name, gm.drawer.get_by_role("navigation"))


def test_hypnosis_is_made_from_grab_and_played(night):
    gm = night.open_sample("open_adventure")
    gm.press("End fight")
    tab(gm, "Actions")
    gm.drawer.get_by_label("The action that is most like it").select_option(label="Grab")
    gm.drawer.get_by_label("New name").fill("Hypnotize")
    gm.press("Copy and change it")
    for path, choice in (("attributes.0", "Presence"), ("against", "Mind defense")):
        gm.drawer.locator(f"[id='field-{path}']").select_option(label=choice)
        expect(gm.log).to_contain_text(f"to {choice}.")
    gm.drawer.locator("#field-reach").select_option(label="Across the room")
    gm.drawer.locator("#field-hands").uncheck()
    expect(gm.log).to_contain_text("hands changed from yes to no")
    gm.close_drawer()

    gm.pick(gm.page.locator(".member-name").first.inner_text())
    gm.page.locator(".offer", has_text="Hypnotize").click()
    expect(gm.composer).to_contain_text("Presence")
    expect(gm.composer).to_contain_text(re.compile("Mind Defense", re.IGNORECASE))
    night.server.load(11)
    gm.confirm()
    expect(gm.log).to_contain_text("Grabbed")

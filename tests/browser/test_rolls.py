"""Between fights: requested rolls, opposed rolls and clocks."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_a_skill_is_found_by_typing_and_two_are_opposed(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", "Wick", PHONE)
    night.server.load(1)
    gm.menu("Ask for a roll")
    gm.press("All or none")
    for name in ("Wick", "Big Agnes"):
        gm.drawer.get_by_label(name).check()
    search = gm.drawer.get_by_label("Find a skill")
    search.fill("swam")
    search.press("Enter")
    expect(gm.drawer).to_contain_text("No skill has that in its name.")
    search.fill("SWI")
    search.press("Enter")
    expect(ada.prompt).to_contain_text("The GM asks for Swim.")
    ada.answer("Roll")
    expect(gm.log).to_contain_text("Wick tests Swim")
    gm.answer("Roll")
    expect(ada.log).to_contain_text("Swim, for the group")

    gm.menu("Ask for a roll")
    gm.press("Oppose two")
    gm.drawer.get_by_role("combobox", name="First").select_option(label="Wick")
    gm.drawer.get_by_label("Find a skill").first.fill("sneak")
    gm.press("Oppose", gm.drawer)
    ada.answer("Roll")
    expect(ada.log).to_contain_text(": Wick’s Sneak")


def test_a_secret_clock_is_ticked_renamed_and_revealed(night):
    gm = night.open_sample("troika")
    watcher = night.spectator()
    gm.menu("Clocks")
    gm.drawer.get_by_label("Secret").check()
    gm.drawer.get_by_label("New clock").fill("Alarn")
    gm.page.keyboard.press("Enter")
    name = gm.drawer.get_by_label("Name of the clock")
    name.fill("Alarm")
    name.press("Enter")
    gm.close_drawer()
    clock = gm.page.locator("#progress")
    clock.get_by_role("button", name="Tick Alarm", exact=True).click(click_count=3)
    expect(clock).to_contain_text("3/4")
    expect(watcher.page.locator("#progress")).to_be_empty()
    clock.locator(".progress-name").click()
    gm.press("Reveal")
    expect(watcher.page.locator("#progress")).to_have_text("Alarm 3/4")

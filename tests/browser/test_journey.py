from playwright.sync_api import expect

from tests.browser.screens import PHONE


def test_a_day_of_travel_ends_in_a_cooked_meal(night):
    gm = night.open_sample("world_saga", "long_fen")
    cook, watcher = night.player("Ada", "Bram", PHONE), night.spectator()
    cook.all_actions().get_by_role("searchbox").fill("cook")
    expect(cook.page.locator("#listed-hunt")).to_be_hidden()
    cook.take("cook")
    for name, action in (("Granny Osk", "guide"), ("Teasel", "hunt"), ("Isaure", "forage")):
        gm.pick(name)
        gm.take(action)
        expect(gm.log).to_contain_text(name)
    stores = gm.page.locator(".panel", has_text="Stores")
    before = stores.text_content()

    night.server.load(*[5] * 20)
    gm.page.locator("#control-next_day").click()
    for screen in (gm, cook, watcher):
        expect(screen.log).to_contain_text("Bram tries Cook")
        expect(screen.log).to_contain_text("Day 2, Morning")
    expect(stores).not_to_have_text(before)

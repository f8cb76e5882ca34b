from playwright.sync_api import expect

from rules.engine.regions import place_of
from tests.browser.screens import PHONE
from tests.browser.staging import take


def hex_at(column, row):
    place = place_of((column, row))
    return place.x, place.y


def test_a_day_of_travel_crosses_the_map_and_ends_in_a_cooked_meal(night):
    gm = night.open_sample("world_saga", "long_fen")
    cook = night.player("Ada", "Bram", PHONE)
    route, note = "#journey output", cook.page.get_by_role("button", name="The Leaning Stone")
    cook.press("Plot the route")
    cook.press("Clear")
    expect(gm.page.locator(route)).to_have_text("No route yet.")
    for column, words in ((2, "1 hex, 6 mi: 1 Period"), (5, "4 hexes, 24 mi: at least 2 Periods")):
        cook.settle()
        cook.page.touchscreen.tap(*cook.pixel(hex_at(column, 4)))
        expect(cook.page.locator(route)).to_have_text(words)
    cook.page.locator("#board").focus()
    for key, words in (("ArrowDown", "5 hexes"), ("ArrowUp", "4 hexes")):
        cook.page.keyboard.press(key)
        cook.page.keyboard.press("Enter")
        expect(cook.page.locator(route)).to_contain_text(words)
    cook.press("Done")
    expect(note).to_have_count(0)

    cook.all_actions().get_by_role("searchbox").fill("cook")
    expect(cook.page.locator("#listed-hunt")).to_be_hidden()
    cook.take("cook")
    for name, action in (("Granny Osk", "guide"), ("Teasel", "hunt"), ("Isaure", "forage")):
        take(gm, name, action)
        expect(gm.log).to_contain_text(name)
    stores = gm.page.locator(".panel", has_text="Stores")
    before = stores.text_content()

    watcher = night.spectator()
    night.server.load(*[5] * 20)
    gm.page.locator("#control-next_day").click()
    for screen in (gm, cook, watcher):
        expect(screen.log).to_contain_text("It has arrived!")
        expect(screen.log).to_contain_text("Bram tries Cook")
        expect(screen.log).to_contain_text("Day 2, Morning")
        screen.wait_for_place("Bram", hex_at(5, 4))
    expect(stores).not_to_have_text(before)
    expect(note).to_have_count(1)

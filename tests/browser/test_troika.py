import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import end_fight, put, set_field

ODILE = "Dame Odile"
FIRST_TOKEN = 1


def stamina(screen, name):
    return screen.card(name).locator(".pool b").first


def test_a_night_from_a_skill_roll_through_a_fight_to_a_rest(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada, ben = night.player("Ada", ODILE), night.player("Ben", "Wick", PHONE)
    watcher = night.spectator()
    everyone = (gm, ada, ben, watcher)

    ben.press("Sheet")
    night.server.load(2, 3)
    ben.drawer.get_by_role("button", name=re.compile("^Sneak")).click()
    for screen in everyone:
        expect(screen.log).to_contain_text(re.compile("Wick.*Sneak"))
    ben.close_drawer()

    gm.press("Start a fight")
    expect(ada.turn).to_contain_text("Round 1")
    night.server.load(FIRST_TOKEN)
    gm.press("Draw")
    for screen in everyone:
        expect(screen.turn).to_contain_text(f"{ODILE}’s turn")
        expect(screen.log).to_contain_text(f"{ODILE}'s token is drawn")
    expect(ada.page).to_have_title(re.compile("Your turn"))

    # She loses the exchange: either side can win a Hit.
    full = int(stamina(ada, ODILE).text_content())
    night.server.load(1, 2, 6, 5, 3)
    ada.act("hit", "Brass Inspector")
    expect(stamina(gm, ODILE)).not_to_have_text(str(full))
    hurt = int(stamina(gm, ODILE).text_content())

    night.server.load(FIRST_TOKEN)
    gm.press("Draw")
    expect(ada.page.locator("#offer-hit:not(.unavailable)")).to_be_visible()
    night.server.load(6, 6, 2, 3)
    ada.act("hit", "Imp Snip")
    expect(ada.prompt).to_contain_text("Test Luck")
    expect(ben.prompt).to_have_count(0)
    expect(watcher.turn).to_contain_text(f"Waiting for {ODILE}")
    night.server.load(6)
    ada.answer("Save it")
    expect(ben.card("Imp Snip")).to_contain_text("Down")

    gm.press("End fight")
    expect(gm.page.locator("#control-rest")).to_be_visible()
    gm.press("Rest the party")
    expect(stamina(ben, ODILE)).not_to_have_text(str(hurt))
    assert hurt < int(stamina(ben, ODILE).text_content()) <= full


def test_a_prompt_outlives_a_reload_and_a_killed_server_with_the_same_dice(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", ODILE)
    night.server.load(FIRST_TOKEN)
    gm.press("Draw")
    expect(ada.turn).to_contain_text(ODILE)
    night.server.load(5, 4, 2, 1)
    ada.act("hit", "Imp Snip")
    prompt = ada.prompt.get_attribute("id")

    ada.page.keyboard.press("Escape")
    ada.page.reload()
    expect(ada.prompt).to_have_id(prompt)
    night.server.kill()
    expect(ada.page.locator("#connection-notice")).to_contain_text("Offline")
    night.server.start()
    ada.live()
    expect(ada.prompt).to_have_id(prompt)

    night.server.load(1)
    ada.answer("Save it")
    expect(gm.live().log.locator(".die")).to_have_text(["5", "4", "2", "1", "1"])
    expect(ada.card("Imp Snip")).not_to_contain_text("Unhurt")

    gm.page.locator("#undo").click()
    expect(ada.card("Imp Snip")).to_contain_text("Unhurt")
    expect(ada.page.locator("#offer-hit:not(.unavailable)")).to_be_visible()

    # The next attack starts clean, and this time she never answers.
    night.server.load(5, 4, 2, 1, 1)
    ada.act("hit", "Imp Snip")
    expect(ada.prompt).not_to_have_id(prompt)
    gm.page.get_by_text("Waiting for Ada").click()
    gm.press("Skip")
    expect(ada.prompt).to_have_count(0)
    expect(ada.card("Imp Snip")).not_to_contain_text("Unhurt")
    expect(gm.log.locator(".line:not(.undone) .die")).to_have_text(["5", "4", "2", "1", "1"])


def test_a_rolled_character_meets_a_special_and_hands_the_loot_to_a_friend(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada")
    ada.page.locator("#tray").get_by_role("button", name=re.compile("character")).click()
    ada.drawer.get_by_role("textbox", name="Name").fill("Fen")
    night.server.load(4, 6, 3, 6, 6, 3, 1, 1)
    ada.drawer.locator("form .primary").click()
    expect(gm.log).to_contain_text("a new Rhino-Man")

    gm.menu("Add foes")
    gm.drawer.get_by_role("radio", name="Ekodat").check()
    gm.press("Add", gm.drawer)
    expect(gm.log).to_contain_text("Mien: Ekodat seems")
    x, y = gm.place_of("Ekodat")
    put(gm, "Fen", (x - 1, y))
    ada.wait_for_place("Fen", (x - 1, y))
    night.server.load(1, 2, 5, 6, 1, 5, 6, 1, 2, 1)
    ada.act("hit", "Ekodat")
    expect(ada.log).to_contain_text("Spurs")
    expect(stamina(ada, "Fen")).to_have_text(str(24 - 4 - 4))
    expect(ada.log).not_to_contain_text("Mien")

    set_field(gm, "Ekodat", "sheet.stamina", -1)
    put(gm, ODILE, (x - 2, y))
    ada.wait_for_place(ODILE, (x - 2, y))
    ada.press("Items")
    ada.press("Take Clouded Crystal")
    expect(gm.log).to_contain_text("Fen takes Clouded Crystal")
    ada.page.keyboard.press("Escape")
    ada.press("Sheet")
    ada.press("Hand over Clouded Crystal")
    ada.press(f"Give to {ODILE}")
    expect(gm.log).to_contain_text(f"Fen gives Clouded Crystal to {ODILE}")

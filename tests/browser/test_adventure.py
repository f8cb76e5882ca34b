"""The sample adventure, from the lobby to "Previously", with a player on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE

ODILE = "Dame Odile"
PARTY = (ODILE, "Wick", "Mr Pluvius", "Big Agnes")
FIRST_TOKEN = 1


def follow(screen, link):
    screen.journal.locator("#page-text").get_by_text(link, exact=True).first.click()
    expect(screen.journal.get_by_role("heading", name=link).first).to_be_visible()


def view(screen, name):
    screen.press(name, screen.page.get_by_role("navigation", name="Views"))


def test_the_sample_adventure_is_played_through(night):
    gm = night.gm
    gm.page.goto(night.server.url)
    gm.press("Run the adventure: The Star in Arrears")
    gm.live()
    ada = night.player("Ada", ODILE, PHONE)

    # The landing: a picture with music, a talking NPC, a handout, a clock and a table.
    expect(ada.page.get_by_role("button", name="Mute")).to_be_visible()
    expect(ada.page.get_by_role("button", name=re.compile("^Mrs Tallow")).first).to_be_visible()
    expect(ada.page.locator("[data-pin]")).to_have_count(0)
    gm.press("Start here, a hidden pin")
    expect(gm.journal).to_contain_text("It is a hen")
    gm.menu("Ask for a roll")
    expect(gm.drawer.get_by_label("Find a skill")).to_be_focused()
    gm.press("Ask", gm.drawer)
    expect(ada.prompt).to_be_visible()
    expect(gm.journal.get_by_text("One evening of Troika!")).to_be_in_viewport()
    ada.answer("Decline")
    for _ in PARTY[1:]:
        gm.answer("Decline")
    gm.say("/as Mrs Tallow: He has put my star in a *jar*, my duck.")
    said = ada.log.locator(".line", has_text="in a jar")
    expect(said.locator("img")).to_have_count(1)
    follow(gm, "The lease")
    gm.press("Show…")
    gm.press("Show to all players")
    expect(ada.journal).to_contain_text("when a cock crows")
    expect(ada.journal).not_to_contain_text("is a hen")
    view(ada, "Board")
    gm.press("Start here, a hidden pin")
    gm.journal.get_by_text("Meanwhile", exact=True).click()
    night.server.load(5)
    gm.press("Roll", gm.journal.get_by_role("form", name="Roll on Meanwhile"))
    expect(ada.log).to_contain_text("a bird announces an achievement")
    expect(ada.log).not_to_contain_text("second egg")
    gm.press("Close the journal")
    gm.press("Tick The night mail")
    expect(ada.page.locator("#progress li")).to_have_text([re.compile("The night mail")])

    # The house: loot from a chest, and from a gremlin.
    gm.open_scene("The Keeper's House")
    gm.press("Bring the party…")
    gm.press("Send", gm.drawer)
    expect(ada.turn).to_contain_text("The Keeper's House")
    assert ada.token("Gulp") is None
    gm.place(ODILE, (11, 4))
    ada.press("Items")
    ada.press("Take Warm Brown Egg")
    expect(gm.log).to_contain_text(f"{ODILE} takes Warm Brown Egg")
    ada.close_drawer()
    gm.place(ODILE, (12, 10))
    gm.press("Start a fight")
    night.server.load(FIRST_TOKEN)
    gm.press("Draw")
    expect(ada.turn).to_contain_text(f"{ODILE}’s turn")
    night.server.load(5, 5, 2, 3)
    ada.act("hit", "Gulp")
    expect(ada.prompt).to_contain_text("Test Luck")
    night.server.load(6)
    ada.answer("Save it")
    expect(gm.log).to_contain_text(re.compile("Gulp.*(dead|dies)"))
    gm.press("End fight")
    ada.press("Items")
    ada.press("Take Stair Key")
    expect(gm.log).to_contain_text(f"{ODILE} takes Stair Key")
    ada.close_drawer()

    # The gallery, where the egg settles it.
    gm.place(ODILE, (17, 7))
    ada.page.get_by_role("button", name="With the whole party").click()
    expect(ada.turn).to_contain_text("The Lamp Gallery")
    gm.open_scene("The Lamp Gallery")
    gm.say("/as Mr Snuff: His name is Gordon.")
    view(ada, "Log")
    expect(ada.log).to_contain_text("His name is Gordon.")
    ada.say("/me holds up the egg")
    expect(gm.log).to_contain_text("holds up the egg")

    # Next week.
    gm.menu("Audience")
    gm.press("End the night", gm.drawer)
    gm.press("Summary and corrections", gm.drawer)
    gm.drawer.get_by_role("textbox", name="Summary").fill("Gordon was a **hen**.")
    gm.page.keyboard.press("Tab")
    expect(gm.page.locator("#save-status")).to_contain_text("Saved")
    ada.page.reload()
    card = ada.page.get_by_role("complementary", name="Previously")
    expect(card).to_contain_text("Gordon was a hen.")
    places, people, fights, finds = card.get_by_role("definition").all()
    expect(places.get_by_role("listitem")).to_have_text(
        ["The Landing", "The Keeper's House", "The Lamp Gallery"]
    )
    expect(people).to_contain_text(re.compile("Mrs Tallow.*Mr Snuff"))
    expect(fights).to_contain_text(re.compile("Gulp.*1 of 3 down"))
    expect(finds.get_by_role("listitem")).to_have_text(["Warm Brown Egg", "Stair Key"])

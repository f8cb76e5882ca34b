from playwright.sync_api import expect

from tests.browser.board import eventually
from tests.browser.staging import end_fight, put, set_field

PILES = "() => Konva.stages[0].find('.pile').length"
COUNT_CLICKS = "() => addEventListener('click', () => { window.clicks++ }, { capture: true })"


def clicks(screen):
    """How many since this was last asked."""
    return screen.page.evaluate("() => { const n = window.clicks; window.clicks = 0; return n }")


def test_a_fallen_foe_is_looted_and_the_prize_handed_to_a_friend(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    hero, friend = gm.page.locator(".member-name").all_inner_texts()[:2]
    foe = "Imp Snip"
    x, y = gm.place_of(hero)
    put(gm, foe, (x + 1, y))
    gm.menu("Stash and loot")
    gm.press(foe, gm.drawer)
    expect(gm.drawer.locator("h2")).to_contain_text(foe)
    gm.drawer.get_by_label("Add an item").fill("Moon opal")
    gm.page.keyboard.press("Enter")
    expect(gm.drawer.locator(".things")).to_contain_text("Moon opal")
    gm.close_drawer()
    set_field(gm, foe, "sheet.stamina", -1)
    ada = night.player("Ada", hero)
    ada.page.evaluate(COUNT_CLICKS)
    clicks(ada)

    ada.press("Items")
    ada.press("Take Moon opal")
    expect(gm.log).to_contain_text(f"{hero} takes Moon opal from {foe}.")
    assert clicks(ada) == 2
    ada.page.keyboard.press("Escape")

    ada.press("Sheet")
    ada.press("Hand over Moon opal")
    expect(ada.page.locator("dialog[open]")).to_be_visible()
    assert not ada.violations("dialog[open]")
    ada.press(f"Give to {friend}")
    expect(gm.log).to_contain_text(f"{hero} gives Moon opal to {friend}.")
    assert clicks(ada) == 3
    expect(ada.drawer).not_to_contain_text("Moon opal")

    gm.page.locator("#undo").click()
    ada.press("Hand over Moon opal")
    ada.press("Drop")
    assert eventually(gm, PILES) == 1

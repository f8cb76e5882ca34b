import re

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import end_fight


def face(screen, name, place=None):
    within = screen.page.locator(f"[data-place='{place}']" if place is not None else "#cast")
    named = screen.page.locator(".face-name", has_text=re.compile(f"^{re.escape(name)}$"))
    return within.locator(".face", has=named)


def test_a_scene_with_no_map_is_played_from_a_phone_and_watched(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    hero, foe = "Dame Odile", "Brass Inspector"
    ada, spectator = night.player("Ada", hero, PHONE), night.spectator()
    gm.menu("Scenes")
    gm.press("Show as a picture, with no map")
    gm.close_drawer()
    expect(gm.page.get_by_role("button", name="Ruler")).to_be_hidden()

    face(gm, foe).click()
    gm.press("Mark far off")
    expect(face(ada, foe, 4)).to_be_visible()
    ada.press("Fall back")
    expect(face(spectator, hero, -4)).to_be_visible()
    spectator.page.goto("about:blank")
    face(gm, "Imp Clip").drag_to(gm.page.locator("#place--4 h2"))
    expect(face(ada, "Imp Clip", -4)).to_be_visible()
    ada.press("Close in")
    expect(face(ada, hero, 0)).to_be_visible()

    gm.page.locator("#undo").click(trial=True)
    places, zoom = (ada.page.locator(each).bounding_box() for each in ("#places", ".board-zoom"))
    assert places["y"] + places["height"] <= zoom["y"]

    gm.menu("Compendium")
    gm.page.locator("#look-up-words").fill("Troll")
    troll = gm.page.locator("[data-drops=creature]", has_text="Troll").first
    place = gm.page.locator("#place-4")
    clear_of_the_drawer = {"x": place.bounding_box()["width"] - 10, "y": 10}
    troll.drag_to(place, target_position=clear_of_the_drawer)
    expect(ada.page.locator("#place-4")).to_contain_text("Troll")
    gm.close_drawer()

    gm.pick(hero)
    gm.open_action("hit")
    face(gm, "Imp Nip").press("Enter")
    expect(face(gm, "Imp Nip")).to_have_attribute("aria-pressed", "true")
    expect(gm.composer.get_by_role("radio", name="Imp Nip")).to_be_checked()
    assert not ada.violations("#cast")

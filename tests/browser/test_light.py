import json

from playwright.sync_api import expect

from tests.browser.board import eventually, on_map, point, stroke
from tests.browser.test_maps import COLOUR, drop
from tests.vtt.maps.making import two_rooms


def brightness(screen, place, holds):
    eventually(screen, COLOUR, place, lambda colour: holds(colour[1]))


def test_the_gm_lights_a_dark_room_and_keeps_the_players_view_over_a_reload(night):
    gm = night.open_sample("troika")
    drop(gm, "crypt.dd2vtt", json.dumps(two_rooms()).encode())
    gm.press("Lights")
    gm.press("This scene is bright: make it dark")
    brightness(gm, (1.2, 1.2), lambda green: 45 < green < 85)

    gm.page.get_by_label("Radius in squares").fill("4,5")
    gm.page.mouse.click(*point(gm, 4, 4))
    on_map(gm, "Object.values(map.lights)[0]?.radius === 4.5")
    stroke(gm, (4, 4), (1, 1))
    brightness(gm, (1.2, 1.2), lambda green: green > 95)
    gm.press("Switch off")
    brightness(gm, (1.2, 1.2), lambda green: green < 85)

    gm.press("See it as the players do")
    brightness(gm, (1.2, 1.2), lambda green: green < 30)
    gm.press("Look from a square…")
    brightness(gm, (1.2, 1.2), lambda green: 45 < green < 85)
    gm.page.mouse.click(*point(gm, 2.5, 2.5))
    brightness(gm, (1.2, 1.2), lambda green: green > 160)
    gm.page.reload()
    expect(gm.page.locator("#as-players-note")).to_contain_text("what a visitor would see")
    brightness(gm, (1.2, 1.2), lambda green: green > 160)

import json
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.board import eventually, on_map, point, stroke
from tests.browser.screens import PHONE
from tests.browser.staging import end_fight, put
from tests.vtt.maps.making import RED, encoded, two_rooms

COLOUR = """async ([x, y]) => {
    const { layers, stage } = await appModule("board/canvas");
    const at = stage.getAbsoluteTransform().point({ x: x * 64, y: y * 64 });
    return [...layers.ground.getContext().getImageData(at.x, at.y, 1, 1).data];
}"""
TRAIL = """async () => {
    const { layers } = await appModule("board/canvas");
    return layers.overlay.findOne("Arrow")?.points().map((pixels) => pixels / 64);
}"""


def drop(screen, name, data):
    transfer = screen.page.evaluate_handle(
        """([name, text]) => {
            const bytes = Uint8Array.from(text, (each) => each.charCodeAt(0));
            const transfer = new DataTransfer();
            transfer.items.add(new File([bytes], name));
            return transfer;
        }""",
        [name, data.decode("latin-1")],
    )
    screen.page.dispatch_event("#board", "drop", {"dataTransfer": transfer})
    tab = screen.scene_tab(Path(name).stem)
    expect(tab).to_have_attribute("aria-current", "true")
    screen.press("Dismiss")


def test_a_map_is_imported_a_door_opened_and_a_waiting_foe_strikes_in_the_doorway(night):
    gm = night.open_sample("break_rpg")
    hero, foe = "Brannoch Kettle", "Zzyzx"
    ada, watcher = night.player("Ada", hero, PHONE), night.spectator()
    drop(gm, "crypt.dd2vtt", json.dumps(two_rooms()).encode())
    gm.menu("Add foes")
    gm.drawer.get_by_label("Another name").fill(foe)
    gm.press("Add", gm.drawer)
    eventually(gm, "async () => (await appModule('board/view')).view.tokens.size")
    stroke(gm, (9.5, 3.5), (6.5, 1.5))
    expect(ada.turn).to_contain_text("turn")

    gm.press("Bring the party…")
    gm.press("Bring here…")
    gm.click_on((2, 3))
    expect(ada.turn).to_contain_text("Somewhere new")
    put(gm, hero, (4, 2))
    gm.press("Start a fight")
    expect(gm.turn).to_contain_text("Round 1")
    night.pass_turns_to(hero)
    expect(gm.card(foe)).to_have_count(0)
    gm.pick(foe)
    gm.act("react", when="door", response="attack")
    expect(gm.card(foe)).to_be_visible()
    for screen in (ada, watcher):
        eventually(screen, COLOUR, (3.3, 4.3), lambda colour: colour[1] > 150)
        assert foe not in screen.page.content()

    # Beyond the shut door lie a wall and a foe, and a drag across them shows a plain straight line.
    ada.page.mouse.move(*point(ada, 4.5, 2.5))
    ada.page.mouse.down()
    ada.page.mouse.move(*point(ada, 7.5, 5.5), steps=3)
    assert eventually(ada, TRAIL) == [4.5, 2.5, 7.5, 5.5]
    ada.page.keyboard.press("Escape")
    ada.page.mouse.up()

    ada.page.touchscreen.tap(*point(ada, 5, 2.5))
    expect(watcher.card(foe)).to_be_visible()
    eventually(ada, COLOUR, (6.3, 2.7), lambda colour: colour[0] > 200)
    ada.drag(hero, (7, 2))
    expect(gm.prompt).to_contain_text(f"{hero} is on the move")
    assert (gm.token(hero)["x"], gm.token(hero)["y"]) == (5, 2)
    gm.answer("Now!")
    for screen in (ada, watcher):
        expect(screen.log).to_contain_text(f"{foe} cuts in")


def test_the_gm_lines_up_a_picture_and_builds_on_it(night):
    gm = night.open_sample("troika")
    page = gm.page
    drop(gm, "yard.png", encoded(Image.new("RGB", (1500, 1000), RED)))
    gm.press("Grid")
    stroke(gm, (6, 6), (12, 12))
    on_map(gm, "Math.abs(map.backdrop.columns - 15) < 0.2")

    gm.press("Walls and doors")
    for corner in ((3, 4), (9, 4), (9, 7), (9, 7)):
        page.mouse.click(*point(gm, *corner))
    assert on_map(gm, "map.walls.length > 1 && map.walls") == [[[3, 4], [9, 4]], [[9, 4], [9, 7]]]
    page.get_by_label("Door", exact=True).check()
    stroke(gm, (5, 4), (6, 4))
    on_map(gm, "map.walls.length === 3")
    page.get_by_label("Lock", exact=True).check()
    page.mouse.click(*point(gm, 5.5, 4))
    on_map(gm, "Object.values(map.doors)[0].locked")

    gm.press("Fog")
    page.locator("#board").focus()
    for key in ("Enter", *["ArrowRight"] * 4, *["ArrowDown"] * 2, "Enter"):
        page.keyboard.press(key)
    corners = on_map(gm, "map.clear?.[0][0]")
    assert [max(axis) - min(axis) for axis in zip(*corners, strict=True)] == [2, 1]

    gm.menu("Scenes")
    expect(gm.drawer.get_by_label("Name", exact=True)).to_have_value("yard")
    assert not gm.violations()


def test_a_player_measures_draws_picks_an_area_and_walks_round_a_wall(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    ada = night.player("Ada", "Mr Pluvius")
    ada.press("Ruler")
    stroke(ada, (5.5, 6.5), (9.5, 6.5))
    per_square = ada.page.evaluate("async () => (await appModule('store')).store.scene.per_square")
    expect(ada.page.locator("#announcer")).to_contain_text(f"{4 * per_square:g} m")
    ada.press("Pen")
    stroke(ada, (5, 6), (7, 7))
    assert on_map(gm, "map.ink[0]?.lines[0][0]") == pytest.approx([5, 6], abs=0.05)
    ada.press("Area")
    stroke(ada, (8.5, 7.5), (8.5, 6.5))
    expect(ada.page.locator("#selection output")).to_have_text("Dame Odile, Big Agnes")
    ada.press("Deselect")

    gm.press("Walls and doors")
    stroke(gm, (7, 8), (7, 11))
    on_map(ada, "map.walls.some(([[x, y]]) => x === 7 && y === 8)")
    ada.drag("Mr Pluvius", (8, 10))
    gm.wait_for_place("Mr Pluvius", (8, 10))


def test_a_portrait_shows_on_the_roster(night):
    gm = night.open_sample("troika")
    gm.pick("Wick")
    gm.edit_sheet()
    picture = encoded(Image.new("RGB", (300, 300), RED))
    file = {"name": "forêt.png", "mimeType": "image/png", "buffer": picture}
    gm.drawer.locator("[data-upload=portrait]").set_input_files(file)
    expect(gm.card("Wick").locator("img")).to_be_visible()
    eventually(gm, "() => document.querySelector('.member img').naturalWidth")

from playwright.sync_api import expect

from tests.browser.board import eventually, on_map, point, stroke
from tests.browser.staging import new_scene

LABEL = """async () => {
    const { layers } = await appModule("board/canvas");
    return layers.overlay.find("Text").map((each) => each.text()).join();
}"""
ROUTE = """async ([from, to]) => {
    const { routeTo } = await appModule("board/pathfinding");
    return routeTo(from, to).length;
}"""


def test_the_gm_paints_ground_and_draws_windows_and_a_low_wall(night):
    gm = night.open_sample("world_saga")
    page = gm.page
    new_scene(gm, "The yard")
    gm.open_scene("The yard")
    gm.press("Ground")
    ground = page.get_by_role("form", name="Ground")
    ground.get_by_label("Very Difficult Terrain").check()
    expect(ground).to_contain_text("counts as three")
    ground.get_by_label("Box").check()
    stroke(gm, (6, 4), (8, 7))
    assert on_map(gm, "map.terrain[0]?.kind") == "very_difficult"
    ends = [{"x": x, "y": 5, "size": 1} for x in (4, 9)]
    assert page.evaluate(ROUTE, ends) > 1

    gm.press("Ruler")
    stroke(gm, (4.5, 5.5), (9.5, 5.5))
    eventually(gm, LABEL, holds=lambda text: text == "45 ft (25 ft, with very difficult terrain)")

    gm.press("Walls and doors")
    page.get_by_label("Low wall").check()
    stroke(gm, (12, 2), (12, 5))
    assert on_map(gm, "map.low_walls[0]") == [[12, 2], [12, 5]]
    page.get_by_label("Window", exact=True).check()
    for top in (6, 8, 10):
        stroke(gm, (12, top), (12, top + 1))
    expect(page.locator("#windows-to-doors")).to_contain_text("all 3")
    page.get_by_label("Door or window").check()
    page.mouse.click(*point(gm, 12, 6.5))
    gm.press("Make all 2 windows doors")
    on_map(gm, "Object.values(map.doors).every((door) => door.open && !door.window)")

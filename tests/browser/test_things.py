from playwright.sync_api import expect

from tests.browser.board import eventually, on_map, stroke
from tests.browser.screens import PHONE
from tests.browser.staging import end_fight

THINGS = "async () => (await appModule('store')).store.things.map((t) => t.name || t.icon)"
WHOLE_BOARD = "async (box) => (await appModule('board/camera')).lookAt(box)"
TOOL = "Props, labels, stairs and traps"


def has_things(screen, *names):
    eventually(screen, THINGS, holds=lambda found: sorted(found) == sorted(names))


def see_all(screen):
    expect(screen.page.locator(".tray")).to_be_visible()
    screen.settle()
    screen.page.evaluate(WHOLE_BOARD, {"left": 0, "top": 0, "right": 24, "bottom": 9})


def choose(gm, kind):
    options = gm.page.locator("[data-options=things]")
    options.get_by_text(kind, exact=True).click()
    return options


def test_the_party_goes_by_lantern_past_a_window_into_a_trap_and_down_the_stairs(night):
    gm = night.open_sample("troika")
    end_fight(gm)
    party = [name.partition(",")[0] for name in gm.page.locator(".member-name").all_inner_texts()]
    hero, ids = party[0], [gm.token(name)["id"] for name in party[:2]]
    gallery = "a" * 12
    gm.command("add_scene", key="b" * 12, name="Ossuary")
    gm.command("add_scene", key=gallery, name="Gallery", columns=24, rows=9)
    gm.open_scene("Gallery")
    for path, value in (("lighting", "dark"), ("fog", "sight")):
        gm.command("set_scene", path=path, value=value)
    gm.command("draw_wall", points=[[0, 4], [24, 4]])
    gm.command("draw_door", start=[11, 4], end=[13, 4], window=True)
    gm.command("add_creatures", creature="ticket-imp", name="Lurker", x=12, y=2)

    gm.press(TOOL)
    gm.click_on((11, 2))
    choose(gm, "Label").get_by_label("Text").fill("Long gallery")
    gm.click_on((4, 7))
    choose(gm, "Trap").get_by_label("Start from").select_option("Pit")
    stroke(gm, (15.5, 4.5), (16.5, 8.5))
    expect(gm.drawer).to_contain_text("Only you know of it")
    gm.drawer.get_by_label("Name", exact=True).fill("Rotten boards")
    gm.page.keyboard.press("Tab")
    has_things(gm, "barrel", "Long gallery", "Rotten boards")
    assert not gm.violations("#drawer")
    gm.close_drawer()
    choose(gm, "Stairs").get_by_role("combobox").select_option("Ossuary")
    gm.click_on((20, 5))
    expect(gm.page.get_by_text("Click where they come out.")).to_be_visible()
    gm.click_on((3, 3))
    has_things(gm, "Stairs")
    gm.press("Done")

    ada, watcher = night.player("Ada", hero, PHONE), night.spectator()
    gm.command("send", characters=ids, to=gallery, at=[2, 5])
    gm.command("put_on_air", key=gallery)
    ada.wait_for_place(hero, (2, 5))
    has_things(ada)
    ada.page.locator("[id^=tray-light]").click()
    has_things(ada, "Long gallery")
    assert ada.token("Lurker") is None

    see_all(ada)
    ada.drag(hero, (12, 5))
    gm.command("drag", character=ids[1], path=[[11, 6]])
    has_things(ada, "Long gallery", "barrel")
    on_map(ada, "Object.values(map.doors).some((each) => each.window)")
    assert ada.token("Lurker")

    ada.wait_for_place(hero, (12, 5))
    night.server.load(6, 6, 3)
    ada.drag(hero, (22, 5))
    for screen in (ada, watcher):
        screen.wait_for_place(hero, (15, 5))
        has_things(screen, "Long gallery", "barrel", "Rotten boards", "Stairs")
    expect(ada.log).to_contain_text(f"{hero} sets off “Rotten boards”!")
    ada.answer("Test Luck")
    expect(ada.log).to_contain_text(f"{hero} is marked Prone")
    assert ada.token(hero)["health"] < 1
    assert "Ossuary" not in ada.page.content()

    see_all(ada)
    ada.drag(hero, (20, 5))
    ada.press("With the whole party")
    for screen in (ada, watcher):
        expect(screen.log).to_contain_text("come to Ossuary")
        screen.wait_for_place(hero, (3, 3))
        assert screen.token(party[1])

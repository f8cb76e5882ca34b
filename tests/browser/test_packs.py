"""A group enters its own content, and carries it to a second install as a pack."""

from playwright.sync_api import expect

from tests.browser.night import Night
from tests.browser.screens import PHONE
from tests.browser.test_campaign import JOB_MS
from tests.servers import Server

ROWS = "Name\tSkill\tStamina\tDescription\nZzyzx\t11\t23\tEats lanterns.\nYeti\t4\t6\tShy."


def tab(gm, name):
    gm.press(name, gm.drawer.get_by_role("navigation"))


def look_up(screen, words):
    screen.drawer.get_by_role("searchbox").fill(words)
    expect(screen.drawer.locator(".entries > li")).to_have_count(1)
    return screen.drawer.locator(".entry-head")


def drop(gm, entry, where):
    entry.hover()
    gm.page.mouse.down()
    gm.page.mouse.move(900, 400, steps=2)  # Out of the drawer, which then uncovers the board.
    gm.page.mouse.move(*gm.pixel(where), steps=4)
    gm.page.mouse.up()


def make_pack(gm, folder):
    gm.menu("Compendium")
    tab(gm, "Your own")
    gm.drawer.get_by_label("Creatures").check()
    gm.drawer.get_by_text("Paste rows from a spreadsheet").click()
    expect(gm.drawer.get_by_label("Name of a new creature")).to_be_visible()
    gm.drawer.get_by_label("Rows", exact=True).fill(ROWS)
    gm.press("Add the rows")
    expect(gm.drawer.locator(".shelf > li")).to_contain_text(["Yeti", "Zzyzx"])
    assert not gm.violations("#drawer")
    gm.drawer.get_by_label("Abilities").check()
    gm.drawer.get_by_label("Name of a new ability").fill("Lamplighting")
    gm.page.keyboard.press("Enter")
    gm.drawer.locator("#field-description").fill("Kindles a wick with a word.")
    gm.press("See it in the compendium")
    expect(gm.drawer.locator(".entry")).to_contain_text("Kindles a wick")
    assert not gm.violations("#drawer")
    tab(gm, "Packs")
    gm.drawer.get_by_label("Name of the pack").fill("Lamp lore")
    assert not gm.violations("#drawer")
    with gm.page.expect_download() as download:
        gm.press("Download the pack")
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_an_entry_is_dragged_onto_the_sheet_that_is_open_beside_it(night):
    gm = night.open_sample("troika")
    gm.pick("Wick")
    gm.press("Sheet")
    gm.menu("Compendium")
    beside = gm.page.get_by_role("complementary", name="Compendium")
    beside.get_by_role("searchbox").fill("flask of oil")
    entry = beside.get_by_role("button", name="Flask of Oil")
    entry.click()
    expect(beside.get_by_label("Whose sheet")).to_have_value(gm.token("Wick")["id"])
    entry.drag_to(gm.drawer.locator(".sheet-who"))
    expect(gm.drawer).to_contain_text("Flask of Oil")
    gm.close_drawer()
    expect(gm.page.locator("#beside-sheet")).to_be_empty()


def test_a_home_made_pack_is_played_on_a_second_install(night, tmp_path):
    with Server(tmp_path / "first") as server:
        first = Night(night.browser, server)
        file = make_pack(first.gm.live(), tmp_path)
        first.close()
    assert file.name == "Lamp lore.zip"

    gm = night.open_sample("troika")
    ada = night.player("Ada", "Wick", PHONE)
    ada.menu("Compendium")
    gm.menu("Compendium")
    tab(gm, "Packs")
    gm.drawer.get_by_label("A pack’s file").set_input_files(file)
    expect(gm.drawer).to_contain_text("Lamp lore is loaded", timeout=JOB_MS)

    tab(gm, "Look up")
    drop(gm, look_up(gm, "eats lanterns"), (2, 8))
    expect(gm.card("Zzyzx")).to_contain_text("23")
    gm.wait_for_place("Zzyzx", (2, 8))
    expect(look_up(gm, "kindles a wick")).to_contain_text("Lamplighting")
    drop(gm, gm.drawer.locator(".entry-head"), "Zzyzx")
    expect(gm.log).to_contain_text("Zzyzx: Lamplighting added")

    look_up(ada, "lamp lore").click()
    ada.press("Add to Wick’s sheet")
    expect(gm.log).to_contain_text("Wick: Lamplighting added")
    assert not ada.violations("#drawer")

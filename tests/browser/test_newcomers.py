"""The first five minutes."""

import json
import re

from playwright.sync_api import expect

from rules.games import GAMES
from tests.browser.night import Night
from tests.browser.screens import PHONE
from tests.servers import Server

ODILE = "Dame Odile"


def hint(screen):
    return screen.page.locator("#hint-bar [data-hint]:visible")


def test_hints_lead_from_the_first_link_to_a_friends_attack_and_a_restart_to_the_lobby(
    browser, tmp_path
):
    with Server(tmp_path) as server:
        night = Night(browser, server, hints=True)
        gm = night.gm.live()
        expect(hint(gm)).to_have_text("Press Draw to move the fight on.")
        server.load(1)
        gm.press("Draw")
        expect(hint(gm)).to_contain_text(f"Drag {ODILE} to move")
        gm.press("Got it")
        expect(hint(gm)).to_contain_text("End turn")
        gm.press("Got it")
        expect(hint(gm)).to_contain_text("Bring a friend")

        gm.menu("Invite")
        ada = night.screen(PHONE)
        ada.page.goto(gm.drawer.get_by_role("textbox", name="Players’ link").input_value())
        gm.close_drawer()
        ada.page.get_by_role("textbox").fill("Ada")
        ada.page.keyboard.press("Enter")
        gm.press("Let in")
        ada.live().press(f"Play {ODILE}")
        expect(hint(gm)).to_contain_text("Try an interrupt")
        expect(hint(ada)).to_contain_text("You can act")
        server.load(5, 4, 2, 1)
        ada.take("hit")
        expect(hint(ada)).to_contain_text("The table waits on this card")
        ada.answer("Save it")

        gm.menu("Hints")
        gm.page.reload()
        expect(hint(gm.live())).to_have_count(0)
        table = gm.page.get_by_role("heading", level=1).text_content()
        server.kill()
        gm.page.goto(server.start().gm_link)
        expect(gm.page.get_by_role("heading", level=1)).to_have_text("My tables")
        expect(gm.page.get_by_role("link", name=table, exact=True)).to_be_visible()
        gm.press(GAMES["break_rpg"].samples[0].title)
        expect(gm.live().card("Brannoch Kettle")).to_be_visible()
        night.close()


def test_names_in_any_script_stay_as_typed_from_the_lobby_to_a_download(night):
    table, name, gm = "Salt & Ash / Тройка", 'Ægir 竜 <i>"🐉"', night.gm
    gm.page.goto(night.server.url)
    gm.page.get_by_role("textbox").fill(table)
    gm.press("Open the table")
    expect(gm.page.locator("#tray")).to_contain_text("Invite your players")
    ada = night.player(name, device=PHONE)
    ada.press("Make a new character")
    ada.drawer.get_by_label("Name", exact=True).fill(name)
    ada.press("Make the character")
    expect(gm.page.locator(".member-name")).to_have_text(name)

    ada.page.reload()
    expect(ada.page).to_have_title(f"{table} · Interject")
    expect(ada.page.locator(".tray h2")).to_have_text(name)
    ada.edit_sheet()
    with ada.page.expect_download() as download:
        ada.drawer.get_by_role("link", name="Download as a file").click()
    assert re.fullmatch(r"Ægir 竜.*\.json", download.value.suggested_filename)

    gm.menu("Add foes")
    file, field = download.value.path(), gm.drawer.get_by_label("Or import a file")
    foreign = json.dumps(json.loads(file.read_bytes()) | {"game": "break_rpg"}).encode()
    field.set_input_files({"name": "a.json", "mimeType": "application/json", "buffer": foreign})
    expect(gm.drawer).to_contain_text("That character is for BREAK!!")
    field.set_input_files(file)
    expect(gm.log).to_contain_text(f"{name} 2 arrives")

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.vtt.journal.writing import png, zipped

LOBBY = """The porter takes 1d6 pence. %%He is a ghost.%% See [[Cellar]].

![[plan.png]]

## d2 Guests

1. A duchess
2. [[1d4]] bishops
"""


def test_a_vault_is_brought_pinned_handed_out_and_rolled_on(night):
    gm = night.open_sample("troika")
    gm.menu("Journal")
    gm.press("Bring notes or tables")
    vault = zipped({"Hotel/1 Lobby.md": LOBBY, "Hotel/plan.png": png((60, 20))})
    file = {"name": "Hotel.zip", "mimeType": "application/zip", "buffer": vault}
    gm.journal.get_by_label("Files").set_input_files(file)
    gm.page.get_by_role("link", name="Open").click()
    gm.press("Dismiss")
    expect(gm.journal.locator(".secret-words")).to_contain_text("He is a ghost.")

    gm.press("Pin", gm.journal)
    gm.click_on("Wick")
    ada = night.player("Ada", "Wick", PHONE)
    gm.press("Show pin")
    wick = gm.pixel("Wick")
    assert gm.page.evaluate("([x, y]) => document.elementFromPoint(x, y).tagName", wick) == "CANVAS"
    ada.press("1 Lobby")
    expect(ada.journal.locator(".prose")).to_contain_text("takes 1d6 pence. See Cellar.")
    night.server.load(2, 3)
    ada.press("Roll", ada.journal)
    expect(ada.journal.locator("output")).to_contain_text("Ada rolls on Guests: 3 bishops")
    night.server.load(5)
    gm.press("1d6", gm.journal)
    expect(gm.log.locator(".roll").last).to_contain_text("= 5")

    spectator = night.spectator()
    gm.press("Show…")
    gm.press("Show to the spectators")
    expect(spectator.page.locator("#handout img")).to_have_js_property("naturalWidth", 60)
    spectator.page.goto("about:blank")
    assert not gm.violations("#journal") + ada.violations("#journal")

    gm.journal.get_by_role("link", name="Cellar").click()
    text = gm.journal.get_by_label("Text", exact=True)
    text.press_sequentially("Up to [[lob")
    expect(gm.journal.locator("#link-choices")).to_contain_text("1 Lobby")
    text.press("Tab")
    gm.page.reload()
    expect(text).to_have_value("Up to [[1 Lobby]]")
    gm.press("Done", gm.journal)
    gm.journal.get_by_role("link", name="1 Lobby").click()
    gm.press("Hide pin")
    expect(ada.journal).to_be_empty()
    expect(ada.page.locator("#board")).to_be_visible()

    gm.press("Edit", gm.journal)
    gm.press("Delete the page")
    gm.press("Deleted pages")
    gm.journal.get_by_role("link", name="Hotel/1 Lobby").click()
    gm.press("Restore")
    expect(gm.journal.locator(".prose")).to_contain_text("He is a ghost.")

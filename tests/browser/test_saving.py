"""What is typed is saved once, whatever happens to the page or the line, and fields stay true."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import new_scene, set_field
from tests.vtt.journal.writing import png

ODILE = "Dame Odile"
LOSE_ANSWERS = """() => {
    const usual = fetch;
    window.fetch = async (url, options) => {
        const response = await usual(url, options);
        if (String(url).includes("/do/")) throw new TypeError("The answer was lost");
        return response;
    };
}"""


def open_sheet(screen, name=ODILE):
    screen.pick(name)
    screen.edit_sheet()
    expect(notes(screen)).to_be_visible()


def field(screen, path):
    return screen.drawer.locator(f"[id='field-sheet.{path}']")


def notes(screen):
    return screen.drawer.get_by_label("Private notes")


def status(screen):
    return screen.page.locator("#save-status")


def unsent(screen):
    return screen.page.get_by_role("group", name="Not saved")


def stamina(screen):
    return screen.card(ODILE).locator(".pool b").first


def kept(screen):
    return screen.page.evaluate("Object.keys(localStorage).filter((key) => /unsent/.test(key))")


@contextmanager
def blocked(screen, path):
    """Requests to it fail. A route would do this too, but turns the browser's cache off."""
    network = screen.page.context.new_cdp_session(screen.page)
    network.send("Network.enable")
    network.send("Network.setBlockedURLs", {"urls": [f"*{path}*"]})
    try:
        yield
    finally:
        network.detach()


def hasten_retry(screen):
    """A snapshot sends at once what would otherwise wait three seconds."""
    screen.page.evaluate("async () => (await appModule('connection')).resync()")


@pytest.fixture
def gm(night):
    gm = night.open_sample("troika")
    open_sheet(gm)
    return gm


def test_text_outlives_a_reload_before_and_after_it_reaches_the_server_and_is_one_step(gm):
    background = field(gm, "background")
    before = background.input_value()
    gm.page.evaluate(LOSE_ANSWERS)
    background.fill("Keeper")
    expect(status(gm)).to_contain_text("It will be sent when the server answers.")
    with blocked(gm, "/do/set_value/"):
        background.press_sequentially(" of lamps")
        gm.page.reload()
        expect(unsent(gm.live())).to_contain_text("Keeper of lamps")
    hasten_retry(gm)
    expect(unsent(gm)).to_have_count(0)
    open_sheet(gm.live())
    expect(background).to_have_value("Keeper of lamps")
    gm.page.keyboard.press("Control+z")
    expect(background).to_have_value(before)

    notes(gm).press_sequentially("In debt")
    gm.page.reload()
    open_sheet(gm.live())
    expect(notes(gm)).to_have_value("In debt")
    expect(gm.drawer.locator("[data-unsent]")).to_have_count(0)
    assert not kept(gm)


def test_edits_made_offline_are_sent_later_from_a_closed_drawer_on_another_scene(night, gm):
    new_scene(gm, "Roof")
    tick = "input[type=checkbox][id^='field-sheet']"
    was_ticked = gm.drawer.locator(tick).first.is_checked()

    with blocked(gm, "/do/"):
        gm.set_offline(True)
        notes(gm).fill("Written in a tunnel")
        gm.drawer.locator(tick).first.click()
        field(gm, "stamina").fill("7")
        expect(status(gm)).to_contain_text("Not saved")
        gm.close_drawer()
        expect(unsent(gm)).to_have_count(3)
        assert not gm.violations(".notices")
        gm.set_offline(False)
        gm.live().open_scene("Roof")

    ada = night.player("Ada", ODILE)
    ada.edit_sheet()
    expect(notes(ada)).to_have_value("Written in a tunnel")
    expect(field(ada, "stamina")).to_have_value("7")
    expect(ada.drawer.locator(tick).first).to_be_checked(checked=not was_ticked)
    expect(unsent(gm)).to_have_count(0)
    assert not kept(gm)


def test_a_half_typed_number_is_kept_and_never_applied(gm):
    full = stamina(gm).text_content()
    field(gm, "stamina").fill("1")
    expect(status(gm)).to_have_text("Not saved. Press Enter to save it.")
    gm.page.reload()
    gm.live().press("Open", unsent(gm))
    expect(gm.drawer.locator(".conflict blockquote")).to_have_text(full)
    expect(stamina(gm)).to_have_text(full)
    field(gm, "stamina").fill("12")
    gm.press("Use mine")
    expect(stamina(gm)).to_have_text("12")
    expect(status(gm)).to_have_text("Saved")


def test_a_field_follows_the_server_after_a_slip_or_a_refusal(gm):
    number, full = field(gm, "stamina"), int(stamina(gm).text_content())
    for key in ("End", "4", "Backspace", "Tab"):
        number.press(key)
    for lost in (1, 2, 3):
        set_field(gm, ODILE, "sheet.stamina", full - lost)
        expect(number).to_have_value(str(full - lost))

    ranks = gm.drawer.locator("input[id$='.rank']")
    first, second = (ranks.nth(n).input_value() for n in (0, 1))
    ranks.nth(1).fill("many")
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator("#toasts")).to_contain_text("Not saved: “many”")
    expect(ranks.nth(1)).to_have_value(second)
    moved = ranks.nth(1).get_attribute("id")
    gm.press("Move row 2 up", gm.drawer.get_by_role("group", name=re.compile("Skills", re.I)))
    expect(ranks.first).to_have_id(moved)
    assert [ranks.nth(n).input_value() for n in (0, 1)] == [second, first]

    # A name may be empty on the way to another.
    name = gm.drawer.locator("#field-name")
    name.fill("")
    expect(name).to_have_attribute("aria-invalid", "true")
    expect(name).to_have_value("")
    name.blur()
    expect(name).to_have_value(ODILE)

    gm.close_drawer()
    gm.page.keyboard.press("d")
    cell = gm.drawer.get_by_label(f"{ODILE}: Stamina")
    cell.fill("1,5")
    cell.blur()
    expect(gm.page.locator("#toasts")).to_contain_text("Not saved: “1,5”")
    expect(cell).to_have_value(str(full - 3))


def test_a_handout_follows_its_author_and_a_refused_text_stays_until_signing_out(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", "Wick")
    text = gm.begin_page("Timetable")
    for name in ("Done", "Show…", "Show to Ada", "Edit"):
        gm.press(name, gm.journal)
    text.fill("No trams after dusk.")
    expect(ada.journal).to_contain_text("No trams after dusk.")
    expect(gm.journal.locator(".save-status")).to_have_text("Saved")
    for name in ("Done", "Show…", "Take back from Ada", "Edit"):
        gm.press(name, gm.journal)
    expect(ada.journal).to_be_empty()

    with blocked(gm, "/do/write_page/"):
        text.fill("An hour’s work")
        gm.press("Delete the page")
        expect(gm.journal).to_contain_text("None yet")
    hasten_retry(gm)
    expect(unsent(gm)).to_contain_text("That has been deleted.")
    expect(unsent(gm)).to_contain_text("An hour’s work")

    gm.page.goto(night.server.url)
    assert kept(gm)
    # The other tests go on using this session.
    gm.page.route("**/sign-out/", lambda route: route.fulfill(status=204))
    gm.press("Sign out")
    assert not kept(gm)


def test_on_a_phone_the_sheet_outlasts_a_portrait_and_back_closes_it(night):
    night.open_sample("troika")
    ada = night.player("Ada", ODILE, PHONE)
    ada.edit_sheet()
    portrait = {"name": "odile.png", "mimeType": "image/png", "buffer": png((64, 64))}
    ada.drawer.get_by_label("Choose a portrait").set_input_files(portrait)
    expect(ada.drawer.get_by_role("button", name="Remove the portrait")).to_be_visible()
    table = ada.page.url
    ada.page.go_back()
    expect(ada.drawer).to_be_empty()
    assert ada.live().page.url == table


def test_removing_a_players_character_asks_first(night):
    gm = night.open_sample("troika")
    night.player("Ada", ODILE)
    gm.page.evaluate("window.asked = []; window.confirm = (text) => !asked.push(text); null")
    gm.pick(ODILE)
    gm.press("Sheet")
    gm.press("Remove", gm.drawer)
    gm.close_drawer()
    gm.page.evaluate(
        "async (ids) => (await appModule('board/selection')).select(ids)",
        [gm.token(name)["id"] for name in (ODILE, "Wick")],
    )
    gm.press("Remove", gm.page.locator("#selection"))
    assert [ODILE in question for question in gm.page.evaluate("asked")] == [True, True]
    gm.say("Still here?")
    expect(gm.log).to_contain_text("Still here?")
    assert gm.token(ODILE)


def test_the_form_below_a_new_blank_scene_changes_that_scene(night):
    gm = night.open_sample("troika")
    gm.menu("Scenes")
    expect(gm.drawer.locator("#scene-kind")).to_be_enabled()
    assert gm.drawer.locator("#add-scene").evaluate(
        "(add) => (add.click(), document.querySelector('#scene-kind').matches(':disabled'))"
    )
    gm.drawer.locator("#scene-kind").select_option("hex")
    expect(status(gm)).to_have_text("Saved")
    expect(gm.drawer.locator("#scene-kind")).to_have_value("hex")
    gm.drawer.locator("li:not([aria-current]) [data-opens-scene]").first.click()
    expect(stamina(gm)).to_be_visible()
    gm.menu("Scenes")
    expect(gm.drawer.locator("#scene-kind")).to_have_value("square")


def test_a_half_typed_whisper_survives_a_reload_as_a_whisper(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada")
    box, to = ada.page.get_by_role("textbox", name="Chat"), ada.page.get_by_label("Say it to")
    box.fill("The key is")
    to.select_option(index=1)
    addressee = to.input_value()
    ada.page.reload()
    expect(box).to_have_value("The key is")
    expect(to).to_have_value(addressee)
    box.press("Enter")
    expect(gm.log).to_contain_text("The key is")
    ada.page.reload()
    expect(ada.log).to_contain_text("The key is")
    expect(box).to_have_value("")

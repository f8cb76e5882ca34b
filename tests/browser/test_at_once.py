"""What someone does shows before the server answers, and is put right if it is refused."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import eventually

ODILE = "Dame Odile"
DRAWN_AT = """async (id) => {
    const { placeNow } = await appModule("board/tokens");
    const { CELL } = await appModule("board/grid");
    return [placeNow(id).x / CELL - 0.5, placeNow(id).y / CELL - 0.5];
}"""
# What the page sends stays in `held`, until `release()`.
HOLD = """() => {
    const [{ send }, held] = [WebSocket.prototype, []];
    WebSocket.prototype.send = function (text) { held.push([this, text]); };
    window.release = () => {
        WebSocket.prototype.send = send;
        for (const [socket, text] of held) socket.send(text);
    };
}"""
COUNT_COPIES = """(words) => {
    const log = document.querySelector("#log");
    window.copies = [];
    const count = () => copies.push(log.textContent.split(words).length - 1);
    new MutationObserver(count).observe(log, { childList: true, subtree: true });
}"""


@pytest.fixture
def gm(night):
    return night.open_sample("troika")


def test_a_chat_line_shows_at_once_and_only_once_or_goes_back_in_the_box(gm):
    box, sending = gm.page.get_by_role("textbox", name="Chat"), gm.page.locator("#sending li")
    gm.page.get_by_label("Speak as").select_option(label="As Imp Snip")
    gm.page.evaluate(HOLD)
    gm.page.evaluate(COUNT_COPIES, "Hands up")
    for text in ("Hands up", "/w Nobody psst", "/roll 2d6"):
        box.fill(text)
        box.press("Enter")
    box.fill("and then")
    expect(sending).to_have_count(3)
    expect(sending.first).to_contain_text("Imp Snip Hands up")

    gm.page.evaluate("release()")
    expect(box).to_have_value("/w Nobody psst and then")
    expect(gm.log.locator(".said .die")).to_have_count(2)
    assert sending.count() == 0
    assert set(gm.page.evaluate("copies")) == {1}

    gm.set_offline(True)
    expect(gm.page.locator("body[data-live]")).to_have_count(0)
    gm.say("Anyone there?")
    expect(box).to_have_value("Anyone there?")
    expect(gm.log).not_to_contain_text("Anyone there?")


def test_a_dropped_token_takes_its_square_at_once_and_goes_back_if_refused(night, gm):
    ada = night.player("Ada", ODILE)
    token = ada.token(ODILE)
    x, y = token["x"], token["y"]
    ada.page.evaluate(HOLD)
    ada.drag(ODILE, (x, y + 1.2))
    eventually(ada, DRAWN_AT, token["id"], lambda place: place == [x, y + 1])

    ada.page.evaluate("release()")
    expect(ada.page.locator("#toasts")).to_contain_text("turn")
    eventually(ada, DRAWN_AT, token["id"], lambda place: place == [x, y])


def test_a_tool_that_has_to_load_does_not_replace_one_that_was_chosen_meanwhile(gm):
    def choose_another(route):
        gm.press("Ruler")
        route.continue_()

    gm.page.route("**/maps/building.js", choose_another)
    gm.press("Walls and doors")
    gm.settle()
    expect(gm.page.locator("#tools [aria-pressed=true]")).to_have_accessible_name("Ruler")

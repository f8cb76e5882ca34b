from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import put, set_field


def lines(text):
    return text.evaluate(
        "(text) => Math.round(text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight))"
    )


def test_a_phone_reads_a_tooltip_and_is_asked_to_defend_in_two_lines(night):
    gm = night.open_sample("action_points")
    ada = night.player("Ada", "Berrin", PHONE)
    assert gm.page.locator(".dock").bounding_box()["height"] <= 96

    notice = ada.page.locator("#offer-notice")
    box, finger = notice.bounding_box(), ada.page.context.new_cdp_session(ada.page)
    at = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [at]})
    expect(ada.page.locator(".tip")).to_have_text(notice.get_attribute("title"))
    pressed = []
    ada.page.on("request", lambda each: pressed.append(each.url))
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = gm.place_of("Berrin")
    put(gm, "Rusted knight", (x + 1, y))
    for name in ("Berrin", "Rusted knight"):
        set_field(gm, name, "sheet.ap", 8)
    gm.pick("Rusted knight")
    gm.listed("Melee Attack").click()
    gm.composer.get_by_label("Berrin").check()
    gm.composer.get_by_label("Overrule").check()
    expect(gm.composer.locator(".far").first).to_be_hidden()
    gm.confirm()

    expect(ada.prompt).to_contain_text("Defend, with 8 AP?")
    assert not [url for url in pressed if "/action/notice/" in url or "/do/take/" in url]
    assert lines(ada.prompt.locator(".prompt-text")) <= 2
    expect(ada.prompt.locator("[value=dodge]")).to_contain_text("% to avoid")
    workings = ada.prompt.get_by_text("Dodge at")
    expect(workings).to_be_hidden()
    ada.prompt.get_by_text("The workings").tap()
    expect(workings).to_be_visible()

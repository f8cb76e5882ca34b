import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.screens import PHONE

ZONE = "Pacific/Kiritimati"


def test_talk_in_character_and_come_back_to_its_story(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", "Wick", PHONE, timezone_id=ZONE, locale="en-GB")
    ada.press("Log")
    box, last = ada.page.get_by_role("textbox", name="Chat"), ada.log.locator(".line").last

    gm.say("/narrate Rain drums on the roof.\n\nSomeone *knocks*. See https://example.org")
    gm.say("/as The porter: **No** room. Try [[The annex]].")
    expect(last.locator("strong")).to_have_text("No")
    ada.page.get_by_label("Speak as").select_option(label="As Wick")
    night.server.load(4, 5)
    ada.say("/me counts out [[2d6]] pence")
    expect(last).to_contain_text("Wick counts out 9 pence")

    time = ada.log.locator(".line-time").first
    written = datetime.fromisoformat(time.get_attribute("datetime")).astimezone(ZoneInfo(ZONE))
    expect(time).to_have_text(re.compile(f"^0?{written.hour}:{written:%M}$"))
    expect(ada.log.locator(".line-day").first).to_contain_text(f"{written.day} {written:%B}")

    to = ada.page.get_by_label("Say it to")
    to.select_option(index=1)
    whispered_to = to.input_value()
    ada.say("psst")
    expect(last).to_contain_text("psst")
    to.select_option("")
    box.fill("にほ")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        box.dispatch_event("keydown", {"key": "Enter", **composing})
    box.press("ArrowUp")
    expect(box).to_have_value("psst")
    expect(to).to_have_value(whispered_to)
    box.press("ArrowDown")
    expect(box).to_have_value("にほ")
    expect(to).to_have_value("")

    ada.say("/help")
    expect(ada.page.get_by_role("region", name="Chat help")).to_contain_text("/gmroll")
    assert not ada.violations(".story")
    ada.log.get_by_role("link", name="The annex").click()
    expect(ada.page.locator("#journal-search")).to_have_value('"The annex"')

    gm.menu("Audience")
    gm.press("End the night", gm.drawer)
    gm.press("Summary and corrections", gm.drawer)
    gm.drawer.get_by_role("textbox", name="Summary").fill("The porter would **not** budge.")
    gm.page.keyboard.press("Tab")
    expect(gm.page.locator("#save-status")).to_contain_text("Saved")
    ada.page.reload()
    card = ada.page.locator("#previously")
    expect(card).to_contain_text(re.compile("not budge.*Places.*People.*The porter.*Fights", re.S))
    assert not ada.violations("#previously")
    recap = card.get_by_role("link").get_attribute("href")
    ada.press("Play on")
    with ada.page.expect_response("**/previously/"):
        ada.page.reload()
    expect(ada.live().page.locator("#previously")).to_be_empty()
    ada.page.goto(night.server.url.rstrip("/") + recap)
    expect(ada.page.locator(".told")).to_contain_text("Wick counts out 9 pence")

"""Alerts promise only what the browser allows, and get their sound back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE

NOTIFICATION = re.compile("notification")
UNDECIDED = "Object.defineProperty(Notification, 'permission', { value: 'default' });"
PLAIN_HTTP = "Object.defineProperty(window, 'isSecureContext', { value: false });"
KEEP_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.audio = this;
    }
}"""


@pytest.fixture
def table(night):
    night.gm.page.add_init_script(UNDECIDED + KEEP_AUDIO)
    return night.open_sample("troika")


def test_no_notification_is_promised_on_plain_http_or_a_phone(night, table):
    expect(table.page.locator("#alerts")).to_have_attribute("title", NOTIFICATION)
    phone = night.screen(PHONE, cookies=table.session())
    phone.page.add_init_script(UNDECIDED)
    table.page.add_init_script(PLAIN_HTTP)
    for screen in (table, phone):
        screen.page.goto(table.page.url)
        expect(screen.live().page.locator("#alerts")).not_to_have_attribute("title", NOTIFICATION)


def test_a_press_resumes_sound_that_the_system_suspended(table):
    table.menu("Alerts")
    table.page.evaluate("audio.suspend()")
    with table.page.expect_console_message(lambda message: message.text == "running"):
        table.page.evaluate("() => { audio.onstatechange = () => console.log(audio.state) }")
        table.press("Menu")

"""Watching: live, late, delayed, on a stream, and afterwards."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.screens import PHONE

HERO, FOE = "Brannoch Kettle", "Toll Bandit"


def control(gm, button, then):
    gm.menu("Audience")
    gm.press(button, gm.drawer)
    expect(gm.drawer).to_contain_text(then)
    gm.close_drawer()


def overlay(night, name):
    screen = night.screen()
    screen.page.goto(f"{night.link('Spectators’ link')}overlay/{name}/")
    return screen.live()


def play_an_interrupt(night):
    """Up to the GM's ruling on how the React turns out."""
    gm = night.gm
    hero = gm.token(HERO)
    gm.place(FOE, (hero["x"], hero["y"] + 1))
    night.pass_turns_to(HERO)
    gm.pick(HERO)
    gm.act("react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    night.pass_turns_to(FOE)
    gm.pick(FOE)
    gm.act("attack", HERO)
    gm.answer("Now!")


def test_an_interrupt_is_staged_for_a_late_joiner_a_stream_and_a_scrubbed_replay(night):
    gm = night.open_sample("break_rpg")
    start = gm.token(FOE)
    control(gm, "Start the night", "is being played")
    expect(gm.page.locator("#broadcast-status")).to_have_text("Recording")
    banner = overlay(night, "interrupt")
    play_an_interrupt(night)

    late = night.spectator(PHONE)
    expect(late.log).to_contain_text(f"{HERO} cuts in")
    assert late.token(FOE)["x"] == gm.token(FOE)["x"] != start["x"]
    gm.answer("It just works")
    for screen in (late, banner):
        staged = screen.page.locator("#interrupt-card")
        expect(staged.locator(".figure")).to_contain_text([HERO, FOE])
        expect(staged.locator(".outcomes")).to_contain_text("Attack is lost")
    banner.page.goto("about:blank")
    assert not late.violations()

    late.press("Wind back")
    late.page.get_by_role("slider").press("Home")
    expect(late.log).not_to_contain_text("cuts in")
    gm.say("Still here")
    late.press("Back to live")
    expect(late.log).to_contain_text("Still here")
    late.page.goto("about:blank")

    gm.menu("Audience")
    gm.press("End the night", gm.drawer)
    expect(gm.drawer).to_contain_text("Replay")
    gm.press("Share")
    replay = night.screen()
    replay.page.goto(gm.drawer.get_by_role("textbox", name="Replay link").input_value())
    assert not gm.violations("#drawer")
    scrubber = replay.page.get_by_role("slider")
    expect(replay.turn).to_contain_text("Round 1")
    scrubber.press("End")
    expect(replay.log).to_contain_text("Still here")
    expect(replay.page.locator("#play")).to_have_text("Play")
    scrubber.click(position={"x": 1, "y": 10})
    expect(replay.log).not_to_contain_text("cuts in")
    assert replay.token(FOE)["x"] == start["x"]

    replay.page.locator(".mark-interrupt").click()
    expect(replay.page.locator("#interrupt-card")).to_contain_text(f"{HERO} cuts in")
    moment = replay.page.locator("#moment-link").get_attribute("data-copy")
    replay.page.goto("about:blank")
    replay.page.goto(moment)
    expect(replay.log).to_contain_text(f"{HERO} cuts in")
    expect(replay.log).not_to_contain_text("Attack is lost")
    assert not replay.violations()
    replay.page.get_by_role("combobox", name="Speed").select_option("8")
    replay.press("Play")
    expect(replay.log).to_contain_text("Still here")

    replay.page.get_by_role("link", name="Recap").click()
    expect(replay.page.locator(".told")).to_contain_text("Attack is lost")
    assert not replay.violations()


def test_the_delay_and_the_card_hold_the_table_back(night):
    gm = night.open_sample("break_rpg")
    watcher = night.spectator()
    gm.menu("Audience")
    expect(gm.drawer).to_contain_text("1 watching")

    def delay(seconds):
        gm.drawer.get_by_label("Delay in seconds").fill(str(seconds))
        gm.press("Set", gm.drawer)
        expect(gm.log).to_contain_text(f"{seconds} seconds late")

    delay(300)
    gm.say("An ambush")
    expect(gm.log).to_contain_text("An ambush")
    watcher.page.reload()
    expect(watcher.live().page.locator("#on-air")).to_have_text("5:00 behind")
    assert "An ambush" not in watcher.page.content()
    delay(2)
    gm.say("Two seconds on")
    expect(watcher.log).to_contain_text("Two seconds on")

    gm.press("Back soon", gm.drawer)
    expect(watcher.page.get_by_role("heading", name="Back soon")).to_be_visible()
    expect(gm.page.locator("#broadcast-status")).to_have_text("Back soon is up")
    gm.say("Off the record")
    expect(gm.log).to_contain_text("Off the record")
    gm.press("Show the table", gm.drawer)
    expect(watcher.log).to_be_visible()
    expect(watcher.log).to_contain_text("An ambush")
    assert "Off the record" not in watcher.page.content()
    expect(gm.page.locator("#broadcast-status")).to_be_empty()


@pytest.mark.motion
def test_an_overlay_is_transparent_and_outlives_a_restart(night):
    gm = night.open_sample("break_rpg")
    roll = overlay(night, "roll")
    picture = Image.open(BytesIO(roll.page.screenshot(omit_background=True)))
    assert picture.convert("RGBA").getpixel((1000, 800))[3] == 0

    night.server.kill()
    for screen in (gm, roll):
        expect(screen.page.locator("body[data-live]")).to_have_count(0)
    night.server.start()
    night.server.load(4, 6)
    gm.live().say("/roll 2d6")
    expect(roll.page.locator("#dice-roll .die")).to_have_text(["4", "6"])

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.vtt.sound.hearing import FILES

# A browser that is being driven plays without a press, so this refuses as a person's would.
WATCH_AUDIO = """() => {
    window.heard = new Set();
    const play = HTMLMediaElement.prototype.play;
    addEventListener("click", () => (window.pressed = true), true);
    HTMLMediaElement.prototype.play = function () {
        if (!window.pressed) return Promise.reject(new DOMException("", "NotAllowedError"));
        heard.add(this);
        return play.call(this);
    };
}"""
SOUNDING = "[...heard].some((audio) => !audio.paused && audio.currentTime > 0)"


def hears(screen, expected=True):
    screen.page.wait_for_function(f"() => {SOUNDING} === {str(expected).lower()}")


def test_a_scenes_track_is_heard_after_one_press_and_a_mute_is_remembered(night):
    gm = night.open_sample("troika")
    ada = night.player("Ada", "Wick", PHONE)
    ada.page.evaluate(WATCH_AUDIO)
    gm.menu("Sound")
    gm.drawer.get_by_label("Add tracks").set_input_files(FILES / "tone.ogg")
    gm.drawer.get_by_label("This scene’s track").select_option(label="tone")
    mute = ada.page.get_by_role("button", name="Mute")
    expect(mute).to_be_visible()

    ada.press("Turn the sound on")
    hears(ada)
    expect(ada.page.get_by_role("button", name="Turn the sound on")).to_be_hidden()
    mute.click()
    hears(ada, False)
    ada.page.reload()
    expect(mute).to_have_attribute("aria-pressed", "true")
    ada.page.evaluate(WATCH_AUDIO)
    mute.click()
    hears(ada)
    assert not gm.violations("#drawer")
    gm.press("Delete tone")
    hears(ada, False)

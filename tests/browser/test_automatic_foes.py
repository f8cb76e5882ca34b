"""What a round against mooks costs the GM in clicks."""

import re

from playwright.sync_api import expect

from tests.waiting import until

HEROES = ("Dame Odile", "Wick", "Mr Pluvius", "Big Agnes")
FOES = ("Brass Inspector", "Imp Snip", "Imp Clip", "Imp Nip", "Heron Sharpshooter")
COUNT_CLICKS = "window.clicks = 0; addEventListener('click', () => window.clicks++, true)"
STATE = """() => ({
    turn: document.querySelector("#turn").textContent,
    prompt: document.querySelector(".prompt.theirs form")?.id,
    buttons: Object.fromEntries(
        [...document.querySelectorAll("#controls button")].map(
            (button) => [button.id, button.getAttribute("hx-vals")],
        ),
    ),
})"""


def start_a_fight(night, imps):
    """Four heroes and the imps, with two tokens each. Ada plays all the heroes."""
    gm = night.open_sample("troika")
    gm.command("end_fight")
    gm.command("remove", characters=[gm.token(name)["id"] for name in FOES])
    gm.command("add_creatures", creature="ticket-imp", count=imps, x=10, y=7)
    ada = night.player("Ada")
    seat = ada.page.locator("body").get_attribute("data-seat")
    for name in HEROES:
        gm.command("assign", character=gm.token(name)["id"], seat=seat)
    gm.press("Start a fight")
    # Always the second token in the bag: End of Round then comes out with one other left.
    night.server.load(*[2] * 1000)
    return gm, ada


def play_a_round(gm, ada, *gms_buttons):
    """Each presses whatever is theirs to press. Returns the number of the GM's clicks."""
    gm.page.evaluate(COUNT_CLICKS)
    while "Round 2" not in (now := gm.page.evaluate(STATE))["turn"]:
        if now["prompt"]:
            ada.page.locator(f"#{now['prompt']} [name=choice]").last.click()
            wait_for_a_change(gm, now, "prompt")
        elif hero := next((name for name in HEROES if name in now["turn"]), None):
            ada.command("end_turn", character=ada.token(hero)["id"])
            wait_for_a_change(gm, now, "buttons")
        elif button := next((each for each in gms_buttons if each in now["buttons"]), None):
            gm.page.locator(f"#{button}").click()
            wait_for_a_change(gm, now, "buttons")
        else:
            wait_for_a_change(gm, now, *now)
    return gm.page.evaluate("window.clicks")


def wait_for_a_change(gm, state, *parts):
    def has_changed():
        now = gm.page.evaluate(STATE)
        return any(now[part] != state[part] for part in parts)

    until(has_changed, f"play to go on from {state}")


def turns(gm):
    return gm.log.locator(".line", has_text="token is drawn").count()


def test_playing_each_foes_turn_takes_under_25_clicks(night):
    gm, ada = start_a_fight(night, imps=8)
    assert play_a_round(gm, ada, "play-turn", "control-draw") < 25
    assert turns(gm) == 23
    expect(ada.log).to_contain_text(re.compile(r"Ticket Imp \d attacks"))


def test_on_automatic_it_takes_none(night):
    gm, ada = start_a_fight(night, imps=3)
    gm.page.locator("#more-controls summary").click()
    gm.press("Automatic…")
    gm.press("Quick")
    gm.drawer.get_by_role("switch", name="Ticket Imp × 3").click()
    gm.close_drawer()
    assert play_a_round(gm, ada) == 0
    gm.press("Stop foes")
    expect(gm.page.locator("#resume-automatic")).to_be_visible()
    assert turns(gm) >= 13

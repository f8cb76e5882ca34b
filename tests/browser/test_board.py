"""Tokens, their menu, the hands that move the camera, and what the board acts out."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.screens import PHONE

HERO, FOE = "Brannoch Kettle", "Toll Bandit"
CAMERA = "() => ({ ...Konva.stages[0].position(), zoom: Konva.stages[0].scaleX() })"
NAMES = "async (zoom) => (await appModule('board/tokens')).names(zoom)"
# What is acted out is gone in a moment, so it is noted as it comes.
NOTE_CUES = """() => {
    window.noted = [];
    const note = (changes) => changes.flatMap((each) => [...each.addedNodes])
        .forEach((node) => noted.push(`${node.className} ${node.textContent}`));
    for (const place of document.querySelectorAll("#cues, #dice-roll"))
        new MutationObserver(note).observe(place, { childList: true });
}"""
SAFARI_PINCH = """([clientX, clientY]) => {
    for (const [type, scale] of [["start", 1], ["change", 1.5], ["change", 2], ["end", 2]]) {
        const event = new MouseEvent(`gesture${type}`, { bubbles: true, clientX, clientY });
        document.querySelector("#board canvas").dispatchEvent(Object.assign(event, { scale }));
    }
}"""


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def wait_for_cue(screen, pattern):
    screen.page.wait_for_function(
        "(pattern) => noted.some((each) => each.match(pattern))", arg=pattern
    )


def hold(screen, name):
    screen.settle()
    x, y = screen.pixel(name)
    finger = screen.page.context.new_cdp_session(screen.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(screen.page.locator("#token-menu h2")).to_have_text(name)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_fingers_pan_and_a_wheel_or_a_pinch_zooms_and_names_keep_apart(night):
    gm = night.open_sample("break_rpg")
    page = gm.page
    x, y = gm.place_of(HERO)
    gm.place(FOE, (x + 1, y))
    for zoom in (0.1, 0.3, 0.5, 0.8, 1.5, 3):
        labels = page.evaluate(NAMES, zoom)
        assert not any(overlap(a, b) for a, b in combinations(labels, 2))
        assert zoom < 0.8 or {gm.token(HERO)["id"], gm.token(FOE)["id"]} <= {
            each["id"] for each in labels
        }

    def after(*scrolls):
        page.wait_for_timeout(250)
        before = page.evaluate(CAMERA)
        for scroll in scrolls:
            page.mouse.wheel(*scroll)
        gm.settle()
        now = page.evaluate(CAMERA)
        return (
            round(now["x"] - before["x"]),
            round(now["y"] - before["y"]),
            now["zoom"] / before["zoom"],
        )

    assert after((0, 3), (6, 70)) == (-6, -73, 1)
    assert after((0, -100))[2] > 1.1
    page.keyboard.down("Control")
    assert after((0, 8))[2] < 0.95
    page.keyboard.up("Control")
    before = page.evaluate(CAMERA)["zoom"]
    page.evaluate(SAFARI_PINCH, gm.pixel(HERO))
    assert round(page.evaluate(CAMERA)["zoom"] / before, 3) == 2


def test_a_tokens_menu_and_what_the_board_acts_out(night):
    gm = night.open_sample("break_rpg")
    menu = gm.page.locator("#token-menu")
    x, y = gm.place_of(HERO)
    gm.place(FOE, (x + 1, y + 1))
    night.pass_turns_to(HERO)
    ada = night.player("Ada", HERO, PHONE)

    hold(ada, FOE)
    expect(ada.page.locator("#token-menu")).to_contain_text(f"{HERO}: Attack")
    expect(ada.page.locator("#token-menu")).not_to_contain_text("Hurt")
    expect(ada.drawer).to_be_empty()
    ada.page.keyboard.press("Escape")
    ada.act("react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    night.pass_turns_to(FOE)
    gm.pick(FOE)

    watcher = night.spectator()
    for screen in (gm, ada, watcher):
        screen.page.evaluate(NOTE_CUES)
    gm.page.mouse.click(*gm.pixel(HERO), button="right")
    expect(menu).to_contain_text("Ready:")
    assert not gm.violations("#token-menu")
    for screen in (gm, watcher):  # Ada goes on asking for reduced motion.
        screen.page.emulate_media(reduced_motion="no-preference")
    gm.press(f"{FOE}: Attack", menu)
    expect(gm.composer.locator(f"[value='{gm.token(HERO)['id']}']")).to_be_checked()
    gm.confirm()
    for screen in (gm, ada, watcher):
        expect(screen.page.locator(".cue-frozen")).to_have_count(2)
    night.server.load(19)
    ada.answer("Pass")
    for screen in (gm, watcher):
        for pattern in ("tumbling.*19", "cue-hit", "cue-harm −1"):
            wait_for_cue(screen, pattern)
        expect(screen.page.locator(".cue-frozen")).to_have_count(0)
    expect(ada.page.locator("#dice-roll")).to_be_hidden()
    assert not [each for each in ada.page.evaluate("noted") if "cue-hit" in each]
    ada.page.goto("about:blank")

    gm.page.reload()
    gm.live().pick(FOE)
    expect(gm.page.locator("#cues > *, #dice-roll > *")).to_have_count(0)
    gm.page.locator("#board").press("ContextMenu")
    menu.get_by_label("Condition").select_option("Prone")
    gm.press("Add", menu)
    expect(menu.get_by_role("button", name="Take off Prone")).to_be_visible()
    menu.get_by_label("How much").fill("9")
    gm.page.keyboard.press("Enter")
    wait_for_cue(watcher, "cue-fall")
    assert not [each for each in watcher.page.evaluate("noted") if "−9" in each]
    expect(gm.page.locator("#board")).to_be_focused()

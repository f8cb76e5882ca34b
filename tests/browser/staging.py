"""Bringing about, by commands, what a test needs but is not about."""

from secrets import token_hex

from playwright.sync_api import expect


def put(gm, name, at):
    gm.command("place", character=gm.token(name)["id"], at=list(at))
    gm.wait_for_place(name, at)


def take(gm, name, action, **choices):
    entries = {key: [value] for key, value in choices.items()}
    gm.command("take", character=gm.token(name)["id"], action=action, entries=entries)


def end_fight(gm):
    gm.command("end_fight")
    expect(gm.page.locator("#start-fight")).to_be_visible()


def skip_ahead(screen, seconds):
    """Put this page's clock forward. Playwright's own clock would stay with the whole context."""
    script = "(ms) => { const { now } = Date; Date.now = () => now() + ms }"
    screen.page.evaluate(script, seconds * 1000)


def set_field(gm, name, path, value):
    gm.command("set_value", character=gm.token(name)["id"], path=path, value=str(value))


def new_scene(gm, name):
    """A blank one, which is not opened. Returns its key."""
    gm.command("add_scene", key=(key := token_hex(6)), name=name)
    return key

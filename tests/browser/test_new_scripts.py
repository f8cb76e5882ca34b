"""After an upgrade an open screen reloads itself, and loses nothing that was typed."""

import shutil
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.night import Night
from tests.servers import Server

ODILE = "Dame Odile"
FIRST_TOKEN = 1


def icon_of(screen):
    """Its address holds the version, as that of each script does."""
    return screen.page.locator("link[rel=icon]")


def upgrade(server, folder):
    """Start it again with a later htmx, whose files count towards the version."""
    shutil.copytree(files("django_htmx"), folder / "django_htmx")
    (folder / "django_htmx/static/django_htmx/later.js").write_text("")
    server.env["PYTHONPATH"] = str(folder)
    server.start()


def test_open_screens_take_the_new_scripts_and_keep_what_was_typed(browser, tmp_path):
    with Server(tmp_path / "data") as server:
        night = Night(browser, server)
        gm = night.open_sample("troika")
        watcher = night.spectator()
        page = gm.begin_page("The cellar")
        server.load(FIRST_TOKEN)
        gm.press("Draw")
        expect(gm.page.locator(".tray h2")).to_have_text(ODILE)
        odile = gm.token(ODILE)["id"]
        gm.open_action("hit")
        gm.page.evaluate("async (id) => (await appModule('dock')).openSheet(id)", odile)
        gm.press("Edit", gm.drawer)
        notes = gm.drawer.get_by_label("Private notes")
        expect(notes).to_be_visible()
        old = icon_of(gm).get_attribute("href")

        server.kill()
        chat = gm.page.locator("#chat textarea")
        target = gm.composer.get_by_label("Imp Snip")
        for field in (page, notes, chat):
            field.fill("Half a thou")
        for box in (target, gm.composer.get_by_label("Secret")):
            box.dispatch_event("click")
        upgrade(server, tmp_path / "later")

        for screen in (gm, watcher):
            expect(icon_of(screen)).not_to_have_attribute("href", old, timeout=30_000)
        for field in (page, notes, chat):
            expect(field).to_have_value("Half a thou")
        expect(target).to_be_checked()
        expect(gm.composer.get_by_label("Secret")).to_be_checked()
        night.close()


def test_a_screen_that_gets_the_old_version_again_does_not_reload_again(night):
    gm = night.open_sample("troika")
    gm.page.route("**/version/", lambda route: route.fulfill(json={"static": "/static/later/"}))
    reconnect = "dispatchEvent(new Event('online'))"
    with gm.page.expect_navigation():
        gm.page.evaluate(reconnect)
    gm.live().page.evaluate("window.isSamePage = true")
    with gm.page.expect_websocket():
        gm.page.evaluate(reconnect)
    gm.live().say("Still here")
    gm.page.wait_for_timeout(4500)  # A reload would wait for the typing to stop.
    assert gm.page.evaluate("window.isSamePage")

"""After an upgrade an open screen reloads itself, and loses nothing that was typed."""

import shutil
from importlib.resources import files

from playwright.sync_api import expect

from tests.browser.night import Night
from tests.browser.staging import skip_ahead
from tests.servers import Server

ODILE = "Dame Odile"
FIRST_TOKEN = 1
OPEN_DRAWER = """async (path) =>
    (await appModule("requests")).show(document.querySelector("#drawer"), path)"""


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
        gm = night.gm.live()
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
        page.press("ArrowLeft")
        upgrade(server, tmp_path / "later")

        for screen in (gm, watcher):
            expect(icon_of(screen)).not_to_have_attribute("href", old)
        for field in (page, notes, chat):
            expect(field).to_have_value("Half a thou")
        expect(target).to_be_checked()
        expect(gm.composer.get_by_label("Secret")).to_be_checked()
        expect(page).to_be_focused()
        gm.page.keyboard.type("!")
        expect(page).to_have_value("Half a tho!u")
        night.close()


def test_a_screen_that_gets_the_old_version_again_resumes_and_does_not_reload_again(night):
    gm = night.open_sample("troika")
    gm.page.evaluate(OPEN_DRAWER, "compendium/add/")
    first, last = (gm.drawer.locator("#own-kind input").nth(n) for n in (0, -1))
    for kind in (last, first):
        kind.dispatch_event("click")
        name = gm.drawer.locator(f"#add-{kind.input_value()} [name=name]")
        name.fill("Half a na")

    skip_ahead(gm, seconds=2)  # A screen that has just been typed on puts its reload off.
    gm.page.route("**/version/", lambda route: route.fulfill(json={"static": "/static/later/"}))
    reconnect = "dispatchEvent(new Event('online'))"
    with gm.page.expect_navigation():
        gm.page.evaluate(reconnect)
    asked = []
    gm.page.on("request", lambda request: asked.append(request.url))
    expect(name).to_be_focused()
    with gm.page.expect_websocket():
        gm.page.evaluate(reconnect)
    gm.live().say("Still here")
    expect(name).to_have_value("Half a na")
    assert not [url for url in asked if url.endswith(("/version/", f"={last.input_value()}"))]

"""A campaign is prepared, tried, played, moved to another install, and deleted."""

import re
import subprocess

from playwright.sync_api import expect

from tests.browser.night import Night
from tests.browser.screens import PHONE
from tests.browser.staging import set_field
from tests.servers import ROOT, Server
from tests.waiting import until

TABLE, HERO, FOE = "Salt & Ash / Тройка", "Ægir 竜", "Zzyzx"
JOB_MS = 120_000
"""Jobs give way to everything else on a busy machine."""


class EmptyInstall(Server):
    """`serve` opens no sample, as a first `play` does."""

    def start(self):
        command = self._command("serve", "--port=0")
        self.process = subprocess.Popen(command, cwd=ROOT, env=self.env, stdout=subprocess.PIPE)
        self.url = self.process.stdout.readline().split()[-1].decode()
        self.gm_link = self.run("owner_link").split()[1] + "?at-once"
        return self


def shelf(gm, name):
    gm.menu("Library")
    gm.press(name, gm.drawer.get_by_role("navigation"))


def prepare(night):
    gm = night.gm
    gm.page.goto(night.server.url)
    gm.page.get_by_role("textbox", name="Name").fill(TABLE)
    gm.page.locator("[name=game]").select_option("break_rpg")
    gm.press("Open the table")
    gm.live().menu("Add foes")
    gm.press("Make or import a party member instead")
    gm.drawer.locator("#drawer-new-character [name=name]").fill(HERO)
    gm.press("Make the character")
    expect(gm.card(HERO)).to_be_visible()
    gm.menu("Add foes")
    gm.drawer.get_by_label("Another name").fill(FOE)
    gm.press("Add", gm.drawer)
    expect(gm.log).to_contain_text(FOE)
    x, y = gm.place_of(HERO)
    gm.place(FOE, (x + 1, y))

    shelf(gm, "Actions")
    gm.drawer.get_by_label("Start from").select_option("attack")
    gm.drawer.get_by_label("New name").fill("Haymaker")
    gm.drawer.get_by_label("Who has it").select_option("true")
    gm.press("Make it")
    expect(gm.page.locator("#field-name")).to_have_value("Haymaker")
    gm.close_drawer()
    shelf(gm, "Encounters")
    gm.drawer.get_by_label("Name of the encounter").fill("The ford")
    gm.drawer.get_by_label("Then take them off the scene").check()
    gm.press("Save the encounter")
    expect(gm.drawer.locator(".shelf")).to_contain_text(FOE)
    until(lambda: gm.token(FOE) is None)


def swing(night):
    """A roll that would miss, which waits for the GM's review."""
    night.pass_turns_to(HERO)
    night.gm.pick(HERO)
    night.server.load(2)
    night.gm.page.locator(".offer:not(.unavailable)", has_text="Haymaker").click()
    night.gm.confirm()
    expect(night.gm.prompt).to_be_visible()


def test_a_prepared_fight_is_exported_mid_prompt_and_finished_on_an_empty_install(night, tmp_path):
    gm = night.gm
    prepare(night)
    gm.press("Try The ford with bots")
    expect(gm.drawer).to_contain_text(re.compile(r"The party won \d+ of 200"), timeout=JOB_MS)
    assert not gm.violations("#drawer")
    gm.press("Drop and fight")
    expect(gm.card(FOE)).to_be_visible()
    gm.page.keyboard.press("d")
    gm.drawer.get_by_label("Review rolls").check()
    expect(gm.log).to_contain_text("Review rolls changed")
    gm.close_drawer()
    swing(night)
    gm.answer("Apply", faces="3")
    expect(gm.log).to_contain_text("The GM overrules")
    if gm.token(HERO)["acting"]:
        gm.press("Next turn")
    expect(gm.turn).to_contain_text(FOE)
    swing(night)

    gm.page.goto(night.server.url)
    gm.press(f"Export {TABLE}")
    expect(gm.page.get_by_role("status")).to_contain_text("is ready", timeout=JOB_MS)
    with gm.page.expect_download() as download:
        gm.page.get_by_role("link", name="Download").click()
    assert not gm.violations()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.name.startswith("Salt & Ash Тройка ")

    with EmptyInstall(tmp_path / "second") as second:
        later = Night(night.browser, second)
        gm = later.gm
        expect(gm.page.locator("#tables")).to_contain_text("the table is bare")
        gm.page.get_by_label("Or import an exported table").set_input_files(file)
        expect(gm.page.locator("#tables")).to_contain_text(TABLE, timeout=JOB_MS)
        assert not gm.violations()
        gm.page.get_by_role("link", name="Open the imported table").click()
        expect(gm.live().log).to_contain_text("The GM overrules")
        set_field(gm, FOE, "sheet.hearts", 1)
        gm.answer("Apply", faces="19")
        expect(gm.card(FOE)).to_contain_text("Defeated")
        gm.press("End fight")
        expect(gm.page.get_by_role("button", name="Start a fight")).to_be_visible()
        later.close()


def test_deleting_a_table_shuts_its_open_screens_until_it_is_restored(night):
    gm = night.open_sample("troika")
    other_tab = night.screen(cookies=gm.session())
    other_tab.page.goto(gm.page.url)
    screens = [other_tab.live(), ada := night.player("Ada", device=PHONE), night.spectator()]
    gm.page.goto(night.server.url)
    gm.page.get_by_role("link", name="Delete").first.click()
    gm.press("Delete the table")
    for screen in screens:
        expect(screen.page.locator("body[data-live]")).to_have_count(0, timeout=5000)
    gm.page.get_by_role("button", name="Restore").click()
    expect(gm.page.get_by_role("status")).to_contain_text("is back")
    ada.page.reload()
    ada.live()

"""A press or a drag does what the screen says that it will."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import put
from tests.browser.test_interrupts import beside


def test_enter_sends_a_changed_wager_as_a_counter_and_accepts_an_unchanged_one(night):
    gm = night.open_sample("break_rpg")
    hero, foe = "Brannoch Kettle", "Toll Bandit"
    put(gm, foe, beside(gm, hero, 0, 1))
    night.pass_turns_to(hero)
    gm.pick(hero)
    gm.act("attack_stunt", foe)
    gm.answer("These terms")
    words = gm.prompt.locator("[name=in-words]")
    words.fill("His hat flies off")
    expect(gm.prompt.locator(".primary")).to_have_text("Counter with these")
    words.press("Enter")
    expect(gm.prompt).to_contain_text(f"{hero} counters")
    gm.answer("These terms", words="His hat stays on")
    words.press("Enter")
    expect(gm.log).to_contain_text("wagers on a Stunt")


def test_a_dive_shows_the_blast_and_keeps_its_prompt_after_a_bad_square(night):
    gm = night.open_sample("open_adventure")
    hero, foe = "Oda Ironside", "Mother Pitch"
    night.pass_turns_to(foe)
    gm.pick(foe)
    gm.open_action("attack_area")
    gm.fill(gm.composer, "at", "6,7")
    night.server.load(5, 5, 1)
    gm.confirm()
    prompt = gm.prompt.filter(has_text=f"{hero} is caught")
    expect(prompt.locator("form")).to_have_attribute("data-area", "6 7 5")
    expect(prompt.locator(".forecast")).to_contain_text("Distance")
    prompt.get_by_label("Dive to").focus()
    gm.click_on(beside(gm, hero))
    expect(prompt.locator(".forecast")).to_contain_text("still in the blast")
    prompt.get_by_role("button", name="Dive clear").click()
    expect(prompt.get_by_role("alert")).to_contain_text("still in the blast")


def test_dragging_the_acting_one_of_a_selection_moves_only_it_by_the_rules(night):
    gm = night.open_sample("break_rpg")
    foe = "Toll Bandit"
    night.pass_turns_to(foe)
    places = """async () => [...(await appModule("store")).store.tokens.values()]
        .map(({ name, x, y }) => [name, x, y])"""
    gm.page.keyboard.down("Shift")
    for name in (foe, "Captain Marrow", "Reed Slinger"):
        gm.click_on(name)
        expect(gm.page.locator("#selection output")).to_contain_text(name)
    gm.page.keyboard.up("Shift")
    before, to = gm.page.evaluate(places), beside(gm, foe, -1)
    gm.drag(foe, to)
    gm.wait_for_place(foe, to)
    assert [each[0] for each in gm.page.evaluate(places) if each not in before] == [foe]
    expect(gm.page.locator("#undo")).to_contain_text(f"{foe}: Move")


def test_the_tray_shows_a_declaration_and_its_tabs_follow_the_fight(night):
    gm = night.open_sample("world_saga", "long_fen")
    ada = night.player("Ada", "Isaure", PHONE)
    ada.take("forage")
    expect(ada.page.locator(".tray")).to_contain_text("Declared: Forage")
    tabs = ada.all_actions().locator("#action-groups label")
    tabs.get_by_text("Gathering").click()
    gm.press("Start a fight")
    expect(ada.page.locator("#listed-stride")).to_be_visible()
    expect(tabs.get_by_text("Gathering")).to_have_count(0)
    expect(ada.page.get_by_role("radio", name="All")).to_be_checked()
    gm.press("End fight")
    expect(tabs.get_by_text("Gathering")).to_be_visible()

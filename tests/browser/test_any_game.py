"""A GM teaches the blank game a reaction, and a shipped pack's counterspells outlive a restart."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.test_scripts import add_effect, part, reads


def open_blank(night):
    gm = night.gm
    gm.page.goto(night.server.url)
    gm.page.get_by_placeholder("Thursday night").fill("Our game")
    gm.page.get_by_label("Game").select_option(label="Any game")
    gm.press("Open the table")
    return gm.live()


def test_a_pool_and_a_reaction_are_taught_and_interrupt_an_attack(night):
    gm = open_blank(night)
    gm.command("create_character", name="Wren")
    gm.command("add_creatures", creature="Soldier")

    gm.menu("Rules")
    gm.drawer.get_by_label("Name of a pool to add").fill("Nerve")
    gm.page.keyboard.press("Enter")
    expect(gm.drawer.get_by_role("listitem", name="Nerve")).to_contain_text("@nerve")
    gm.drawer.get_by_label("Name of a derived value to add").fill("Poise")
    gm.press("Add a derived value")
    formula = gm.drawer.get_by_role("listitem", name="Poise").locator(".widget-formula input")
    formula.fill("@poise+1")
    formula.press("Enter")
    expect(gm.drawer.locator(".mistake:not(:empty)")).to_contain_text("goes round in a circle")
    assert not gm.violations("#drawer")
    formula.fill("@nerve+1")
    formula.press("Enter")

    gm.press("Actions", gm.drawer.get_by_role("navigation"))
    gm.drawer.get_by_placeholder("Name, such as Parry").fill("Sidestep")
    gm.press("Add a reaction")
    reads(gm, "When I am attacked.")
    part(gm.drawer, "Cost").get_by_label("Points").fill("1")
    gm.page.keyboard.press("Enter")
    part(gm.drawer, "Cost").get_by_label("From").select_option(label="Nerve")
    add_effect(part(gm.drawer, "Effects, whatever the roll"), "Cancel the act")
    reads(gm, "When I am attacked. Cost: Reaction, 1 Nerve. What set it off is cancelled.")
    gm.close_drawer()

    x, y = gm.place_of("Wren")
    gm.place("Soldier", (x + 1, y))
    ada = night.player("Ada", "Wren", PHONE)
    night.server.load(2, 19)
    gm.press("Start a fight")
    gm.pick("Soldier")
    gm.take("attack")
    ada.answer("Sidestep")
    expect(gm.log).to_contain_text("Soldier's Attack is lost: Wren's Sidestep stops it")
    expect(gm.card("Wren")).to_contain_text("2/3")


def test_a_counterspell_is_countered_across_a_restart(night):
    hero, foe = "Ilse Quill", "Hedge Warlock"
    gm = night.open_sample("any_game", "barrow")
    night.pass_turns_to(hero)
    ada = night.player("Ada", hero)
    ada.listed("Cinder Lance").click()
    ada.composer.get_by_label(foe).check()
    ada.confirm()
    gm.answer("Counterspell")
    expect(ada.prompt).to_contain_text(f"{foe} declares Counterspell")

    night.server.kill()
    expect(ada.page.locator("body[data-live]")).to_have_count(0)
    night.server.start()
    night.server.load(19, 3, 4)
    ada.live().answer("Counterspell")
    for screen in (gm.live(), ada):
        expect(screen.log).to_contain_text(f"{foe}'s Counterspell is lost")
        expect(screen.log).to_contain_text(f"{foe} loses 7 Health")

"""Each game's signature moment, played by its players."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE


def beside(screen, name, dx=1, dy=0):
    token = screen.token(name)
    return token["x"] + dx, token["y"] + dy


def test_a_react_foils_an_attack(night):
    gm = night.open_sample("break_rpg")
    hero, foe = "Brannoch Kettle", "Toll Bandit"
    ada, watcher = night.player("Ada", hero, PHONE), night.spectator()
    gm.place(foe, beside(gm, hero, 0, 1))
    night.pass_turns_to(hero)
    ada.act("react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    expect(gm.card(hero)).to_contain_text("I sweep his legs")

    night.pass_turns_to(foe)
    gm.pick(foe)
    gm.act("attack", hero)
    expect(watcher.turn).to_contain_text(f"Waiting for {hero}")
    ada.answer("Now!")
    gm.answer("It just works")
    for screen in (gm, ada, watcher):
        expect(screen.log).to_contain_text(f"{hero} cuts in")
        expect(screen.log).to_contain_text(f"{foe}'s Attack is lost: Prone")


def test_a_dodge_is_paid_for_in_action_points(night):
    gm = night.open_sample("action_points")
    hero, foe = "Berrin", "Rusted knight"
    ada = night.player("Ada", hero)
    night.pass_turns_to(foe)
    for name in (hero, foe):
        gm.edit(name, "sheet.ap", 6)
    gm.pick(foe)
    gm.act("melee", hero)

    ada.answer("Dodge")
    spot = beside(ada, hero, -1, 0)
    expect(ada.prompt.locator("[data-pick=spot]")).to_be_visible()
    ada.click_on(spot)
    ada.answer("Dodge")
    expect(gm.card(hero)).to_contain_text("AP 4/")
    assert beside(gm, hero, 0, 0) == spot

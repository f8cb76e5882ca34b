"""Each game's signature moment, played by its players."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.browser.staging import set_field


def beside(screen, name, dx=1, dy=0):
    token = screen.token(name)
    return token["x"] + dx, token["y"] + dy


def test_a_react_foils_an_attack(night):
    gm = night.open_sample("break_rpg")
    hero, foe = "Brannoch Kettle", "Toll Bandit"
    gm.place(foe, beside(gm, hero, 0, 1))
    night.pass_turns_to(hero)
    ada = night.player("Ada", hero, PHONE)
    ada.act("react", when="attacks_me", response="combat_trick", words="I sweep his legs")
    expect(gm.card(hero)).to_contain_text("I sweep his legs")

    night.pass_turns_to(foe)
    watcher = night.spectator()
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
    night.pass_turns_to(foe)
    for name in (hero, foe):
        set_field(gm, name, "sheet.ap", 6)
    ada = night.player("Ada", hero, PHONE)
    ada.press("Log")
    gm.pick(foe)
    gm.act("melee", hero)

    ada.answer("Dodge")
    spot = beside(ada, hero, -1, 0)
    expect(ada.prompt.locator("[data-pick=path]")).to_be_visible()
    expect(ada.page.locator("#board")).to_be_visible()
    ada.click_on(spot)
    ada.answer("Dodge")
    expect(gm.card(hero)).to_contain_text("AP 4/")
    assert beside(gm, hero, 0, 0) == spot


def body_points(screen, name):
    return screen.card(name).locator(".pool b").first


def test_an_intercept_takes_the_blow_meant_for_an_ally(night):
    gm = night.open_sample("open_adventure")
    hero, ally, foe = "Oda Ironside", "Pip Tallow", "Wrecker"
    gm.place(ally, beside(gm, hero, 0, 1))
    gm.place(foe, beside(gm, ally, 1, 0))
    before = {name: body_points(gm, name).text_content() for name in (hero, ally)}
    night.pass_turns_to(hero)
    ada = night.player("Ada", hero)
    ada.take("intercept")
    expect(gm.card(hero)).to_contain_text("Ready:")

    night.pass_turns_to(foe)
    gm.pick(foe)
    night.server.load(9, 5)
    gm.act("attack", ally)
    expect(ada.prompt).to_contain_text(f"about to hurt {ally}")
    watcher = night.spectator()
    ada.answer("Now!")
    expect(watcher.log).to_contain_text(f"{hero} cuts in")
    expect(body_points(gm, hero)).not_to_have_text(before[hero])
    expect(body_points(gm, ally)).to_have_text(before[ally])


def test_three_players_answer_an_area_attack_at_once(night):
    gm = night.open_sample("open_adventure")
    heroes, foe = ("Oda Ironside", "Pip Tallow", "Brother Ansel"), "Mother Pitch"
    before = [body_points(gm, name).text_content() for name in heroes]
    night.pass_turns_to(foe)
    players = [night.player(name.split()[0], name) for name in heroes]
    gm.pick(foe)
    gm.open_action("attack_area")
    gm.fill(gm.composer, "at", "6,7")
    night.server.load(5, 5, 1)
    gm.confirm()

    for player in players:
        expect(player.prompt).to_have_count(1)
    gm.answer("Stay and take it")
    for player in reversed(players):
        expect(body_points(gm, heroes[2])).to_have_text(before[2])
        player.answer("Stay and take it")
    for name, points in zip(heroes, before, strict=True):
        expect(body_points(gm, name)).not_to_have_text(points)


def test_a_parry_is_followed_by_a_riposte(night):
    gm = night.open_sample("world_saga")
    hero, foe = "Isaure", "False Bailiff"
    gm.place(foe, beside(gm, hero, 1, -1))
    night.pass_turns_to(hero)
    ada = night.player("Ada", hero)
    ada.take("riposte")
    expect(gm.card(hero)).to_contain_text("Riposte")

    gm.pick(foe)
    gm.listed("Strike").click()
    night.server.load(19, 7)
    gm.composer.get_by_label(hero).check()
    gm.composer.get_by_label("Overrule").check()
    gm.confirm()
    ada.answer("Parry")
    expect(ada.prompt).to_contain_text("Riposte")
    watcher = night.spectator()
    ada.answer("Riposte")
    expect(watcher.log).to_contain_text(f"{hero} cuts in")
    night.server.load(9, 19)
    gm.answer("Skip")
    expect(watcher.card(foe)).not_to_contain_text("Unhurt")

"""A campaign that 0.1.0 wrote goes on, and its party splits."""

import pytest
from playwright.sync_api import expect

from tests.browser.night import Night
from tests.browser.recording import Recording
from tests.browser.staging import put
from tests.releases.installs import expected, unpack
from tests.servers import Server

TABLE, TRAM, CELLAR = "troika-fight", "The Last Tram to the Moon", "Cellar"
STAYS, GOES, FOLLOWS = "Ægir 竜", "Wick", "Newcomer"
TRAM_FOE, CELLAR_FOE = "Imp Clip", "Ticket Imp 2"
FIRST_TOKEN = 1


@pytest.fixture
def night(browser, tmp_path):
    with Server(unpack("sqlite/data.zip", tmp_path)) as server:
        night = Night(browser, server)
        yield night
        night.close()
        assert "Traceback" not in server.errors.read_text()


@pytest.fixture
def stored():
    return expected("sqlite")[TABLE]


def recorded(night, path):
    """A screen opened by a link that 0.1.0 gave out."""
    recording = Recording(screen := night.screen())
    screen.page.goto(night.server.url + path)
    return screen.live(), recording


def personal_link(stored, name):
    return next(f"/return/{seat['key']}/" for seat in stored["seats"] if seat["name"] == name)


def tokens_of(screen):
    return screen.page.evaluate("async () => [...(await appModule('store')).store.tokens.values()]")


def words_of(gm, stored, scene):
    """The ids and names of the scene on the GM's screen and of everyone on it."""
    key = next(key for key, each in stored["scenes"].items() if each["state"]["name"] == scene)
    shown = [token for token in tokens_of(gm) if not token["hidden"]]
    # "Wick 2" stays on the tram, so the name "Wick" tells of neither scene.
    return {key, scene, *(token[part] for token in shown for part in ("id", "name"))} - {GOES}


def hit(night, player, hero, foe, dice):
    night.server.load(FIRST_TOKEN)
    night.gm.press("Draw")
    expect(player.turn).to_contain_text(f"{hero}’s turn")
    expect(player.page.locator(".tray h2")).to_have_text(hero)
    player.open_action("hit")
    player.composer.locator(f"[value='{player.token(foe)['id']}']").check()
    night.server.load(*dice)
    player.confirm()


def hit_until_asked(night, player, hero, foe, dice):
    """The id of the prompt on whether to Test Luck for more damage."""
    hit(night, player, hero, foe, dice)
    expect(player.prompt).to_contain_text(f"{hero} has hit {foe}. Test Luck")
    return player.prompt.get_attribute("id")


def land(night, player, foe):
    night.server.load(1)
    player.answer("Save it")
    expect(player.card(foe)).not_to_contain_text("Unhurt")


def win(gm):
    foes = [token["id"] for token in tokens_of(gm) if token["side"] == "foe"]
    gm.command("hurt_or_heal", characters=foes, amount=99)
    expect(gm.page.locator("#controls .beaten:visible")).to_have_text("Every foe is down")
    gm.press("End fight")
    expect(gm.page.locator("#start-fight")).to_be_visible()


def test_an_old_fight_goes_on_and_a_split_party_finishes_two_across_a_kill(night, stored):
    gm, server = night.gm, night.server
    gm.page.get_by_role("link", name=TABLE, exact=True).click()
    expect(gm.live().turn).to_contain_text(f"Round {stored['fight']['round']}")

    # The table was left with a timer, which would answer the prompts by itself.
    gm.menu("Dashboard")
    gm.drawer.get_by_label("Prompt timer").fill("0")
    gm.close_drawer()
    expect(gm.log).to_contain_text("from 45 to 0")
    put(gm, STAYS, (9, 4))
    ada, to_ada = recorded(night, personal_link(stored, "Ada"))
    hit(night, ada, STAYS, "Imp Snip", (6, 5, 1, 2, 6, 5, 1))
    # She told 0.1.0 always to Test Luck, so nobody is asked.
    expect(ada.log.locator(".line").last).to_contain_text("Imp Snip loses 4 Stamina")
    ada.press("Sheet")
    ada.press("Ask me again", ada.drawer)
    expect(ada.drawer).not_to_contain_text("Standing answers")
    ada.close_drawer()

    ben, to_ben = recorded(night, personal_link(stored, "Ben Ægir"))
    watcher, to_watcher = recorded(night, stored["links"]["watch"])
    gm.open_scene(CELLAR)
    gm.bring(GOES, FOLLOWS, to=(8, 3))
    put(gm, GOES, (11, 4))
    expect(ben.card(STAYS)).to_have_count(0)
    for screen in (ada, watcher):
        expect(screen.card(GOES)).to_have_count(0)
    for recording in (to_ada, to_ben, to_watcher):
        recording.start_again()

    gm.press("Start a fight")
    expect(ben.turn).to_contain_text("Round 1")
    # This imp was left Unaware, so Wick only has to roll under his Skill.
    in_cellar = hit_until_asked(night, ben, GOES, CELLAR_FOE, (1, 2))
    cellar = words_of(gm, stored, CELLAR) | {in_cellar.removeprefix("mine-")}
    gm.open_scene(TRAM)
    put(gm, TRAM_FOE, (8, 4))
    on_tram = hit_until_asked(night, ada, STAYS, TRAM_FOE, (6, 5, 1, 2))
    tram = words_of(gm, stored, TRAM) | {on_tram.removeprefix("mine-")}
    for scene in (TRAM, CELLAR):
        expect(gm.scene_tab(scene)).to_contain_text("Waiting")
    expect(watcher.turn).to_contain_text(f"Waiting for {STAYS}")

    server.kill()
    for screen in night.screens:
        expect(screen.page.locator("body[data-live]")).to_have_count(0)
    server.start()
    for screen in night.screens:
        screen.live()
    to_ben.read_responses()
    ben.page.reload()
    expect(ada.prompt).to_have_id(on_tram)
    expect(ben.prompt).to_have_id(in_cellar)

    land(night, ada, TRAM_FOE)
    assert ada.log.locator(".die").all_text_contents()[-5:] == ["6", "5", "1", "2", "1"]
    win(gm)
    expect(ada.turn).not_to_contain_text("Round")
    expect(watcher.turn).not_to_contain_text("Round")
    expect(ben.prompt).to_have_id(in_cellar)
    land(night, ben, CELLAR_FOE)
    gm.open_scene(CELLAR)
    win(gm)
    expect(ben.turn).not_to_contain_text("Round")
    gm.say("Both are over")
    for screen in (ada, ben):
        expect(screen.log).to_contain_text("Both are over")

    for recording, own, other in ((to_ada, tram, cellar), (to_ben, cellar, tram)):
        assert recording.find(other) == {}
        assert recording.find(own).keys() == own
        assert recording.responses
    assert to_watcher.find(cellar) == {}
    assert to_watcher.find({TRAM_FOE, STAYS}).keys() == {TRAM_FOE, STAYS}

    gm.press("Put on air", gm.page.locator("#scene-bar"))
    expect(watcher.card(GOES)).to_be_visible()
    expect(watcher.card(STAYS)).to_have_count(0)

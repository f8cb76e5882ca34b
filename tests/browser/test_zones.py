from playwright.sync_api import expect

from tests.browser.board import eventually
from tests.browser.staging import end_fight

LABELS = "() => Konva.stages[0].findOne('.zones').find('Text').map((each) => each.text())"


def test_a_zone_is_seen_by_the_gm_and_a_player_until_the_gm_clears_it(night):
    gm = night.open_sample("open_adventure")
    end_fight(gm)
    hero = gm.page.locator(".member-name").first.inner_text()
    ada = night.player("Ada", hero)
    x, y = ada.place_of(hero)
    night.server.load(6, 1)
    ada.act("impede", at=f"{x},{y}", words="Spilled oil")
    gm.answer("Roll")

    for screen in (gm, ada):
        expect(screen.page.locator("#zones")).to_contain_text("Spilled oil")
        assert eventually(screen, LABELS) == ["Obstacle"]
    expect(ada.page.locator("#zones button")).to_have_count(0)
    assert not gm.violations("#zones")

    gm.press("Clear Obstacle")
    expect(ada.page.locator("#zones")).to_be_empty()
    eventually(ada, LABELS, holds=lambda labels: not labels)

"""Zones, height, figures and initiative, as each audience is shown them."""

import pytest
from django.utils.html import escape

from rules.engine import commands
from rules.engine.board import Area
from rules.engine.grids import Point
from rules.engine.initiative import InitiativeGame
from rules.engine.page import Figure, Page
from rules.games import GAMES
from tests.vtt.audience.watching import watch_link
from tests.vtt.sitting import Replica
from tests.vtt.zoning import lay_zone
from vtt.play import history
from vtt.play.models import Commit


def test_a_zone_is_shown_to_all_and_only_the_gm_clears_it(sitting):
    screens = [Replica(sitting, seat) for seat in (sitting.gm, sitting.ada)]
    mire = lay_zone(sitting, "Mire <b>", Area(Point(3, 4), 2), note="knee deep")
    lay_zone(sitting, "Gloom", None)
    for screen in screens:
        screen.assert_true_to_the_table()
    gm, ada = (screen.parts for screen in screens)
    for parts in (gm, ada, watch_link(sitting).seek()):
        areas = [zone["area"] for zone in parts["data"]["zones"]]
        assert areas == [{"at": [3, 4], "radius": 2}, None]
        listed = parts["panels"]["zones"]
        assert all(text in listed for text in ("Mire &lt;b&gt;", "Around 3,4 · knee", "Everywhere"))
        assert ("clear_zone" in listed) == (parts is gm)

    assert sitting.send(sitting.ada, "clear_zone", zone=mire).status_code == 403
    assert sitting.send(sitting.gm, "clear_zone", zone=mire).status_code == 204
    screens[1].assert_true_to_the_table()
    assert "Mire" not in screens[1].parts["panels"]["zones"]
    sitting.undo()
    assert "Mire" in sitting.snapshot(sitting.ada)["panels"]["zones"]


def test_history_from_before_scenes_had_zones_keeps_a_tokens(sitting):
    first, outline = (
        Commit.objects.get(table=sitting.table, revision=1),
        {"at": [1, 1], "radius": 2},
    )
    seen = first.keyframe["table"]
    del seen["zones"]
    for token in seen["tokens"].values():
        del token["height"]
        token["zones"] = [outline]
    first.save()
    replayed = history.seen_at(sitting.table.id, 1)
    assert replayed.zones == ()
    assert {token.zones for token in replayed.tokens.values()} == {(Area(Point(1, 1), 2),)}


def test_height_is_on_the_token_and_the_card(sitting):
    hero, unit = sitting.party[0], sitting.situation().board.scale.unit
    assert 'id="field-height"' in sitting.get(sitting.gm, f"character/{hero.id}/edit/").text
    sitting.do(commands.SetValue(character=hero.id, path="height", value="4.5"))
    for seen in (sitting.snapshot(sitting.ben), watch_link(sitting).seek()):
        assert seen["tokens"][hero.id]["height"] == 4.5
        assert f"4.5 {unit} up" in seen["panels"]["roster"]


def test_figures_are_on_a_sheet_for_those_who_may_read_what_they_rest_on(sitting, monkeypatch):
    hero, foe = sitting.party[0], sitting.foes[0]

    def page(self, table, character):
        edge = Figure("edge", "Edge", table.character(foe.id).private("Zzyzx"))
        return Page(numbers=[Figure("guard", "Guard", 17), edge])

    monkeypatch.setattr(type(sitting.now.game), "page", page)
    mine, foes = (sitting.get(sitting.ada, f"character/{c.id}/").text for c in (hero, foe))
    assert "<span>Guard</span> <b>17</b>" in mine
    assert f'data-follows="{hero.id} *"' in mine
    assert ("Zzyzx" in mine, "Guard" in foes) == (False, False)
    assert "Zzyzx" in sitting.get(sitting.gm, f"character/{hero.id}/").text


def test_a_condition_shows_what_it_does(sit):
    sitting, game = sit("world_saga"), GAMES["world_saga"]
    rules = game.condition_rules
    kind = next(each for each in game.conditions_by_hand if rules[each].summary)
    hero = sitting.party[0]
    sitting.do(commands.Mark(characters=(hero.id,), name=kind.label))
    summary = escape(rules[kind].summary)
    assert summary in sitting.get(sitting.ada, f"character/{hero.id}/").text
    assert summary in sitting.snapshot(sitting.ada)["panels"]["roster"]


@pytest.mark.parametrize("game", GAMES)
def test_the_dashboard_edits_initiative_where_it_is_rolled(sit, game):
    sitting = sit(game)
    last = sitting.situation().fight.members[-1]
    is_rolled = isinstance(GAMES[game], InitiativeGame)
    assert (f'id="initiative-{last}"' in sitting.get(sitting.gm, "dashboard/").text) == is_rolled
    if is_rolled:
        seen = str(sitting.situation().fight.order.scores[last])
        sitting.send(sitting.gm, "set_initiative", character=last, value="99", seen=seen)
        assert sitting.situation().fight.members[0] == last

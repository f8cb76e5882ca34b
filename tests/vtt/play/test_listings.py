"""A seat's roster and turn strip: how they are arranged, and how little of them is sent again."""

import json
import re

import pytest
from django.utils.html import strip_tags

from rules.engine import commands
from rules.games import GAMES
from tests.vtt.sitting import Replica, flattened


def add(sitting, name, count, **more):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(commands.AddCreatures(creature=creature, name=name, count=count, **more))


def folded_cards(sitting, seat):
    roster = sitting.snapshot(seat)["panels"]["roster"]
    cards = re.findall(r"<summary.*?</summary>", roster, re.DOTALL)
    return [" ".join(strip_tags(card).split()) for card in cards]


def test_like_foes_fold_into_one_card_that_counts_only_those_who_are_seen(sitting):
    add(sitting, "Mook", 3)
    add(sitting, "Mook", 2, hidden=True)
    sitting.do(commands.Adjust(characters=(sitting.named("Mook 2").id,), change=-999))
    [card] = folded_cards(sitting, sitting.ada)
    assert "Mook ×3 2 unhurt 1 down" in card
    assert "Hidden" not in card


@pytest.mark.parametrize("game", GAMES)
def test_the_turn_order_is_in_the_strip_and_in_no_panel(sit, game):
    sitting = sit(game)
    panels = sitting.snapshot(sitting.ada)["panels"]
    for hero in sitting.party:
        assert f'data-character="{hero.id}"' in panels["order"]
    assert not re.search("panel-(order|tokens)", panels["panels"])


@pytest.mark.parametrize("alike", [True, False])
def test_harm_sends_only_what_shows_the_one_who_is_harmed(sit, alike):
    sitting = sit("action_points")
    add(sitting, "Mook", 6)
    foe = sitting.named("Mook 4" if alike else "Rusted knight")
    screens = [Replica(sitting, seat) for seat in (sitting.gm, sitting.ada)]
    sitting.do(commands.Adjust(characters=(foe.id,), change=-1))
    for screen in screens:
        frame = flattened(sitting.frames(screen.seat)[-1], screen.scene)
        kinds = sorted(key.split("-")[0] for key in frame["pieces"])
        assert kinds == (["card", "like", "order"] if alike else ["card", "order"])
        assert "Mook 5" not in json.dumps(frame)
        screen.assert_true_to_the_table()

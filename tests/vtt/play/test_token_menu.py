"""A token's menu offers each seat only what it may do."""

import re

import pytest

from rules.engine import commands
from rules.games import GAMES


def menu(sitting, seat, character, **query):
    return sitting.get(seat, f"character/{character.id}/menu/", **query)


def sent_by(response):
    return set(re.findall(r'hx-post="do/(\w+)/"', response.text))


@pytest.mark.parametrize("game", GAMES)
def test_each_seat_gets_its_own_commands(sit, game):
    sitting = sit(game)
    hero, foe = sitting.party[0], sitting.foes[0]
    for_gm = sent_by(menu(sitting, sitting.gm, foe, actor=hero.id))
    assert for_gm >= {"adjust", "mark", "hide", "remove", "set_automatic"}
    assert sent_by(menu(sitting, sitting.ada, hero)) - {"unmark"} == {"adjust", "mark"}
    assert sent_by(menu(sitting, sitting.ben, hero)) == set()
    assert sent_by(menu(sitting, sitting.ada, foe, actor=hero.id)) == set()


def test_it_tells_a_player_nothing_of_a_foe(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    assert "Stamina" in menu(sitting, sitting.gm, foe).text
    assert "Stamina" not in menu(sitting, sitting.ada, foe).text
    assert foe.name not in menu(sitting, sitting.ada, hero, actor=foe.id).text
    sitting.do(commands.Hide(characters=(foe.id,), hidden=True))
    assert menu(sitting, sitting.ada, foe).status_code == 404

"""The five games keep standing answers under keys, and carry over those of Interject 0.1.0."""

from importlib import import_module

import pytest

from rules.engine.effects.applying import Asked
from rules.games import GAMES
from rules.games.open_adventure.procedures.base import Category

GAME_IDS = ["action_points", "break_rpg", "open_adventure", "troika", "world_saga"]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_old_topic_becomes_one_that_is_still_asked(game_id):
    game = GAMES[game_id]
    asked = {
        *import_module(f"rules.games.{game_id}.topics").Topic,
        *Asked,
        *(f"action:{action.id}" for action in game.actions),
        *(f"rulings:{category}" for category in Category),
    }
    keys = list(game.to_format_2.topic_keys.values())
    assert keys
    assert len(asked.intersection(keys)) == len(keys)

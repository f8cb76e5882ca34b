from tests.rules.engine.skirmish import GAME
from tests.rules.machine import RandomPlay


def test_the_engine_survives_random_play():
    RandomPlay.check(GAME)

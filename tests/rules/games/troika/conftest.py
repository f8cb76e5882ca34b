import pytest

from rules.games.troika import GAME
from tests.rules.games.troika.support import Troika, hero, orc


@pytest.fixture
def table():
    """Ann, with a sword, stands next to an orc. Both roll 2d6+7 in melee."""
    table = Troika(GAME)
    table.add("Ann", hero(), (5, 5))
    table.add("Orc", orc(), (6, 5), foe=True)
    return table

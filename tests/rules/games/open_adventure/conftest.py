import pytest

from tests.rules.games.open_adventure.support import Encounter


@pytest.fixture
def t():
    return Encounter()

import pytest

from tests.rules.games.break_rpg.support import Arena


@pytest.fixture
def duel():
    """It is Ann's turn, and she is next to Orc."""
    return Arena(ann=(5, 5), orc=(6, 5))


@pytest.fixture
def melee():
    """Three friends in a column, all next to Orc. Imp stands apart."""
    return Arena(ann=(5, 5), bo=(5, 4), cy=(5, 6), orc=(6, 5), imp=(9, 5))

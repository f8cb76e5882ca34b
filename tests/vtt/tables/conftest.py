import pytest

from rules.games import DEFAULT_GAME
from vtt.play.setup import open_table
from vtt.tables.services import admit, knock


@pytest.fixture
def table(owner):
    return open_table(owner, "The Long Road", DEFAULT_GAME)


@pytest.fixture
def player(table):
    seat = knock(table, "Ada")
    admit(seat)
    return seat

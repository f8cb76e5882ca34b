import pytest
from django.db import connection

from rules.dice import SeededChance
from rules.games import DEFAULT_GAME
from tests.vtt.sitting import Post, Sitting
from vtt.play import broadcast, draft


@pytest.fixture
def sit(transactional_db, owner, monkeypatch, settings):
    """Opens a sample table of any game, with seeded dice."""
    if connection.vendor == "sqlite":  # It lasts for this test, in which no power fails.
        connection.cursor().execute("PRAGMA synchronous=OFF")
    post = Post()
    monkeypatch.setattr(broadcast, "get_channel_layer", lambda: post)
    monkeypatch.setattr(draft, "chance", SeededChance(1))
    settings.COMMANDS_PER_WINDOW = 10_000
    return lambda game=DEFAULT_GAME, sample=0: Sitting(owner, post, game, sample)


@pytest.fixture
def sitting(sit):
    return sit()

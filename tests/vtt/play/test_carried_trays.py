"""A tray that is carried along from update to update equals one that is drawn afresh."""

from contextlib import suppress
from random import Random

import pytest

from rules.dice import SeededChance
from rules.engine.errors import Refused
from rules.games import GAMES
from tests.rules.random_play import any_request
from tests.vtt.play.watcher import Watcher
from vtt.play import draft


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_tray_goes_stale_in_random_play(sit, monkeypatch, game):
    monkeypatch.setattr(draft, "chance", SeededChance(1))
    sitting, random = sit(game), Random(1)
    watcher = Watcher(sitting)
    for _ in range(40):
        with suppress(Refused):
            sitting.do(any_request(sitting.situation(), sitting.prompts(), random))
        watcher.check_trays()

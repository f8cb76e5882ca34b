from random import Random

import pytest

from rules.engine import commands as c
from rules.engine.changes import plain
from tests.playing import rule
from tests.rules.engine.skirmish import GAME
from tests.rules.machine import RandomPlay
from tests.rules.random_play import nearby


class Interruptions(RandomPlay):
    """Every roll pauses, and meanwhile people come and go and the map is redrawn."""

    def begin(self, seed):
        super().begin(seed)
        self.sandbox.state.options.real_dice = self.sandbox.state.options.review = True
        self.away = []

    @rule
    def travel(self, seed):
        present, random = self.sandbox.situation.present, Random(seed)
        if self.away and random.random() < 0.7:
            self.attempt(c.Arrive(newcomers=(self.away.pop(),)))
        elif present:
            traveller = random.choice(present)
            self.attempt(c.Depart(characters=(traveller.id,)))
            if traveller.id not in self.sandbox.state.characters:
                self.away.append(plain(traveller))

    @rule
    def redraw_the_map(self, seed):
        table, random = self.sandbox.situation, Random(seed)
        near = random.choice([None, *table.present])
        points = tuple((at.x, at.y) for at in (nearby(table, near, random) for _ in range(2)))
        fog = c.PaintFog(reveal=random.random() < 0.6, brush="stroke", points=points)
        self.attempt(random.choice([c.DrawWall(points=points), c.EraseWalls(points=points), fog]))


@pytest.mark.slow
@pytest.mark.soak
def test_the_engine_survives_random_play():
    RandomPlay.check(GAME)


@pytest.mark.slow
@pytest.mark.soak
def test_paused_actions_survive_travel_and_a_changing_map():
    Interruptions.check(GAME)

"""Every game plays on a scene that has no map."""

from random import Random

import pytest
from hypothesis.stateful import initialize, invariant, rule

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import line, simulation
from rules.engine.sandbox import Sandbox
from rules.games import GAMES
from tests.rules.machine import RandomPlay, seeds

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


class OnAPicture(RandomPlay):
    @initialize(seed=seeds)
    def open_a_sample(self, seed):
        super().open_a_sample(seed)
        self.sandbox.do(c.ShowAs(picture=True))

    @rule(seed=seeds)
    def come_and_go(self, seed):
        table, random = self.sandbox.situation, Random(seed)
        acting = table.game.acting(table) if table.in_fight else []
        place = random.choice([0, -line.FAR, line.FAR])
        for who in acting[:1]:
            self.attempt(c.GoToPlace(character=who.id, place=place))
        for who in random.sample(table.present, min(len(table.present), 1)):
            self.attempt(c.PutInPlace(characters=(who.id,), place=place))

    @rule()
    def there_and_back(self):
        before = {each.id: each.at for each in self.sandbox.situation.present}
        self.attempt(c.ShowAs(picture=False))
        self.attempt(c.ShowAs(picture=True))
        if self.sandbox.state.scene.is_picture:
            assert {each.id: each.at for each in self.sandbox.situation.present} == before

    @invariant()
    def everything_has_a_place_and_shares_it_with_all_in_reach(self):
        table = self.sandbox.situation
        board, grounded = table.board, [each for each in table.present if not each.height]
        areas = [zone.area for zone in board.zones if zone.area]
        assert all(board.clamp(t.at) == t.at for t in (*table.present, *board.piles, *areas))
        for one in grounded:
            assert all(board.adjacent(one, other) == (one.at.x == other.at.x) for other in grounded)


def picture_of_the_sample(game, *, apart):
    sandbox = Sandbox(game, SeededChance(1))
    sandbox.do(c.OpenSample(sample=game.samples[0].id), attended=False)
    sandbox.do(c.ShowAs(picture=True))
    if apart:
        sandbox.do(c.PutInPlace(characters=tuple(sandbox.state.characters)))
    return sandbox


@every_game
def test_random_play(game):
    OnAPicture.check(game, examples=3)


@every_game
@pytest.mark.parametrize("apart", [False, True], ids=["near", "far_off"])
def test_bots_finish_the_sample_fight(game, apart):
    state = picture_of_the_sample(game, apart=apart).state
    assert all(result.finished for result in simulation.fights(game, 2, 0, state))

"""Every game plays on a scene that has no map."""

from random import Random

import pytest

from rules.dice import SeededChance
from rules.engine import bots, line, simulation
from rules.engine import commands as c
from rules.engine.inputs import Target
from rules.engine.sandbox import Sandbox
from rules.games import GAMES
from tests.playing import invariant, rule
from tests.rules.machine import RandomPlay

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


class OnAPicture(RandomPlay):
    def begin(self, seed):
        super().begin(seed)
        self.sandbox.do(c.ShowAs(picture=True))

    @rule
    def come_and_go(self, seed):
        table, random = self.sandbox.situation, Random(seed)
        acting = table.game.acting(table) if table.in_fight else []
        place = random.choice([0, -line.FAR, line.FAR])
        for who in acting[:1]:
            self.attempt(c.GoToPlace(character=who.id, place=place))
        for who in random.sample(table.present, min(len(table.present), 1)):
            self.attempt(c.PutInPlace(characters=(who.id,), place=place))

    @rule
    def there_and_back(self, seed):
        before = {each.id: each.at for each in self.sandbox.situation.present}
        self.attempt(c.ShowAs(picture=False))
        self.attempt(c.ShowAs(picture=True))
        if self.sandbox.state.scene.is_picture:
            assert {each.id: each.at for each in self.sandbox.situation.present} == before

    @invariant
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


@pytest.mark.slow
@pytest.mark.soak
@every_game
def test_random_play(game):
    OnAPicture.check(game, games=1)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("apart", [False, True], ids=["near", "far_off"])
def test_bots_finish_the_sample_fight(game, apart):
    state = picture_of_the_sample(game, apart=apart).state
    assert all(result.finished for result in simulation.fights(game, 2, 0, state))


@every_game
def test_some_attacks_reach_a_foe_who_is_far_off_and_others_do_not(game):
    sandbox = picture_of_the_sample(game, apart=False)
    foes = tuple(each.id for each in sandbox.situation.present if each.is_foe)
    sandbox.do(c.PutInPlace(characters=foes))
    table = sandbox.situation
    reached = {
        bool(field.available)
        for actor in table.present
        for action in table.actions_of(actor)
        if action.attack and action.listed(table, actor) and not action.unmet(table, actor)
        for field in action.form(table, actor)
        if isinstance(field, Target) and field.options
    }
    assert reached == {True, False}


@every_game
def test_one_move_closes_in(game):
    sandbox, random = picture_of_the_sample(game, apart=True), Random(0)
    while sandbox.prompts or not (acting := game.acting(sandbox.situation)):
        sandbox.do(next(bots.ideas(sandbox.situation, sandbox.prompts, random)))
    sandbox.do(c.GoToPlace(character=acting[0].id, place=0))
    assert sandbox.state.characters[acting[0].id].at == line.NEAR
    assert sandbox.deeds

"""Random games that are played once and kept, so that several tests can look through them."""

from copy import copy
from random import Random
from typing import NamedTuple

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import conditions, movement, zones
from rules.engine.errors import Refused
from rules.engine.grids import Footprint, Point
from rules.engine.play import Play
from rules.engine.runner import Request
from rules.engine.sandbox import Sandbox
from rules.engine.state import AnyState, Character
from rules.engine.statuses import Doing
from tests.rules.random_play import any_request


class Moment(NamedTuple):
    """Just after a request was accepted."""

    seed: int
    number: int
    request: Request
    before: AnyState
    sandbox: Sandbox


class Step(NamedTuple):
    mover: str
    to: Point
    squares: int
    forbidden: bool


def random_play(game, *, games, prepare=lambda sandbox: None):
    for seed in range(games):
        sandbox, random = Sandbox(game, SeededChance(seed)), Random(seed)
        sandbox.do(c.OpenSample(sample=game.samples[seed % len(game.samples)].id), attended=False)
        prepare(sandbox)
        for number in range(120):
            before, request = sandbox.state, any_request(sandbox.situation, sandbox.prompts, random)
            try:
                sandbox.do(request)
            except Refused:
                continue
            yield Moment(seed, number, request, before, copy(sandbox))


class Recording:
    """Six games: each moment, the steps that led to it, and the conditions that rules asked for."""

    def __init__(self, game):
        self.game, self.moments, self.steps, self.read = game, [], [[]], set()
        with pytest.MonkeyPatch.context() as patch:
            self._note_readings(patch)
            self._note_steps(patch)
            for moment in random_play(game, games=6):
                self.moments.append(moment)
                self.steps.append([])

    def openings(self, *, games):
        """The sandbox at each moment in the first half of these games."""
        return [each.sandbox for each in self.moments if each.seed < games and each.number < 60]

    def _note_readings(self, patch):
        read, marked, of_kind = self.read, Character.marked, zones.of_kind
        patch.setattr(Character, "marked", lambda c, *keys: read.update(keys) or marked(c, *keys))
        patch.setattr(zones, "of_kind", lambda t, *keys: read.update(keys) or of_kind(t, *keys))

    def _note_steps(self, patch):
        forced, step, force = [], Play.step, movement.force

        def watched_force(play, victim, steps):
            forced.append(victim)
            taken = force(play, victim, steps)
            forced.pop()
            return taken

        def watched_step(play, mover, to, **how):
            squares, forbidden = play.board.grid.gap(mover, Footprint(to, mover.size)), False
            if not forced and play.acts and play.acts[-1].actor is mover:
                despite = play.acts[-1].action.despite
                held = conditions.forbidding(play, mover, Doing.MOVING, despite=despite)
                forbidden = bool(held) or (not despite and self.game.is_down(mover))
            self.steps[-1].append(Step(mover.id, to, squares, forbidden))
            return step(play, mover, to, **how)

        patch.setattr(movement, "force", watched_force)
        patch.setattr(Play, "step", watched_step)

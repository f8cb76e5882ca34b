"""Leaving a fight and coming back earns no second turn in that round, in any game."""

import pytest

from rules.dice import SeededChance
from rules.engine.commands import EndTurn, JoinFight, LeaveFight, OpenSample, SetSide
from rules.engine.sandbox import Sandbox
from rules.engine.state import Side
from rules.games import GAMES


def by_leaving(character):
    return LeaveFight(character=character.id), JoinFight(character=character.id)


def by_changing_sides(character):
    other = Side.FOE if character.in_party else Side.PARTY
    return [SetSide(characters=(character.id,), side=side) for side in (other, character.side)]


def sample_fight(game_id, seed):
    game = GAMES[game_id]
    sandbox = Sandbox(game, SeededChance(seed))
    sandbox.do(OpenSample(sample=game.samples[0].id), attended=False)
    return sandbox


def turns_in_this_round(sandbox):
    number, turns = sandbox.state.fight.round, []
    while sandbox.state.fight.round == number:
        turns.append(sandbox.state.fight.active)
        sandbox.do(EndTurn(), attended=False)
    return turns


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rejoin", [by_leaving, by_changing_sides])
@pytest.mark.parametrize("game_id", ["action_points", "break_rpg", "open_adventure", "world_saga"])
def test_the_next_turn_comes_in_the_next_round(game_id, rejoin, seed):
    sandbox = sample_fight(game_id, seed)
    first = sandbox.situation.active
    sandbox.do(EndTurn(), attended=False)
    for command in rejoin(first):
        sandbox.do(command, attended=False)
    assert sandbox.state.fight.round == 1
    assert first.id not in turns_in_this_round(sandbox)
    assert turns_in_this_round(sandbox).count(first.id) == 1


@pytest.mark.parametrize("rejoin", [by_leaving, by_changing_sides])
def test_troikas_drawn_tokens_stay_spent(rejoin):
    sandbox = sample_fight("troika", 0)
    stack = sandbox.state.local.stack
    stack.refill(stack.contributions)
    sandbox.state.fight.active = None
    hero = next(each for each in sandbox.situation.party if stack.bag.count(each.id) == 2)
    stack.take(hero.id)
    stack.spend()
    for command in rejoin(hero):
        sandbox.do(command, attended=False)
    stack = sandbox.state.local.stack
    assert (stack.bag.count(hero.id), stack.spent.count(hero.id)) == (1, 1)
    stack.refill(stack.contributions)
    assert stack.bag.count(hero.id) == 2

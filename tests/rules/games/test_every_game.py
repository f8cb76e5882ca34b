"""What holds for any folder under `rules/games/`."""

import json
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rules.dice import SeededChance
from rules.engine import simulation
from rules.engine.commands import AddCreatures, CreateCharacter, OpenSample
from rules.engine.errors import Refused
from rules.engine.sandbox import Sandbox
from rules.games import GAMES
from tests.rules.machine import RandomPlay
from tests.rules.random_play import any_request


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


def test_random_play_never_crashes_or_sticks_and_undoes_exactly(game):
    RandomPlay.check(game)


def test_the_command_lists_each_action_once(game):
    listed = json.loads(call_command("actions", game.id.upper().replace("_", " "), "--json"))
    assert len({action["id"] for action in listed}) == len(game.actions)
    assert {action["automation"] for action in listed} <= {"automatic", "ruling"}
    assert all(action["name"] and action["summary"] for action in listed)


def test_an_unknown_game_is_refused_with_the_choices():
    with pytest.raises(CommandError, match=r"no game 'chess'.*troika"):
        call_command("actions", "chess")


def test_a_character_needs_only_a_name(game):
    sandbox = Sandbox(game, SeededChance(1))
    sandbox.do(CreateCharacter(name="Ægir 竜"))
    (made,) = sandbox.table.party
    assert not game.is_down(made)


def test_a_hidden_foe_is_never_named_in_public_until_it_appears(game):
    for seed in range(6):
        sandbox, random = Sandbox(game, SeededChance(seed)), Random(seed)
        sandbox.do(OpenSample(sample=game.samples[0].id), attended=False)
        sandbox.do(AddCreatures(creature=game.bestiary[0].name, name="Zzyzx", hidden=True))
        for _ in range(120):
            try:
                sandbox.do(any_request(sandbox.table, sandbox.prompts, random))
            except Refused:
                continue
        public = [repr((e.text, e.rolls)) for e in sandbox.events if not e.secret]
        assert "Zzyzx appears!" in next((e for e in public if "Zzyzx" in e), "Zzyzx appears!")


@pytest.mark.slow
def test_the_sample_fight_is_a_fair_one(game):
    summary = simulation.summarise(list(simulation.fights(game, 40, seed=1)))
    assert summary.finished == summary.fights
    assert 2 <= summary.mean_rounds <= 8
    assert 0.55 <= summary.party_wins / summary.fights <= 0.9
    assert summary.reactions


def test_a_seed_repeats_exactly(game):
    first, second = (
        call_command("simulate", game.id, "--fights=2", "--seed=7", "--json") for _ in "12"
    )
    assert first == second

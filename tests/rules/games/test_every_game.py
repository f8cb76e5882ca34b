"""What holds for any folder under `rules/games/`."""

import json
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rules.dice import SeededChance
from rules.engine import simulation
from rules.engine.commands import AddCreatures, CreateCharacter, OpenSample
from rules.engine.errors import Refused
from rules.engine.fields import Slot, shown
from rules.engine.sandbox import Sandbox
from rules.games import GAMES
from tests.rules.machine import RandomPlay
from tests.rules.random_play import any_request

PAGES = Path(__file__).parents[3] / "docs" / "games"


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture
def page(game):
    return (PAGES / f"{game.id}.md").read_text(encoding="utf-8")


def unlisted(slot, page):
    """The table rows that the page lacks: a title and its value, or a group's title and values."""
    if slot.is_rows:
        return [] if slot.field.title in page else [slot.field.title]
    cells = [slot.field.title, *(shown(each.value) for each in slot.children or [slot])]
    if (row := f"| {' | '.join(cells)} |") in page:
        return []
    if not slot.children:
        return [row]
    return [missing for each in slot.children for missing in unlisted(each, page)]


def test_random_play_never_crashes_or_sticks_and_undoes_exactly(game):
    RandomPlay.check(game)


def test_the_command_lists_each_action_once(game):
    listed = json.loads(call_command("actions", game.id.upper().replace("_", " "), "--json"))
    assert len({action["id"] for action in listed}) == len(game.actions)
    assert {action["automation"] for action in listed} <= {"automatic", "ruling"}
    assert all(action["name"] and action["summary"] for action in listed)


def test_its_page_has_the_table_that_the_command_prints(game, page):
    assert call_command("actions", game.id) in [block.strip() for block in page.split("\n\n")]


def test_its_page_lists_every_house_default_with_its_value(game, page):
    assert unlisted(Slot.at(game.house_type(), ""), page) == []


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

"""What holds for any folder under `rules/games/`."""

import json
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command
from msgspec import inspect

from rules.dice import SeededChance
from rules.engine import simulation
from rules.engine.commands import AddCreatures, CreateCharacter, OpenSample
from rules.engine.errors import Refused
from rules.engine.fields import shown
from rules.engine.rows import Row
from rules.engine.sandbox import Sandbox
from rules.engine.slots import Slot
from rules.games import GAMES
from tests.playing import invariant, seeds
from tests.rules.machine import RandomPlay
from tests.rules.random_play import RULE_SETS, any_request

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


def titled_rows(shape, seen, *, is_row=False):
    """Each kind of struct that a form can show as a row of a list, at any depth."""
    match shape:
        case inspect.Metadata():
            yield from titled_rows(shape.type, seen, is_row=is_row)
        case inspect.UnionType():
            for member in shape.types:
                yield from titled_rows(member, seen, is_row=is_row)
        case inspect.ListType() | inspect.VarTupleType():
            yield from titled_rows(shape.item_type, seen, is_row=True)
        case inspect.StructType():
            if is_row:
                yield shape.cls
            if shape.cls not in seen:
                seen.add(shape.cls)
                for field in shape.fields:
                    if "title" in (getattr(field.type, "extra_json_schema", None) or {}):
                        yield from titled_rows(field.type, seen)


class DeclaredConditions(RandomPlay):
    @invariant
    def every_condition_is_declared_or_was_typed_by_hand(self):
        for character in self.sandbox.situation.present:
            for condition in character.conditions:
                assert condition.key in self.sandbox.situation.game.condition_labels or (
                    condition.key.startswith("own:") and condition.label
                )


@pytest.mark.slow
@pytest.mark.soak
def test_random_play_never_crashes_or_sticks_undoes_exactly_and_declares_its_conditions(game):
    DeclaredConditions.check(game)


def test_its_conditions_have_distinct_keys_and_labels(game):
    labels = {label.casefold() for label in game.condition_labels.values()}
    assert len(labels) == len(game.conditions)


def test_every_struct_in_a_titled_list_is_a_row(game):
    kinds = {game.sheet_type, game.world_type, game.local_type, game.house_type}
    kinds |= {type(action) for action in game.actions}
    seen = set()
    rows = {row for kind in kinds for row in titled_rows(inspect.type_info(kind), seen)}
    assert {row.__name__ for row in rows if not issubclass(row, Row)} == set()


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
    (made,) = sandbox.situation.party
    assert not game.is_down(made)


@pytest.mark.slow
@pytest.mark.soak
@pytest.mark.parametrize(("game_id", "sample"), RULE_SETS)
def test_a_hidden_foe_is_never_named_in_public_until_it_appears(game_id, sample):
    game = GAMES[game_id]
    for seed in seeds(2):
        sandbox, random = Sandbox(game, SeededChance(seed)), Random(seed)
        sandbox.do(OpenSample(sample=game.samples[sample].id), attended=False)
        sandbox.do(AddCreatures(creature=game.bestiary[0].name, name="Zzyzx", hidden=True))
        for _ in range(120):
            try:
                sandbox.do(any_request(sandbox.situation, sandbox.prompts, random))
            except Refused:
                continue
        public = [repr((e.text, e.rolls)) for e in sandbox.events if not e.secret]
        assert "Zzyzx appears!" in next((e for e in public if "Zzyzx" in e), "Zzyzx appears!")


@pytest.mark.slow
@pytest.mark.parametrize(("game_id", "sample"), RULE_SETS)
def test_the_sample_fight_is_a_fair_one(game_id, sample):
    fights = simulation.fights(GAMES[game_id], 40, seed=1, sample=sample)
    summary = simulation.summarise(list(fights))
    assert summary.finished == summary.fights
    assert 2 <= summary.mean_rounds <= 8
    assert 0.55 <= summary.party_wins / summary.fights <= 0.9
    assert summary.reactions


def test_a_seed_repeats_exactly(game):
    first, second = (
        call_command("simulate", game.id, "--fights=2", "--seed=7", "--json") for _ in "12"
    )
    assert first == second

"""A script's test may read a closed sheet, and in no game does that show the number to players."""

import re
from itertools import product

import pytest

from rules.dice import SeededChance
from rules.engine.actions import declare, timing_for
from rules.engine.commands import Operate, Take
from rules.engine.effects import language as e
from rules.engine.runner import Answer
from rules.engine.sandbox import Sandbox
from rules.engine.state import Side
from rules.games import GAMES
from tests.rules.harness import Table, entries, wording


def saving(roll):
    return {"effects": (e.CallForATest(roll=roll),)}


SCRIPTS = {
    "modifier": ("ann", lambda test: {"roll": e.GameTest(test, modifier="@target.secret")}),
    "opposed": ("ann", lambda test: {"roll": e.GameTest(test, test, "@target.secret")}),
    "difficulty": ("ann", lambda test: {"roll": e.GameTest(test, difficulty="@target.secret")}),
    "save's modifier": ("orc", lambda test: saving(e.GameTest(test, modifier="@secret"))),
    "save's difficulty": ("orc", lambda test: saving(e.GameTest(test, difficulty="@secret"))),
    "dice to reach": ("ann", lambda test: saving(e.DiceRoll("d6", "d6+@target.secret"))),
}
# In Any game, a save's modifier reads whoever rolls it.
CASES = [each for each in product(GAMES, SCRIPTS) if each != ("any_game", "save's modifier")]


@pytest.fixture
def probe(monkeypatch):
    """Plays a script that reads a number of the orc. Gives the table, forecast and prompts."""

    def play(game, script, number, *, is_open=False):
        rules, (actor, parts) = GAMES[game], SCRIPTS[script]
        table, vocabulary = Table(rules), type(rules.vocabulary)
        usual = vocabulary.number

        def with_secret(self, situation, who, name):
            return number * who.is_foe if name == "secret" else usual(self, situation, who, name)

        sheets = {role.side: role.creature.sheet for role in reversed(rules.samples[0].cast)}
        table.add("Ann", sheets[Side.PARTY], (1, 1))
        table.add("Orc", sheets[Side.FOE], (2, 1), foe=True, sheet_open=is_open)
        table.chance = SeededChance(1)
        with monkeypatch.context() as patch:
            patch.setattr(vocabulary, "number", with_secret)
            patch.setattr(vocabulary, "has_field", lambda self, name: True)
            test = rules.vocabulary.key(e.Words.TESTS, "")
            table.invent("Probe", e.Script(aim=e.Aim(at=e.At.FOE), **parts(test)))
            form = entries({"target": "orc" if actor == "ann" else "ann"})
            situation, who = table.situation, table[actor]
            action = situation.actions["probe"]
            act = declare(situation, who, action, form, timing_for(situation, who, action))
            facts = action.full_forecast(situation, act) if who.in_party else []
            asked = play_out(table, Take(character=actor, action="probe", entries=form))
            if game == "world_saga":  # Outside a fight, an action waits for time to pass.
                asked += play_out(table, Operate(control="next_activity"))
        assert any(event.rolls or ", making" in event.aside for event in table.events)
        return table, facts, asked

    return play


def play_out(table, request):
    """Takes each prompt's first option, and gives what Ann's player was asked."""
    asked = []
    while request:
        Sandbox.do(table, request)
        request = None
        for prompt in table.prompts[:1]:
            request = Answer(prompt=prompt.id, choice=prompt.question.options[0].value)
            if prompt.question.to == "ann":
                asked.append(table.state.say(wording(prompt.question), to_gm=False))
    return asked


def shown(table, facts, asked):
    """All that a player is sent, less verdicts and totals, which any blow shows."""
    lines = [event for event in table.events if not event.secret]
    rolls = [
        (told.roll.notation, told.roll.modifiers)
        for event in lines
        for told in event.rolls
        if told.itemised
    ]
    needed = [re.findall(r"needing \d+", event.text) for event in lines]
    known = [(f.label, f.value) for f in facts if all(each.sheet_known for each in f.reads)]
    return rolls, [each for each in needed if each], known, re.findall(r"\d+%", " ".join(asked))


@pytest.mark.parametrize(("game", "script"), CASES)
def test_foes_that_differ_in_a_closed_number_look_alike(probe, game, script):
    assert shown(*probe(game, script, 1)) == shown(*probe(game, script, 3))


@pytest.mark.parametrize("game", GAMES)
def test_an_open_sheet_hides_nothing(probe, game):
    low, high = (shown(*probe(game, "modifier", number, is_open=True)) for number in (1, 3))
    (low_rolls, _, low_facts, _), (high_rolls, _, high_facts, _) = low, high
    assert low_rolls != high_rolls
    assert low_facts != high_facts


@pytest.mark.parametrize("game", [each for each in GAMES if each != "any_game"])
def test_the_gm_is_shown_what_the_players_are_not(probe, game):
    table, facts, _ = probe(game, "modifier", 3)
    assert re.search(r"Modifier \+?3", " ".join(event.aside for event in table.events))
    assert ("Modifier", "+3") in [(fact.label, fact.value) for fact in facts]

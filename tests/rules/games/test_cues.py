"""What the board is given to act out, in every game."""

from random import Random

import pytest

from rules.dice import SeededChance
from rules.engine import bots
from rules.engine.commands import Adjust, OpenSample, Take
from rules.engine.cues import Kind
from rules.engine.errors import Refused
from rules.engine.sandbox import Sandbox
from rules.games import GAMES


def health(sandbox):
    table = sandbox.situation
    return {each.id: sandbox.game.pools(table, each)[0].value for each in table.present}


def play_on(sandbox, random):
    for idea in bots.ideas(sandbox.situation, sandbox.prompts, random):
        try:
            sandbox.do(idea)
        except Refused:
            continue
        return idea
    return None


@pytest.mark.parametrize("game", GAMES)
def test_a_fight_shows_blows_misses_and_harm(game):
    sandbox, random = Sandbox(GAMES[game], SeededChance(1)), Random(1)
    sandbox.do(OpenSample(sample=GAMES[game].samples[0].id), attended=False)
    kinds, attacker = set(), None
    for _ in range(400):
        before, sandbox.cues = health(sandbox), []
        request = play_on(sandbox, random)
        attacker = request.character if isinstance(request, Take) else attacker
        after = health(sandbox)
        for cue in sandbox.cues:
            kinds.add(cue.kind)
            assert (cue.amount > 0) == (cue.kind is Kind.HARM) == (cue.by is None)
            assert cue.on in before
        if any(cue.kind is Kind.HIT for cue in sandbox.cues):
            hurt = {key for key, left in after.items() if left < before.get(key, left)}
            assert hurt <= {cue.on for cue in sandbox.cues} | {attacker}
        if kinds >= {Kind.HIT, Kind.MISS, Kind.HARM} and not sandbox.pause:
            return
    pytest.fail(f"The fight showed only {kinds}.")


@pytest.mark.parametrize("game", GAMES)
def test_harm_by_hand_shows_once_and_tells_no_more_than_the_log(game):
    sandbox = Sandbox(GAMES[game], SeededChance(1))
    sandbox.do(OpenSample(sample=GAMES[game].samples[0].id), attended=False)
    foe = next(each for each in sandbox.situation.combatants if each.is_foe)
    sandbox.cues, sandbox.events = [], []
    sandbox.do(Adjust(characters=(foe.id,), change=-97), attended=False)
    [cue] = sandbox.cues
    assert (cue.kind, cue.on, cue.amount) == (Kind.HARM, foe.id, 97)
    assert cue.secret != any("97" in each.text for each in sandbox.events if not each.secret)

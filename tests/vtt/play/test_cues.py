"""What each audience's board is given to act out."""

import pytest

from rules.engine import commands
from rules.engine.grids import Point
from rules.engine.runner import Answer
from tests.vtt.audience.watching import watch_link
from vtt.play.audiences import PUBLIC


def cues(sitting, who):
    frames = (frame.get("update", frame) for frame in sitting.frames(who))
    return [(cue["kind"], cue["on"], cue["amount"]) for f in frames for cue in f.get("cues", ())]


def attack(sitting, actor, target, action="hit", **fields):
    aim = {"target": [target.id]}
    sitting.do(
        commands.Take(character=actor.id, action=action, entries=aim, overrule=True, **fields)
    )


def skip_prompts(sitting):
    while prompts := sitting.prompts():
        sitting.do(Answer(prompt=prompts[0].id))


def test_a_blow_reaches_everyone_once_and_is_in_the_replay(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    attack(sitting, hero, foe)
    skip_prompts(sitting)
    told = cues(sitting, sitting.gm)
    assert told[0] in (("hit", foe.id, 0), ("miss", foe.id, 0))
    assert cues(sitting, sitting.ben) == cues(sitting, PUBLIC) == told
    assert sitting.snapshot(sitting.ben)["cues"] == []
    kinds = [cue["kind"] for frame in watch_link(sitting).played() for cue in frame.get("cues", ())]
    assert kinds == [kind for kind, _, _ in told]


def test_a_secret_attack_shows_only_to_the_gm(sitting):
    attack(sitting, sitting.foes[0], sitting.party[0], secret=True)
    assert sitting.snapshot(sitting.ben)["data"]["turn"]["frozen"] == []
    skip_prompts(sitting)
    assert cues(sitting, sitting.gm)
    assert cues(sitting, sitting.ben) == cues(sitting, PUBLIC) == []


def test_harm_to_a_hidden_foe_shows_only_to_the_gm(sitting):
    first = sitting.foes[0]
    sitting.do(commands.Hide(characters=(first.id,), hidden=True))
    sitting.do(commands.SetValue(character=first.id, path="sheet_open", value="on"))
    sitting.do(commands.Adjust(characters=(first.id,), change=-1))
    assert cues(sitting, sitting.gm) == [("harm", first.id, 1)]
    assert cues(sitting, sitting.ben) == cues(sitting, PUBLIC) == []


def test_harm_by_hand_is_as_secret_as_the_sheet(sitting):
    hero, foe = sitting.party[0], sitting.foes[0]
    sitting.do(commands.Adjust(characters=(hero.id, foe.id), change=-2))
    assert cues(sitting, sitting.gm) == [("harm", hero.id, 2), ("harm", foe.id, 2)]
    assert cues(sitting, sitting.ben) == cues(sitting, PUBLIC) == [("harm", hero.id, 2)]


@pytest.mark.parametrize("foe_reacts", [False, True])
def test_an_attack_is_frozen_while_someone_may_cut_in(sit, foe_reacts):
    """That a foe has something readied is secret until it fires."""
    sitting = sit("break_rpg")
    actor, other = (sitting.foes[0], sitting.party[0])[:: -1 if foe_reacts else 1]
    entries = {"when": ["attacks_me"], "response": ["combat_trick"], "words": ["Trip"]}
    sitting.do(commands.Take(character=other.id, action="react", entries=entries, overrule=True))
    sitting.do(commands.Place(character=actor.id, at=Point(other.at.x + 1, other.at.y)))

    def frozen():
        screens = (*map(sitting.snapshot, (sitting.gm, sitting.ben)), watch_link(sitting).seek())
        return [screen["data"]["turn"]["frozen"] for screen in screens]

    attack(sitting, actor, other, "attack")
    held = [{"actor": actor.id, "targets": [other.id]}]
    assert frozen() == ([held, [], []] if foe_reacts else [held] * 3)

    sitting.do(Answer(prompt=sitting.prompts()[0].id, choice="now"))
    assert ("interrupt", actor.id, 0) in cues(sitting, sitting.ben)
    assert frozen() == [held] * 3
    skip_prompts(sitting)
    assert frozen() == [[]] * 3

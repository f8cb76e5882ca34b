"""Rewording a label changes no rule and no stored state."""

import msgspec

from rules.engine.commands import Adjust, EndTurn, Mark
from rules.games.world_saga import GAME
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Degree, Group, Skill, Tolerance
from tests.rules.games.world_saga.support import duel


def test_the_rules_hold_when_every_term_is_reworded(monkeypatch):
    saga = duel()
    saga.take("hero", "shuffle")
    stored = msgspec.json.encode(saga.state)
    terms = (*Is, *Skill, *Degree, *Group, *Tolerance, *Use)
    for number, term in enumerate(terms):
        monkeypatch.setattr(term, "label", f"Wort {number}")
    saga.game = type(GAME)()
    saga.state = msgspec.json.decode(stored, type=GAME.state_type)

    saga.do(Mark(characters=("foe",), name=Is.WEARY.label))
    saga.do(Adjust(characters=("foe",), change=-3))
    saga.do(EndTurn())
    saga.take("foe", "pummel", dice=[2, 9])

    assert saga.target_number(Skill.BRAWL.label) == 8 - 2
    assert saga.target_number(Skill.DODGE.label) == 8 + 2
    assert (saga.conditions("foe"), saga.stamina("foe")) == ({Is.WEARY.label}, 17)

"""Whatever the editor lets a GM write can be played, in every game and on top of any action."""

import contextlib
from enum import Enum
from random import Random

import pytest

from rules.engine import commands as c
from rules.engine.effects.checking import field_names
from rules.engine.effects.describing import describe
from rules.engine.errors import Refused
from rules.engine.game import BLANK
from rules.engine.slots import Slot
from rules.games import GAMES
from tests.playing import rule
from tests.rules.machine import RandomPlay
from tests.rules.random_play import fill


def typed(game, slot, random):
    field, value = slot.field, slot.value
    if field.words:
        return random.choice([*game.vocabulary.words[field.words], ""])
    if field.is_formula:
        own, theirs = random.choices(field_names(game), k=2)
        return random.choice(["", "0", "2", "-3", "d6", f"d4+@{own}", f"@target.{theirs}", "@harm"])
    if isinstance(value, Enum):
        return random.choice(list(type(value))).value
    if isinstance(value, bool):
        return random.choice(["on", "off"])
    return random.choice(["0", "1", "2"] if isinstance(value, int) else ["", "{target} {odd}"])


def an_edit(game, action, random):
    slot = Slot.at(action, "script")
    while slot.children or slot.is_rows:
        if slot.is_rows and (not slot.children or random.random() < 0.4):
            kind = random.choice([*slot.field.row.kinds] or [""])
            return {"verb": "add_row", "path": slot.path, "stock": kind}
        if slot.field.kinds and (not slot.children or random.random() < 0.15):
            break
        weights = [4 if each.is_rows and each.key != "needs" else 1 for each in slot.children]
        (slot,) = random.choices(slot.children, weights)
    kinds = list(slot.field.kinds)
    value = random.choice(kinds) if kinds else typed(game, slot, random)
    return {"verb": "set_value", "path": slot.path, "value": value}


class RandomScripts(RandomPlay):
    def begin(self, seed):
        super().begin(seed)
        random, sandbox = Random(seed), self.sandbox
        game = sandbox.situation.game
        self.keys = [f"own_{number:012}" for number in range(4)]
        for key in self.keys:
            original = random.choice([BLANK, random.choice(self.game.actions).id])
            sandbox.do(c.CopyAction(key=key, original=original, name=key))
            for _ in range(20):
                action = sandbox.situation.actions[key]
                with contextlib.suppress(Refused):
                    sandbox.do(c.EditAction(key=key, **an_edit(game, action, random)))
            describe(game, sandbox.situation.actions[key].script)

    @rule
    def take_one(self, seed):
        random = Random(seed)
        for key in self.keys:
            table = self.sandbox.situation
            if table.present and not self.sandbox.prompts:
                actor = random.choice((table.in_fight and self.game.acting(table)) or table.present)
                entries = fill(table, actor, table.actions[key].form(table, actor), random)
                self.attempt(c.Take(character=actor.id, action=key, entries=entries, overrule=True))


@pytest.mark.slow
@pytest.mark.soak
@pytest.mark.parametrize("game", list(GAMES))
def test_any_script_that_the_editor_accepts_can_be_played(game):
    RandomScripts.check(GAMES[game], games=2)

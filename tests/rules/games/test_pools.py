"""Typing a number into a pool has the same effect as the − and + buttons, in every game."""

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.errors import Conflict
from rules.engine.sandbox import Sandbox
from rules.games import GAMES


class Sheet(Sandbox):
    def __init__(self, game):
        super().__init__(GAMES[game], SeededChance(1))
        self.do(c.CreateCharacter(name="Ann"))
        self.id = self.ann.id

    @property
    def ann(self):
        return self.situation.party[0]

    @property
    def pools(self):
        return self.game.pools(self.situation, self.ann)

    def type(self, pool, value, seen=None):
        path = f"sheet.{self.pools[pool].path}"
        typed = c.SetValue(character=self.id, path=path, value=str(value), seen=seen)
        self.do(typed, attended=False)

    def press(self, pool, change):
        pressed = c.Adjust(characters=(self.id,), pool=self.pools[pool].path, change=change)
        self.do(pressed, attended=False)


@pytest.mark.parametrize("game", GAMES)
def test_typing_and_the_buttons_leave_the_same_sheet_and_the_same_log(game):
    typed, pressed = Sheet(game), Sheet(game)
    for pool in range(len(typed.pools)):
        for value in (1, 0, 2, 99):
            typed.type(pool, value)
            pressed.press(pool, value - pressed.pools[pool].value)
            assert (typed.state, typed.events) == (pressed.state, pressed.events)


@pytest.mark.parametrize("game", GAMES)
def test_a_pool_fills_no_further_than_its_most_and_the_log_says_what_it_gained(game):
    sheet = Sheet(game)
    sheet.press(0, -1)
    sheet.events.clear()
    sheet.type(0, 99)
    health = sheet.pools[0]
    assert health.value == health.maximum
    assert sheet.events[0].text == f"Ann: {health.label} +1, by hand."
    sheet.events.clear()
    sheet.press(0, 1)
    assert sheet.events == []


def test_world_saga_typed_stamina_wakes_the_unconscious():
    sheet = Sheet("world_saga")
    sheet.type(0, 0)
    sheet.do(c.Mark(characters=(sheet.id,), name="Unconscious"))
    sheet.type(0, 3)
    assert not sheet.game.is_down(sheet.ann)


def test_troika_the_dead_show_0_and_can_be_typed_back_to_life():
    sheet = Sheet("troika")
    sheet.type(0, -3)
    assert sheet.events[-1].text == "Ann is dead."
    with pytest.raises(Conflict):
        sheet.type(0, 5, seen="7")
    sheet.type(0, 5, seen="0")
    assert sheet.ann.sheet.stamina == 5

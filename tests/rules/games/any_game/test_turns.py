"""The four turn orders, and what a turn allows."""

from itertools import permutations
from random import Random

import pytest

from rules.engine import commands as c
from rules.engine.commands.painting import PaintTerrain
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.slots import Slot
from rules.games.any_game import GAME
from tests.playing import rule
from tests.rules.games.any_game.support import Taught
from tests.rules.games.test_random_scripts import typed
from tests.rules.games.test_terrain import low_wall
from tests.rules.machine import RandomPlay

ORDERS = ("rolled", "sides", "chosen", "bag")


def four(order, **settings):
    table = Taught()
    for place, name in enumerate(("Ann", "Orc", "Bo", "Rat")):
        table.enter(name, (place, 1), foe=place % 2)
    table.set("order", order)
    for name, value in settings.items():
        table.set(f"order.{name}", value)
    return table


def turns(table, count):
    taken = []
    for _ in range(count):
        taken.append((table.state.fight.round, table.state.fight.active))
        table.do(c.EndTurn(), attended=False)
    return taken


def test_one_side_acts_and_then_the_other():
    table = four("sides", first="foe", choosing="off")
    table.start_fight()
    assert [who for _, who in turns(table, 5)] == ["orc", "rat", "ann", "bo", "orc"]


def test_dice_say_which_side_opens_and_it_picks_its_own_order():
    table = four("sides", first="dice")
    table.do(c.StartFight(), dice=[2, 5])
    table.answer("orc", target="rat")
    table.do(c.EndTurn())
    assert table.state.fight.active == "orc"
    table.do(c.EndTurn())
    assert table.question("ann").inputs[0].available == ["ann", "bo"]


def test_the_last_to_act_chooses_and_is_told_of_nobody_hidden():
    table = four("chosen")
    table.do(c.StartFight())
    table.answer(None, target="bo")
    table.do(c.Hide(characters=("rat",), hidden=True))
    table.do(c.EndTurn())
    assert table.question("bo").inputs[0].available == ["ann", "orc"]
    table.answer("bo", target="orc")
    table.do(c.EndTurn())
    table.answer("orc", target="rat")
    table.do(c.EndTurn())
    table.do(c.EndTurn())
    assert table.state.fight.round == 2
    assert table.question("ann").inputs[0].available == ["ann", "orc", "bo"]


def test_who_goes_next_takes_no_standing_answer():
    table = four("chosen")
    table.do(c.StartFight())
    table.answer(None, target="ann")
    table.do(c.EndTurn())
    table.answer("ann", target="bo", always=True)
    assert not table["ann"].standing


def test_whoever_is_chosen_may_leave_before_the_answer():
    table = four("chosen")
    table.do(c.StartFight())
    table.do(c.Depart(characters=("ann",)))
    table.answer(None, target="ann")
    assert table.question(None).inputs[0].available == ["orc", "bo", "rat"]


def test_tokens_are_drawn_until_the_round_ends():
    table = four("bag", tokens="@attack")
    table.do(c.StartFight(), dice=[3])  # Ann, Ann, Orc, Orc, Bo, Bo, Rat, Rat.
    table.do(c.EndTurn(), dice=[3])
    assert (table.state.fight.active, table.state.fight.order.done) == ("orc", ["orc", "orc"])
    table.do(c.EndTurn(), dice=[7, 1])  # The end of the round, after the six that are left.
    assert (table.state.fight.round, table.state.fight.active) == (2, "ann")


@pytest.mark.parametrize(("before", "after"), list(permutations(ORDERS, 2)))
def test_a_change_of_order_in_mid_round_gives_everyone_one_turn(before, after):
    def change_to(order):
        table.set("order", order)
        if order == "bag":
            table.set("order.tokens", 1)
            table.set("order.ends_early", "off")

    table = four("rolled")
    change_to(before)
    table.chance.die = lambda sides: 1
    table.start_fight()
    taken = turns(table, 1)
    change_to(after)
    taken += turns(table, 7)
    assert sorted(taken) == [(n, who) for n in (1, 2) for who in ("ann", "bo", "orc", "rat")]


def test_movement_is_split_over_a_turn_or_takes_an_allowance():
    table = four("sides", choosing="off")
    table.start_fight()
    table.take("ann", "move", path=[(0, 5)])
    with pytest.raises(Refused, match="the most is 10 ft"):
        table.take("ann", "move", path=[(0, 8)])
    table.set("movement.takes", "action")
    table.set("allowances.action.count", 2)
    table.take("ann", "move", path=[(0, 11)])
    assert table.situation.game.turn_note(table.situation, table["ann"]) == "Action, Reaction"
    table.take("ann", "move", path=[(6, 11)])
    assert table.state.fight.active == "bo"


class ChangingRules(RandomPlay):
    @rule
    def change_the_rules(self, seed):
        random = Random(seed)
        self.attempt(c.EditRules(verb="set_value", path="order", value=random.choice(ORDERS)))
        for _ in range(4):
            game = self.sandbox.situation.game
            slot = random.choice(Slot.at(game.definition, "").children)
            while slot.children and not (slot.is_rows and random.random() < 0.3):
                slot = random.choice(slot.children)
            if slot.is_rows and slot.children and random.random() < 0.5:
                edit = {"verb": "remove_row", "row": random.choice(slot.children).key}
            elif slot.is_rows:
                edit = {"verb": "add_row", "value": random.choice(["", "Mana", "Luck", "Guard"])}
            else:
                edit = {"verb": "set_value", "value": typed(game, slot, random)}
            self.attempt(c.EditRules(path=slot.path, **edit))


@pytest.mark.slow
@pytest.mark.soak
def test_random_play_survives_random_changes_to_the_rules():
    ChangingRules.check(GAME, games=3)


def test_difficult_ground_and_cover_count():
    table = four("sides", choosing="off")
    table.do(c.Place(character="orc", at=Point(8, 3)))
    table.do(c.SetValue(path="house.cover", value="-4"))
    table.do(c.SetValue(character="ann", path="sheet.numbers.range", value="10"))
    table.do(PaintTerrain(kind="difficult", points=((0.5, 2.5), (0.5, 3.5)), radius=0.4))
    low_wall(table, 8)
    table.start_fight()
    table.take("ann", "move", path=[(0, 3)])
    assert table.state.local.walked == 4
    assert table.odds("ann", "attack", target="orc") == {"Cover": "-4", "To succeed": "35.0%"}

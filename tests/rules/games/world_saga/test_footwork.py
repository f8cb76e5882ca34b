"""Engaging, tumbling, jumping and climbing."""

import pytest

from rules.engine.commands import EndTurn
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.lights import Lighting
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Skill
from tests.rules.games.world_saga.support import HIT, Saga, apart, duel, ordinary, paragon


def legend():
    saga = apart(ordinary(Group.POLEARMS, training={Skill.POLEARMS: 8}))
    saga["foe"].at = Point(7, 4)
    saga.do(EndTurn())
    return saga


def test_a_foe_who_walks_past_draws_no_opportune_strike():  # L306
    saga = legend()
    saga.drag("foe", (3, 4))
    assert (saga.asked, saga["foe"].at) == ([], Point(3, 4))


def test_an_opportune_strike_waits_for_the_stop_and_comes_once():  # L306
    saga = legend()
    saga.drag("foe", (5, 4))
    assert saga["foe"].at == Point(5, 4)
    saga.answer("hero", "opportune_strike", dice=HIT)
    saga.drag("foe", (4, 4))
    assert (saga.asked, saga.stamina("foe")) == ([], 17)


def test_whoever_withdraws_and_comes_back_is_engaged_again():  # L66
    saga = duel()
    saga.take("hero", "withdraw", dice=[5])
    assert "Engaged" not in [each.title for each in saga.game.badges(saga.situation, saga["foe"])]
    saga.drag("hero", (4, 5))
    saga.drag("hero", (5, 5))
    with pytest.raises(Refused, match="Withdraw first"):
        saga.drag("hero", (4, 5))


def test_a_tumble_is_a_move_of_its_own_after_a_whole_stride():  # L290
    saga = apart()
    saga["hero"].at = Point(2, 5)
    saga.drag("hero", (7, 5))
    saga.take("hero", "tumble", path=(11, 5), dice=[5])
    assert (saga["hero"].at, saga.active) == (Point(11, 5), "foe")


def test_a_failed_tumble_leaves_the_rest_of_the_move_and_engages_nobody():  # L292
    saga = apart()
    saga.take("hero", "tumble", path=(10, 5), dice=[19])
    assert saga["hero"].at == Point(8, 5)
    saga.drag("hero", (6, 5))
    assert (saga["hero"].at, saga.local.turn.spent) == (Point(6, 5), 1)


def test_a_fumbled_tumble_ends_the_move_engaged():  # L292
    saga = apart()
    saga.take("hero", "tumble", path=(10, 5), dice=[20])
    assert (saga["hero"].at, saga.game.turn_note(saga.situation, saga["hero"])) == (
        Point(8, 5),
        "Left: an action",
    )
    with pytest.raises(Refused, match="Withdraw first"):
        saga.drag("hero", (6, 5))


def two_foes(second):
    saga = Saga()
    saga.add("Hero", ordinary(speed=8), (5, 5))
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.add("Second", ordinary(), second, foe=True)
    return saga.fight()


def test_a_failed_tumble_is_no_way_out_of_melee():  # L292
    saga = two_foes((2, 5))
    saga.take("hero", "tumble", path=(1, 5), dice=[19])
    assert (saga.target_number("Dodge"), saga["hero"].at) == (6, Point(5, 5))


def test_a_foe_that_was_tumbled_through_is_no_penalty_against_the_next():  # L290
    saga = two_foes((8, 5))
    saga.take("hero", "tumble", path=(9, 5), dice=[5, 5])
    assert ([roll.bonus for roll in saga.rolls("Dodge")], saga["hero"].at) == ([8, 8], Point(9, 5))


def test_a_dash_is_a_running_start():  # L122
    saga = apart()
    saga.take("hero", "dash", path=(5, 7), dice=[5])
    saga.take("hero", "jump", dice=[2])
    assert saga.target_number("Athletics") == 8


@pytest.mark.parametrize(
    ("values", "reflexes", "conditions"),
    [
        ({"path": (5, 7)}, [5], set()),
        ({"path": (5, 7)}, [19], {"Hanging"}),
        ({"path": (5, 8)}, [], {"Prone"}),
        ({}, [], set()),
    ],
)
def test_a_bare_jump_calls_for_reflexes_only_if_it_clears_a_gap(values, reflexes, conditions):
    saga = apart(paragon())  # L124
    saga.take("hero", "jump", dice=[1, *reflexes], **values)
    assert saga.conditions("hero") == conditions


def test_the_prone_neither_sneak_nor_swim_past_a_crawl():  # L41
    saga = apart()
    saga.mark("hero", Is.PRONE)
    saga.mark("hero", Is.HIDDEN)
    with pytest.raises(Refused, match="the most is 5 ft"):
        saga.take("hero", "sneak", path=(3, 5))
    with pytest.raises(Refused, match="Prone"):
        saga.take("hero", "swim", path=(3, 5))


@pytest.mark.parametrize(("light", "hidden"), [(Lighting.BRIGHT, False), (Lighting.DIM, True)])
def test_outside_a_fight_a_sneak_must_end_out_of_sight(light, hidden):  # L489
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.state.scene.lighting = light
    saga.mark("hero", Is.HIDDEN)
    saga.take("hero", "sneak", path=(3, 5))
    assert saga["hero"].has(Is.HIDDEN) == hidden


def test_the_shover_chooses_both_squares_of_a_strong_shove():  # L175
    saga = duel(paragon())
    saga.take("hero", "shove", dice=[12, 19])
    for way in ("East", "Southeast"):
        options = saga.question("hero").options
        saga.answer("hero", next(option.value for option in options if option.label == way))
    assert saga["foe"].at == Point(8, 6)


def test_a_trap_ends_the_whole_stride():  # L60, L252
    saga = apart()
    saga.trap(saga["foe"].side, (4, 5))
    saga.drag("hero", (2, 5), dice=[19, 4])
    with pytest.raises(Refused, match="No movement left"):
        saga.take("hero", "stride", path=(3, 5))

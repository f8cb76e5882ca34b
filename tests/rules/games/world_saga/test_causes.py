"""States that last as long as their cause: holds, heights, Cover and perils."""

import pytest

from rules.engine.commands import Adjust, DrawWall, EndTurn, Mark, Place, SetValue, UseDoor
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Door
from rules.games.world_saga.sheet import Armour
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group
from tests.rules.games.world_saga.support import HIT, Saga, apart, duel, ordinary, paragon


def test_a_fumbled_dodge_does_not_cut_short_an_earlier_exposed():  # L283, L385
    saga = Saga()
    saga.add("Hero", paragon(), (3, 5))
    saga.add("Ally", ordinary(Group.AXES), (5, 5))
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.fight().take("hero", "exploit", dice=[12])
    saga.do(EndTurn())
    saga.take("ally", "strike", dice=[2, 20, 3, 19])
    saga.do(EndTurn())
    assert (saga.active, saga["foe"].level(Is.EXPOSED)) == ("foe", 2)


def test_the_worst_exposed_counts():  # L180
    saga = duel()
    saga.do(Mark(characters=("foe",), name="Exposed", level=4))
    saga.take("hero", "trip", dice=[2, 19])
    assert saga["foe"].level(Is.EXPOSED) == 4


def climbed():
    """Hero is 25 ft up, one square from a Foe with an axe, on Foe's turn."""
    saga = apart(paragon(Group.AXES), ordinary(Group.AXES))
    saga.take("hero", "climb", dice=[16])
    saga.do(EndTurn())
    saga.drag("foe", (6, 5))
    return saga


def test_a_climber_is_out_of_reach_and_cannot_stride():  # L118
    saga = climbed()
    assert saga["hero"].height == 25
    with pytest.raises(Refused, match="Nobody in reach"):
        saga.take("foe", "strike")
    saga.end_round()
    with pytest.raises(Refused, match="Climbing"):
        saga.drag("hero", (4, 5))


@pytest.mark.parametrize(
    ("values", "dice", "height", "conditions"),
    [
        ({}, [20, 19], 0, {"Prone"}),
        ({}, [20, 5], 25, {"Climbing"}),
        ({"down": True}, [16], 0, set()),
        ({"down": True, "most": 3}, [16], 10, {"Climbing"}),
    ],
)
def test_a_climber_comes_down_or_falls(values, dice, height, conditions):  # L118
    saga = climbed()
    saga.end_round()
    saga.take("hero", "climb", dice=dice, **values)
    assert (saga["hero"].height, saga.conditions("hero")) == (height, conditions)


def test_a_climber_who_is_knocked_out_falls():  # L118
    saga = climbed()
    saga.do(Mark(characters=("hero",), name="Unconscious"))
    assert (saga["hero"].height, saga.conditions("hero")) == (0, {"Unconscious", "Prone"})


def test_climbing_is_no_way_round_a_withdraw():  # L66, L118
    saga = duel(paragon())
    saga.take("hero", "climb", dice=[16])
    assert saga["hero"].height == 5


def test_whoever_hangs_from_an_edge_has_to_climb():  # L124
    saga = apart(paragon())
    saga.take("hero", "jump", path=(5, 7), dice=[1, 19])
    with pytest.raises(Refused, match="Hanging"):
        saga.drag("hero", (5, 8))
    saga.take("hero", "climb", dice=[7])
    assert (saga["hero"].height, saga.conditions("hero")) == (0, set())


def test_a_jump_clears_a_trap():  # L122
    saga = apart(paragon())
    saga.trap(saga["foe"].side, (5, 6))
    saga.take("hero", "jump", path=(5, 7), dice=[7])
    assert (saga["hero"].at, len(saga.traps)) == (Point(5, 7), 1)


def test_a_push_onto_a_trap_springs_it():  # L252, L587
    saga = duel(paragon(Group.BLUDGEONS))
    saga.trap(saga["hero"].side, (7, 5))
    saga.take("hero", "push", dice=[*HIT, 19, 4])
    assert (saga.stamina("foe"), saga.traps) == (20 - 4 - 6, [])


@pytest.mark.parametrize("condition", [Is.GRAPPLED, Is.PRONE])
def test_whoever_cannot_move_cannot_follow_a_shove(condition):  # L41, L159, L173
    saga = duel()
    saga.mark("hero", condition)
    saga.take("hero", "shove", follow=True, dice=[5, 19])
    saga.answer("hero")
    assert (saga["hero"].at, saga["foe"].at) == (Point(5, 5), Point(7, 5))


def test_a_hold_and_cover_end_when_the_gm_moves_a_token():  # L161, L285
    saga = duel()
    saga.mark("hero", Is.GRAPPLED, by="foe")
    saga.mark("hero", Is.COVER)
    saga.do(Place(character="hero", at=Point(2, 5)))
    assert not saga.conditions("hero")


def test_the_drowning_can_only_swim():  # L133
    saga = apart()
    saga.mark("hero", Is.DROWNING)
    with pytest.raises(Refused, match="Drowning"):
        saga.take("hero", "stride", path=(4, 5))
    saga.drag("hero", (4, 5), dice=[2])
    assert (saga["hero"].at, saga.conditions("hero")) == (Point(4, 5), set())


def test_a_delay_neither_doubles_drowning_nor_escapes_it():  # L44, L133
    saga = apart()
    saga.add("Second", ordinary(), (12, 5), foe=True)
    saga.state.fight.members.append("second")
    saga.state.fight.order.scores["second"] = 0
    saga.mark("foe", Is.DROWNING)
    saga.do(EndTurn())
    saga.take("foe", "delay")
    saga.take("foe", "step_in")
    saga.do(EndTurn())
    assert (saga.active, saga.stamina("foe")) == ("foe", 18)
    saga.take("foe", "delay", dice=[20, 19])
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=[20, 19])
    assert (saga.state.fight.round, saga.stamina("foe")) == (3, 16)


def test_a_known_foe_behind_a_wall_can_be_shot_at_but_not_struck():  # L466
    saga = duel(ordinary(Group.BOWS, Group.AXES))
    saga.do(DrawWall(points=((6, 2), (6, 9))))
    with pytest.raises(Refused, match="Nobody in reach"):
        saga.take("hero", "strike")
    saga.take("hero", "fire", dice=[19])
    assert saga.target_number("(Bows)") == 8 - 6


def test_a_door_takes_the_action():  # L52
    saga = apart()
    saga.state.scene.doors["gate"] = Door(start=Point(5, 5), end=Point(5, 6))
    saga.do(UseDoor(character="hero", door="gate", open=True))
    with pytest.raises(Refused, match="Only a Move is left"):
        saga.do(UseDoor(character="hero", door="gate", open=False))


@pytest.mark.parametrize(
    ("attribute", "pool"),
    [("endurance", "stamina"), ("willpower", "attention"), ("empathy", "courage")],
)
def test_a_tolerance_follows_its_attribute(attribute, pool):
    saga = apart()
    saga.do(SetValue(character="hero", path=f"sheet.attributes.{attribute}", value="11"))
    levels = saga["hero"].sheet.tolerances
    assert (levels[pool], levels.maximum(pool)) == (23, 43)


def test_raising_endurance_does_not_revive_the_exhausted():
    saga = apart()
    saga.do(Adjust(characters=("hero",), change=-20))
    saga.do(SetValue(character="hero", path="sheet.attributes.endurance", value="11"))
    assert saga.stamina("hero") == 0


def test_a_climber_can_withdraw_and_climb_on():  # L66, L118
    saga = duel(paragon())
    saga.take("hero", "climb", dice=[3])
    saga.take("hero", "withdraw", dice=[5])
    saga.take("hero", "climb", dice=[7])
    assert saga["hero"].height == 15


def test_the_sheet_shows_speed_and_defences_as_they_stand():
    saga = apart(ordinary(armour=Armour("Mail", 4)))
    saga.mark("hero", Is.ENCUMBERED)
    figures = {
        each.label: each.value for each in saga.game.page(saga.situation, saga["hero"]).figures
    }
    assert figures == {
        "Speed": "20 ft",
        "Block": "8 or under",
        "Dodge": "6 or under",
        "Parry": "8 or under",
        "Hardiness": "12 or under",
    }

"""Checks against the world."""

import pytest

from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.local import Challenge
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import carried


@pytest.mark.parametrize(
    ("action", "attributes"),
    {
        "balance": "coordination",
        "break_through": "strength",
        "climb": "strength coordination",
        "deceive": "intellect presence",
        "detect_discrepancy": "deduction",
        "detect_motive": "intuition",
        "disarm_trap": "coordination intellect",
        "disguise": "intellect presence",
        "drag": "strength",
        "escape": "strength coordination",
        "grab": "coordination",
        "harm": "strength coordination",
        "hide": "intellect deduction",
        "impersonate": "presence",
        "jump": "strength coordination",
        "lift": "strength",
        "manipulate": "deduction intuition",
        "pick_lock": "coordination intellect",
        "push_pull": "strength",
        "ride": "coordination intuition",
        "search": "intellect intuition",
        "shove": "strength",
        "sneak": "coordination",
        "swim": "strength",
        "swing": "coordination",
        "take": "strength",
        "track": "deduction intuition",
        "trip": "coordination",
    }.items(),
)
def test_the_chapters_attributes_are_suggested(t, action, attributes):
    assert " ".join(t.situation.actions[action].attributes) == attributes


@pytest.mark.parametrize(
    "action", ["break_through", "climb", "push_pull", "swim", "track", "overcome"]
)
def test_the_effect_comes_off_a_challenge(t, action):
    t.state.local.challenges = [Challenge("Long haul", points=5, difficulty=4, id="c1")]
    t.take("ann", action, challenge="c1", dice=[7])
    assert t.state.local.challenges[0].points == 2
    t.take("ann", action, challenge="c1", dice=[7])
    assert "Long haul is overcome!" in t.log


@pytest.mark.parametrize("action", ["pick_lock", "disarm_trap"])
def test_a_lock_or_trap_needs_tools_and_one_success(t, action):
    t.state.local.challenges = [Challenge(difficulty=5, id="c1")]
    t.take("ann", action, challenge="c1", dice=[5])
    assert t.state.local.challenges[0].points == 10
    t["ann"].sheet.gear = [carried("Thieves’ tools")]
    t.take("ann", action, challenge="c1", dice=[5])
    assert t.state.local.challenges[0].points == 0


@pytest.mark.parametrize(
    "action", ["balance", "break_through", "climb", "jump", "ride", "swim", "swing"]
)
def test_a_success_gets_them_there(t, action):
    t.take("ann", action, to=(2, 2), daring=True, dice=[7])
    assert t["ann"].at == Point(2, 2)


@pytest.mark.parametrize(
    ("action", "face", "falls"),
    [
        ("balance", 2, True),
        ("jump", 2, True),
        ("ride", 2, True),
        ("climb", 2, False),
        ("climb", 1, True),
    ],
)
def test_who_falls(t, action, face, falls):
    t.take("ann", action, to=(2, 2), ask=True)
    t.answer(None, "roll", fall=3, dice=[face])
    assert (t["ann"].at, t["ann"].has(Status.PRONE)) == (Point(5, 5), falls)
    assert t.stats("ann").points.body == (6 if falls else 9)


def test_a_standing_jump_has_a_drawback(t):
    assert t.forecast("ann", "jump", run_up=False)["No running start"] == "+1 DS"


def test_a_lift_is_held_by_maintaining_it(t):
    t.take("ann", "lift", dice=[6])
    t.take("ann", "maintain")
    assert t["ann"].has(Status.LIFTING)
    t.take("ann", "attack", dice=[2])
    assert not t["ann"].has(Status.LIFTING)


def test_swimming_is_difficulty_2_for_those_who_can(t):
    t["bo"].sheet.swims = False
    assert t.forecast("ann", "swim")["Difficulty"] == "2"
    assert t.why_not("bo", "swim") == "Cannot swim"


def test_a_failed_swim_costs_the_shortfall_and_then_a_wound_each_round_until_rescued(t):
    t["ann"].sheet.armor.body, t.stats("ann").points.body = 3, 3
    t.take("ann", "swim", dice=[1])
    assert t.stats("ann").points.body == 1
    t.take("ann", "swim", dice=[2, 5])
    t.operate("round", dice=[5])
    assert t.stats("ann").wounds.body == 2
    t.take("bo", "swim", target="ann", dice=[2])
    t.operate("round")
    assert t.stats("ann").wounds.body == 2


def test_a_rope_is_difficulty_3_whatever_it_hangs_on(t):  # L155
    t.state.local.challenges = [Challenge("Cliff", difficulty=9, id="c1")]
    assert t.forecast("ann", "climb", rope=True)["Difficulty"] == "3"
    t.take("ann", "climb", rope=True, challenge="c1", dice=[7])
    assert t.state.local.challenges[0].points == 10 - 4


def test_a_swing_merely_to_cross_is_not_rolled_or_ruled_on(t):  # L688
    t.state.house.rulings = Rulings.OPEN
    t.take("ann", "swing", to=(2, 2))
    assert t["ann"].at == Point(2, 2)


@pytest.mark.parametrize(("armor", "dice"), [(0, []), (1, [3])])
def test_a_swim_in_calm_water_is_rolled_only_in_armor(t, armor, dice):  # L672
    t["ann"].sheet.armor.body = armor
    t.take("ann", "swim", calm=True, to=(2, 2), dice=dice)
    assert t["ann"].at == Point(2, 2)


def test_nobody_is_rescued_from_afar(t):  # L675
    t.mark("bo", Status.DROWNING)
    t["bo"].at = Point(20, 5)
    with pytest.raises(Refused, match="Out of reach"):
        t.take("ann", "swim", target="bo")


def test_a_stat_block_that_drowns_is_simply_defeated(t):  # L25
    t.stats("orc").points = 1
    t.take("orc", "swim", dice=[1])
    assert (t.stats("orc").points, t["orc"].conditions) == (0, [])


def test_the_gm_says_whether_a_challenge_can_be_picked_like_a_lock(t):  # L503
    t.state.house.rulings = Rulings.OPEN
    t.state.local.challenges = [Challenge("Flood", id="c1")]
    t.take("ann", "pick_lock", challenge="c1")
    assert t.asked == [None]

"""Wounds, dying and healing."""

import pytest

from rules.engine.commands import (
    EndFight,
)
from rules.engine.errors import Refused
from rules.games.open_adventure import GAME
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.sheet import (
    Kind,
    Trio,
    Weapon,
)
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import carried


@pytest.fixture
def frail(t):
    t["orc"].sheet.weapons = [Weapon()]
    t["bo"].sheet.gear = [carried("Healer’s kit")]
    t.stats("ann").points.body = 2
    return t


def test_an_empty_pool_is_a_wound_a_death_check_and_incapacitation(frail):
    frail.take("orc", "attack", target="ann", dice=[7, 2])
    assert (frail.stats("ann").points.body, frail.stats("ann").wounds.body) == (0, 1)
    assert [each.key for each in frail["ann"].conditions] == [Status.PRONE]
    assert frail.why_not("ann", "attack") == "Incapacitated"
    assert frail.forecast("orc", "attack", target="ann")["Body Defense"] == "0"


def test_more_damage_is_another_wound_against_the_total(frail):
    frail.stats("ann").points.body, frail.stats("ann").wounds = 0, Trio(1, 1, 0)
    frail.take("orc", "attack", target="ann", dice=[2, 2])
    assert (frail.stats("ann").wounds.body, frail["ann"].has(Status.DYING)) == (2, True)


def test_the_dying_last_as_many_rounds_as_their_sturdiness(frail):
    frail.take("orc", "attack", target="ann", dice=[7, 1])
    with pytest.raises(Refused, match="Dying"):
        frail.operate("rest_hour")
    for _ in range(3):
        assert not frail["ann"].has(Status.DEAD)
        frail.operate("round")
    assert frail["ann"].has(Status.DEAD)


def test_the_stabilized_wake_when_the_encounter_ends(frail):
    frail.take("orc", "attack", target="ann", dice=[7, 1])
    frail.fight()
    frail.take("bo", "stabilize", dice=[2])
    assert (frail["ann"].has(Status.DYING), frail["ann"].has(Status.UNCONSCIOUS)) == (False, True)
    frail.do(EndFight())
    assert not frail["ann"].has(Status.UNCONSCIOUS)


def test_an_npc_is_defeated_at_0_by_any_kind_of_damage(t):
    t.stats("orc").points = 2
    t.take("ann", "attack_special", kind="mind", dice=[7])
    assert [each.title for each in GAME.badges(t.situation, t["orc"])] == ["Defeated"]


def test_recovery_is_against_the_wounds_of_that_type_up_to_the_maximum(frail):
    frail.stats("ann").wounds = Trio(2, 3, 0)
    frail.take("bo", "recovery", dice=[5])
    assert frail.stats("ann").points.body == 2 + 3
    frail.take("bo", "recovery", dice=[8, 7])
    assert frail.stats("ann").points.body == 9


def test_self_care_and_a_missing_kit_are_each_a_drawback(frail):
    frail.take("ann", "recovery", dice=[5])
    assert frail.stats("ann").points.body == 2 + 3


@pytest.mark.parametrize(("kind", "face"), [("body", 11), ("mind", 7)])
def test_the_incapacitated_catch_their_breath_with_mo_only_if_favored(t, kind, face):
    stats = t.stats("ann")
    stats.mo_score, stats.points[Kind(kind)], stats.wounds[Kind(kind)] = 2, 0, 4
    assert t.score("ann", "catch_breath") == (5 if kind == "body" else 3)
    t.take("ann", "catch_breath", dice=[face])
    assert t.stats("ann").points[Kind(kind)] == face - 4


@pytest.mark.parametrize(("dice", "left"), [([8, 1], 1), ([7], 2), ([1, 7], 3)])
def test_treat_wounds_is_6_plus_all_wounds_and_a_fumble_adds_one(frail, dice, left):
    frail.stats("ann").wounds = Trio(2, 1, 0)
    frail.take("bo", "treat_wounds", kind="body", dice=dice)
    assert frail.stats("ann").wounds == Trio(left, 1, 0)


def test_treating_wounds_takes_an_hour_and_hurrying_is_a_drawback(frail):
    frail.stats("ann").wounds.body = 1
    assert frail.forecast("bo", "treat_wounds", time="quarter_hour")["Hurried"] == "+1 DS"
    frail.fight()
    assert frail.why_not("ann", "treat_wounds") == "It takes an hour"


def test_an_hour_refills_pools_and_a_week_may_heal_each_type_of_wound(frail):
    frail.stats("ann").wounds = Trio(2, 1, 0)
    frail.operate("rest_hour")
    assert frail.stats("ann").points.body == 9
    frail.operate("rest_week", dice=[3, 2])
    assert frail.stats("ann").wounds == Trio(1, 1, 0)


@pytest.mark.parametrize(("d4", "dice", "dying"), [(True, [2], False), (False, [], True)])
def test_the_house_decides_a_death_check_at_score_1(frail, d4, dice, dying):
    frail.state.house.forced_d4, frail.stats("ann").attributes.toughness = d4, 1
    frail.take("orc", "attack", target="ann", dice=[7, *dice])
    assert frail["ann"].has(Status.DYING) == dying


def test_the_gm_picks_the_attribute_of_a_recovery(frail):  # L525, L532
    frail.state.house.rulings = Rulings.OPEN
    frail.stats("bo").attributes.presence = 5
    frail.take("bo", "recovery")
    frail.answer(None, "roll", attribute="presence", dice=[11])
    assert frail.stats("ann").points.body == 9


def test_the_dying_cannot_wait_an_hour_for_treatment(frail):  # L753
    frail.take("orc", "attack", target="ann", dice=[7, 1])
    with pytest.raises(Refused, match="Stabilize them first"):
        frail.take("bo", "treat_wounds")


def test_an_assist_raises_the_score_to_catch_ones_breath(frail):  # L50
    frail.take("bo", "assist", target="ann", action="catch_breath", dice=[5])
    assert frail.score("ann", "catch_breath") == 3 + 2

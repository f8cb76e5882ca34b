"""Helping and hindering: caps, stacking, upkeep and expiry."""

import pytest

from rules.engine.commands import (
    EndTurn,
    Mark,
    SetValue,
)
from rules.engine.display import Layout
from rules.engine.grids import Point
from rules.games.open_adventure import GAME
from rules.games.open_adventure.local import Challenge
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import hero


def test_aid_benefits_everyone_at_one_action_while_maintained(t):  # L37
    t.fight()
    t.take("ann", "aid", action="climb", dice=[3])
    assert (t.score("bo", "climb"), t.score("bo", "lift"), t.score("orc", "climb")) == (4, 3, 4)
    t.turn_of("ann")
    t.take("ann", "maintain")
    t.turn_of("bo")
    assert t.score("bo", "climb") == 4
    t.turn_of("ann")
    t.take("ann", "climb", dice=[8, 1])
    t.turn_of("bo")
    assert t.score("bo", "climb") == 3


@pytest.mark.parametrize(("span", "rounds"), [("one_round", 1), ("rounds", 3), ("permanent", 5)])
def test_the_gm_rules_how_long_an_aid_lasts(t, span, rounds):
    t.fight()
    t.take("ann", "aid", ask=True)
    t.answer(None, "roll", span=span, rounds=3, dice=[3])
    lasted = 0
    while t.state.scene.zones and lasted < 5:
        t.turn_of("ann")
        lasted += 1
    assert lasted == rounds


def test_assist_is_against_the_score_capped_stacked_and_used_once(t):
    t.add("Cy", hero(), (4, 5))
    t.take("ann", "assist", target="bo", action="lift", dice=[7])
    assert t.score("bo", "lift") == 3 + 3
    t.take("cy", "assist", target="bo", action="lift", dice=[7])
    assert t.score("bo", "lift") == 6 + 1
    t.take("bo", "lift", dice=[3, 7])
    assert t.score("bo", "lift") == 3


@pytest.mark.parametrize(
    ("action", "bearer"), [("assist", "bo"), ("complicate", "orc"), ("defend", "ann")]
)
def test_a_shift_cannot_be_maintained_and_ends_at_its_owners_turn(t, action, bearer):
    t.fight()
    t.take("ann", action, dice=[5])
    t.turn_of("orc")
    assert [each.level for each in t[bearer].conditions] == [2]
    t.do(EndTurn())
    assert (t[bearer].conditions, t.why_not("ann", "maintain")) == ([], "Nothing to maintain")


def test_complicate_is_against_the_difficulty_capped_stacked_and_used_once(t):
    t.take("ann", "complicate", action="lift", dice=[8, 4])
    assert t.forecast("bo", "complicate", action="lift")["Difficulty"] == str(6 + 3)
    t.take("orc", "lift", dice=[7])
    assert "needing 9" in t.events[-1].text
    assert not t["orc"].conditions


def test_defend_is_against_the_defense_capped_stacked_and_used_once(t):
    t.take("ann", "defend", target="bo", dice=[7])
    t.take("bo", "defend", dice=[7])
    assert t.forecast("orc", "attack", target="bo")["Body Defense"] == str(3 + 3 + 1)
    t.take("orc", "attack", target="bo", dice=[6])
    assert (t.stats("bo").points.body, t["bo"].conditions) == (9, [])


def test_harry_benefits_attacks_on_the_target_only(t):
    t.take("ann", "harry", dice=[3])
    assert [t.score("bo", each) for each in ("attack", "attack_special", "grab")] == [4, 4, 3]


def test_obstruct_hinders_everyone_and_remove_drawback_offsets_it(t):
    t.take("orc", "obstruct", action="lift", dice=[3])
    assert t.forecast("ann", "lift")["Obstruct"] == "+1 DS"
    t.take("ann", "remove_drawback", target="bo", action="lift", dice=[3])
    t.take("bo", "lift", dice=[6])
    assert t["bo"].has(Status.LIFTING)


def test_remove_drawback_does_nothing_without_a_drawback(t):
    t.take("ann", "remove_drawback", target="bo", action="lift", dice=[3])
    t.take("bo", "lift", dice=[5])
    assert not t["bo"].has(Status.LIFTING)


def test_the_impeded_move_with_their_major_action(t):
    t.fight()
    t.take("ann", "impede", target="orc", dice=[3])
    t.turn_of("orc")
    t.take("orc", "move", path=[(7, 5)])
    assert (t.state.local.major, t.state.local.minor) == (False, True)


@pytest.mark.parametrize(("to", "major"), [((8, 6), False), ((3, 6), True)])
def test_an_impeded_area_slows_allies_who_enter_it(t, to, major):
    t.fight()
    t.take("ann", "impede", at=(10, 6), dice=[6])
    assert [zone.area.at for zone in t.state.scene.zones] == [Point(10, 6)]
    t.turn_of("bo")
    t.take("bo", "move", path=[to])
    assert t.state.local.major == major


def test_an_escalating_challenge_grows_less_while_it_is_held_back(t):
    t.operate("add_challenge", name="Flood", points=10, escalation=4)
    t.fight()
    t.take("ann", "reduce_escalation", dice=[6])
    t.turn_of("bo")
    t.take("bo", "reduce_escalation", dice=[3])
    t.do(SetValue(path=f"local.challenges.{t.state.local.challenges[0].id}.name", value="Deluge"))
    t.turn_of("ann")
    assert t.state.local.challenges[0].points == 10 + (4 - 2 - 1)
    t.turn_of("ann")
    assert t.state.local.challenges[0].points == 11 + 4


def test_challenges_show_as_meters_and_secret_ones_to_the_gm_alone(t):
    t.operate("add_challenge", name="Pit", points=4, secret=True)
    t.operate("add_challenge", name="Wall", points=9)
    (panel,) = GAME.panels(t.situation)
    assert panel.layout is Layout.METERS
    assert [(i.label, i.count, i.gm_only) for i in panel.items] == [
        ("Pit", 4, True),
        ("Wall", 9, False),
    ]
    assert "Pit" not in t.public_log + repr(
        t.situation.actions["climb"].inputs(t.situation, t["ann"])
    )


@pytest.mark.parametrize("action", ["treat_wounds", "recovery", "disarm", "attack_area"])
def test_an_assist_is_against_the_score_that_the_action_really_has(t, action):  # L45
    t.stats("bo").attributes.willpower = 5
    assert t.forecast("ann", "assist", target="bo", action=action)["Difficulty"] == "3"


def test_complicating_work_on_a_challenge_is_against_its_difficulty(t):  # L165, L174
    t.state.local.challenges = [Challenge("Cliff", difficulty=9, id="c1")]
    assert t.forecast("ann", "complicate", action="climb", challenge="c1")["Difficulty"] == "9"


def test_outside_a_fight_an_escalation_is_held_back_for_one_round(t):  # L556
    t.operate("add_challenge", name="Flood", points=10, escalation=4)
    t.take("ann", "reduce_escalation", dice=[7])
    t.operate("round")
    t.operate("round")
    assert t.state.local.challenges[0].points == 10 + 1 + 4


def test_a_defend_does_not_outlast_an_hours_rest(t):  # L211
    t.take("ann", "defend", dice=[5])
    t.operate("rest_hour")
    assert not t["ann"].conditions


@pytest.mark.parametrize("action", ["aid", "obstruct", "impede"])
@pytest.mark.parametrize("fate", ["Withdrawn", "Dead"])
@pytest.mark.parametrize(("span", "left"), [("permanent", 1), ("maintained", 0)])
def test_what_lasts_until_cleared_outlasts_its_maker(t, action, fate, span, left):  # L388, L489
    t.fight()
    t.take("ann", action, at=(8, 5), ask=True)
    t.answer(None, "roll", span=span, dice=[7])
    t.do(Mark(characters=("ann",), name=fate))
    assert len(t.state.scene.zones) == left


def test_an_obstruction_has_run_out_in_its_makers_turn_until_it_is_maintained(t):  # L488, L489
    t.fight()
    t.take("ann", "obstruct", dice=[3])
    t.turn_of("orc")
    assert "Obstruct" in t.forecast("orc", "attack")
    t.turn_of("ann")
    assert "Obstruct" not in t.forecast("orc", "attack")
    t.take("ann", "maintain")
    assert "Obstruct" in t.forecast("orc", "attack")


def test_an_aid_is_not_forecast_for_the_action_that_would_end_it(t):  # L35
    t.take("ann", "aid", action="lift", dice=[3])
    assert (t.score("ann", "lift"), t.score("bo", "lift")) == (3, 4)


def test_the_gm_may_keep_an_aid_to_one_side(t):  # L37
    t.take("ann", "aid", action="lift", ask=True)
    t.answer(None, "roll", side="party", dice=[3])
    assert (t.score("bo", "lift"), t.score("orc", "lift")) == (4, 3)


def test_the_gm_may_spare_allies_an_impeded_area(t):  # L388
    t.fight()
    t.take("ann", "impede", at=(6, 6), ask=True)
    t.answer(None, "roll", side="foe", dice=[6])
    move = t.situation.actions["move"]
    assert [move.price(t.situation, t[each]) for each in ("bo", "orc")] == ["Minor", "Major"]


def test_an_obstruction_by_an_unseen_foe_still_counts(t):  # L488
    t["orc"].hidden = True
    t.take("orc", "obstruct", action="lift", dice=[3])
    t.take("ann", "lift", dice=[6])
    assert not t["ann"].has(Status.LIFTING)


def test_an_impediment_may_be_escaped_by_moving_out_of_it(t):  # L388
    t.fight()
    t.take("ann", "impede", target="orc", ask=True)
    t.answer(None, "roll", span="until_moved", dice=[3])
    t.turn_of("orc")
    t.turn_of("orc")
    t.take("orc", "move", path=[(7, 5)])
    assert (t.state.local.major, t["orc"].conditions) == (False, [])


def test_an_obstacle_can_be_cleared_with_a_check(t):  # L388
    t.take("ann", "impede", at=(8, 5), ask=True)
    t.answer(None, "roll", span="permanent", dice=[6])
    t.take("orc", "clear", dice=[5])
    assert t.state.scene.zones
    t.take("orc", "clear", dice=[6])
    assert not t.state.scene.zones


def test_outside_a_fight_an_assist_ends_at_the_helpers_next_major_action(t):  # L51
    t.take("ann", "assist", target="bo", action="lift", dice=[5])
    t.take("ann", "attack", dice=[2])
    assert not t["bo"].conditions

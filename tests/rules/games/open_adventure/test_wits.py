"""Effects that become a later difficulty."""

import re

import pytest

from rules.engine.commands import Remove
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Door
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.local import Challenge
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import carried, stat_block


def test_the_chapters_example_of_improving_a_hiding_place(t):
    t.take("ann", "hide", dice=[8, 1])
    assert t["ann"].level(Status.HIDING) == 3
    t.take("ann", "improve", dice=[5])
    assert t["ann"].level(Status.HIDING) == 5
    t.take("orc", "search", ask=True)
    assert t.prefilled("difficulty") == 5
    t.answer(None, "roll", dice=[5])
    assert not t["ann"].conditions


def test_improve_is_capped_by_the_original_attribute_and_loses_all_on_a_failure(t):
    t.stats("ann").attributes.presence = 2
    t.take("ann", "impersonate", dice=[6, 1])
    t.take("ann", "improve", dice=[5])
    assert t["ann"].level(Status.IMPERSONATING) == 1 + 2
    assert t.why_not("bo", "improve") == "No lasting Effect of their own"
    t.take("ann", "improve", dice=[2])
    assert not t["ann"].conditions


def test_the_hidden_cannot_be_singled_out_until_they_move(t):
    t.fight()
    t.take("ann", "hide", dice=[7])
    t.turn_of("orc")
    with pytest.raises(Refused):
        t.take("orc", "attack", target="ann")
    t.turn_of("ann")
    t.take("ann", "move", path=[(4, 5)])
    assert not t["ann"].conditions


def test_sneak_beats_the_best_reaction_and_keeps_a_hiding_place(t):
    t.add("Wolf", stat_block(reaction=5), (9, 9), foe=True)
    t.take("ann", "hide", dice=[7])
    t.take("ann", "sneak", dice=[2, 5, 7])
    t.take("ann", "move", path=[(2, 5)])
    assert (t["ann"].level(Status.SNEAKING), t["ann"].level(Status.HIDING)) == (2, 1)


def test_a_failed_sneak_alerts_the_watchers(t):
    t.take("ann", "sneak", dice=[5, 4])
    assert (t["orc"].has(Status.ALERTED), t["ann"].conditions) == (True, [])


def test_a_hidden_object_stays_where_it_was_put(t):
    t.take("ann", "hide", words="the letter", dice=[8, 2])
    t["ann"].at = Point(20, 10)
    t.take("orc", "search", dice=[3])
    t.take("orc", "search", dice=[4])
    assert t.log.count("finds what was hidden: the letter") == 1


@pytest.mark.parametrize(
    ("trick", "check"),
    [
        ("deceive", "detect_motive"),
        ("impersonate", "detect_motive"),
        ("disguise", "detect_discrepancy"),
    ],
)
def test_a_tricks_effect_is_filled_in_as_the_difficulty_of_seeing_through_it(t, trick, check):
    t["ann"].sheet.gear = [carried("Disguise kit")]
    t.take("ann", trick, dice=[8, 2])
    t.take("orc", check, target="ann", ask=True)
    assert t.prefilled("difficulty") == 4
    t.answer(None, "roll", dice=[4])
    assert not t["ann"].conditions


def test_a_foes_lie_is_secret_until_it_is_seen_through(t):
    t.take("orc", "deceive", words="We are lost", dice=[8, 2])
    assert (t.public_log, t["orc"].conditions[0].secret) == ("", True)
    t.take("ann", "detect_motive", target="orc", dice=[3])
    assert "needing" not in t.public_log
    t.take("ann", "detect_motive", target="orc", dice=[4])
    assert "We are lost" in t.public_log


def test_with_nothing_to_see_through_the_gm_says_what_is_noticed(t):
    t.take("ann", "detect_discrepancy", dice=[6])
    t.answer(None, "write", answer="The rug is new.")
    assert "Ann notices: The rug is new." in t.public_log


def test_a_concealed_foe_changes_no_forecast_and_a_search_finds_it(t):
    before = t.forecast("ann", "search")
    t.add("Spy", stat_block(), (4, 4), foe=True, hidden=True)
    t.mark("spy", Status.HIDING, level=2)
    assert t.forecast("ann", "search") == before
    t.take("ann", "search", dice=[2])
    assert not t["spy"].hidden


def test_a_narrow_search_has_a_benefit_and_can_find_a_trap(t):
    t.state.local.challenges = [Challenge("Pit", secret=True, id="c1")]
    t.take("ann", "search", narrow=True, ask=True)
    t.answer(None, "roll", secret="c1", dice=[9])
    assert not t.state.local.challenges[0].secret


@pytest.mark.parametrize(("kind", "persuaded"), [("mind", True), ("spirit", False)])
def test_manipulate_is_against_mind_or_spirit_defense(t, kind, persuaded):
    t.take("ann", "manipulate", target="orc", kind=kind, dice=[4])
    assert t["orc"].has(Status.PERSUADED) == persuaded


def test_one_hero_cannot_manipulate_another(t):
    with pytest.raises(Refused):
        t.take("ann", "manipulate", target="bo")


def test_a_sneak_is_rolled_anew_each_turn(t):  # L658
    t.fight()
    t.take("ann", "sneak", dice=[2, 7])
    t.turn_of("orc")
    assert t["ann"].level(Status.SNEAKING) == 5
    t.turn_of("ann")
    assert (t["ann"].conditions, t.why_not("ann", "maintain")) == ([], "Nothing to maintain")


def test_an_unseen_watcher_opposes_a_sneak_and_is_not_given_away(t):  # L659
    t["orc"].hidden = True
    assert t.forecast("ann", "sneak")["Difficulty"] == "0"
    t.take("ann", "sneak", dice=[5, 4])
    assert (t["ann"].conditions, t["orc"].has(Status.ALERTED)) == ([], True)
    assert not re.search("Orc|needing|opposes", t.public_log)


@pytest.mark.parametrize(
    ("action", "hidden"), [("grab", False), ("manipulate", False), ("detect_motive", True)]
)
def test_touching_or_talking_to_a_foe_gives_up_a_hiding_place(t, action, hidden):  # L371
    t.take("bo", "hide", target="ann", dice=[7])
    t.take("ann", action, target="orc", dice=[2])
    assert t["ann"].has(Status.HIDING) == hidden


@pytest.mark.parametrize("action", ["manipulate", "deceive", "detect_motive"])
def test_the_hidden_cannot_be_picked_out_for_talk_or_study(t, action):  # L370
    t.take("ann", "hide", dice=[7])
    with pytest.raises(Refused):
        t.take("orc", action, target="ann")


def test_what_a_foe_hides_is_not_told_to_the_players(t):  # L370
    t.take("orc", "hide", words="the key", dice=[7])
    assert "key" not in t.public_log


@pytest.mark.parametrize(("face", "left"), [(2, [Status.IMPERSONATING]), (5, [])])
def test_detect_motive_sees_through_each_pretence_that_it_beats(t, face, left):  # L242, L401
    t.mark("ann", Status.LIE, level=2)
    t.mark("ann", Status.IMPERSONATING, level=5)
    t.take("orc", "detect_motive", target="ann", dice=[face])
    assert [each.key for each in t["ann"].conditions] == left


def test_a_narrow_search_outlines_the_half_that_it_covers(t):  # L630
    at, *_ = t.situation.actions["search"].inputs(t.situation, t["ann"])
    assert (at.radius, at.radius_if) == (5, ("narrow", 2.5))


@pytest.mark.parametrize(("face", "secret"), [(6, False), (5, True)])
def test_a_search_finds_a_secret_door(t, face, secret):  # L633
    t.state.scene.doors = {"d": Door(Point(4, 5), Point(4, 6), secret=True)}
    t.take("ann", "search", dice=[face])
    assert t.state.scene.doors["d"].secret == secret


def test_the_gm_says_what_a_search_finds_where_nothing_is_on_the_board(t):  # L634
    t.take("ann", "search", dice=[6])
    t.answer(None, "write", answer="Wolf tracks.")
    assert "Ann notices: Wolf tracks." in t.public_log


def test_a_hidden_object_outlasts_whoever_hid_it(t):  # L370
    t.take("orc", "hide", words="the key", dice=[8, 1])
    t.do(Remove(characters=("orc",)))
    t.take("ann", "search", dice=[3])
    assert "Ann finds what was hidden: the key" in t.public_log


def test_a_hidden_object_is_improved_only_at_hand(t):  # L416
    t.take("ann", "hide", words="the key", dice=[8, 1])
    t.take("ann", "improve", dice=[5])
    assert t.state.scene.zones[0].level == 3 + 2
    t.take("ann", "move", path=[(1, 5)])
    assert t.why_not("ann", "improve") == "No lasting Effect of their own"


def test_a_second_improvement_needs_the_gm(t):  # L417
    t.take("ann", "hide", dice=[8, 1])
    t.state.house.rulings = Rulings.OPEN
    t.take("ann", "improve", dice=[5])
    t.take("ann", "improve")
    assert t.prefilled("difficulty") == 5

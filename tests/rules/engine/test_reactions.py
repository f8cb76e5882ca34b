import copy

import pytest

from rules.engine.actions import Action
from rules.engine.commands import CallNow, Drag, Listen, SetValue, Take
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.inputs import Choice, Option
from rules.engine.reactions import MAX_DEPTH, MAX_NESTING
from rules.engine.state import CustomAction


def test_an_intercept_comes_after_the_hit_and_meets_the_interceptors_armour(table, ready, turn_of):
    ready("bo", when="hits_ally", response="intercept")
    turn_of("orc")
    table.take("orc", "strike", target="ann", dice=[5])
    assert table["ann"].sheet.health == 10
    table.answer("bo", "now")
    assert (table["ann"].sheet.health, table["bo"].sheet.health) == (10, 9)
    assert table["bo"].readied is None


def test_a_miss_opens_no_intercept(table, ready, turn_of):
    ready("bo", when="hits_ally", response="intercept")
    turn_of("orc")
    table.take("orc", "strike", target="ann", dice=[1])
    assert table.asked == []


def test_the_target_chooses_a_parry_and_ripostes(table):
    table["orc"].sheet.points = 1
    table.take("ann", "strike", target="orc")
    assert [o.value for o in table.question("orc").options if not o.unavailable] == [
        "parry",
        "pass",
    ]
    table.answer("orc", "parry", dice=[6])
    assert (table["ann"].sheet.health, table["orc"].sheet.health) == (7, 10)


def test_a_dodge_is_paid_for_and_picks_its_spot(table):
    table["orc"].sheet.points = 3
    table.take("ann", "strike", target="orc")
    table.answer("orc", "dodge")
    with pytest.raises(Refused, match="the most is 2 m"):
        table.answer("orc", "ok", to=(9, 1))
    table.answer("orc", "ok", to=(4, 1))
    assert (table["orc"].at, table["orc"].sheet.points) == (Point(4, 1), 1)


def test_a_standing_answer_settles_the_next_prompt_without_a_pause(table):
    table["orc"].sheet.points = 5
    table.take("ann", "strike", target="orc")
    table.answer("orc", "pass", always=True, dice=[1])
    table.take("ann", "strike", target="orc", dice=[4])
    assert (table.asked, table["orc"].sheet.health) == ([], 7)


def test_defences_go_on_past_the_depth_of_readied_actions_but_not_for_ever(table):
    table["orc"].sheet.points = table["ann"].sheet.points = 50
    table.take("ann", "strike", target="orc")
    table.answer("orc", "parry", always=True)
    table.answer("ann", "parry", always=True, dice=[1])
    assert max(event.depth for event in table.events) == MAX_NESTING > MAX_DEPTH
    assert "so they stop here" in table.public_log


def test_a_readied_action_waits_past_the_stated_depth_and_its_owner_is_told(table, ready, turn_of):
    ready("bo", when="hits_ally", response="intercept")
    turn_of("orc")
    table["orc"].sheet.points = table["ann"].sheet.points = 3
    table.take("orc", "strike", target="ann")
    for parrier in ("ann", "orc"):
        table.answer(parrier, "parry")
    table.answer("ann", "pass", dice=[6])
    assert (table.asked, table["ann"].sheet.health) == ([], 7)
    assert "Bo's readied action must wait: 4 reactions are already stacked." in table.public_log


@pytest.mark.parametrize(("ruling", "dice", "health"), [("yes", [6], 7), ("no", [], 10)])
def test_the_gm_is_asked_about_now_away_from_the_trigger(table, ready, ruling, dice, health):
    ready("ann", when="moves", response="strike")
    table.do(CallNow(character="ann"))
    table.answer("ann", "now")
    table.answer(None, ruling, dice=dice)
    assert table["orc"].sheet.health == health
    assert (table["ann"].readied is None) == (ruling == "yes")


def test_a_trip_stops_a_move_on_the_square_where_it_fires(table, ready, turn_of):
    table["orc"].at = Point(5, 4)
    ready("cy", when="moves", response="trip")
    turn_of("orc")
    table.do(Drag(character="orc", path=(Point(0, 4),)))
    assert table["orc"].at == Point(2, 4)
    table.answer("cy", "later")
    table.answer("cy", "now")
    assert table["orc"].at == Point(1, 4)
    assert "Orc is stopped: Prone" in table.log


def test_a_move_goes_on_after_a_reaction_that_does_not_stop_it(table, ready, turn_of):
    table["orc"].at = Point(5, 4)
    ready("cy", when="adjacent", response="strike")
    turn_of("orc")
    table.do(Drag(character="orc", path=(Point(0, 4),)))
    table.answer("cy", "now", dice=[6])
    assert (table["orc"].at, table["orc"].sheet.health) == (Point(0, 4), 7)


def test_a_watched_area_fires_when_a_foe_steps_into_it(table, ready, turn_of):
    table["orc"].at = Point(5, 4)
    ready("cy", when="enters", response="trip", area=(1, 4), radius=0)
    turn_of("orc")
    table.do(Drag(character="orc", path=(Point(0, 4),)))
    assert (table.asked, table["orc"].at) == (["cy"], Point(1, 4))


def test_two_reactions_to_one_event_are_both_kept_and_resolve_in_turn_order(table, ready, turn_of):
    ready("ann", when="acts", response="strike")
    ready("bo", when="acts", response="trip")
    turn_of("orc")
    table.take("orc", "strike", target="ann")
    table.answer("bo", "now")
    assert table.asked == ["ann"]
    table.answer("ann", "now", dice=[6])
    assert table.log.index("Ann cuts in") < table.log.index("Bo cuts in")
    assert "Orc's Strike is lost: Prone" in table.log
    assert table["orc"].sheet.health == 7


def test_a_reaction_can_be_interrupted(table, ready, turn_of):
    table.add("Imp", table["orc"].sheet, (0, 1), foe=True)
    table.state.fight.members.insert(3, "imp")
    ready("ann", when="attacks_me", response="strike")
    ready("imp", when="attacks_ally", response="trip")
    turn_of("orc")
    table.take("orc", "strike", target="ann")
    table.answer("ann", "now")
    table.answer("imp", "now", dice=[4])
    assert "Ann's Strike is lost" in table.log
    assert (table["ann"].sheet.health, table["orc"].sheet.health) == (7, 10)


def test_words_alone_hold_each_opposing_action_until_muted(table, ready, turn_of):
    ready("ann", when="called", response="trip", words="when it blinks")
    turn_of("orc")
    table.take("orc", "strike", target="bo")
    table.answer("ann", "mute", dice=[1])
    table.take("orc", "strike", target="bo", dice=[1])
    table.do(Listen(character="ann"))
    table.take("orc", "strike", target="bo")
    assert "when it blinks" in table.wording("ann")


def test_the_owner_can_call_now_at_any_time(table, ready, turn_of):
    ready("ann", when="called", response="trip")
    turn_of("bo")
    table.do(CallNow(character="ann"))
    table.answer("ann", "now")
    assert table["orc"].has("prone")


def test_an_unused_readied_action_lapses_at_the_owners_next_turn(table, ready, turn_of):
    ready("ann", when="moves", response="trip")
    turn_of("orc")
    assert table["ann"].readied
    turn_of("ann")
    assert table["ann"].readied is None


def test_a_foes_readied_action_is_told_to_the_gm_alone(table, ready):
    ready("orc", when="moves", response="trip", words="Zzyzx")
    assert "Zzyzx" in table.log
    assert "Zzyzx" not in table.public_log


def test_a_hidden_foe_is_no_target_and_appears_when_it_attacks(table, turn_of):
    table["orc"].hidden = True
    with pytest.raises(Refused, match="Nobody to use it on"):
        table.take("ann", "strike", target="orc")
    turn_of("orc")
    assert "Orc" not in table.public_log
    table.take("orc", "strike", target="ann", dice=[1])
    assert "Orc appears!" in table.public_log


def test_the_gm_can_overrule_reach_and_turn(table):
    with pytest.raises(Refused, match="Not their turn"):
        table.take("cy", "strike", target="orc")
    table.do(
        Take(character="cy", action="strike", overrule=True, entries={"target": ["orc"]}), dice=[6]
    )
    assert table["orc"].sheet.health == 7


def test_an_action_stored_as_data_is_played_like_any_other(table):
    changes = {"name": "Smite", "damage": 8}
    table.state.custom_actions = [CustomAction(id="smite", base="strike", changes=changes)]
    table.take("ann", "smite", target="orc", dice=[4])
    assert table["orc"].sheet.health == 2


def test_an_act_is_lost_if_what_was_chosen_for_it_goes_meanwhile(table, ready, turn_of):
    class Wave(Action, frozen=True, kw_only=True):
        def inputs(self, table, actor):
            scars = tuple(Option(scar, scar) for scar in actor.sheet.scars)
            return [Choice(name="scar", label="Scar", options=scars)]

    table.game = copy.copy(table.game)
    table.game.actions = (*table.game.actions, Wave(id="wave", name="Wave", summary=""))
    table["orc"].sheet.scars = ["Old", "New"]
    ready("ann", when="acts", response="strike")
    turn_of("orc")
    table.take("orc", "wave", scar="Old")
    table.do(SetValue(character="orc", path="sheet.scars.0", value="Healed"))
    table.answer("ann", "pass")
    assert "Orc's Wave is lost: the scar is gone." in table.log

"""The catalogue as data, and what a GM can write in the same language."""

import msgspec
import pytest

from rules.engine.actions import Automation
from rules.engine.commands import Adjust, EndTurn
from rules.engine.effects import language as e
from rules.engine.effects.checking import checked
from rules.engine.effects.language import (
    Aim,
    At,
    Cost,
    GiveCondition,
    Outcome,
    Script,
    Trigger,
    Who,
)
from rules.engine.errors import Refused
from rules.games.world_saga import GAME
from rules.games.world_saga.modifiers import CIRCUMSTANCES
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Mode, Skill, Tolerance
from tests.rules.games.world_saga.support import duel, ordinary, paragon
from tests.rules.games.world_saga.test_time import panel, party

every_entry = pytest.mark.parametrize("action", GAME.actions, ids=lambda action: action.id)
ACTION = Cost("action")
WEARIES = Outcome("success", (GiveCondition(Is.WEARY),))
HEX = Script(
    aim=Aim(At.FOE), cost=ACTION, roll=e.GameTest(Skill.ARCANA, Skill.RESOLVE), outcomes=(WEARIES,)
)


@every_entry
def test_an_entry_is_pure_data_in_known_words(action):
    assert msgspec.json.decode(msgspec.json.encode(action), type=type(action)) == action
    assert checked(GAME, action) == action
    circumstances = (*getattr(action, "modifiers", ()), *getattr(action, "target_modifiers", ()))
    assert set(circumstances) <= CIRCUMSTANCES.keys()


@every_entry
def test_an_entry_is_a_ruling_just_when_it_leaves_something_to_the_gm(action):
    others = (*getattr(action, "kill", ()), *getattr(action, "first", action.script).outcomes)
    effects = [*action.script.every_effect(), *Script(outcomes=others).every_effect()]
    left = any(
        isinstance(each, e.AskTheGM)
        or (isinstance(each, e.Tell) and each.for_gm)
        or (isinstance(each, e.Special) and GAME.vocabulary.special(each.rule).asks_gm)
        or each == GiveCondition(Is.OFFENDED)
        for each in effects
    )
    assert left == (action.automation is Automation.RULING)


def test_a_blank_action_shows_its_odds_and_takes_the_turns_action():
    saga = duel()
    saga.invent("Hex", HEX)
    assert saga.odds("hero", "hex", modifier=2)["To roll 10 or under"] == "50.0%"
    saga.take("hero", "hex", dice=[5, 19])
    assert saga.conditions("foe") == {"Weary"}
    with pytest.raises(Refused, match="Only a Move is left"):
        saga.take("hero", "hex")
    saga.take("hero", "stride", path=(6, 6))
    assert saga.local.turn.spent == 2


def test_a_blank_action_can_be_readied():
    saga = duel()
    saga.invent("Hex", HEX)
    saga.take("hero", "ready", when="acts", response="hex")
    saga.take("foe", "shuffle")
    saga.answer("hero", "now", dice=[5, 19])
    assert saga["foe"].has(Is.WEARY)


def test_outside_a_fight_a_blank_action_is_declared():
    saga = party(Mode.EXPLORATION)
    saga.invent("Pray", Script(cost=ACTION, effects=(e.Heal("2+d6", "courage", Who.ACTOR),)))
    saga.take("hero", "pray")
    assert panel(saga, "Declared") == {"Hero": "Pray"}
    saga.operate("next_activity", dice=[4])
    assert saga["hero"].sheet.tolerances.courage == 26


def test_a_modifier_is_added_to_the_target_number_and_a_difficulty_taken_off():
    saga = duel()
    roll = e.GameTest(Skill.ARCANA, modifier="@speed", difficulty="2")
    saga.invent("Hex", Script(cost=ACTION, roll=roll), base="shuffle")
    assert saga.odds("hero", "hex")["To roll 11 or under"] == "55.0%"
    saga.take("hero", "hex", dice=[5])
    assert saga.target_number("(Arcana)") == 8 + 5 - 2


@pytest.mark.parametrize(("die", "after"), [(7, {"Weary"}), (16, {"Prone"}), (19, set())])
def test_the_outcomes_of_a_copied_attack_follow_the_degree_of_the_hit(die, after):
    saga = duel(paragon(Group.AXES), loaded=True)
    outcomes = (WEARIES, Outcome("great", (GiveCondition(Is.PRONE),)))
    saga.invent("Smite", Script(cost=ACTION, outcomes=outcomes), base="strike")
    saga.take("hero", "smite", dice=[die])
    assert saga.conditions("foe") == after


def test_a_strike_at_a_foe_who_leaves_costs_attention_and_none_of_the_turn():
    saga = duel(loaded=True)
    saga.invent(
        "Parting",
        Script(cost=Cost("action"), trigger=Trigger.FOE_LEAVES),
        base="strike",
        owner="hero",
    )
    saga.do(EndTurn())
    saga.take("foe", "withdraw", dice=[5])
    saga.take("foe", "stride", path=(9, 5))
    saga.answer("hero", "parting", dice=[5])
    assert saga.stamina("foe") < 20
    assert (saga["hero"].sheet.tolerances.attention, saga.local.turn.acted) == (19, False)


def test_a_reaction_to_being_hit_can_stop_the_blow():
    saga = duel(loaded=True)
    ward = Script(
        trigger=Trigger.HIT, cost=Cost(points=2, pool="courage"), effects=(e.CancelTheAct(),)
    )
    saga.invent("Ward", ward, owner="foe")
    saga.take("hero", "strike", dice=[5, 19])
    saga.answer("foe", "ward")
    assert (saga.stamina("foe"), saga["foe"].sheet.tolerances.courage) == (20, 18)


def test_what_is_set_off_outside_a_fight_does_not_wait_for_time_to_pass():
    saga = party(Mode.EXPLORATION, ordinary())
    shaken = (e.Harm("@harm", Tolerance.COURAGE, Who.ACTOR),)
    saga.invent(
        "Frail", Script(cost=Cost("action"), trigger=Trigger.HARMED, unasked=True, effects=shaken)
    )
    saga.do(Adjust(characters=("hero",), change=-3))
    assert saga["hero"].sheet.tolerances.courage == 17

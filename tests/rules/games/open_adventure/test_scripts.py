"""A table's own actions, in the language of effects."""

import pytest

from rules.engine.commands import RollCheck
from rules.engine.effects.language import (
    Aim,
    At,
    CallForATest,
    Cost,
    GameTest,
    GiveCondition,
    GiveModifier,
    Harm,
    Heal,
    Outcome,
    Script,
    Trigger,
    Who,
)
from rules.engine.statuses import Rolls
from rules.games.open_adventure.status import Status

MAJOR = Cost(takes="major")


@pytest.fixture
def bolt(t):
    roll = GameTest("intellect", against="mind_defense")
    hit = Outcome(effects=(Harm("@die+1", "mind"),))
    t.invent(
        "Bolt",
        Script(aim=Aim(At.FOE, reach="5"), cost=MAJOR, roll=roll, outcomes=(hit,)),
        attack=True,
    )
    return t


def test_a_scripts_check_is_against_a_defense_and_its_effect_meets_armor(bolt):
    bolt["orc"].sheet.armor.mind = 1
    bolt.fight()
    assert bolt.odds("ann", "bolt")["Chance"] == "62.5%"
    bolt.take("ann", "bolt", dice=[7])
    assert (bolt.stats("orc").points, bolt.why_not("ann", "bolt")) == (12 - 3, "Major Action spent")
    assert "needing" not in bolt.public_log


def test_a_blank_action_can_be_readied(bolt):
    bolt.fight()
    bolt.take("ann", "ready", when="moves", response="bolt")
    bolt.turn_of("orc")
    bolt.take("orc", "move", path=[(8, 5)])
    bolt.answer("ann", "now", dice=[7])
    assert bolt.stats("orc").points == 12 - 4


def test_a_scripts_attack_goes_to_a_sacrifice(bolt):  # L614
    bolt.take("ann", "sacrifice", target="bo")
    bolt.take("orc", "bolt", target="bo", dice=[9])
    assert (bolt.stats("ann").points.mind, bolt.stats("bo").points.mind) == (2, 9)


def test_a_copy_of_the_attack_can_call_for_a_check_on_a_hit(t):
    save = CallForATest(
        roll=GameTest("toughness", difficulty="5"), failed=(GiveCondition("prone"),)
    )
    t.invent("Sweep", Script(outcomes=(Outcome(effects=(save,)),)), base="attack")
    t.take("ann", "sweep", dice=[2])
    t.take("ann", "sweep", dice=[5, 4])
    assert (t.stats("orc").points, t["orc"].has(Status.PRONE)) == (10, True)


def test_a_reaction_takes_the_major_action_of_the_next_turn(t):
    t.invent("Swipe", Script(trigger=Trigger.FOE_LEAVES), base="attack", owner="ann")
    t.fight()
    t.turn_of("orc")
    t.take("orc", "move", path=[(8, 5)])
    t.answer("ann", "swipe", dice=[7])
    t.turn_of("ann")
    assert (t.stats("orc").points, t.state.local.major, t.state.local.minor) == (8, False, True)


@pytest.mark.parametrize(
    ("on", "amount", "attacker", "face", "damage"),
    [
        (Rolls.ANY, "1", "ann", 9, 6),
        (Rolls.ATTACK, "-2", "ann", 7, 2),
        (Rolls.DAMAGE, "3", "ann", 7, 7),
        (Rolls.DEFENCE, "2", "orc", 7, 2),
    ],
)
def test_a_modifier_is_a_benefit_a_drawback_a_defense_or_effect(
    t, on, amount, attacker, face, damage
):
    t.invent("Charm", Script(effects=(GiveModifier(amount, on, who=Who.ACTOR, once=True),)))
    t.take("ann", "charm")
    t.take(attacker, "attack", dice=[face])
    lost = 12 - t.stats("orc").points + 9 - t.stats("ann").points.body
    assert (lost, t["ann"].conditions) == (damage, [])


def test_any_pool_of_a_stat_block_is_its_challenge_points(t):  # L25
    t.invent(
        "Rally",
        Script(cost=Cost(points=1, pool="mind"), effects=(Heal("@presence", "spirit", Who.ACTOR),)),
    )
    t.stats("orc").points = 5
    t.take("orc", "rally")
    assert t.stats("orc").points == 5 - 1 + 3


def test_a_modifier_on_every_test_counts_in_a_roll_from_the_sheet(t):
    t.invent("Charm", Script(effects=(GiveModifier("3", who=Who.ACTOR, once=True),)))
    t.take("ann", "charm")
    t.do(RollCheck(character="ann", check="strength"), dice=[2, 3])
    assert ("Ann rolls Strength: 5." in t.log, t["ann"].conditions) == (True, [])


@pytest.mark.parametrize(
    ("test", "against", "dice"),
    [
        ("reaction", "reaction", [5, 7]),
        ("body_defense", "strength", [5, 7]),
        ("strength", "", [8, 1]),
    ],
)
def test_any_test_can_be_rolled_and_opposed(t, test, against, dice):
    won = Outcome(effects=(Harm("@die", "body"),))
    t.invent("Stare", Script(aim=Aim(At.FOE), roll=GameTest(test, against), outcomes=(won,)))
    t.take("ann", "stare", dice=dice)
    assert t.stats("orc").points == 12 - (2 if against else 3)

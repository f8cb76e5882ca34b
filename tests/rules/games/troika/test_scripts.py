"""Actions that a GM makes without code. Ann and the orc both fight at 7."""

import pytest

from rules.engine.commands import CopyAction, EditAction
from rules.engine.effects import language as e
from rules.engine.effects.language import Aim, At, Cost, GameTest, Outcome, Script, Trigger, Who
from rules.engine.grids import Point
from rules.engine.slots import Slot
from rules.engine.statuses import Doing, Rolls, Span
from rules.games.troika import GAME
from rules.games.troika.conditions import Clock, OwnRolls, Status
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from rules.games.troika.weapons import Ranged
from tests.rules.games.troika import stock

WIN, LOSE = [4, 4, 3, 3], [3, 3, 4, 4]
HEX = "own_0123456789ab"
FOE, TOKEN = Aim(At.FOE), Cost(takes="turn")
CURSE = e.CallForATest(
    roll=GameTest("luck"), failed=(e.GiveCondition(name="Cursed", lasts=Span.ROUNDS, count="3"),)
)


def on_success(*effects, **fields):
    return Script(outcomes=(Outcome("success", effects),), **fields)


def labels(table, who):
    return [each.label or each.key for each in table[who].conditions]


def add(table, path, kind="", **values):
    """Add a row to the action as the editor does, fill it in, and return its path."""
    table.do(EditAction(key=HEX, verb="add_row", path=path, stock=kind))
    row = Slot.at(table.situation.actions[HEX], path).children[-1].path
    for name, value in values.items():
        table.do(EditAction(key=HEX, verb="set_value", path=f"{row}.{name}", value=value))
    return row


def test_on_a_hit_test_luck_or_be_cursed_for_three_rounds(table):
    table["ann"].sheet.luck = 6
    table.do(CopyAction(key=HEX, original="hit", name="Hex"))
    save = add(table, f"{add(table, 'script.outcomes')}.effects", "save")
    add(table, f"{save}.failed", "condition", name="Cursed", lasts="rounds", count="3")
    table.turn(ENEMY)
    table.take("orc", HEX, dice=[*WIN, 1])
    table.answer("ann", "test", dice=[3, 4])
    assert (table.stamina("ann"), table["ann"].sheet.luck) == (18, 5)
    for _ in range(3):
        assert labels(table, "ann") == ["Cursed"]
        table.draw(END_OF_ROUND)
    assert labels(table, "ann") == []


@pytest.mark.parametrize("dice", [[*WIN, 1, 3, 4], [*LOSE, 1], [3, 4, 3, 4]])
def test_there_is_no_curse_after_a_passed_test_a_loss_or_a_tie(table, dice):
    table.invent("Hex", on_success(CURSE), base="hit")
    table.take("ann", "hex", dice=dice)
    assert labels(table, "ann") == labels(table, "orc") == []


def test_a_curse_on_every_hit_comes_with_a_won_defence_too_and_takes_no_token(table):
    script = Script(trigger=Trigger.I_HIT, unasked=True, cost=TOKEN, effects=(CURSE,))
    table.invent("Hex", script, owner="orc")
    table.turn("ann")
    table.take("ann", "hit", dice=[*LOSE, 1])
    assert (labels(table, "ann"), table.stack.bag.count(ENEMY)) == (["Cursed"], 3)


def test_a_reaction_tests_a_skill_to_stop_a_blow_and_takes_a_token(table):
    table["ann"].sheet.skills += stock.skills({"Acrobatics": 3})
    duck = on_success(
        e.CancelTheAct(), trigger=Trigger.HIT, cost=TOKEN, roll=GameTest("acrobatics")
    )
    table.invent("Duck", duck, owner="ann")
    for dice in ([4, 4], [4, 5, 1]):
        table.turn(ENEMY)
        table.take("orc", "hit", dice=WIN)
        table.answer("ann", "duck", dice=dice)
    assert (table.stamina("ann"), table["ann"].sheet.skills[1].ticked) == (18, True)
    table.draw(ENEMY)
    table.take("orc", "hit", dice=[*WIN, 1])
    assert (table.asked, table.stack.spent.count("ann")) == ([], 2)


def test_a_copy_of_hit_strikes_at_a_foe_who_leaves(table):
    table.invent("Swipe", Script(trigger=Trigger.FOE_LEAVES), base="hit", owner="ann")
    table.turn(ENEMY)
    table.take("orc", "move", path=(14, 5))
    table.answer("ann", "swipe", dice=[*WIN, 1])
    assert (table.stamina("orc"), table["orc"].at) == (26, Point(14, 5))
    assert table.stack.spent == ["ann", ENEMY]


def test_a_run_that_is_stopped_within_the_free_step_leaves_the_turn(table):
    trip = Script(
        trigger=Trigger.FOE_ARRIVES, unasked=True, effects=(e.GiveCondition(Status.PRONE),)
    )
    table.invent("Trip", trip, owner="orc")
    table["ann"].at = Point(3, 4)
    table.turn("ann")
    table.take("ann", "move", path=(12, 4))  # L31
    assert (table["ann"].at, table.reason("ann", "stand")) == (Point(5, 4), None)


def test_a_hit_is_lost_if_its_step_is_stopped(table):
    snare = e.GiveCondition(name="Snared", forbids=Doing.MOVING)
    table.invent(
        "Snare", Script(trigger=Trigger.FOE_MOVES, unasked=True, effects=(snare,)), owner="orc"
    )
    table["ann"].at = Point(3, 5)
    table.turn("ann")
    table.take("ann", "hit")
    assert (table["ann"].at, table.acting) == (Point(3, 5), [])


def test_a_blank_action_takes_the_turn_and_has_its_free_step(table):
    table.invent("Pose", GAME.blank_action().script)
    table.turn(ENEMY)
    table.take("orc", "pose", step_after=True)
    assert table.reason("orc", "pose") == "The turn is used"
    table.take("orc", "move", path=(8, 5))
    assert (table.acting, table.stack.spent) == ([], [ENEMY])


@pytest.mark.parametrize(("victim", "token"), [("ann", "ann"), ("orc", END_OF_ROUND)])
def test_a_lost_turn_is_counted_though_it_cannot_be_taken(table, victim, token):
    table.start_fight()
    table.mark(victim, "own:stunned", forbids=Doing.ANYTHING, span=Span.THROUGH_TURN)
    table.draw(token, dice=[2] if token == "ann" else [])
    assert labels(table, victim) == []


@pytest.mark.parametrize(("dice", "left"), [([*WIN, 4], 22), ([6, 6, 3, 3, 4], 14), (LOSE, 30)])
def test_a_scripted_attack_reads_a_row_after_armour_and_doubles_a_mighty_blow(table, dice, left):
    table["orc"].sheet.armour = 2
    maul = on_success(e.Harm("d6+1", "large_beast"), aim=FOE, roll=GameTest("melee", "evasion"))
    table.invent("Maul", maul, attack=True)
    assert table.forecast("ann", "maul")["Tie"] == "11.1%"  # 144 of 1296: doubles never tie
    table["orc"].sheet.armour = 3
    table.take("ann", "maul", dice=dice)  # core L73, L102: 4 + 1 - (3 - 1) is 3, which reads 8
    assert table.stamina("orc") == left


def test_a_script_can_trade_blows_or_deal_a_weapons_damage(table):
    table.invent(
        "Flurry", Script(aim=FOE, effects=(e.Special("attack"), e.Special("weapon_damage", "2")))
    )
    table.take("ann", "flurry", dice=[*LOSE, 3, 5])
    assert table.stamina("ann", "orc") == (14, 20)


@pytest.mark.parametrize(
    ("test", "odds"),
    [(GameTest("skill", "skill"), "23.9%"), (GameTest("skill", difficulty="5"), "44.4%")],
)
def test_outside_an_attack_the_higher_total_wins_a_roll_versus(table, test, odds):
    table.invent("Stare", on_success(e.Harm("1"), aim=FOE, roll=test))
    assert table.forecast("ann", "stare")["Win"] == odds  # core L25: 310 and 575 of 1296
    table.take("ann", "stare", dice=[6, 6, 6, 6])
    table.take("ann", "stare", dice=[6, 5, 4, 4])
    assert table.stamina("orc") == 29


def test_a_scripted_spell_is_hampered_as_casting_and_goes_to_oops(table):
    table.invent("Glow", Script(cost=Cost(points=2), roll=GameTest("skill")), spell=True)
    table.take("ann", "glow", dice=[6, 6, 1, 5])  # core L116
    assert (table.stamina("ann"), table.forecast("ann", "glow")["Hiccups"]) == (18, "-4")


def test_modifiers_reach_attack_damage_and_armour(table):
    boons = [
        e.GiveModifier("2", on, who=Who.ACTOR, once=True)
        for on in (Rolls.ATTACK, Rolls.DAMAGE, OwnRolls.ARMOUR)
    ]
    table.invent("Boon", Script(effects=tuple(boons)))
    table.take("ann", "boon")
    table.take("ann", "hit", dice=[3, 3, 3, 4, 4])
    table.take("orc", "hit", dice=[*WIN, 4])
    assert (table.stamina("ann", "orc"), labels(table, "ann")) == ((18, 22), [])


def test_healing_does_not_raise_the_dead(table):
    table["orc"].sheet.stamina = -1
    table.invent("Mend", Script(aim=Aim(At.ANYONE), effects=(e.Heal("9"),)))
    table.take("ann", "mend")
    assert table.stamina("orc") == -1


def test_a_use_comes_back_with_its_clock(table):
    table.invent("Pray", Script(cost=Cost(uses=1, per=Clock.NIGHT)))
    table.take("ann", "pray")
    table.operate("wait", hours=2)
    assert table.reason("ann", "pray")
    table.take("ann", "rest", dice=[1, 1, 1, 1])
    assert table.reason("ann", "pray") is None


def test_a_copy_of_shoot_adds_its_effects_to_whoever_is_hit(table):
    table["orc"].sheet.ranged = Ranged.BOW
    table.invent("Dart", on_success(e.GiveCondition(Status.POISONED)), base="shoot")
    table.take("orc", "dart", dice=[*WIN, 1])
    assert labels(table, "ann") == [Status.POISONED]

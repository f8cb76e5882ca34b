"""Initiative, what a turn allows, and acting out of turn."""

import pytest

from rules.engine.commands import EndTurn, Remove
from rules.engine.errors import Refused
from rules.engine.events import Tone
from rules.engine.grids import Point
from rules.engine.lights import Lighting
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Skill
from tests.rules.games.world_saga.support import HIT, Saga, apart, duel, ordinary, paragon


def trio():
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.add("Second", ordinary(), (6, 6), foe=True)
    return saga.fight()


def test_initiative_is_rolled_again_each_round_and_the_party_wins_ties():
    saga = Saga()
    saga.add("Foe", ordinary(), (6, 5), foe=True)
    saga.add("Hero", ordinary(training={Skill.REFLEXES: 2}), (5, 5))
    saga.start_fight(dice=[12, 10])
    assert saga.active == "hero"
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=[10, 13])  # Now in the order of the last round.
    assert (saga.state.fight.round, saga.active) == (2, "foe")


def test_a_table_may_roll_initiative_once():
    saga = duel()
    saga.state.house.combat.reroll_initiative = False
    saga.do(EndTurn())
    saga.do(EndTurn())
    assert (saga.state.fight.round, saga.active) == (2, "hero")


def test_removing_another_leaves_the_turn_where_it_is():
    saga = trio()
    saga.do(Remove(characters=("foe",)))
    assert saga.active == "hero"
    saga.do(EndTurn())
    assert saga.active == "second"


def test_a_hidden_foe_changes_no_public_line_or_choice():
    seen = []
    for lurker in (False, True):
        saga = Saga()
        saga.add("Hero", ordinary(Group.BOWS), (5, 5))
        saga.add("Foe", ordinary(), (9, 5), foe=True)
        if lurker:
            saga.add("Lurker", paragon(Group.AXES), (6, 5), foe=True, hidden=True)
        saga.start_fight(dice=[20, 19, 1][: 2 + lurker])
        saga.take("hero", "fire", dice=[19])
        saga.drag("hero", (7, 5))
        seen.append(([e for e in saga.events if not e.secret], saga.tray("hero"), saga.asked))
    assert seen[0] == seen[1]


def test_a_delayed_turn_is_taken_after_whoever_is_acting():
    saga = trio()
    saga.take("hero", "delay")
    saga.take("hero", "step_in")
    assert saga.active == "foe"
    saga.do(EndTurn())
    assert saga.active == "hero"


def test_a_delay_carries_into_the_next_round_with_no_roll():
    saga = trio()
    saga.take("hero", "delay")
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=[5, 4])
    saga.take("hero", "step_in")
    saga.do(EndTurn())
    assert (saga.state.fight.round, saga.active) == (2, "hero")


def test_a_turn_that_has_begun_cannot_be_delayed():
    saga = duel()
    saga.take("hero", "dive_prone")
    with pytest.raises(Refused, match="start of their turn"):
        saga.take("hero", "delay")


def test_an_action_may_fall_in_the_middle_of_a_stride():
    saga = apart(ordinary(Group.BOWS))
    saga.drag("hero", (3, 5))
    saga.take("hero", "fire", dice=[19])
    with pytest.raises(Refused, match="the most is 15 ft"):
        saga.drag("hero", (3, 9))
    saga.drag("hero", (3, 8))
    assert (saga["hero"].at, saga.active) == (Point(3, 8), "foe")


def test_diagonals_keep_count_across_the_parts_of_a_stride():
    saga = apart()
    for square in ((4, 6), (3, 7), (2, 8)):
        saga.drag("hero", square)
    with pytest.raises(Refused, match="Too far"):
        saga.drag("hero", (1, 9))


def test_a_drag_after_the_stride_is_a_dash_and_ends_the_turn():
    saga = apart()
    saga.drag("hero", (5, 10))
    saga.drag("hero", (10, 10), dice=[5])
    assert (saga["hero"].at, saga.active) == (Point(10, 10), "foe")


@pytest.mark.parametrize(("run_up", "target"), [(1, 4), (2, 8)])
def test_a_jump_needs_two_squares_of_run_up(run_up, target):
    saga = apart()
    saga.drag("hero", (5, 5 + run_up))
    saga.take("hero", "jump", dice=[2])
    assert saga.target_number("Athletics") == target


def test_the_engaged_may_circle_but_must_withdraw_to_leave():
    saga = trio()
    with pytest.raises(Refused, match="Withdraw first"):
        saga.drag("hero", (3, 5))
    saga.drag("hero", (5, 6))
    saga.take("hero", "withdraw", skill=Skill.PARRY, dice=[6])
    saga.drag("hero", (3, 6))
    assert (saga.target_number("Parry"), saga["hero"].at) == (7, Point(3, 6))


def test_only_a_tumble_goes_through_a_foe_and_other_foes_make_it_harder():
    saga = apart()
    with pytest.raises(Refused, match="in the way"):
        saga.drag("hero", (10, 5))
    saga = trio()
    saga.take("hero", "tumble", path=(8, 5), dice=[5])
    assert (saga.target_number("Dodge"), saga["hero"].at) == (6, Point(8, 5))


def test_the_prone_crawl_one_square():
    saga = apart()
    saga.take("hero", "dive_prone")
    with pytest.raises(Refused, match="the most is 5 ft"):
        saga.drag("hero", (3, 5))
    saga.drag("hero", (4, 5))
    assert (saga["hero"].at, saga.conditions("hero")) == (Point(4, 5), {"Prone"})


@pytest.mark.parametrize(("action", "dice"), [("stand", HIT), ("fire", [*HIT, 19])])
def test_standing_or_firing_while_engaged_gives_a_free_attack_at_minus_two(action, dice):
    saga = duel(ordinary(Group.BOWS), ordinary(Group.AXES, training={Skill.AXES: 2}))
    saga.take("hero", "dive_prone")
    saga.take("hero", action)
    saga.answer("foe", "strike", dice=dice)
    assert (saga.target_number("(Axes)"), saga.stamina("hero")) == (8, 17)
    assert saga["hero"].has(Is.PRONE) == (action == "fire")


def test_a_parry_with_riposte_strikes_back():
    saga = duel(ordinary(Group.DUELING_BLADES))
    saga["foe"].sheet = ordinary(Group.AXES)
    saga.take("hero", "riposte")
    saga.do(EndTurn())
    saga.take("foe", "strike")
    saga.answer("hero", "parry", dice=[3, 6])
    saga.answer("hero", "strike")
    saga.answer("foe", "dodge", dice=HIT)
    assert (saga.stamina("hero"), saga.stamina("foe")) == (20, 17)
    assert any(event.tone is Tone.INTERRUPT and "Riposte" in event.text for event in saga.events)


@pytest.mark.parametrize(("defence", "dice"), [("dodge", [3, 6]), ("parry", HIT)])
def test_there_is_no_riposte_after_a_dodge_or_a_hit(defence, dice):
    saga = duel(ordinary(Group.DUELING_BLADES), ordinary(Group.AXES))
    saga.take("hero", "riposte")
    saga.do(EndTurn())
    saga.take("foe", "strike")
    saga.answer("hero", defence, dice=dice)
    assert not saga.asked


@pytest.mark.parametrize(("rank", "asked"), [(7, []), (8, ["hero"])])
def test_only_a_legend_gets_an_opportune_strike(rank, asked):
    saga = apart(ordinary(Group.POLEARMS, training={Skill.POLEARMS: rank}))
    saga.do(EndTurn())
    saga.drag("foe", (6, 5))
    assert saga.asked == asked
    if asked:
        saga.answer("hero", "opportune_strike", dice=HIT)
        assert (saga.stamina("foe"), saga["hero"].sheet.tolerances.attention) == (17, 19)


def test_a_readied_strike_springs_when_a_foe_comes_adjacent():
    saga = apart()
    saga.take("hero", "ready")
    saga.drag("foe", (6, 5))
    saga.answer("hero", "now", dice=HIT)
    assert (saga.stamina("foe"), saga["hero"].readied) == (17, None)


def test_a_trap_hurts_and_stops_a_foe():
    saga = apart()
    saga.trap(saga["hero"].side, (8, 5))
    saga.do(EndTurn())
    saga.drag("foe", (6, 5), dice=[19, 4])
    assert (saga["foe"].at, saga.stamina("foe"), saga.traps) == (Point(8, 5), 14, [])


def test_the_first_draw_is_free_and_the_second_is_an_action():
    saga = apart()
    saga.take("hero", "draw")
    assert (saga["hero"].sheet.weapons[0].held, saga.local.turn.spent) == (False, 0)
    saga.take("hero", "draw")
    assert (saga["hero"].sheet.weapons[0].held, saga.local.turn.acted) == (True, True)


def test_what_is_dropped_takes_an_interact_to_pick_up():
    saga = apart()
    saga.take("hero", "drop")
    assert not saga["hero"].sheet.weapons
    saga.take("hero", "interact")
    assert (saga["hero"].sheet.wielding(Group.AXES) != [], saga.lying) == (True, [])


def test_any_other_interaction_is_the_gms_to_rule_on():
    saga = apart()
    saga.take("hero", "interact", words="the portcullis")
    saga.answer(None, "more")
    assert "“the portcullis” It needs another round." in saga.public_log


def grappling():
    saga = duel(ordinary())
    saga.take("hero", "grapple", dice=[5, 19])
    saga.do(EndTurn())
    return saga


def test_the_grappled_cannot_move_and_win_a_tie_to_escape():
    saga = grappling()
    with pytest.raises(Refused, match="Grappled"):
        saga.drag("foe", (6, 6))
    saga.take("foe", "escape", dice=[5, 5])
    assert not saga.conditions("foe")


def test_escaping_is_at_minus_two_when_restrained():
    saga = grappling()
    saga.mark("foe", Is.RESTRAINED, by="hero")
    saga.take("foe", "escape", dice=[7, 2])
    assert [roll.bonus for roll in saga.rolls("Brawl")[-2:]] == [6, 8]
    assert saga.conditions("foe") == {"Grappled", "Restrained"}


@pytest.mark.parametrize(
    ("action", "dice", "held"), [("wrestle", HIT, True), ("focus", [5], False)]
)
def test_a_hold_outlasts_wrestling_but_no_other_action(action, dice, held):
    saga = grappling()
    saga.do(EndTurn(), dice=saga.in_order())
    saga.take("hero", action, dice=dice)
    assert (saga["foe"].has(Is.GRAPPLED), saga.stamina("foe")) == (held, 17 if held else 20)


def test_a_weak_shove_lets_the_foe_choose_and_the_shover_may_follow():
    saga = duel(ordinary())
    saga.take("hero", "shove", follow=True, dice=[2, 19])
    north = next(o.value for o in saga.question("foe").options if o.label == "Northeast")
    saga.answer("foe", north)
    assert (saga["foe"].at, saga["hero"].at) == (Point(7, 4), Point(6, 5))


def test_a_great_disarm_can_take_the_weapon_though_two_hands_hold_it_better():
    saga = duel(paragon(Group.AXES), ordinary(Group.FLAILS))
    saga["foe"].sheet.weapons[0].hands = 2
    saga.take("hero", "disarm", dice=[16, 19, 3])
    saga.answer("hero", "take")
    assert saga.target_number("Parry") == 10
    assert (len(saga["hero"].sheet.weapons), saga["foe"].sheet.weapons) == (2, [])


def test_distraction_and_motivation_last_through_the_bearers_next_turn():
    saga = duel(foe=ordinary(Group.AXES))
    saga.take("hero", "remark", dice=[5, 19])
    saga.mark("foe", Is.MOTIVATED, 1)
    saga.do(EndTurn())
    saga.take("foe", "strike")
    saga.answer("hero", "dodge", dice=[19])
    assert saga.target_number("(Axes)") == 8 - 4 + 1
    saga.do(EndTurn(), dice=saga.in_order())
    assert not saga["foe"].has(Is.DISTRACTED)


def test_the_rattled_can_spend_no_attention():
    saga = duel()
    saga.mark("hero", Is.RATTLED)
    with pytest.raises(Refused, match="Rattled"):
        saga.take("hero", "shuffle")


def test_a_leader_chooses_whom_to_motivate():
    saga = duel()
    for name, x in (("Near", 4), ("Far", 1), ("Beyond", 15)):
        saga.add(name, ordinary(), (x, 5))
    saga.take("hero", "lead", dice=[5])
    assert saga.question("hero").inputs[0].available == ["near", "far"]
    saga.answer("hero", targets="far")
    assert (saga.conditions("near"), saga.conditions("far")) == (set(), {"Motivated 2"})


def test_an_opening_is_worth_four_on_one_attack():
    saga = duel()
    saga.take("hero", "exploit", dice=[2])
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=saga.in_order())
    saga.take("hero", "strike", dice=[19])
    assert (saga.target_number("(Axes)"), saga.conditions("hero")) == (12, set())


def test_devise_gives_a_foes_ranks_and_a_failure_bars_its_kind():
    saga = duel(foe=ordinary(Group.AXES, special="Fears fire."))
    saga.take("hero", "devise", dice=[5])
    assert "Fears fire." in saga.public_log
    assert "Fighting (Axes) 8, Block 8, Dodge 8, Parry 8" in saga.public_log
    saga = trio()
    saga.take("hero", "devise", dice=[19])
    assert not saga.situation.actions["devise"].form(saga.situation, saga["hero"])[0].options


def hiding():
    saga = apart(foe=ordinary(Group.BOWS))
    saga.mark("hero", Is.COVER)
    saga.take("hero", "hide")
    return saga


def test_the_hidden_must_be_sought_and_cover_helps_them():
    saga = hiding()
    saga.do(EndTurn())
    with pytest.raises(Refused, match="Nobody"):
        saga.take("foe", "fire")
    saga.take("foe", "seek", dice=[5, 9])
    assert (saga.target_number("Stealth"), saga["hero"].has(Is.HIDDEN)) == (10, True)
    with pytest.raises(Refused, match="No uses left this turn"):
        saga.take("foe", "seek")


@pytest.mark.parametrize(
    ("cover", "light", "watch", "hidden"),
    [
        (True, Lighting.BRIGHT, 19, True),
        (True, Lighting.BRIGHT, 6, False),
        (False, Lighting.BRIGHT, 19, False),
        (False, Lighting.DIM, 19, True),
    ],
)
def test_a_sneak_stays_hidden_if_unnoticed_and_out_of_sight(cover, light, watch, hidden):
    saga = hiding()
    saga.state.scene.lighting = light
    with pytest.raises(Refused, match="the most is 10 ft"):
        saga.take("hero", "sneak", path=(5, 8))
    saga.take("hero", "sneak", path=(5, 7), cover=cover, dice=[5, watch])
    assert saga["hero"].has(Is.HIDDEN) == hidden


def test_the_drowning_lose_stamina_until_they_swim():
    saga = apart()
    saga.mark("foe", Is.DROWNING)
    saga.do(EndTurn())
    saga.take("foe", "swim", path=(10, 5), dice=[2])
    assert (saga.stamina("foe"), saga.conditions("foe")) == (18, set())


def test_the_tray_begins_with_the_strike_and_the_stride():
    strike, stride, *_ = Saga().game.actions
    assert (strike.id, stride.id, stride.group) == ("strike", "stride", strike.group)


def test_with_nobody_acting_the_tables_own_next_turn_moves_the_fight_on():
    saga = trio()
    saga.state.fight.active = None
    assert [control.id for control in saga.game.controls(saga.situation)] == ["fear"]
    saga.do(EndTurn())
    assert saga.active == "foe"

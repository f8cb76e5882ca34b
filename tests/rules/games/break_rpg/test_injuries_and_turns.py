import pytest

from rules.engine.commands import (
    Adjust,
    CreateCharacter,
    EndFight,
    JoinFight,
    LeaveFight,
    Mark,
    Operate,
    SetInitiative,
    Take,
)
from rules.games.break_rpg import GAME
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Armor, Speed
from tests.rules.games.break_rpg.support import sheet
from tests.rules.harness import Table


def injure(arena, name, face, earlier=0):
    arena[name].sheet.injuries = earlier
    arena.do(Adjust(characters=(name,), change=-9), dice=[face])


def test_initiative_is_one_to_four_d20_by_speed_summed_highest_first():
    table = Table(GAME)
    for row, speed in enumerate(Speed):
        table.add(speed.name, sheet(speed=speed), (0, row))
    table.start_fight(dice=[20, 9, 9, 8, 8, 8, 1, 1, 1, 1])
    assert table.state.fight.members == ["fast", "slow", "average", "very_fast"]
    assert table.state.fight.active == "fast"


def test_an_edited_initiative_reorders_without_a_second_turn(melee):
    melee.do(SetInitiative(character="ann", value=1))
    melee.turn_of("imp")
    melee.end_turn()
    assert (melee.active, melee.state.fight.round) == ("bo", 2)


def test_the_house_can_reroll_initiative_each_round(duel):
    duel.state.house.reroll_initiative = True
    duel.end_turn()
    duel.end_turn(dice=[1, 1, 2, 2])
    assert duel.active == "orc"


def test_a_turn_can_be_ended_with_everyone_down(duel):
    duel.do(Mark(characters=("ann", "orc"), name="Out Cold"))
    duel.end_turn()
    assert (duel.active, duel.state.fight.round) == (None, 2)


def test_injuries_go_light_then_severe_then_critical(duel):
    labels = []
    for face in (8, 3, 6, 6):
        duel.do(Adjust(characters=("ann",), change=-3), dice=[face])
        labels.append(duel.last_roll.label.split()[0])
    assert labels == ["Light", "Severe", "Critical", "Critical"]


def test_a_character_with_no_hearts_fights_on_but_a_mook_is_defeated(duel):
    injure(duel, "ann", 8)
    duel["orc"].sheet.mook, duel["orc"].sheet.hearts = True, 1
    duel.take("ann", "attack", dice=[10])
    assert (GAME.is_down(duel["ann"]), GAME.is_down(duel["orc"])) == (False, True)


@pytest.mark.parametrize("face", range(1, 21))
def test_a_light_injury_never_kills(duel, face):
    injure(duel, "ann", face)
    assert not {Status.DEAD, Status.DYING, Status.MORTAL_WOUND} & {
        mark.key for mark in duel["ann"].conditions
    }


@pytest.mark.parametrize(
    ("earlier", "face", "mark"),
    [
        (1, 19, Status.DYING),
        (1, 20, Status.MORTAL_WOUND),
        (2, 18, Status.MORTAL_WOUND),
        (2, 19, Status.DEAD),
        (2, 20, Status.DEAD),
    ],
)
def test_the_deadly_rows(duel, earlier, face, mark):
    injure(duel, "orc", face, earlier)
    assert duel["orc"].has(mark)


def test_lasting_injuries_change_the_numbers(duel):
    duel["orc"].sheet.armor = Armor.HEAVY
    injure(duel, "orc", 8)
    assert duel.odds("ann", "attack")["Defense Rating"] == "10"
    injure(duel, "ann", 14, earlier=1)
    assert duel.odds("ann", "attack")["To hit"] == "45.0%"
    injure(duel, "ann", 16, earlier=1)
    assert GAME.turn_note(duel.situation, duel["ann"]) == "1 Action, 0 ft to move"


def test_stalled_costs_the_next_action(duel):
    injure(duel, "orc", 1)
    duel.end_turn()
    assert duel.why_not("orc", "attack") == "No Action left this turn"
    duel.turn_of("orc")
    assert duel.why_not("orc", "attack") is None


def test_a_mortal_wound_leaves_one_last_turn(duel):
    injure(duel, "orc", 20, earlier=1)
    duel.end_turn()
    duel.take("orc", "attack", dice=[10])
    duel.end_turn()
    assert (duel.hearts("ann"), duel["orc"].has(Status.DEAD)) == (2, True)


def test_the_dying_die_once_allies_have_had_two_turns(melee):
    injure(melee, "bo", 19, earlier=1)
    melee.turn_of("ann")
    melee.turn_of("ann")
    assert not melee["bo"].has(Status.DEAD)
    melee.end_turn()
    assert melee["bo"].has(Status.DEAD)


def test_first_aid_from_alongside_stops_death_and_then_wakes(melee):
    injure(melee, "bo", 19, earlier=1)
    melee.take("ann", "first_aid")
    assert (melee["bo"].has(Status.DYING), melee["bo"].has(Status.OUT_COLD)) == (False, True)
    melee.end_turn()
    assert melee.why_not("cy", "first_aid") == "Nobody in reach"
    melee.turn_of("ann")
    melee.take("ann", "first_aid")
    assert not GAME.is_down(melee["bo"])


def test_someone_dying_but_awake_can_tend_themselves(duel):
    duel.do(Mark(characters=("ann",), name="Dying"))
    duel.take("ann", "first_aid")
    assert not duel["ann"].has(Status.DYING)


def test_first_aid_cannot_undo_a_mortal_wound(melee):
    injure(melee, "bo", 20, earlier=1)
    assert melee.why_not("ann", "first_aid") == "Nobody is Dying or Out Cold"


def test_hearts_refill_after_a_fight_less_wounds_until_they_mend(duel):
    injure(duel, "ann", 20)
    duel.do(EndFight())
    assert (duel.hearts("ann"), duel["ann"].sheet.injuries) == (2, 0)
    duel.operate("rest", mend=True)
    assert duel.hearts("ann") == 3


@pytest.mark.parametrize(
    ("feet", "column"),
    [(10, "Light"), (20, "Light"), (25, "Severe"), (35, "Severe"), (40, "Critical")],
)
def test_a_fall_picks_its_column_by_height(duel, feet, column):
    duel.operate("fall", target="ann", feet=feet, dice=[6])
    assert duel.last_roll.label == f"{column} injury"


def test_a_new_character_grows_with_rank():
    table = Table(GAME)
    choices = {"calling": ["duelist"], "rank": ["10"], "talent": ["dexterity"]}
    table.do(CreateCharacter(name="Vi", entries=choices))
    made = table.situation.party[0].sheet
    assert (made.hearts, made.attack_bonus, made.aptitudes.dexterity) == (6, 10, 11 + 2 + 2)


def test_first_aid_can_wake_a_foe(duel):  # L161
    injure(duel, "orc", 11)
    duel.take("ann", "first_aid")
    assert not GAME.is_down(duel["orc"])


def test_leaving_the_fight_is_no_escape_from_a_mortal_wound(melee):
    injure(melee, "bo", 20, earlier=1)
    melee.do(LeaveFight(character="bo"))
    assert not melee["bo"].has(Status.DEAD)
    melee.do(EndFight())
    assert melee["bo"].has(Status.DEAD)


def test_leaving_the_fight_ends_a_last_turn(duel):
    injure(duel, "orc", 20, earlier=1)
    duel.end_turn()
    duel.do(LeaveFight(character="orc"))
    assert duel["orc"].has(Status.DEAD)


@pytest.mark.parametrize(
    "last", [Take(character="ann", action="stow_weapon"), Operate(control="rest")]
)
def test_a_mortal_wound_outside_a_fight_allows_one_action_and_no_rest(duel, last):
    duel.do(EndFight())
    duel.operate("fall", target="ann", feet=25, dice=[20])
    assert not duel["ann"].has(Status.DEAD)
    duel.do(last)
    assert duel["ann"].has(Status.DEAD)


def test_someone_who_left_the_fight_recovers_at_its_end(melee):
    injure(melee, "bo", 1)
    melee.do(LeaveFight(character="bo"))
    melee.do(EndFight())
    assert (melee.hearts("bo"), melee["bo"].sheet.injuries, melee["bo"].conditions) == (3, 0, [])


def test_injuries_count_from_the_first_of_this_fight(melee):
    injure(melee, "bo", 8)
    melee.do(LeaveFight(character="bo"))
    melee.do(JoinFight(character="bo"), dice=[1, 1])
    melee.add("Di", sheet(injuries=2), (0, 0))
    melee.do(JoinFight(character="di"), dice=[1, 1])
    assert (melee["bo"].sheet.injuries, melee["di"].sheet.injuries) == (1, 0)

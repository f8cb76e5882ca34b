"""Ranks, degrees, modifiers and opposed rolls."""

from fractions import Fraction

import pytest

from rules.engine.actions import Timing, declare
from rules.engine.commands import RollCheck
from rules.games.world_saga import GAME
from rules.games.world_saga.rolls import Kind, Mod, Score, chance, stacked
from rules.games.world_saga.sheet import Attributes
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Degree, Skill
from tests.rules.games.world_saga.support import duel, ordinary


def test_a_rank_is_the_lower_attribute_plus_training_in_that_subcategory():
    sheet = ordinary(attributes=Attributes(strength=11, coordination=6), training={Skill.AXES: 3})
    assert (sheet.rank(Skill.AXES), sheet.rank(Skill.FLAILS)) == (9, 6)


@pytest.mark.parametrize(
    ("die", "degree"),
    [
        (1, Degree.COMPLICATION),
        (2, Degree.WEAK),
        (4, Degree.WEAK),
        (5, Degree.SUCCESS),
        (9, Degree.SUCCESS),
        (10, Degree.STRONG),
        (14, Degree.STRONG),
        (15, Degree.GREAT),
        (19, Degree.GREAT),
        (20, Degree.FUMBLE),
    ],
)
def test_each_face_has_its_degree(die, degree):
    assert Score(die, 25).degree(critical_raises=True) is degree


def test_rolling_the_target_exactly_raises_the_degree_by_house_default():
    assert Score(8, 8).degree(critical_raises=True) is Degree.STRONG
    assert Score(8, 8).degree(critical_raises=False) is Degree.SUCCESS
    assert Score(9, 8).degree(critical_raises=True) is Degree.FAILURE


@pytest.mark.parametrize(
    ("attacker", "defender", "wins"),
    [
        ((7, 10), (6, 10), True),
        ((7, 10), (7, 10), False),
        ((1, 10), (11, 10), True),
        ((11, 10), (11, 10), False),
        ((5, 5), (9, 10), True),
        ((5, 5), (10, 10), False),
    ],
)
def test_the_higher_successful_die_wins_and_ties_go_to_the_defender(attacker, defender, wins):
    assert Score(*attacker).beats(Score(*defender)) is wins


def test_just_the_largest_bonus_and_penalty_of_a_type_count():
    mods = [Mod("a", 2), Mod("b", 4), Mod("c", -1), Mod("d", -3), Mod("e", 1, Kind.ITEM)]
    mods += [Mod("f", -1, Kind.UNTYPED), Mod("g", -1, Kind.UNTYPED)]
    assert [mod.label for mod in stacked(mods)] == ["b", "d", "e", "f", "g"]


def test_exposed_and_weary_do_not_add_up():
    saga = duel()
    saga.mark("foe", Is.EXPOSED, 3)
    saga.mark("foe", Is.WEARY)
    saga.take("hero", "strike", dice=[2, 5])
    assert saga.target_number("Dodge") == 8 - 3


def test_encumbrance_slows_and_hinders_only_agile_rolls():
    saga = duel()
    saga.mark("hero", Is.ENCUMBERED)
    for check in ("reflexes", "resolve"):
        saga.do(RollCheck(character="hero", check=check), dice=[2])
    assert (saga.target_number("Reflexes"), saga.target_number("Resolve")) == (6, 8)
    assert saga.situation.actions["stride"].inputs(saga.situation, saga["hero"])[0].reach == 20


def test_a_complication_with_no_row_is_a_weak_success():
    saga = duel()
    saga.take("hero", "focus", dice=[1])
    assert saga["hero"].sheet.tolerances.attention == 22


def test_a_point_of_courage_buys_a_bonus():
    saga = duel()
    saga.take("hero", "focus", courage=True, dice=[9])
    assert (saga.target_number("Resolve"), saga["hero"].sheet.tolerances.courage) == (10, 19)


def test_the_material_modifies_a_break():
    saga = duel()
    (iron,) = (d for d in saga.situation.actions["break"].difficulties if "Iron" in d.name)
    saga.take("hero", "break", difficulty=iron.id, dice=[1])
    assert saga.target_number("Athletics") == 8 - 8


def test_a_complex_lock_can_call_for_a_degree():
    saga = duel(ordinary(kits=GAME.samples[0].cast[0].creature.sheet.kits))
    saga.take("hero", "pick_lock", needed=Degree.STRONG, dice=[7])
    assert "Pick Lock: Failure" in saga.log


def test_the_forecast_gives_the_exact_chance():
    # At 8 against 8, a die of 1 to 7 beats the 12 failures and each lower die. An 8 is critical.
    wins = sum(12 + die - 1 for die in range(1, 8)) + 19
    assert chance(8, 8) == Fraction(wins, 400)
    saga = duel()
    act = declare(saga.situation, saga["hero"], saga.situation.actions["strike"], {}, Timing.TURN)
    facts = {fact.label: fact for fact in act.action.forecast(saga.situation, act)}
    assert facts["To roll 8 or under"].value == "40.0%"
    assert facts["To beat Dodge 8"].value == "31.0%"
    assert facts["To beat Dodge 8"].reads == (saga["foe"],)


ENTRIES = """
    crawl delay draw dive_prone drop interact ready stand stride trek withdraw
    reflect breathe focus meditate refocus rest balance break climb dash jump march swim
    block brace shield_bash escape wrestle grapple pummel restrain shove trip demand direct lead
    brew build cook create ensnare preserve repair tan trap write bluff divert feint impersonate
    dodge shelter shuffle tumble strike fighting_maneuver opportune_strike
    diagnose examine mend remedy stabilize treat calm counsel encourage impress motivate
    coerce frighten exploit read search seek scout devise recall deflect disarm parry riposte
    distract enthuse entertain remark reason fire shooting_maneuver reload evade hide sneak
    camp find_water guide fish forage hide_tracks hunt track disable steal pick_lock
    chop_wood quarry mine
    aim fend_off push sweep thrust arc_shot chop crush flurry lunge reloader swipe weapon_trip
    cleave cyclone deadly_shot hurl impale knockdown press rapid_fire seize
"""
"""In the order of the chapter, L41 to L640."""


def test_the_catalogue_holds_the_chapter_and_three_actions_of_ours():
    assert len(ENTRIES.split()) == 107 + 22
    expected = [*ENTRIES.split(), "call_off", "drink", "step_in"]
    assert sorted(action.id for action in GAME.actions) == sorted(expected)

"""The Attack Test, the manoeuvres, and what lies past 0 Stamina."""

import pytest

from rules.engine.commands import Adjust, EndTurn
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.statuses import Bonus
from rules.games.world_saga.sheet import Armour, Attributes, Injury, Wear
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Group, Skill
from tests.rules.games.world_saga.support import HIT, Saga, duel, ordinary, paragon


def surrounded(weapon, foes=2):
    saga = Saga()
    saga.add("Hero", paragon(weapon), (5, 5))
    for name, y in (("Foe", 5), ("Second", 6), ("Third", 4))[:foes]:
        saga.add(name, ordinary(), (6, y), foe=True)
    return saga.fight()


def range_of(hero, squares=4, foe=None):
    saga = duel(hero, foe)
    saga["foe"].at = Point(5 + squares, 5)
    return saga


@pytest.mark.parametrize(("die", "sides"), [(1, 4), (4, 4), (5, 6), (10, 8), (15, 10)])
def test_the_degree_picks_the_damage_die(die, sides):
    saga = duel(paragon(Group.AXES))
    saga.take("hero", "strike", dice=[die, 19, sides, 19])
    assert saga.rolls("Damage")[0].notation == f"d{sides}"
    assert saga.stamina("foe") == 20 - sides - 1


def test_hardiness_and_armour_take_damage_off_but_a_hit_does_at_least_one():
    saga = duel(
        ordinary(Group.AXES, attributes=Attributes(strength=4)), ordinary(armour=Armour("Mail", 4))
    )
    saga.take("hero", "strike", dice=[2, 19, 4, 11])
    assert (saga.target_number("Hardiness"), saga.stamina("foe")) == (12, 19)


def test_a_fumbled_hardiness_roll_dents_armour():
    saga = duel(foe=ordinary(armour=Armour("Mail", 4)))
    saga.take("hero", "strike", dice=[7, 19, 3, 20])
    assert saga["foe"].sheet.armour.dents == 1


def test_the_defender_chooses_among_what_they_hold_and_may_answer_for_good():
    saga = duel(foe=ordinary(Group.AXES, Group.SHIELD))
    saga.take("hero", "strike")
    assert {option.value for option in saga.question("foe").options} == {"block", "dodge", "parry"}
    saga.answer("foe", "block", always=True, dice=[5, 5])
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=saga.in_order())
    saga.take("hero", "strike", dice=[5, 6])
    assert (len(saga.rolls("Block")), saga.stamina("foe")) == (2, 20)


def test_a_fumbled_strike_leaves_the_attacker_exposed_until_their_turn():
    saga = duel()
    saga.take("hero", "strike", dice=[20])
    saga.do(EndTurn())
    assert saga.conditions("hero") == {"Exposed 2"}
    saga.do(EndTurn(), dice=saga.in_order())
    assert not saga.conditions("hero")


@pytest.mark.parametrize(
    ("stance", "defence"), [("brace", "block"), ("shuffle", "dodge"), ("deflect", "parry")]
)
def test_a_stance_adds_two_to_its_defence_until_the_next_turn(stance, defence):
    saga = duel(ordinary(Group.AXES, Group.SHIELD), ordinary(Group.AXES))
    saga.take("hero", stance)
    saga.do(EndTurn())
    saga.take("foe", "strike")
    saga.answer("hero", defence, dice=[2, 9])
    assert saga.target_number(defence.title()) == 10
    saga.do(EndTurn(), dice=saga.in_order())
    assert not saga.conditions("hero")


def test_a_shot_is_dodged_at_minus_two_never_parried_and_blocked_only_when_braced():
    saga = range_of(ordinary(Group.BOWS), foe=ordinary(Group.AXES, Group.SHIELD))
    saga.take("hero", "fire", dice=[2, 5])
    assert saga.target_number("Dodge") == 6
    saga.do(EndTurn())
    saga.take("foe", "brace")
    saga.do(EndTurn(), dice=saga.in_order())
    saga.take("hero", "fire")
    assert [option.value for option in saga.question("foe").options] == ["block", "dodge"]


def test_shelter_puts_shots_at_minus_six():
    saga = range_of(ordinary(), foe=ordinary(Group.BOWS))
    saga.mark("hero", Is.COVER)
    saga.take("hero", "shelter")
    saga.do(EndTurn())
    saga.take("foe", "fire", dice=[19])
    assert saga.target_number("(Bows)") == 2


def test_a_fumbled_shot_hits_an_engaged_ally_with_no_resistance():
    saga = range_of(ordinary(Group.BOWS))
    saga.add("Ally", ordinary(), (8, 5))
    saga.take("hero", "fire", dice=[20, 4])
    assert (saga.stamina("ally"), saga.conditions("hero")) == (16, {"Exposed 2"})


def test_a_crossbow_has_to_be_reloaded():
    saga = range_of(ordinary(Group.CROSSBOWS))
    saga.take("hero", "fire", dice=[19])
    assert saga.situation.actions["fire"].unmet(saga.situation, saga["hero"]) == "Not loaded"
    saga.take("hero", "reload")
    assert saga["hero"].sheet.weapons[0].loaded


@pytest.mark.parametrize(("training", "damage"), [(0, 1), (6, 3)])
def test_a_pummel_does_two_less_below_rank_six(training, damage):
    saga = duel(ordinary(training={Skill.BRAWL: training}), ordinary(Group.AXES))
    saga.take("hero", "pummel", dice=HIT)
    assert saga.stamina("foe") == 20 - damage


def test_a_shield_bash_rolls_block():
    saga = duel(ordinary(Group.SHIELD, training={Skill.BLOCK: 3}))
    saga.take("hero", "shield_bash", dice=HIT)
    assert (saga.target_number("Block"), saga.conditions("foe")) == (11, {"Distracted 2"})


def test_a_patched_weapon_breaks_after_one_use():
    saga = duel()
    saga["hero"].sheet.weapons[0].wear = Wear.PATCHED
    saga.take("hero", "strike", dice=[19])
    assert saga["hero"].sheet.weapons[0].wear is Wear.BROKEN


MANOEUVRES = {
    Group.AXES: ("sweep", "chop", "cleave"),
    Group.BLUDGEONS: ("push", "crush", "knockdown"),
    Group.BOWS: ("aim", "arc_shot", "rapid_fire"),
    Group.CROSSBOWS: ("aim", "reloader", "deadly_shot"),
    Group.DUELING_BLADES: ("thrust", "lunge", "press"),
    Group.FLAILS: ("sweep", "weapon_trip", "knockdown"),
    Group.LARGE_BLADES: ("thrust", "swipe", "cyclone"),
    Group.POLEARMS: ("fend_off", "weapon_trip", "impale"),
    Group.SMALL_BLADES: ("thrust", "flurry", "seize"),
    Group.THROWN: ("aim", "arc_shot", "hurl"),
}


@pytest.mark.parametrize("group", MANOEUVRES)
@pytest.mark.parametrize(("rank", "unlocked"), [(1, 0), (2, 1), (3, 1), (4, 2), (6, 3)])
def test_manoeuvres_unlock_at_ranks_two_four_and_six(group, rank, unlocked):
    saga = duel(ordinary(group, training={group.skill: rank}))
    offered = {
        each for each in saga.tray("hero") if saga.situation.actions[each].group == "Maneuvers"
    }
    assert offered == set(MANOEUVRES[group][:unlocked])


@pytest.mark.parametrize(
    ("action", "weapon", "more_dice", "changed"),
    [
        ("fend_off", Group.POLEARMS, [], {"hero.attention-1", "foe.stamina-4", "foe Distracted 2"}),
        ("push", Group.BLUDGEONS, [], {"hero.attention-1", "foe.stamina-4", "foe.x+1"}),
        ("weapon_trip", Group.FLAILS, [19], {"hero.attention-2", "foe.stamina-2", "foe Prone"}),
        ("flurry", Group.SMALL_BLADES, HIT, {"hero.attention-2", "foe.stamina-8"}),
        ("knockdown", Group.FLAILS, [19], {"hero.attention-3", "foe.stamina-4", "foe Prone"}),
        ("knockdown", Group.FLAILS, [2], {"hero.attention-3", "foe.stamina-4", "foe Exposed 2"}),
    ],
)
def test_a_manoeuvre_adds_its_rider_to_a_hit(action, weapon, more_dice, changed):
    saga = duel(paragon(weapon))
    changes = saga.watch()
    saga.take("hero", action, dice=HIT + more_dice)
    assert changes() == changed


@pytest.mark.parametrize(("block", "wear"), [(2, Wear.SOUND), (19, Wear.BROKEN)])
def test_a_chop_breaks_a_shield_unless_a_block_test_saves_it(block, wear):
    saga = duel(paragon(Group.AXES), ordinary(Group.SHIELD))
    saga.take("hero", "chop")
    saga.answer("foe", "dodge", dice=[*HIT, block])
    assert (saga["foe"].sheet.weapons[0].wear, saga.stamina("foe")) == (wear, 14)


def test_a_thrust_is_defended_at_minus_four_however_it_is_chosen():
    saga = duel(paragon(Group.SMALL_BLADES))
    saga.take("hero", "fighting_maneuver", maneuver="thrust", dice=HIT)
    assert (saga.target_number("Dodge"), saga["hero"].sheet.tolerances.attention) == (4, 19)
    with pytest.raises(Refused, match="Only a Move is left"):
        saga.take("hero", "strike")


@pytest.mark.parametrize(
    ("action", "weapon", "targets"),
    [
        ("sweep", Group.AXES, [18, 14]),
        ("swipe", Group.LARGE_BLADES, [18, 18]),
        ("cyclone", Group.LARGE_BLADES, [18, 18, 18]),
    ],
)
def test_some_manoeuvres_strike_several_foes(action, weapon, targets):
    saga = surrounded(weapon, foes=3)
    saga.take("hero", action, dice=HIT * len(targets))
    assert [roll.bonus for roll in saga.rolls(weapon.skill.label)] == targets
    assert [saga.stamina(foe) for foe in ("foe", "second", "third")].count(16) == len(targets)


def test_aim_ignores_cover():
    saga = range_of(paragon(Group.BOWS))
    saga.mark("foe", Is.COVER)
    saga.take("hero", "shooting_maneuver", maneuver="aim", dice=HIT)
    assert saga.target_number("(Bows)") == 20


def test_an_arc_shot_carries_twice_as_far():
    saga = range_of(paragon(Group.THROWN), squares=12)
    with pytest.raises(Refused, match="Nobody in reach"):
        saga.take("hero", "fire")
    saga.take("hero", "arc_shot", dice=HIT)
    assert saga.stamina("foe") == 17


def test_rapid_fire_shoots_twice():
    saga = range_of(paragon(Group.BOWS))
    saga.take("hero", "rapid_fire", dice=HIT * 2)
    assert ([roll.bonus for roll in saga.rolls("(Bows)")], saga.stamina("foe")) == ([18, 16], 14)


def test_reloader_fires_an_empty_crossbow():
    saga = range_of(paragon(Group.CROSSBOWS))
    saga["hero"].sheet.weapons[0].loaded = False
    saga.take("hero", "reloader", dice=HIT)
    assert (saga.stamina("foe"), saga["hero"].sheet.weapons[0].loaded) == (17, False)


def test_attention_cannot_be_overspent_and_running_out_is_stressful():
    saga = duel(paragon(Group.SMALL_BLADES))
    saga["hero"].sheet.tolerances.attention = 1
    with pytest.raises(Refused, match="Needs 2 Attention"):
        saga.take("hero", "flurry")
    saga.take("hero", "thrust", dice=[19])
    assert saga.conditions("hero") == {"Stressed"}
    saga["hero"].sheet.tolerances.attention = 1
    saga.do(EndTurn())
    saga.do(EndTurn(), dice=saga.in_order())
    saga.take("hero", "thrust", dice=[19])
    assert [roll.bonus for roll in saga.rolls("(Small Blades)")] == [18, 16]


def exhausted_hero(*, injuries=0, foe=None):
    saga = duel(
        ordinary(Group.AXES, injuries=[Injury() for _ in range(injuries)]),
        foe or ordinary(Group.AXES),
    )
    saga["hero"].sheet.tolerances.stamina = 0
    saga.do(EndTurn())
    return saga


@pytest.mark.parametrize(
    ("endure", "conditions", "injuries"),
    [
        ([2, 3, 3], {"Unconscious", "Prone"}, 1),
        ([6], {"Unconscious", "Prone"}, 0),
        ([8], set(), 0),
        ([19, 3, 3], {"Unconscious", "Prone", "Bleeding Out"}, 1),
    ],
)
def test_the_exhausted_make_no_defence_and_must_endure(endure, conditions, injuries):
    saga = exhausted_hero()
    saga.take("foe", "strike", dice=[11, 3, 19, *endure])
    assert saga.target_number("(Axes)") == 12
    assert (saga.conditions("hero"), len(saga["hero"].sheet.injuries)) == (conditions, injuries)


def test_each_injury_makes_enduring_harder_and_a_fourth_blow_kills():
    saga = exhausted_hero(injuries=2)
    saga.take("foe", "strike", dice=[11, 3, 19, 5])
    assert saga.target_number("Resilience") == 6
    saga = exhausted_hero(injuries=3)
    saga.take("foe", "strike", dice=[11, 3, 19])
    assert saga.conditions("hero") == {"Dead"}


def test_a_non_lethal_blow_only_knocks_out():
    saga = exhausted_hero(injuries=3, foe=ordinary())
    saga.take("foe", "pummel", dice=[11, 3, 19, 19])
    assert saga.conditions("hero") == {"Unconscious", "Prone"}


def test_whoever_is_bleeding_out_rolls_each_round_and_is_skipped():
    saga = exhausted_hero(injuries=3)
    saga.mark("hero", Is.BLEEDING_OUT)
    saga.mark("hero", Is.WORSENED, bonus=Bonus(Use.SURVIVAL, -2, once=True))
    saga.do(EndTurn(), dice=[10])
    saga.do(EndTurn(), dice=[7, 10])
    assert (saga.conditions("hero"), saga.active) == ({"Dead"}, "foe")


def test_courage_damage_while_hopeless_brings_trauma_and_then_insanity():
    saga = duel()
    saga.do(Adjust(characters=("hero",), pool="tolerances.courage", change=-20))
    assert "Hopeless" in [each.title for each in saga.game.badges(saga.situation, saga["hero"])]
    saga.operate("fear", dice=[19, 19, 2, 3])
    assert saga.conditions("hero") == {"Going Mad"}
    assert [trauma.left for trauma in saga["hero"].sheet.traumas] == [5]
    saga["hero"].sheet.traumas *= 3
    saga.do(Adjust(characters=("hero",), pool="tolerances.courage", change=-1), dice=[19])
    assert saga.conditions("hero") == {"Insane"}


def test_patched_armour_stops_one_blow():  # L245
    saga = duel(foe=ordinary(armour=Armour("Mail", 4, wear=Wear.PATCHED)))
    saga.take("hero", "strike", dice=HIT)
    assert (saga.target_number("Hardiness"), saga["foe"].sheet.armour.wear) == (12, Wear.BROKEN)

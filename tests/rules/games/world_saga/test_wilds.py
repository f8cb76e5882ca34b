"""Journeys, rest and crafts, where two rules meet."""

import pytest

from rules.engine.commands import EndFight
from rules.engine.errors import Refused
from rules.engine.state import Side
from rules.games.world_saga import GAME
from rules.games.world_saga.kinds import ARMOUR
from rules.games.world_saga.local import Building, Vein
from rules.games.world_saga.sheet import Armour, Injury, Kit, Trauma, Weapon, Wear
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Mode, Tool
from rules.games.world_saga.world import Keg
from tests.rules.games.world_saga.support import ordinary
from tests.rules.games.world_saga.test_time import panel, party, wound

NIGHT = 3 * 36


def guide(saga, *dice):
    saga["hero"].sheet.today.periods = saga.world.activities = 0
    saga.take("hero", "guide")
    saga.operate("next_period", dice=dice)
    return saga.local.journey.hexes, saga.local.journey.off_course


@pytest.mark.parametrize(("die", "left"), [(1, 8), (2, 10), (3, 12), (4, 12), (5, 12), (6, 10)])
def test_a_lost_guide_leaves_the_party_as_far_from_the_goal_as_hexes_would(die, left):
    saga = party(Mode.JOURNEY)
    saga.local.journey.goal = 10
    hexes, off_course = guide(saga, 20, die)  # L508
    assert 10 - hexes + off_course == left
    assert (hexes, off_course) != (0, 0)


def test_the_way_is_regained_before_the_party_can_arrive():
    saga = party(Mode.JOURNEY)
    saga.local.journey.goal = 2
    assert guide(saga, 20, 2) == (2, 2)  # L508
    assert panel(saga, "Journey")["Hexes off course"] == "2"
    assert guide(saga, 1) == (2, 1)  # L506
    assert "arrived" not in saga.log
    assert guide(saga, 5) == (3, 0)
    assert "arrived" in saga.log


def test_travel_that_the_gm_overrules_still_moves_the_party():
    saga = party(Mode.JOURNEY)
    saga.at_once("hero", "guide")
    saga.operate("next_period", dice=[5])
    assert saga.local.journey.hexes == 2  # L506


def test_moving_on_leaves_the_vein_and_a_half_built_amenity_behind():
    saga = party(Mode.JOURNEY)
    saga.local.camp.pitched, saga.local.land.vein, saga.world.stores.wood = True, Vein.IRON, 4
    saga.at_once("hero", "build", project="smoker", dice=[2])
    saga.local.buildings.append(Building("Keep", id="keep"))
    guide(saga, 5)
    assert [building.name for building in saga.local.buildings] == ["Keep"]  # L220
    with pytest.raises(Refused, match="No exposed ore vein"):  # L562
        saga.take("hero", "mine")


@pytest.mark.parametrize("control", ["next_period", "next_day"])
def test_whoever_follows_the_guide_through_the_night_does_not_sleep(control):
    saga = party(Mode.JOURNEY, ally=True)
    saga.world.activities = NIGHT
    saga.take("hero", "guide")
    saga.operate(control, dice=[5])
    assert saga.conditions("hero") == saga.conditions("ally") == {"Weary"}  # L89


def test_an_evenings_travel_leaves_the_night_for_sleep():
    saga = party(Mode.JOURNEY)
    saga.world.activities = 2 * 36
    saga.take("hero", "guide")
    saga.operate("next_day", dice=[5, 5])
    assert (saga.local.journey.hexes, saga.stamina("hero")) == (2, 40)  # L21


def test_nobody_works_and_rests_in_one_period():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "forage")
    saga.take("hero", "rest")
    saga.operate("next_period", dice=[2])
    assert (saga.world.stores.vegetables, saga.stamina("hero")) == (1, 20)  # L21
    assert "no time left for Rest" in saga.log


def test_only_those_for_whom_no_ration_is_left_go_hungry():
    saga = party(Mode.JOURNEY, ally=True)
    saga.world.stores.dry_rations = 1
    saga.operate("next_day", dice=[5, 5])
    assert (saga.conditions("hero"), saga.conditions("ally")) == (set(), {"Weary"})


def test_in_sojourn_too_reflect_comes_straight_after_a_full_sleep():
    saga = party(Mode.SOJOURN)
    assert "reflect" in saga.tray("hero")  # L69
    saga.operate("next_activity")
    assert "reflect" not in saga.tray("hero")
    saga.operate("next_day", dice=[20])
    assert "reflect" not in saga.tray("hero")


def test_a_fight_interrupts_a_breather():
    saga = party(Mode.EXPLORATION)
    saga.add("Foe", ordinary(), (9, 5), foe=True)
    wound(saga, "hero")
    saga.take("hero", "breathe")
    saga.operate("next_activity", dice=[2])
    saga.fight().do(EndFight())
    assert "breathe" not in saga.tray("hero")  # L74
    assert "mend" in saga.tray("hero")


@pytest.mark.parametrize(
    ("action", "peril", "left"),
    [
        ("stabilize", (Is.BLEEDING_OUT, Is.UNCONSCIOUS), {"Unconscious"}),  # L336
        ("calm", (Is.GOING_MAD,), {"Unconscious", "Prone"}),  # L348
    ],
)
def test_a_patient_who_is_left_unconscious_stays_so_for_an_activity(action, peril, left):
    saga = party(Mode.EXPLORATION, ally=True)
    for condition in peril:
        saga.mark("ally", condition)
    saga.take("hero", action)
    saga.operate("next_activity", dice=[7])
    assert saga.conditions("ally") == left
    saga.operate("next_activity")
    assert not saga["ally"].has(Is.UNCONSCIOUS)


@pytest.mark.parametrize("action", ["counsel", "encourage"])
def test_a_patient_who_is_down_cannot_join_in(action):
    saga = party(Mode.JOURNEY, ally=True)
    saga["ally"].sheet.traumas, saga["ally"].sheet.tolerances.courage = [Trauma()], 0
    saga.mark("ally", Is.GOING_MAD)
    with pytest.raises(Refused, match="cannot join in"):  # L350, L355
        saga.take("hero", action)


def test_an_npcs_remedy_is_used_and_their_injury_heals():
    saga = party(Mode.SOJOURN)
    saga.add("Miller", ordinary(injuries=[Injury(left=3)]), (6, 5), side=Side.NPC)
    saga.mark("miller", Is.AFFLICTED)
    saga.take("hero", "remedy")
    saga.operate("next_day", dice=[12, 2, 11])
    assert (saga.target_number("Resilience"), saga.conditions("miller")) == (8 + 4, set())  # L331
    assert saga["miller"].sheet.injuries[0].left == 2


def test_a_substance_can_be_diagnosed():
    saga = party(Mode.EXPLORATION)
    saga.at_once("hero", "diagnose", dice=[5])
    saga.answer(None, words="The wine is poisoned.")  # L314
    assert "The wine is poisoned." in saga.public_log


def test_an_amenity_takes_a_period_even_in_sojourn():
    saga = party(Mode.SOJOURN)
    saga.local.camp.pitched, saga.world.stores.wood = True, 4
    saga.take("hero", "build", project="smoker")
    saga.operate("next_period", dice=[5])
    assert saga.local.camp.smoker  # L220


def test_a_stronghold_takes_a_day_even_on_a_journey():
    saga = party(Mode.JOURNEY)
    saga.take("hero", "build", project="new", days=5)
    saga.operate("next_period")
    saga.operate("next_day", dice=[5, 5])
    assert saga.local.buildings[0].days == 3  # L221


def test_no_courage_is_spent_where_nothing_is_rolled():
    saga = party(Mode.SOJOURN)
    stores = saga.world.stores
    saga.local.land.road, stores.empty_kegs, stores.grain = True, 1, 10
    saga.at_once("hero", "brew", courage=True, dice=[3, 3])  # L217
    saga.operate("journey")
    saga.take("hero", "guide", courage=True)  # L504
    saga.operate("next_period")
    assert saga["hero"].sheet.tolerances.courage == 20


def test_the_dead_tap_no_keg():
    saga = party(Mode.SOJOURN, ally=True)
    saga.mark("hero", Is.DEAD)
    saga.world.kegs = [Keg(days=1, brewer="hero", id="ale")]
    saga.operate("next_day", dice=[5, 5])
    assert "Ally taps the keg" in saga.log  # L217


@pytest.mark.parametrize(
    ("action", "thing", "dice"),
    [
        ("cook", Kit(tool=Tool.CULINARY), [2]),
        ("quarry", Kit(tool=Tool.MINING), [2]),
        ("rest", Kit(tool=Tool.TENT), [2]),
        ("chop_wood", Kit(tool=Tool.SAW), [2]),
        ("chop_wood", Weapon("Axe", Group.AXES), [2]),
        ("hunt", Weapon("Bow", Group.BOWS), [2, 2]),
        ("hunt", Kit(tool=Tool.ENSNARING), [2, 2]),
    ],
)
def test_whatever_is_patched_breaks_after_one_use(action, thing, dice):
    thing.wear = Wear.PATCHED
    saga = party(Mode.JOURNEY, ordinary())
    saga.world.stores.grain = 1
    place = "kits" if isinstance(thing, Kit) else "weapons"
    setattr(saga["hero"].sheet, place, [thing])
    saga.at_once("hero", action, dice=dice)
    assert getattr(saga["hero"].sheet, place)[0].wear is Wear.BROKEN  # L245


def repair(die, armour):
    saga = party(Mode.EXPLORATION)
    saga["hero"].sheet.armour = armour
    saga.at_once("hero", "repair", dice=[die])
    return saga


def test_leather_and_snares_are_repaired_with_their_own_crafts():
    leather = GAME.content.get(ARMOUR, "leather").copy()
    leather.dents = 1
    saga = repair(5, leather)
    saga["hero"].sheet.kit(Tool.ENSNARING).wear = Wear.BROKEN
    saga.at_once("hero", "repair", dice=[5])
    assert (len(saga.rolls("(Textiles)")), len(saga.rolls("(Snares)"))) == (1, 1)  # L213, L214


def test_a_fumble_leaves_dented_armour_unfixable_but_still_armour():
    saga = repair(20, Armour("Mail", 4, dents=1))
    armour = saga["hero"].sheet.armour
    assert (armour.wear, armour.dents) == (Wear.SOUND, 1)  # L245
    with pytest.raises(Refused, match="Nothing is Broken"):
        saga.take("hero", "repair")


def test_a_complication_only_patches_broken_armour_and_a_patch_is_not_broken():
    saga = repair(1, Armour("Mail", 4, wear=Wear.BROKEN))
    assert saga["hero"].sheet.armour.wear is Wear.PATCHED  # L245
    with pytest.raises(Refused, match="Nothing is Broken"):  # L243
        saga.take("hero", "repair")

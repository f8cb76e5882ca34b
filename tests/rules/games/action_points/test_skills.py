import pytest

from rules.engine.actions import Automation
from rules.engine.commands import DrawWall, RollCheck
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Door
from rules.games.action_points import GAME
from rules.games.action_points.local import Country, Ground, Lock, Moisture, Trail
from rules.games.action_points.sheet import Armor, Body, Kit, Material
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import alone, duel, rolls, sheet


def test_a_day_old_human_trail_is_dc_50():
    assert alone().forecast("ann", "track") == {"Chance against DC 50": "3.6%"}


@pytest.mark.parametrize(
    ("ground", "trail", "modifier"),
    [
        *(
            (Ground(country=country), Trail(), modifier)
            for country, modifier in zip(
                Country, (0, -20, 0, -10, -20, -30, -40, -50, 0, -40, 10), strict=True
            )
        ),
        (Ground(), Trail(days_old=2), -12),
        (Ground(), Trail(days_old=0.5), 12),
        (Ground(), Trail(number=2), 12),
        (Ground(), Trail(size=1), 2),
        (Ground(), Trail(size=-1), -2),
        (Ground(), Trail(racial=-5), -5),
        (Ground(days_since_rain=14), Trail(), 6),
        (Ground(days_since_rain=3.5), Trail(), -6),
        (Ground(foliage=True), Trail(), 6),
        (Ground(fauna=True), Trail(), -6),
    ],
)
def test_the_ground_and_the_trail_modify_tracking(ground, trail, modifier):
    field = alone()
    field.state.local.ground, field.state.local.trail = ground, trail
    field.take("ann", "track", dice=rolls(30))
    assert field.last_roll.bonus == modifier


def test_tracking_overland_goes_at_a_walk_until_the_trail_is_lost():
    field = alone()
    field.take("ann", "track", hours=4, dice=rolls(50))
    assert "for 16.2 km" in field.log
    assert (field["ann"].has(Status.ON_THE_TRAIL), field.state.world.minutes) == (True, 240)
    field.take("ann", "track", dice=rolls(49))
    assert not field["ann"].has(Status.ON_THE_TRAIL)


def test_tracking_in_a_fight_costs_4_ap_and_includes_the_walk():
    field = duel(apart=9)
    field.take("ann", "track", path=[(3, 5)], dice=rolls(50))
    assert (field["ann"].sheet.ap, field["ann"].at.x) == (8, 3)


@pytest.mark.parametrize(
    ("ground", "margin"),
    [
        (Ground(), 15),
        (Ground(moisture=Moisture.EXTREME), 27),
        (Ground(moisture=Moisture.SOFT), 3),
        (Ground(foliage=True), 3),
        (Ground(moisture=Moisture.SOFT, foliage=True), 0),
    ],
)
def test_the_ground_helps_or_hinders_hiding_a_trail(ground, margin):
    field = alone(sheet(stealth=5))
    field.state.local.ground = ground
    field.take("ann", "hide_trail", dice=rolls(40))
    assert field["ann"].sheet.trail_hidden_by == margin


@pytest.mark.parametrize(("dice", "found"), [(54, True), (53, False)])
def test_a_quarry_brings_its_own_size_race_and_hidden_trail(dice, found):
    field = alone()
    field.add("Orc", sheet(body=Body(size=2, tracks=2)), (9, 5), foe=True)
    field.take("orc", "hide_trail", dice=rolls(40))
    field.take("ann", "track", quarry="orc", dice=rolls(dice))
    assert field["ann"].has(Status.ON_THE_TRAIL) == found


@pytest.mark.parametrize(
    ("dice", "opened", "jammed"), [(30, True, False), (29, False, False), (12, False, True)]
)
def test_a_lock_opens_holds_or_jams(dice, opened, jammed):
    field = alone(sheet(lock_picking=10, kit=Kit(lock_picks=True)))
    field.state.local.locks = [Lock("Gate", 40, door=True, id="gate")]
    hinge = field["ann"].at
    field.state.scene.doors = {"door": Door(hinge, hinge.shifted(1, 0), locked=True)}
    field.take("ann", "pick_lock", dice=rolls(dice))
    assert field.state.scene.doors["door"].locked != opened
    assert field.state.local.locks == [Lock("Gate", 40, opened, jammed, door=True, id="gate")]


def test_a_jammed_lock_is_12_harder_and_bare_hands_cost_24():
    field = alone()
    field.state.local.locks = [Lock("Chest", 14, jammed=True, id="chest")]
    assert field.forecast("ann", "pick_lock") == {"No picks": "-24", "Chance against DC 26": "3.6%"}


def test_the_gm_rates_a_lock_that_was_not_listed():
    field = alone(sheet(kit=Kit(lock_picks=True)))
    field.take("ann", "pick_lock")
    field.answer(None, "ok", name="Gate", difficulty=20, dice=rolls(20))
    assert [(each.name, each.difficulty, each.open) for each in field.state.local.locks] == [
        ("Gate", 20, True)
    ]


def tended():
    field = alone(sheet(medical_wisdom=10, kit=Kit(surgical_tools=True, herbs=2)))
    field.add("Bo", sheet(health=50), (3, 5))
    field.take("ann", "tend_wounds", dice=rolls(30))  # 30 + 10 + 6 + 6 against 32 + 12
    return field


def test_tending_takes_half_an_hour_and_herbs_and_helps_the_next_hardiness_roll_only():
    field = tended()
    assert (field["ann"].sheet.kit.herbs, field.state.world.minutes) == (1, 30)
    for bonus in (8, 0):
        field.do(RollCheck(character="bo", check="hardiness"), dice=rolls(30))
        assert field.last_roll.bonus == bonus


def test_poorer_tending_does_not_replace_better():
    field = tended()
    field.take("ann", "tend_wounds", herbs=False, dice=rolls(30))
    assert (field["bo"].level(Status.TENDED), field["ann"].sheet.kit.herbs) == (8, 1)


def test_a_nights_rest_heals_by_the_margin_of_a_hardiness_roll():
    field = tended()
    field.operate("night_rest", dice=rolls(40))
    assert field["bo"].sheet.health == 50 + 6 + 4


def test_an_hours_rest_restores_stamina_and_wind():
    field = alone(sheet(stamina=0, wind=0, health=9))
    field.operate("short_rest")
    ann = field["ann"].sheet
    assert (ann.stamina, ann.wind, ann.health) == (200, 20, 9)


@pytest.mark.parametrize(
    ("station", "totals", "rating"), [(False, (11, 12, 3), 13), (True, (3, 3), 14)]
)
def test_each_repair_takes_10_minutes_and_restores_1_up_to_the_maximum(station, totals, rating):
    field = alone(sheet(armor=Armor(Material.METAL, 12, 14), leatherwork=30))
    field.take("ann", "repair_armor", station=station, attempts=3, dice=rolls(*totals))
    assert field["ann"].sheet.armor.rating == rating
    assert field.state.world.minutes == 10 * len(totals)


@pytest.mark.parametrize("action", ["repair_armor", "tend_wounds", "hide_trail"])
def test_slow_work_waits_for_the_end_of_the_fight(action):
    assert duel().why_not("ann", action) == "Takes too long for a fight"


def test_a_quarry_can_be_tracked_from_behind_a_wall():  # L35
    field = alone()
    field.add("Orc", sheet(), (9, 5), foe=True)
    field.do(DrawWall(points=((4, 0), (4, 16))))
    field.take("ann", "track", quarry="orc", dice=rolls(50))
    assert field["ann"].has(Status.ON_THE_TRAIL)


def test_a_chests_lock_opens_no_door_and_a_doors_lock_is_picked_beside_it():  # L18
    field = alone(sheet(kit=Kit(lock_picks=True)))
    field.state.local.locks = [Lock("Chest", id="chest"), Lock("Gate", door=True, id="gate")]
    field.state.scene.doors = {"door": Door(Point(2, 5), Point(3, 5), locked=True)}
    field.take("ann", "pick_lock", lock="chest", dice=rolls(60))
    assert field.state.scene.doors["door"].locked
    field["ann"].at = Point(9, 5)
    with pytest.raises(Refused, match="beside the door"):
        field.take("ann", "pick_lock", lock="gate")


def test_picking_a_lock_is_the_only_action_that_asks_the_gm():  # L18
    assert [a.id for a in GAME.actions if a.automation is Automation.RULING] == ["pick_lock"]

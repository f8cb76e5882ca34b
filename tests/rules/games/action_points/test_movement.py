import pytest

from rules.engine.commands import Drag
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.action_points.local import Compass, Extent, Terrain, Turbulence, Water
from rules.games.action_points.sheet import Kit
from rules.games.action_points.status import Status
from tests.rules.games.action_points.support import BOW, Field, alone, duel, rolls, sheet


def track(ann=None, ap=12, metres=0.45):
    """On 0.45 m squares a sprint at +0 is 4 squares an AP, and 5 at full speed."""
    return duel(ann or sheet(), apart=190, ap=ap, orc_ap=1, metres=metres)


def spent(field):
    return 12 - field["ann"].sheet.ap


@pytest.mark.parametrize(("squares", "ap"), [(4, 1), (5, 2), (20, 5), (25, 6), (26, 7), (30, 7)])
def test_an_ap_covers_four_tenths_of_top_speed_and_all_of_it_after_5_in_a_line(squares, ap):
    field = track()
    field.take("ann", "run", path=[(2 + squares, 5)], pace="sprint")
    assert (spent(field), field["ann"].at.x) == (ap, 2 + squares)


@pytest.mark.parametrize(("to", "ap"), [((22, 15), 8), ((32, 15), 7), ((32, 8), 7), ((12, 5), 8)])
def test_a_sharp_turn_ends_the_run_up_and_a_gentle_one_does_not(to, ap):
    field = track()
    field.take("ann", "run", path=[(22, 5), to], pace="sprint")
    assert spent(field) == ap


def test_the_run_up_carries_into_the_next_move_unless_something_else_is_done():
    field = track()
    field.take("ann", "run", path=[(22, 5)], pace="sprint")
    assert field.forecast("ann", "run", path=[(27, 5)], pace="sprint")["Cost"].startswith("1 AP")
    field.take("ann", "catch_breath")
    assert field.forecast("ann", "run", path=[(27, 5)], pace="sprint")["Cost"].startswith("2 AP")


@pytest.mark.parametrize(
    ("pace", "speed", "ap", "stamina", "wind"),
    [
        ("walk", 1.1, 4, 4, 0),
        ("jog", 1.8, 3, 6, 0),
        ("run", 2.8, 2, 8, 2),
        ("sprint", 4.5, 1, 8, 2),
    ],
)
def test_each_pace_doubles_the_stamina_and_adds_8(pace, speed, ap, stamina, wind):
    field = track()
    assert field.forecast("ann", "run", path=[(6, 5)], pace=pace)[pace.title()] == f"{speed} m/s"
    field.take("ann", "run", path=[(6, 5)], pace=pace)
    ann = field["ann"].sheet
    assert (spent(field), 200 - ann.stamina, 20 - ann.wind) == (ap, stamina, wind)


def test_paces_can_be_mixed_with_no_distance_lost_between_them():
    field = track()
    field.take("ann", "run", path=[(5, 5)], pace="sprint")
    field.take("ann", "run", path=[(7, 5)], pace="walk")
    assert spent(field) == 2


def test_a_drag_takes_the_easiest_pace_that_costs_the_fewest_ap():
    field = track()
    field.do(Drag(character="ann", path=(Point(4, 5),)))
    assert "Ann runs 0.9 m for 1 AP" in field.log


@pytest.mark.parametrize(
    ("terrain", "modifier"),
    list(zip(Terrain, (0, -12, -20, -15, -10, -5, -12, -12, -24, -24), strict=True)),
)
def test_terrain_scales_the_top_speed(terrain, modifier):
    field = track(sheet(movement=12))
    field.state.local.ground.terrain = terrain
    forecast = field.forecast("ann", "run", path=[(3, 5)], pace="sprint")
    assert forecast["Sprint"] == f"{4.5 * 2 ** ((12 + modifier) / 12):.1f} m/s"


def test_twice_an_easy_load_halves_the_speed():
    field = track(sheet(kit=Kit(load=40, easy_load=20)))
    field.take("ann", "run", path=[(6, 5)])
    assert spent(field) == 2


def test_a_move_beyond_the_ap_in_hand_is_refused():
    with pytest.raises(Refused, match=r"the most is 3\.6 m"):
        track(ap=2).take("ann", "run", path=[(11, 5)])
    with pytest.raises(Refused, match="Needs 4 AP"):
        track(ap=2).take("ann", "run", path=[(6, 5)], pace="walk")


def test_lying_prone_slows_to_a_crawl_until_standing_up():
    field = track()
    field.take("ann", "go_prone")
    assert field.forecast("ann", "run", path=[(3, 5)])["Prone"] == "-24"
    field.take("ann", "stand_up")
    assert (spent(field), field["ann"].has(Status.PRONE)) == (3, False)


@pytest.mark.parametrize(
    ("turbulence", "modifier"), list(zip(Turbulence, (0, -6, -12, -18, -24), strict=True))
)
def test_swimming_is_half_a_metre_a_second_less_the_turbulence(turbulence, modifier):
    field = track(sheet(movement=48))
    field.state.local.water = Water(Extent.ALL, turbulence)
    speed = field.forecast("ann", "swim", path=[(3, 5)])["Swim"]
    assert speed == f"{0.5 * 2 ** ((48 + modifier) / 12):.1f} m/s"


def test_a_slow_swimmer_pays_for_a_square_over_two_turns():
    field = track(ap=4, metres=1.5)
    field.state.local.water = Water(Extent.SOME)
    field.take("ann", "swim", path=[(3, 5)])
    assert field["ann"].at.x == 2
    field.end_turn()
    field.do(Drag(character="ann", path=(Point(3, 5),)))  # 5 AP at 0.2 m and 2 at 0.25 m
    assert (field["ann"].at.x, field["ann"].sheet.ap, field["ann"].sheet.stamina) == (3, 1, 172)


def test_the_current_adds_to_a_swim():
    field = track(metres=1)
    field.state.local.water = Water(Extent.SOME, current=0.8, flows=Compass.SOUTH)
    field.take("ann", "swim", path=[(3, 5)])  # 5 AP are 2.5 s
    assert field["ann"].at == Point(3, 7)


def test_outside_a_fight_a_move_costs_stamina_alone():
    field = alone()
    field.take("ann", "run", path=[(3, 5)])
    assert (field["ann"].at.x, field["ann"].sheet.stamina) == (3, 196)


def test_a_move_over_other_footing_than_the_gms_says_so():
    field = track()
    field.take("ann", "run", path=[(6, 5)], terrain=Terrain.TALL_GRASS)
    assert (spent(field), "Ann is crossing tall grass" in field.log) == (2, True)


def test_nobody_swims_on_dry_land_or_stands_up_by_swimming():  # L74
    field = track()
    assert field.why_not("ann", "swim").startswith("No water")
    field.state.local.water = Water(Extent.SOME)
    field.take("ann", "go_prone")
    assert field.why_not("ann", "swim") == "Prone"


def test_in_open_water_a_drag_is_a_swim_and_nobody_runs_or_lies_down():  # L74, L79
    field = track()
    field.state.local.water = Water(Extent.ALL)
    assert field.why_not("ann", "run") == "No ground to run on"
    assert field.why_not("ann", "go_prone") == "Not while swimming"
    field.do(Drag(character="ann", path=(Point(3, 5),)))
    assert "Ann swims" in field.log


def test_a_runner_cannot_choose_better_footing_than_the_scene_has():  # L80
    field = track()
    field.state.local.ground.terrain = Terrain.DEEP_SAND
    with pytest.raises(Refused, match="better footing"):
        field.take("ann", "run", path=[(3, 5)], terrain=Terrain.SOLID_ROCK)


def test_a_corner_that_takes_several_ap_is_less_than_45_degrees_for_each():  # L79
    field = track(ap=20, metres=1.5)
    field.take("ann", "run", path=[(4, 5), (4, 8)], pace="walk")
    assert 20 - field["ann"].sheet.ap == 15  # 7.5 m: 5 AP at 0.45 m, and 10 at 0.5625 m


def sprint_under_fire(orc_ap):
    """The orc has gone one square of a 4 AP sprint when Ann shoots."""
    field = duel(sheet(BOW), apart=8, ap=3, orc_ap=orc_ap)
    field.take("ann", "watch", when="moves", response="bow")
    field.take("orc", "run", path=[(10, 9)], pace="sprint")
    field.answer("ann", "later")
    field.answer("ann", "now")
    field.answer("orc", "dodge")
    return field


def test_a_sprint_that_a_dodge_ends_is_paid_for_as_far_as_it_went():  # L79, L90
    field = sprint_under_fire(6)
    field.answer("orc", "ok", to=(11, 6), dice=rolls(60, 3))
    assert (field["orc"].at, field["orc"].sheet.ap) == (Point(11, 6), 6 - 1 - 2)
    assert 200 - field["orc"].sheet.stamina == 8 + 6 + 8  # One AP's sprint, a dodge, its 1.5 m


def test_a_defence_on_the_way_leaves_fewer_ap_to_finish_the_move():  # L89
    field = sprint_under_fire(4)
    field.answer("orc", "ok", to="", dice=rolls(60, 3))
    assert (field["orc"].at, "out of AP" in field.log) == (Point(10, 7), True)


def test_a_dodge_is_walked_and_so_can_be_shot_at():  # L119
    field = Field()
    field.add("Bo", sheet(BOW), (9, 9))
    field.add("Ann", sheet(), (2, 5))
    field.add("Orc", sheet(), (3, 5), foe=True)
    field.fight(bo=3, ann=4, orc=2).take("bo", "watch", when="moves", response="bow")
    field.take("ann", "melee")
    field.answer("orc", "dodge")
    field.answer("orc", "ok", to=(4, 5))
    assert field.asked == ["bo"]


def test_the_current_carries_someone_who_only_treads_water():  # L74
    field = track(metres=1)
    field.state.local.water = Water(Extent.ALL, current=1, flows=Compass.SOUTH)
    field.end_turn()
    assert field["ann"].at == Point(2, 7)  # A round's 4 AP are 2 s

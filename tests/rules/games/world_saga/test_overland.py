"""Journeys on a region map. The hexes are pointed, so row 0 runs east through (0, 0), (1, 0)..."""

import pytest

from rules.engine import journeys, terrain
from rules.engine.commands import (
    AddTrap,
    Arrive,
    EndFight,
    PaintFog,
    Place,
    PlotRoute,
    SetScene,
    SetValue,
)
from rules.engine.commands.building import Brush
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.scenery import Fog
from rules.engine.things import Readiness
from rules.games.world_saga.terms import Mode
from tests.rules.games.world_saga.support import Saga, ordinary, paragon

SUCCESS, COMPLICATION, FAILURE, FUMBLE = 5, 1, 19, 20
ROW = 3.4641
"""The fifth row, whose hexes lie at whole numbers."""


def east(column):
    return Point(column, ROW)


class Journey(Saga):
    """Hero and Ally start at east(5). `lands` are the terrains from there eastwards."""

    def __init__(self, *lands, to=12, kind="hex"):
        super().__init__()
        self.add("Hero", paragon(), (5, 3.4641))
        self.add("Ally", ordinary(), (1, 1))
        self.local.mode = Mode.JOURNEY
        self["hero"].at = east(5)
        self.do(SetScene(path="kind", value=kind))
        for column, land in enumerate(lands, 5):
            scene = self.state.scene
            scene.paint(f"p{column}", land, terrain.ground_of(scene.grid, [east(column)]))
        self.do(SetScene(path="scale.long_unit", value="mi"))
        self.do(PlotRoute(character="ally", through=(east(to),)))

    @property
    def marker(self):
        return self.state.scene.marker

    @property
    def summary(self):
        return journeys.describe(self.situation, self.marker)

    def period(self, *dice, action="guide"):
        self.take("hero", action)
        self.operate("next_period", dice=dice)

    def knows(self, at):
        return journeys.known(self.situation, at)


def test_the_party_gathers_under_one_marker_and_knows_only_its_own_hex():
    saga = Journey()
    assert saga["hero"].at == saga["ally"].at == saga.marker.at == east(5)
    assert saga.state.scene.fog is Fog.BY_HAND
    assert saga.knows(east(5))
    assert not any(map(saga.knows, saga.state.scene.around(east(5))))


@pytest.mark.parametrize(
    ("die", "column"),
    [(SUCCESS, 7), (COMPLICATION, 6), (FAILURE, 5)],  # L506, L507
)
def test_the_guide_moves_the_marker_and_reveals_what_it_reaches(die, column):
    saga = Journey()
    saga.period(die)
    assert saga["hero"].at == saga["ally"].at == saga.marker.at == east(column)
    assert saga.marker.route == tuple(map(east, range(column + 1, 13)))
    assert [saga.knows(east(n)) for n in range(5, 9)] == [n <= column for n in range(5, 9)]


@pytest.mark.parametrize(
    ("kind", "face", "by"),
    [
        ("hex", 1, (1, -1.732)),
        ("hex", 3, (1, 1.732)),
        ("hex", 5, (-2, 0)),
        ("flat_hex", 1, (0, -2)),
        ("flat_hex", 3, (1.732, 1)),
        ("flat_hex", 6, (-1.732, -1)),
    ],
)
def test_a_fumbled_guide_goes_where_the_d6_points_and_the_route_leads_back(kind, face, by):
    saga = Journey(kind=kind)  # L508
    start, goal = saga.marker.at, saga.marker.route[-1]
    saga.period(FUMBLE, face)
    at, route = saga.marker.at, saga.marker.route
    assert (at.x - start.x, at.y - start.y) == pytest.approx(by, abs=0.01)
    assert saga.knows(at)
    assert route[-1] == goal
    assert saga.state.scene.grid.length([at, *route]) == len(route)


def test_a_lost_party_stays_on_the_map():
    saga = Journey()
    saga.do(Place(character="ally", at=Point(0, 0)))
    saga.period(FUMBLE, 5)
    assert saga["hero"].at == Point(0, 0)


def test_hard_going_slows_the_party_and_what_is_left_of_a_period_carries_over():
    saga = Journey("plains", "mountains", "plains", "marsh")
    saga.period(SUCCESS)
    assert saga.marker.at == east(5)
    saga.period(SUCCESS)
    assert saga.marker.at == east(7)


def test_a_road_needs_no_roll_until_the_route_leaves_it():
    saga = Journey("town", "road", "road", "road")  # L504
    saga.period()
    assert saga.marker.at == east(7)
    saga.period(FAILURE)
    assert saga.marker.at == east(7)


def test_without_a_guide_the_party_goes_only_as_far_as_the_road():
    saga = Journey("road", "road")
    saga.period(action="trek")
    saga.period(action="trek")
    assert saga.marker.at == east(6)


def test_a_day_ends_at_the_end_of_the_route():
    saga = Journey(to=6)
    saga.take("hero", "guide")
    saga.operate("next_day", dice=[SUCCESS, 2, 2])
    assert (saga.marker.at, saga.marker.route) == (east(6), ())
    assert any("It has arrived!" in each.text for each in saga.events)


def test_the_time_shown_rests_only_on_what_the_party_knows():
    open_ground, hard = Journey(to=9), Journey("plains", "mountains", "marsh", "marsh", to=9)
    assert hard.summary == open_ground.summary == "4 hexes, 20 mi: at least 2 Periods"
    hard.do(PaintFog(reveal=True, brush=Brush.EVERYTHING))
    assert hard.summary == "4 hexes, 20 mi: 4 Periods (2 days)"


def test_a_lake_is_found_from_its_shore_and_then_gone_round():
    saga = Journey("plains", "plains", "lake")
    assert east(7) in saga.marker.route
    saga.period(SUCCESS)
    assert saga.marker.at == east(6)
    assert saga.knows(east(7))
    assert east(7) not in saga.marker.route
    assert saga.marker.route[-1] == east(12)
    with pytest.raises(Refused, match="no way"):
        saga.do(PlotRoute(through=(east(7),)))


def test_fishing_needs_water_on_the_map_that_the_party_knows_of():
    saga = Journey("plains", "lake")  # L510
    with pytest.raises(Refused, match="No river or lake"):
        saga.take("hero", "fish")
    saga.do(PaintFog(reveal=True, brush=Brush.EVERYTHING))
    saga.period(2, action="fish")
    assert saga.world.stores.meat == 1


@pytest.mark.parametrize(("land", "modifier"), [("forest", 2), ("desert", -4)])
def test_terrain_and_season_add_up_on_a_hunt(land, modifier):
    saga = Journey(land)  # L524
    saga.local.land.plenty = -1
    saga.period(FUMBLE, action="hunt")
    assert saga.target_number("Survival") == 18 + modifier - 1


def test_a_route_grows_is_cut_short_and_is_plotted_afresh_by_a_drag():
    saga = Journey(to=7)
    saga.do(PlotRoute(through=(east(9),)))
    assert saga.marker.route == tuple(map(east, (6, 7, 8, 9)))
    saga.do(PlotRoute(through=(east(6),)))
    assert saga.marker.route == (east(6),)
    saga.drag("ally", (3, ROW))
    assert (saga["ally"].at, saga.marker.route) == (east(5), (east(4), east(3)))


def test_a_fight_sets_the_party_apart_until_it_ends():
    saga = Journey().fight()
    assert saga["hero"].at != saga["ally"].at
    with pytest.raises(Refused, match="outside a fight"):
        saga.do(PlotRoute(afresh=True))
    saga.do(EndFight())
    assert saga["hero"].at == saga["ally"].at == east(5)
    assert saga.marker.route[-1] == east(12)


def test_a_new_grid_drops_a_route_that_no_longer_fits():
    saga = Journey()
    saga.do(SetScene(path="kind", value="flat_hex"))
    assert saga.marker.at == saga["hero"].at == saga.state.scene.clamp(east(5))
    assert not saga.marker.route


@pytest.mark.parametrize("control", ["next_period", "next_day"])
def test_a_hidden_area_ends_the_travel_in_its_hex(control):
    saga = Journey()
    saga.do(AddTrap(like="alarm", x=6.5, y=ROW + 0.5))
    saga.do(SetValue(path="house.travel.rest_unasked", value=""))
    saga.take("hero", "guide")
    saga.operate(control, dice=(SUCCESS,))
    assert saga["ally"].at == saga.marker.at == east(6)
    assert (saga.marker.route[0], saga.marker.progress, saga.local.journey.hexes) == (east(7), 0, 1)
    assert not saga.knows(east(7))
    assert saga.state.scene.zones[0].trap.readiness is Readiness.SPRUNG


def test_the_marker_goes_where_the_whole_party_is_brought():
    saga = Journey()
    saga.do(Arrive(already_here=("ally",), at=east(9)))
    assert saga["ally"].at == saga.marker.at == east(5)
    saga.do(Arrive(already_here=("ally", "hero"), at=east(9)))
    assert saga["ally"].at == saga.marker.at == east(9)
    assert saga.marker.route == (east(10), east(11), east(12))

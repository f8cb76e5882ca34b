"""What each game makes of painted ground and of low walls."""

import pytest

from rules.engine.commands import Drag, DrawLowWall, EndTurn
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games import troika
from rules.games.action_points.local import Terrain
from rules.games.action_points.status import Status
from rules.games.break_rpg.values import feet_left
from rules.games.troika.weapons import Kind
from rules.games.world_saga.terms import Group
from tests.rules.games.action_points import support as points
from tests.rules.games.break_rpg.support import Arena
from tests.rules.games.open_adventure.support import Encounter
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import Troika, hero, orc
from tests.rules.games.world_saga.support import apart, ordinary
from tests.rules.painting import paint


def drag(table, who, x, y, dice=()):
    table.do(Drag(character=who, path=(Point(x, y),)), dice=dice)


def low_wall(table, x):
    table.do(DrawLowWall(points=((x, 3), (x, 8))))


@pytest.fixture
def archery():
    table = Troika(troika.GAME)
    table.add("Ann", hero(items=[item(Kind.ARROWS), item(Kind.BOW, ready=True)]), (5, 5))
    table.add("Orc", orc(), (15, 5), foe=True)
    return table


def test_troika_a_low_wall_fills_in_cover_which_can_be_changed(archery):  # core.md L55
    in_the_open, by_hand = (archery.odds("ann", "shoot", cover=n) for n in (0, 2))
    assert archery.odds("ann", "shoot") == in_the_open != by_hand
    low_wall(archery, 15)
    assert archery.odds("ann", "shoot") == by_hand
    assert "Cover" in str(by_hand)
    assert archery.odds("ann", "shoot", cover=0) == in_the_open


def test_troika_difficult_ground_uses_up_the_free_step(archery):
    archery.turn("ann")
    step = {"path": [(5 + round(2 / archery.state.scene.scale.per_square), 5)]}
    assert archery.odds("ann", "move", **step)["Costs"] == "nothing"
    paint(archery, "difficult", 6, 0, 12, 16)
    facts = archery.odds("ann", "move", **step)
    assert (facts["Difficult ground"], facts["Costs"]) == ("counts as 4 m", "the turn")


def test_saga_a_low_wall_is_cover_from_a_shot_and_a_place_to_shelter():  # L285
    saga = apart(ordinary(Group.BOWS))
    in_the_open, by_hand = (saga.odds("hero", "fire", cover=each) for each in ("none", "some"))
    assert saga.odds("hero", "fire") == in_the_open != by_hand
    low_wall(saga, 9)
    assert saga.odds("hero", "fire") == by_hand
    assert "Cover" in str(by_hand)
    assert saga.odds("hero", "fire", cover="none") == in_the_open
    with pytest.raises(Refused, match="not on offer"):
        saga.take("hero", "shelter")
    saga.do(EndTurn())
    saga.take("foe", "shelter")
    assert "Greater Cover" in saga.conditions("foe")


def test_saga_a_stride_in_parts_pays_for_each_kind_of_terrain():
    saga = apart(ordinary(speed=6))
    paint(saga, "difficult", 4, 0, 5, 16)
    paint(saga, "very_difficult", 3, 0, 4, 16)
    drag(saga, "hero", 3, 5)
    with pytest.raises(Refused, match="the most is"):
        drag(saga, "hero", 1, 5)
    drag(saga, "hero", 2, 5)


def test_saga_water_ends_a_stride_and_is_crossed_by_swimming():  # L131, L133
    saga = apart()
    paint(saga, "water", 1, 0, 5, 16)
    drag(saga, "hero", 1, 5)
    assert saga["hero"].at == Point(4, 5)
    with pytest.raises(Refused, match="so Swim"):
        saga.take("hero", "stride", path=[(3, 5)])
    assert saga.game.move_action(saga.situation, saga["hero"]) == "swim"


def test_saga_a_jump_goes_over_water():  # L122
    saga = apart()
    paint(saga, "water", 4, 0, 5, 16)
    saga.take("hero", "jump", path=[(3, 5)], dice=[4])
    assert saga["hero"].at == Point(3, 5)


@pytest.mark.parametrize(
    ("footing", "painted", "squares", "ap"),
    [
        ("solid_rock", "deep_sand", 3, 3),
        ("solid_rock", "tall_grass", 4, 2),
        ("deep_sand", "solid_rock", 4, 1),
    ],
)
def test_action_points_painted_terrain_sets_the_speed(footing, painted, squares, ap):  # L79, L80
    """On 0.45 m squares a sprint at +0 is 4 squares an AP, and each -12 halves it."""
    field = points.duel(points.sheet(), apart=20, orc_ap=1, metres=0.45)
    field.state.local.ground.terrain = Terrain(footing)
    paint(field, painted, 3, 0, 12, 16)
    field.take("ann", "run", path=[(2 + squares, 5)], pace="sprint")
    assert (field["ann"].at.x, 12 - field["ann"].sheet.ap) == (2 + squares, ap)


def test_action_points_a_drag_swims_between_the_banks():  # L74
    field = points.duel(points.sheet(), apart=20, orc_ap=1, metres=0.2)
    paint(field, "water", 3, 0, 5, 16)
    drag(field, "ann", 8, 5)
    assert (field["ann"].at.x, field.why_not("ann", "run")) == (3, "No ground to run on")
    before = field["ann"].sheet.ap
    drag(field, "ann", 8, 5)
    assert (field["ann"].at.x, before - field["ann"].sheet.ap) == (5, 2)
    assert not field["ann"].has(Status.SWIMMING)


def test_break_difficult_ground_takes_twice_the_feet():
    duel = Arena(ann=(5, 5), orc=(12, 5))
    paint(duel, "difficult", 4, 0, 5, 16)
    before = feet_left(duel.situation, duel["ann"])
    drag(duel, "ann", 3, 5)
    assert before - feet_left(duel.situation, duel["ann"]) == 15


def test_open_adventure_ground_impedes_and_water_keeps_out_who_cannot_swim():  # L385, L668
    table = Encounter()
    table.fight()
    paint(table, "difficult", 4, 0, 5, 16)
    paint(table, "water", 0, 0, 4, 16)
    table["ann"].sheet.swims = False
    drag(table, "ann", 2, 5)
    assert (table["ann"].at, table.state.local.major) == (Point(4, 5), False)
    assert "cannot swim" in table.log

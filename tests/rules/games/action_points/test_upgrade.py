"""What 0.1.0 stored."""

from rules.engine.decoding import strictly
from rules.engine.state import CustomAction
from rules.games.action_points import GAME
from rules.games.action_points.local import Extent, Local, Lock, Moisture, Terrain, Turbulence
from rules.games.action_points.sheet import Cover, Hiding, Sheet, WeakPoints
from rules.games.action_points.status import Status
from rules.games.action_points.world import World
from tests.rules.games.action_points.support import duel

UPGRADE = GAME.to_format_2


def test_a_sheet_gains_ids_and_keys():
    data = {
        "weapons": [{"name": "Axe"}, {"name": "Axe"}],
        "missiles": [{"name": "Stone"}],
        "body": {"weak_points": "found with Lore"},
        "hiding": {"stealth": 40, "cover": "no cover", "wind": "still air"},
        "initiative": 0,
        "has_acted": False,
    }
    UPGRADE.sheet(data)
    sheet = strictly(data, Sheet)
    assert [row.id for row in (*sheet.weapons, *sheet.missiles)] == ["r1", "r2", "r1"]
    assert (sheet.body.weak_points, sheet.hiding) == (WeakPoints.OBSCURE, Hiding(40, Cover.NONE))


def test_every_scene_keeps_the_surroundings_and_the_one_in_play_the_locks_and_the_fight():
    world = {
        "ground": {"terrain": "wet, slimy rock", "moisture": "dusty or muddy"},
        "water": {"turbulence": "ocean in a storm"},
        "trail": {"number": 3},
        "locks": [{"name": "Chest"}, {"name": "Cellar door"}],
        "minutes": 90,
        "ambushers": None,
    }
    sheet = {"initiative": 41, "has_acted": True}
    ann = {"id": "ann", "scene": "yard", "sheet": sheet, "conditions": [{"name": "Lined Up"}]}
    UPGRADE.character(ann, world)
    assert UPGRADE.order(world) == {"scores": {"ann": 41}, "done": ["ann"]}
    by_scene = strictly(UPGRADE.world(world, ["hall", "yard"], "yard"), dict[str, Local])

    hall, yard = by_scene["hall"], by_scene["yard"]
    assert (hall.ground.terrain, hall.ground.moisture) == (Terrain.WET_ROCK, Moisture.SOFT)
    assert (hall.water.turbulence, hall.trail.number, hall.locks) == (Turbulence.STORM, 3, [])
    assert (yard.ground, yard.water.extent) == (hall.ground, Extent.SOME)
    assert yard.locks == [Lock("Chest", id="r1"), Lock("Cellar door", door=True, id="r2")]
    assert strictly(world, World) == World(minutes=90)
    assert ann["conditions"][0]["key"] == Status.LINED_UP


def test_a_custom_actions_rows_gain_ids():
    UPGRADE.custom_action("melee", changes := {"variations": [{"name": "Lunge"}]})
    assert changes == {"variations": [{"name": "Lunge", "id": "r1"}]}


def test_an_archer_holds_the_bow_and_a_swordsman_the_sword():
    for skills, holds_bow in (({"bows": 18, "blades": 6}, True), ({"blades": 24}, False)):
        weapons = [{"name": "Billhook"}, {"name": "Bite", "skill": "brawling"}, {"name": "Sword"}]
        UPGRADE.sheet(data := {"skills": skills, "weapons": weapons, "missiles": [{}]})
        sheet = strictly(data, Sheet)
        assert [weapon.hands for weapon in sheet.weapons] == [2, 0, 1]
        assert sheet.missiles[0].held is holds_bow


def test_a_copy_of_stand_up_that_was_set_to_end_prone_still_does():
    UPGRADE.custom_action("stand_up", changes := {"prone": True})
    field = duel()
    field.state.custom_actions = [CustomAction(id="own", base="stand_up", changes=changes)]
    field.take("ann", "own")
    assert field["ann"].has(Status.PRONE)


def test_only_the_old_default_for_standing_still_is_lowered():
    for old, new in ((0.5, 0.05), (2, 2)):
        UPGRADE.house(house := {"combat": {"still_speed": old}})
        assert house["combat"]["still_speed"] == new

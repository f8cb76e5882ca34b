"""What Interject 0.1.0 stored becomes today's state, and plays on."""

import msgspec
import pytest

from rules.engine.board import Zone
from rules.engine.changes import plain
from rules.engine.decoding import strictly
from rules.engine.grids import Point
from rules.engine.items import Pile
from rules.engine.lights import Lighting
from rules.engine.state import CustomAction, Order
from rules.engine.statuses import Bonus
from rules.games.world_saga import GAME
from rules.games.world_saga.local import Amenity, Local
from rules.games.world_saga.sheet import Sheet, Today, Wear
from rules.games.world_saga.statuses import Is, Use
from rules.games.world_saga.terms import Group, Mode, Skill, Tool
from rules.games.world_saga.world import World
from tests.rules.games.world_saga.support import Saga, duel

UPGRADE = GAME.to_format_2


def old_sheet():
    return {
        "training": [{"skill": "Craft (Bows)", "rank": 2}, {"skill": "Fighting (Small Blades)"}],
        "weapons": [
            {"name": "Dagger", "group": "Small Blades", "wear": "beyond repair"},
            {"name": "Axe", "group": "Axes", "wear": "broken"},
        ],
        "armour": {"name": "Mail", "wear": "sound"},
        "kits": [
            {"tool": "Healer's Tools", "wear": "sound"},
            {"tool": "Repair Tools", "wear": "sound"},
        ],
    }


def declared(action, **entries):
    entries = {name: [value] for name, value in entries.items()}
    return {
        "character": "hero",
        "action": action,
        "entries": entries,
        "span": 1,
        "slot": "ACTIVITY",
        "words": action,
    }


def upgraded(world, conditions=()):
    """Hero stands on the road, while the inn is in play."""
    hero = {
        "id": "hero",
        "name": "Hero",
        "side": "party",
        "scene": "road",
        "at": plain(Point(5, 5)),
    }
    hero |= {"sheet": old_sheet(), "conditions": list(conditions)}
    UPGRADE.character(hero, world)
    UPGRADE.sheet(hero["sheet"])
    scenes = UPGRADE.world(world, ["road", "inn"], "inn")
    zones = {key: scene.pop("zones", ()) for key, scene in scenes.items()}
    piles = {key: scene.pop("piles", []) for key, scene in scenes.items()}
    (lighting,) = {scene.pop("lighting") for scene in scenes.values()}
    local = strictly(scenes, dict[str, Local])
    del hero["scene"]
    saga = Saga()
    saga.state.characters["hero"] = strictly(hero, GAME.character_type)
    saga.state.world, saga.state.local = strictly(world, World), local["road"]
    saga.state.scene.lighting = Lighting(lighting)
    saga.state.scene.zones = strictly(zones["road"], tuple[Zone, ...])
    saga.state.scene.piles = strictly(piles["road"], list[Pile])
    return saga, local["inn"]


def test_a_sheets_terms_become_keys_and_its_rows_get_ids():
    UPGRADE.sheet(data := old_sheet())
    sheet = strictly(data, Sheet)
    assert [row.skill for row in sheet.training] == [Skill.BOWYER, Skill.SMALL_BLADES]
    assert (sheet.weapons[0].group, sheet.weapons[0].wear) == (Group.SMALL_BLADES, Wear.RUINED)
    assert [(kit.id, kit.tool) for kit in sheet.kits] == [("r1", Tool.HEALER), ("r2", Tool.REPAIR)]


@pytest.mark.parametrize(
    "data", [{"weapons": 3}, {"weapons": [None]}, {"armour": []}, {"kits": [{"tool": 7}]}]
)
def test_a_faulty_file_is_left_for_the_decoder_to_explain(data):
    UPGRADE.sheet(data)
    with pytest.raises(msgspec.ValidationError, match=next(iter(data))):
        strictly(data, Sheet)


def test_conditions_and_their_subjects_become_keys():
    saga, _ = upgraded(
        {},
        [
            {"name": "Worsened", "level": -2, "subject": "staying alive"},
            {"name": "Stumped", "subject": "Giant"},
            {"name": "Soaked", "subject": ""},
        ],
    )
    assert [(each.key, each.subject, each.bonus) for each in saga["hero"].conditions] == [
        (Is.WORSENED, "", Bonus(Use.SURVIVAL, -2, once=True)),
        (Is.STUMPED, "Giant", None),
        ("own:soaked", "", None),
    ]


def test_a_hold_keeps_its_holder_and_a_climber_their_height():
    saga, _ = upgraded({}, [{"name": "Grappled", "other": "foe"}, {"name": "Climbing", "level": 3}])
    hold, grip = saga["hero"].conditions
    assert (hold.source, hold.other, saga["hero"].height, grip.place.height) == (
        "foe",
        None,
        15,
        15,
    )


def test_the_turn_order_keeps_whoever_had_stepped_in():
    scores = {"hero": 9, "foe": 20, "ally": 12, "second": 15}
    old = {"initiative": scores, "done": ["foe"], "waiting": ["hero", "second", "ally"]}
    order = strictly(UPGRADE.order({"order": old}), Order)
    assert order == Order(scores=scores, done=["foe"], stepping_in=["hero"])


def test_the_world_is_shared_out_among_scenes_and_sheets():
    at = plain(Point(1, 1))
    saga, inn = upgraded(
        {
            "mode": "Journey",
            "fed": True,
            "land": {"light": "dim"},
            "journey": {"hexes": 6, "periods": 2},
            "buildings": [{"name": "Smoker", "craft": "Craft (Carpentry)", "days": 1}],
            "ground": [{"weapon": {"group": "Axes"}, "scene": "road", "at": at}],
            "traps": [{"side": "foe", "scene": "inn", "at": at, "damage": 0, "d6": 1}],
        }
    )
    road = saga.local
    assert saga["hero"].sheet.today == Today(fed=True, periods=2)
    for local in (road, inn):
        assert (local.mode, local.journey.hexes) == (Mode.JOURNEY, 6)
    assert saga.state.scene.lighting is Lighting.DIM
    assert (saga.lying, saga.traps) == (["Weapon"], [])
    assert inn.buildings[0].amenity is Amenity.SMOKER


def test_a_foes_trap_is_still_secret_and_does_its_damage():
    trap = {"side": "foe", "scene": "road", "at": plain(Point(6, 5)), "damage": 2, "d6": 1}
    saga, _ = upgraded({"traps": [trap]})
    assert saga.traps[0].secret
    saga["hero"].sheet.kits[0].tool = Tool.THIEVERY
    saga.at_once("hero", "disable", dice=[20, 19, 4])
    assert saga.stamina("hero") == 12 - 6


def test_declarations_still_name_what_they_named():
    saga, _ = upgraded(
        {
            "crafts": [{"name": name, "craft": "Craft (Textiles)"} for name in ("Hat", "Boots")],
            "declarations": [
                declared("create", project="Boots", craft="Craft (Baubles)"),
                declared("repair", thing="hero/Axe"),
                declared("break", difficulty="2"),
                declared("recall", skill="Lore (Nature)", needed="Great Success"),
            ],
        }
    )
    saga.operate("next_activity", dice=[5, 5, 19, 19])
    assert [project.days for project in saga.world.crafts] == [5, 3]
    assert saga["hero"].sheet.weapons[1].wear is Wear.SOUND
    assert (saga.target_number("Athletics"), saga.target_number("(Nature)")) == (8 + 4, 8)


@pytest.mark.parametrize(
    ("held", "place", "named"), [(2, "0", ["r2"]), (2, "1", ["r1"]), (3, "1", None)]
)
def test_a_declared_attack_keeps_its_weapon_where_the_data_say_which(held, place, named):
    """Training makes the dagger the best, though the axe does more damage."""
    arms = [("Axes", 3), ("Small Blades", 1), ("Bludgeons", 0)][:held]
    sheet = old_sheet() | {
        "attributes": {"strength": 8, "coordination": 8},
        "training": [{"skill": "Fighting (Small Blades)", "rank": 4}],
        "weapons": [
            {"group": group, "damage": damage, "held": True, "wear": "sound"}
            for group, damage in arms
        ],
    }
    plan = declared("ambush", weapon=place)
    hero = {"id": "hero", "side": "party", "scene": "road", "sheet": sheet, "conditions": []}
    UPGRADE.character(hero, world := {"declarations": [plan]})
    UPGRADE.world(world, ["road"], "road")
    assert plan["entries"].get("weapon") == named


def test_a_condition_for_an_activity_still_ends_with_one():
    saga, _ = upgraded({}, [{"name": "Swayed", "until": {"clock": "Activity"}}])
    saga.operate("next_activity")
    assert not saga["hero"].has(Is.SWAYED)


def test_a_custom_action_plays_on():
    trip = {"type": "Mark", "name": "Prone", "who": "the target", "lasts": "for the fight"}
    save = {"type": "Save", "skill": "Reflexes", "purpose": "to stand", "failed": [trip]}
    changes = {
        "name": "Roar",
        "modes": ["Combat"],
        "test": {"type": "Basic", "skill": "Intimidate"},
        "rows": [{"degree": "Weak Success", "effects": [save]}],
    }
    UPGRADE.custom_action("frighten", changes)
    saga = duel()
    saga.state.custom_actions = [CustomAction(id="roar", base="frighten", changes=changes)]
    saga.take("hero", "roar", dice=[2, 19])
    assert saga.conditions("foe") == {"Prone"}

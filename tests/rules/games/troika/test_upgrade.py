"""State as Interject 0.1.0 stored it."""

import msgspec
import pytest

from rules.engine.decoding import strictly
from rules.engine.effects.language import Script
from rules.games.troika import GAME
from rules.games.troika.conditions import Status
from rules.games.troika.house import OopsOn
from rules.games.troika.sheet import Casting
from rules.games.troika.skills import SkillKey
from tests.rules.games.troika import stock

UPGRADE = GAME.to_format_2


def old_sheet():
    return {
        "type": "Adventurer",
        "skills": [{"name": "sword  Fighting", "rank": 2}, {"name": "Cookery"}],
        "spells": [
            {"name": "Sleep", "casting": "Roll Under, Luck resists", "leaves": "Asleep"},
            {"name": "Ward", "casting": "Roll Under", "leaves": ""},
        ],
        "items": [{"name": "Rope"}],
        "dropped": [{"name": "Anvil"}],
    }


def test_a_sheet_gains_ids_and_keys_and_keeps_what_was_shed():
    UPGRADE.sheet(data := old_sheet())
    sheet = strictly(data, GAME.sheet_type)
    assert [each.key for each in sheet.skills] == [SkillKey.SWORD_FIGHTING, SkillKey.AS_NAMED]
    sleep, ward = sheet.spells
    assert (sleep.casting, ward.key, ward.script) == (Casting.RESISTED, "ward", Script())
    (listed,) = stock.spells({"Sleep": 1})
    assert (sleep.script, sleep.description) == (listed.script, listed.description)
    assert [(each.id, each.name) for each in sheet.items] == [("r1", "Rope"), ("r2", "Anvil")]


def test_a_spell_gains_the_effect_of_its_name_unless_it_was_given_another():
    flash = {"name": "flash ", "cost": 9}
    sleep = {"name": "Sleep", "leaves": "Terrified", "rounds": 2}
    UPGRADE.sheet(data := {"type": "Adventurer", "spells": [flash, sleep, {"name": "Hail"}]})
    flash, sleep, hail = strictly(data, GAME.sheet_type).spells
    assert (flash.name, flash.cost, flash.script.aim.reach) == ("flash ", 9, "20 m")
    assert [(each.condition, each.count) for each in sleep.script.effects] == [("terrified", "2")]
    assert (hail.script, hail.description) == (Script(), "")


def test_a_fight_moves_to_the_scene_in_play():
    stack = {"stakes": {"ann": {"token": "ann", "count": 2}}, "bag": ["ann"], "hand": "ann"}
    world = {"stack": stack, "oops": [{"number": 15, "name": "Spoons"}]}
    ann = {
        "id": "ann",
        "at": [2, 3],
        "sheet": old_sheet(),
        "conditions": [{"name": "On the floor"}],
    }
    UPGRADE.character(ann, world)
    UPGRADE.sheet(ann["sheet"])
    by_scene = UPGRADE.world(world, ["inn", "road"], "road")
    (pile,) = by_scene["road"].pop("piles")
    local = strictly(by_scene.pop("road"), GAME.local_type)
    assert (by_scene, local.stack.hand, local.stack.contributions["ann"].count) == ({}, "ann", 2)
    assert (pile["at"], [each["name"] for each in pile["items"]]) == ([2, 3], ["Anvil"])
    assert ann["sheet"]["items"] == [{"id": "r1", "name": "Rope"}]
    assert ann["conditions"][0]["key"] == Status.PRONE
    assert strictly(world, GAME.world_type).oops[0].id


def test_the_house_keeps_its_choice_of_oops():
    UPGRADE.house(house := {"oops_on": "Double 1 on any casting roll"})
    assert strictly(house, GAME.house_type).oops_on is OopsOn.DOUBLE_ONE


@pytest.mark.parametrize(
    "fields", [{"skills": 3}, {"spells": [{"casting": []}]}, {"items": [1]}, {"dropped": "x"}]
)
def test_a_wrong_field_is_left_for_decoding_to_name(fields):
    UPGRADE.sheet(data := {"type": "Adventurer"} | fields)
    with pytest.raises(msgspec.ValidationError, match=next(iter(fields))):
        strictly(data, GAME.sheet_type)


def test_an_aim_is_with_the_ranged_weapon_in_hand():
    world = {"stack": {"stakes": {}, "held": {"ann": "ann"}}}
    items = [{"kind": "fusil", "ready": False}, {"kind": "pistolet", "ready": True}]
    UPGRADE.character(ann := {"id": "ann", "sheet": {"items": items}, "conditions": []}, world)
    assert [(each["key"], each["subject"]) for each in ann["conditions"]] == [(Status.AIMING, "r2")]

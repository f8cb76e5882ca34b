"""State as Interject 0.1.0 stored it."""

import msgspec
import pytest

from rules.engine.custom import tuned
from rules.engine.decoding import strictly
from rules.engine.state import CustomAction
from rules.games.break_rpg import GAME
from rules.games.break_rpg.effects import Result
from rules.games.break_rpg.harm import LAST_TURN
from rules.games.break_rpg.house import Chooser, Injury, InjuryRow
from rules.games.break_rpg.repeats import Attempt, Ploy
from rules.games.break_rpg.rolls import Boon
from rules.games.break_rpg.sheet import Aptitude, Armor, Carried, Effect, Speed

UPGRADE = GAME.to_format_2


def old_sheet():
    return {
        "speed": "Very Fast",
        "armor": "None",
        "initiative": 27,
        "weapons": [{"name": "Sword", "carried": "Main hand"}],
        "abilities": [
            {"name": "Glare", "use": "Free Ability", "effect": "Words alone"},
            {"name": "Glare", "use": "Spell", "effect": "Blinded"},
        ],
        "wise_to": ["Stunt/Prone/", "Trick/Words alone/a feint"],
    }


def test_a_sheet_gains_ids_and_keys(duel):
    UPGRADE.sheet(data := old_sheet())
    sheet = strictly(data, GAME.sheet_type)
    assert (sheet.speed, sheet.armor) == (Speed.VERY_FAST, Armor.NONE)
    assert (sheet.weapons[0].id, sheet.weapons[0].carried) == ("r1", Carried.MAIN_HAND)
    free, spell = sheet.abilities
    assert (free.spell, free.script.cost.takes, free.script.effects) == (False, "free", ())
    assert (spell.spell, spell.script.effects[0].rule) == (True, Effect.BLINDED)
    duel["orc"].sheet = sheet
    for ploy, result in ((Ploy.STUNT, Result()), (Ploy.TRICK, Result(Effect.WORDS, "A feint!"))):
        assert Attempt(ploy, duel["ann"], duel["orc"], result).repeated


def test_conditions_keep_what_they_are_about():
    conditions = [
        {"name": "Concentrating", "subject": "Glare"},
        {"name": "Helped", "subject": "An Attack at any distance"},
        {"name": "Mortal Wound", "subject": "", "note": "This is their last turn"},
    ]
    UPGRADE.character({"id": "ann", "sheet": (data := old_sheet()), "conditions": conditions}, {})
    UPGRADE.sheet(data)
    spell = data["abilities"][1]["id"]
    assert [each["subject"] for each in conditions] == [spell, Boon.REACH, LAST_TURN]


def test_the_turn_moves_to_the_scene_in_play():
    world = {"turn": {"acted": True}, "gone_this_round": ["ann"]}
    UPGRADE.character({"id": "ann", "sheet": old_sheet(), "conditions": []}, world)
    assert UPGRADE.order(world) == {"scores": {"ann": 27}, "done": ["ann"]}
    local = strictly(UPGRADE.world(world, ["inn", "road"], "road")["road"], GAME.local_type)
    assert (world, local.turn.acted) == ({}, True)


def test_the_house_keeps_its_choices_and_its_injury_table():
    rows = [{"name": "Out Cold", "light": 20}]
    UPGRADE.house(data := {"heavy_cap": "Slow", "fumble_chooser": "The GM", "injury_table": rows})
    house = strictly(data, GAME.house_type)
    assert (house.heavy_cap, house.fumble_chooser) == (Speed.SLOW, Chooser.GM)
    assert house.injury_table == (InjuryRow(Injury.OUT_COLD, 20, id="r1"),)


def test_a_custom_action_keeps_its_settings():
    UPGRADE.custom_action("combat_trick", changes := {"aptitude": "Aura", "effect": "Words alone"})
    base = next(action for action in GAME.actions if action.id == "combat_trick")
    action = tuned(base, CustomAction(id="taunt", base=base.id, changes=changes))
    assert (action.aptitude, action.effect) == (Aptitude.AURA, Effect.WORDS)


@pytest.mark.parametrize("fields", [{"speed": []}, {"weapons": [1]}, {"wise_to": [2]}])
def test_a_wrong_field_is_left_for_decoding_to_name(fields):
    UPGRADE.sheet(fields)
    with pytest.raises(msgspec.ValidationError, match=next(iter(fields))):
        strictly(fields, GAME.sheet_type)

"""What 0.1.0 stored."""

import pytest
from msgspec import ValidationError

from rules.engine.board import Zone
from rules.engine.custom import tuned
from rules.engine.decoding import strictly
from rules.engine.grids import Point
from rules.engine.state import Condition, CustomAction
from rules.games.open_adventure import GAME, upkeep
from rules.games.open_adventure.house import House, Rulings, StoryOffers
from rules.games.open_adventure.local import Local
from rules.games.open_adventure.procedures.lasting import Duration
from rules.games.open_adventure.sheet import Sheet, StatBlock, Tool, Trait
from rules.games.open_adventure.status import Status

UPGRADE = GAME.to_format_2


def old_sheet():
    scores = {"points": 4, "maximum": 4, "reaction": 2, "attributes": {}, "defenses": {}}
    return {
        "stats": {"type": "Npc", **scores},
        "training": [{"name": " push/pull"}, {"name": "Attack"}, {"name": "Juggling"}],
        "weapons": [{"name": "Club", "trait": "non-lethal", "held": True}],
        "gear": [
            {"name": "Kit", "tool": "nothing", "held": False},
            {"name": "Kit", "tool": "healer’s kit", "held": True},
        ],
    }


def test_a_sheet_gains_ids_and_keys():
    UPGRADE.sheet(data := old_sheet())
    sheet = strictly(data, Sheet)
    assert isinstance(sheet.stats, StatBlock)
    assert [row.key for row in sheet.training] == ["push_pull", "attacks", ""]
    assert (sheet.weapons[0].trait, sheet.gear[1].tool) == (Trait.NON_LETHAL, Tool.HEALERS_KIT)
    assert all(row.id for row in (*sheet.training, *sheet.items))


def test_all_stock_training_gains_its_key():
    stock = GAME.stock["sheet.training"].values()
    old = {row.key: row.name for row in stock if row.key not in ("clear", "cast")}
    UPGRADE.sheet(data := {"training": [{"name": name} for name in old.values()]})
    assert [row["key"] for row in data["training"]] == list(old)


@pytest.mark.parametrize("wrong", [3, [3], [{"name": 3, "tool": [], "trait": {}}]])
def test_a_malformed_sheet_is_left_for_the_decoder_to_refuse(wrong):
    UPGRADE.sheet(data := dict.fromkeys(("stats", "training", "weapons", "gear"), wrong))
    with pytest.raises(ValidationError):
        strictly(data, Sheet)


def test_conditions_still_point_at_their_item_origin_and_challenge():
    origin = {"action": "hide", "attribute": "intellect", "area": {"at": [1, 2], "radius": 0}}
    challenges = [{"name": "Gate", "key": ""}, {"name": "Flood", "key": "k"}]
    world = {"challenges": challenges, "origins": {"o": origin}, "initiative": {"orc": 2}}
    subjects = {"Item grabbed": "Kit", "Stash": "o", "Stemming": "k"}
    conditions = [{"name": name, "subject": subject} for name, subject in subjects.items()]
    character = {
        "id": "orc",
        "side": "foe",
        "scene": "yard",
        "sheet": old_sheet(),
        "conditions": conditions,
    }
    UPGRADE.character(character, world)
    UPGRADE.sheet(character["sheet"])
    order = UPGRADE.order(world)
    by_scene = UPGRADE.world(world, ["hall", "yard"], "yard")

    (stash,) = strictly(by_scene["yard"].pop("zones"), list[Zone])
    sheet, local = strictly(character["sheet"], Sheet), strictly(by_scene["yard"], Local)
    grabbed, stemming = strictly(character["conditions"], list[Condition])
    assert (grabbed.key, sheet.item(grabbed.subject)) == (Status.ITEM_GRABBED, sheet.gear[1])
    assert (stash.area.at, stash.subject) == (Point(1, 2), "hide:intellect")
    assert [each.id for each in local.challenges] == ["r1", stemming.subject]
    assert (world, order) == ({}, {"scores": {"orc": 2}})


def test_house_rules_and_custom_actions_keep_their_choices():
    UPGRADE.house(house := {"rulings": "only_on_request", "story_offers": "after_every_roll"})
    assert strictly(house, House) == House(
        rulings=Rulings.ON_REQUEST, story_offers=StoryOffers.ALWAYS
    )
    UPGRADE.custom_action("aid", changes := {"span": "until cleared", "tool": "saddle and bridle"})
    aid = next(action for action in GAME.actions if action.id == "aid")
    custom = tuned(aid, CustomAction(id="own", base="aid", changes=changes))
    assert (custom.span, custom.tool) == (Duration.PERMANENT, Tool.TACK)


def test_damage_moves_to_the_item_or_stays_as_a_note():
    conditions = [
        {"name": "Damaged item", "note": n, "level": 2, "subject": ""} for n in ("Club", "Cup")
    ]
    character = {
        "id": "orc",
        "side": "foe",
        "scene": "yard",
        "sheet": old_sheet(),
        "conditions": conditions,
    }
    UPGRADE.character(character, {"origins": {}})
    assert character["sheet"]["weapons"][0]["damage"] == 2
    assert [(c["label"], c["note"]) for c in character["conditions"]] == [("Damaged item", "Cup")]


def test_what_was_maintained_still_is_and_an_aid_stays_on_its_side():
    until = {"clock": "end of turn", "of": "ann", "count": 2}
    note = "+1 AS to Lift; a Major Action maintains it"
    conditions = [
        {"name": n, "subject": "lift", "note": note, "until": dict(until)}
        for n in ("Aiding", "Lifting")
    ]
    character = {
        "id": "ann",
        "side": "party",
        "scene": "yard",
        "sheet": old_sheet(),
        "conditions": conditions,
    }
    UPGRADE.character(character, world := {"origins": {}, "challenges": []})
    (aid,) = strictly(UPGRADE.world(world, ["hall", "yard"], "hall")["yard"]["zones"], list[Zone])
    (lift,) = strictly(character["conditions"], list[Condition])
    assert (aid.subject, aid.note, aid.source) == ("lift/party", note, "ann")
    assert aid.until == lift.until == upkeep.MAINTAINED

import json

import pytest

from rules.engine.errors import Refused
from rules.games.troika import GAME, inventory
from rules.games.troika.sheet import Casting, StatLine
from rules.games.troika.weapons import Kind, Melee, Ranged

read_actor = GAME.importers["Foundry VTT actor"]


def owned(name, kind, sort=0, row=None, **system):
    attack = {f"dr{n}": str(cell) for n, cell in enumerate(row or (2, 2, 2, 2, 4, 8, 10), 1)}
    system |= {"attack": attack, "canAttack": row is not None}
    return {"name": name, "type": kind, "sort": sort, "system": system}


def export(*items, kind="pc", name="Ægir 竜", **system):
    usual = {
        "skill": {"value": 5},
        "stamina": {"value": 11, "max": 19},
        "luck": {"value": 7, "max": 10},
    }
    actor = {"name": name, "type": kind, "system": usual | system, "items": items, "flags": {}}
    return json.dumps(actor, ensure_ascii=False).encode()


def test_a_player_character_keeps_name_numbers_and_skills():
    creature = read_actor(
        b"\xef\xbb\xbf"
        + export(
            owned("Sneak", "skill", rank=2, modifier=1, improvement=True),
            background="Burglar",
            monies="12 silver pence",
            provisions={"p1": True, "p2": False, "p3": True},
        )
    )
    sheet = creature.sheet
    assert (creature.name, sheet.background, sheet.skill) == ("Ægir 竜", "Burglar", 5)
    assert (sheet.stamina, sheet.max_stamina, sheet.luck, sheet.max_luck) == (11, 19, 7, 10)
    assert (sheet.pence, sheet.provisions) == (12, 2)
    assert [(s.name, s.rank, s.ticked) for s in sheet.skills] == [("Sneak", 3, True)]


def test_gear_is_packed_in_sort_order_and_only_two_hands_are_filled():
    items = read_actor(
        export(
            owned("Knife", "gear", 30, (2, 2, 2, 2, 4, 8, 10), equipped=True),
            owned("Old Betsy", "gear", 20, (4, 4, 6, 8, 8, 8, 10), equipped=True),
            owned("Crossbow Bolts", "gear", 10, quantity=18, equipped=True),
            owned("Lantern", "gear", 40, equipped=True),
            owned("Mail", "gear", 50, armourProvided=2, inventorySlots=4, equipped=True),
            armour=2,
        )
    ).sheet.items
    assert [(each.kind, each.ready) for each in items] == [
        (Kind.BOLTS, False),
        (Kind.CROSSBOW, True),
        (Kind.KNIFE, False),
        (Kind.GEAR, False),
        (Kind.MODEST_ARMOUR, True),
    ]
    assert (items[0].count, items[-1].slots) == (18, 4)


def test_a_home_made_weapon_keeps_its_row():
    (axe,) = read_actor(export(owned("Star axe", "gear", row=range(1, 8)))).sheet.items
    assert (axe.kind, axe.damage) == (Kind.AXE, "1 2 3 4 5 6 7")


def test_spells_keep_their_cost_and_gain_what_the_spell_list_knows():
    bolt, sleep, own = read_actor(
        export(
            owned("Firebolt", "spell", row=(3, 3, 5, 7, 9, 12, 16), castingCost="1"),
            owned("Sleep", "spell", castingCost="?"),
            owned("Mirage", "spell", castingCost="4 (per viewer)"),
        )
    ).sheet.spells
    assert (bolt.reach, bolt.damage) == (20, "3 3 5 7 9 12 16")
    assert (sleep.cost, sleep.casting, sleep.damage) == (2, Casting.RESISTED, "")
    assert own.cost == 4


def test_html_notes_become_plain_text():
    notes = "<p>Salt &amp; <b>ash</b></p><ul><li>one</li><li>two</li></ul>"
    sheet = read_actor(export(notes=notes, special="<p>Lucky</p>", monies="3 teeth")).sheet
    assert sheet.notes == "Salt & ash\none\ntwo\nLucky\nMonies: 3 teeth"


def test_an_npc_becomes_a_stat_line():
    line = read_actor(
        export(
            owned("Bite", "gear", row=(4, 6, 8, 10, 12, 14, 16)),
            owned("Bow", "gear", row=(2, 4, 6, 8, 8, 10, 12)),
            kind="npc",
            armour="2",
            initiativeTokens=4,
            mienOptions={"0": {"description": "Cross"}, "1": {"description": "Shy"}, "2": {}},
        )
    ).sheet
    assert isinstance(line, StatLine)
    assert (line.armour, line.initiative, line.mien) == (2, 4, "Cross, Shy")
    assert (line.melee, line.ranged) == (Melee.LARGE_BEAST, Ranged.BOW)


REFUSED = {
    "cannot be read as JSON": b"\x89PNG",
    "missing required field `type`": b"{}",
    "type “background”": export(kind="background", skill="1d3+3"),
    r"\$\.system\.skill": export(skill="lots"),
    "has no name": export(name=" "),
    "has no Luck": export(luck=None),
    "does not fit on a sheet.*skill": export(skill={"value": 5000}),
    "damage row of Whip": export(owned("Whip", "gear", row=["1d6"] * 7)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_the_cause(cause):
    with pytest.raises(Refused, match=cause):
        read_actor(REFUSED[cause])


def test_a_weapon_is_used_with_the_skill_that_is_named_for_it():
    claws = owned("Claws", "gear", row=(4, 6, 6, 6, 6, 8, 10))
    (weapon,) = read_actor(export(claws, owned("Claw Fighting", "skill"))).sheet.items
    assert (weapon.kind, weapon.skill) == (Kind.SWORD, "Claw Fighting")


def test_a_weapon_that_only_hits_like_a_shield_is_not_one():
    (weapon,) = read_actor(export(owned("Tray", "gear", row=(2, 2, 2, 4, 4, 6, 8)))).sheet.items
    assert (weapon.kind, weapon.damage) == (Kind.SWORD, "2 2 2 4 4 6 8")


def test_a_weapon_keeps_the_armour_it_ignores_and_the_hands_it_needs():
    pick = owned(
        "Star pick", "gear", row=range(1, 8), armourIgnored=2, requiresTwoHands=True, equipped=True
    )
    sheet = read_actor(export(pick)).sheet
    assert (inventory.melee_weapons(sheet)[0].row.pierces, inventory.free_hands(sheet)) == (2, 0)
    assert inventory.melee_weapons(read_actor(export(pick, kind="npc")).sheet)[0].row.pierces == 2


def test_a_crossbow_takes_two_hands_whatever_the_export_says():
    row = (4, 4, 6, 8, 8, 8, 10)
    crossbow = owned("Crossbow", "gear", row=row, requiresTwoHands=False, equipped=True)
    assert inventory.free_hands(read_actor(export(crossbow)).sheet) == 0


OWN_ROW = (1, 2, 3, 4, 5, 6, 7)
SWORD_ROW = (4, 6, 6, 6, 6, 8, 10)


def remarks(data):
    return " ".join(read_actor(data).remarks)


def test_nothing_is_remarked_on_when_all_is_carried_over():
    assert remarks(export(owned("Sword", "gear", row=SWORD_ROW, equipped=True), monies=7)) == ""


@pytest.mark.parametrize(
    ("monies", "pence", "notes"),
    [
        ("7 silve pence", 7, ""),
        ("7sp", 7, ""),
        ("7 Silver Pence\na brass key", 7, "Monies: a brass key"),
        ("7 pence, 2 teeth", 7, "Monies: 2 teeth"),
        ("1,200 pence", 0, "Monies: 1,200 pence"),
        ("7 pearls", 0, "Monies: 7 pearls"),
    ],
)
def test_money_is_read_as_pence_or_else_named(monies, pence, notes):
    sheet = read_actor(export(monies=monies)).sheet
    assert (sheet.pence, sheet.notes) == (pence, notes)
    assert (monies in remarks(export(monies=monies))) == (not pence)


@pytest.mark.parametrize("row", [OWN_ROW, SWORD_ROW])
def test_an_npc_shoots_with_its_bows_own_row(row):
    line = read_actor(export(owned("Bone longbow", "gear", row=row), kind="npc")).sheet
    assert (line.ranged, inventory.ranged_weapons(line)[0].row.damage) == (Ranged.BOW, row)


@pytest.mark.parametrize("kind", ["npc", "pc"])
def test_an_attack_that_is_a_skill_is_kept(kind):
    sheet = read_actor(export(owned("Gore", "skill", row=OWN_ROW), kind=kind)).sheet
    weapon = inventory.melee_weapons(sheet)[0]
    assert (weapon.row.damage, weapon.packed, inventory.load(sheet)) == (OWN_ROW, False, 0)


def test_an_npcs_further_attacks_and_its_ranks_are_named_and_kept_in_its_notes():
    bite, tail = owned("Bite", "gear", 1, SWORD_ROW), owned("Tail", "gear", 2, OWN_ROW)
    data = export(bite, tail, owned("Sneak", "skill", 3, rank=4), kind="npc")
    assert "Tail is only in Notes" in remarks(data)
    assert "Sneak 4" in remarks(data)
    assert "Tail (1 2 3 4 5 6 7), Sneak 4" in read_actor(data).sheet.notes


@pytest.mark.parametrize(
    ("item", "kind"),
    [
        (owned("Elbow Spikes", "gear", row=OWN_ROW), Kind.SWORD),
        (owned("Battleaxe", "gear", row=OWN_ROW), Kind.AXE),
        (owned("Bolt cutters", "gear"), Kind.GEAR),
        (owned("Shield polish", "gear"), Kind.GEAR),
        (owned("Shield of my aunt", "gear", armourProvided=1), Kind.SHIELD),
        (owned("3 Plasmic Core(s)", "gear"), Kind.PLASMIC_CORE),
    ],
    ids=lambda each: each["name"] if isinstance(each, dict) else "",
)
def test_an_item_is_not_taken_for_what_its_name_merely_contains(item, kind):
    assert read_actor(export(item)).sheet.items[0].kind is kind


def test_a_choice_of_gear_is_left_to_be_made():
    data = export(owned("Rapier and a hat OR Cudgel and Shield", "gear", equipped=True))
    (item,) = read_actor(data).sheet.items
    assert (item.kind, item.ready) == (Kind.GEAR, False)
    assert "Rapier and a hat OR" in remarks(data)


@pytest.mark.parametrize(
    "data", [export(armour=4), export(owned("Plate", "gear", armourProvided=4, equipped=True))]
)
def test_armour_above_the_heaviest_is_kept(data):
    assert inventory.armour(read_actor(data).sheet) == 4


@pytest.mark.parametrize(
    ("name", "skill"),
    [
        ("A greataxe", "Great Axe Fighting"),
        (f"An {'awfully ' * 9}big Greataxe", "Great Axe Fighting"),
        ("Hooves", "Hoof Fighting"),
        ("Bowie knife", ""),
        ("Crossbow", ""),
        ("Longbow", "Bow Fighting"),
    ],
)
def test_a_weapon_finds_its_skill_however_the_two_are_spelled(name, skill):
    skills = (owned(f"{each} Fighting", "skill") for each in ("Axe", "Great Axe", "Hoof", "Bow"))
    sheet = read_actor(export(owned(name, "gear", row=OWN_ROW), *skills)).sheet
    assert sheet.items[0].skill == skill


def test_text_that_the_sheet_has_no_room_for_goes_into_the_private_notes():
    long_name = f"A {'very ' * 20}long rope"
    imported = read_actor(
        export(
            owned(long_name, "gear"),
            owned("Mirage", "spell", castingCost="4 (per viewer)", description="<p>Shimmers</p>"),
            notes="x" * 6000,
        )
    )
    assert (
        imported.notes == f"{'x' * 6000}\n\n{long_name}\n\nMirage\nCost: 4 (per viewer)\nShimmers"
    )
    assert "private notes" in " ".join(imported.remarks)


def test_a_picture_and_effects_are_named_as_left_behind():
    actor = json.loads(export()) | {"img": "worlds/ours/me.png", "effects": [{"name": "Cursed"}]}
    said = remarks(json.dumps(actor).encode())
    assert ("picture" in said, "Cursed" in said) == (True, True)


def test_worn_armour_that_the_actors_own_number_left_out_is_named():
    coat = owned("Coat", "gear", armourProvided=2, equipped=True)
    assert "Armour is the 2 that it wears, not 0" in remarks(export(coat, armour=0))


def test_names_from_the_compendium_bring_their_rules():
    rows = owned("Flash", "spell"), owned("Ruby Lorgnette", "gear")
    sheet = read_actor(export(*rows, background="Zoanthrop")).sheet
    assert (sheet.spells[0].script.aim.reach, sheet.items[0].bonus) == ("20 m", 2)
    assert [each.trait for each in sheet.abilities] == ["mindless", "slow_study"]

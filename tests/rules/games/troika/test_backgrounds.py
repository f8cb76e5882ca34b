from random import Random

import pytest

from rules.engine.commands import CreateCharacter, EndFight
from rules.engine.errors import Refused
from rules.games.troika import GAME, harm, inventory, rolls
from rules.games.troika.backgrounds import BACKGROUND
from rules.games.troika.conditions import Status
from tests.rules.games.troika import stock
from tests.rules.games.troika.support import Seeded, hero, use_every_ability

BACKGROUNDS = GAME.content.of(BACKGROUND)
USUAL = [2, 3, 4, 2]
"""Skill 5, Stamina 19, Luck 8."""
PENCE = [1, 2]


def make(table, background, dice=(), pence=PENCE):
    """Ann takes the new character's sheet."""
    entry = GAME.content.get(BACKGROUND, background)
    command = CreateCharacter(name="Nib", entries={"background": [entry.id]})
    table.do(command, dice=[*USUAL, *pence, *dice])
    table["ann"].sheet = table.state.characters.pop(table.situation.party[-1].id).sheet
    return table["ann"].sheet


def names(rows):
    return [each.name for each in rows]


@pytest.mark.parametrize("entry", BACKGROUNDS, ids=lambda each: each.id)
def test_every_background_makes_a_character_who_can_make_each_choice_and_use_each_special(entry):
    table = Seeded(Random(entry.id))
    table.do(CreateCharacter(name="Nib", entries={"background": [entry.id]}))
    nib = table.situation.party[0].id
    for kit in entry.value.choices or [None]:
        if kit:
            table.take(nib, "choose", kit=kit.id)
        sheet, kits = table[nib].sheet, [entry.value, *filter(None, [kit])]
        assert len(sheet.spells) == len(set(names(sheet.spells)))
        assert len(sheet.spells) == sum(len(k.spells) + len(k.random_spells) for k in kits)
        assert names(sheet.skills) == [name for k in kits for name in names(k.skills)]
        assert inventory.excess(sheet) == 0
        assert inventory.free_hands(sheet) >= 0
    use_every_ability(table, nib)


def test_random_spells_and_possessions_are_rolled(table):
    sheet = make(table, "Cacogen", [3, 3, 6, 5, 1, 1, 4, 5])
    ranks = [(each.name, each.rank) for each in sheet.spells]
    assert ranks == [("Fire Bolt", 2), ("Ward", 2), ("Assassin's Dagger", 1)]
    assert (sheet.items[0].name, sheet.items[0].count) == ("Plasmic Core", 9)


def test_a_chosen_weapon_comes_with_its_skill_and_can_be_changed_until_a_fight(table):
    assert "Rapier" in names(make(table, "Yongardy Lawyer", [1]).items)
    table.take(
        "ann", "choose", kit=GAME.content.get(BACKGROUND, "Yongardy Lawyer").value.choices[1].id
    )
    assert "Rapier" not in names(table["ann"].sheet.items)
    assert [rolls.rank(table["ann"], f"{w} Fighting") for w in ("Club", "Sword")] == [4, 0]
    table.start_fight()
    table.do(EndFight())
    assert table.reason("ann", "choose") == "No choice is open"


def test_telak_gives_armour_for_every_two_swords(table):
    make(table, "temple-knight", [1])
    assert harm.armour(table.situation, table["ann"]) == 3
    table["ann"].sheet.items += [stock.gear("Sword") for _ in range(3)]
    assert harm.armour(table.situation, table["ann"]) == 4


def test_a_rhino_man_has_a_hide_a_horn_and_beer(table):
    sheet = make(table, "Rhino-Man")
    assert (inventory.armour(sheet), sheet.provisions, inventory.free_hands(sheet)) == (2, 26, 1)
    assert "Horn" in names(rolls.at_hand(table["ann"]))


def test_a_parchment_witch_heals_by_half_and_cannot_drown(table):
    make(table, "Parchment Witch", [1, 1, 1]).stamina = 5
    table.mark("ann", Status.DROWNING)
    table.take("ann", "eat", dice=[6])
    assert (table.stamina("ann"), table["ann"].conditions) == (8, [])


@pytest.mark.parametrize(("has_iron", "stamina"), [(True, 25), (False, 1)])
def test_a_thinking_engine_solders_3_stamina_an_hour(table, has_iron, stamina):
    sheet = make(table, "Thinking Engine", [1])
    sheet.stamina, sheet.max_stamina = 1, 30
    sheet.items = sheet.items if has_iron else []
    table.take("ann", "rest", dice=[1, 1])
    assert table.stamina("ann") == stamina


def test_a_vengeful_childs_sword_adds_to_the_roll_and_to_damage(table):
    make(table, "Vengeful Child").luck = 0
    table.take("ann", "hit", dice=[3, 3, 3, 4, 4])  # 6 + 5 + 3 + 1 against 7 + 7
    assert table.stamina("orc") == 30 - 10


def test_a_zoanthrop_owns_nothing_fears_nothing_and_studies_twice(table):
    sheet = make(table, "Zoanthrop", pence=[])
    assert (sheet.items, sheet.pence, sheet.provisions) == ([], 0, 0)
    table["orc"].sheet.spells = stock.spells({"Fear": 1})
    table.take("orc", "cast", dice=[2, 2])
    assert not table["ann"].conditions
    table["ann"].sheet.spells = stock.spells({"Jolt": 1})
    table["ann"].sheet.spells[0].ticked = table["ann"].sheet.rested = True
    table.take("ann", "improve", dice=[6, 5, 1, 2])
    assert table["ann"].sheet.spells[0].rank == 1


def test_a_thaumaturges_staff_rolls_one_die_of_an_oops_again(table):
    make(table, "Thaumaturge", [1, 1, 1, 2])
    table.take("ann", "cast", spell=table.row("ann", "spells", "Thunder"), dice=[6, 6, 3, 5])
    table.answer("ann", "10", dice=[1])
    assert table["ann"].has(Status.HICCUPS)


def test_an_epopt_is_not_told_whether_a_vision_is_true(table):
    make(table, "Epopt")
    table.use("ann", "Vision", dice=[6, 5])
    assert ("fails" in table.log, "fails" in table.public_log) == (True, False)
    assert [each.confidants for each in table.events if "fails" in each.text] == [()]
    assert table["ann"].sheet.luck == 7


def test_a_yoke_carries_four_more_slots_while_it_is_held(table):
    table["ann"].sheet = hero(items=[stock.gear("Yoke", ready=True)])
    sheet = table["ann"].sheet
    assert (inventory.capacity(sheet), inventory.free_hands(sheet)) == (16, 0)


def test_an_items_special_waits_for_the_item_to_be_out_of_the_pack(table):
    table["ann"].sheet.items.append(stock.gear("Poison"))
    table.turn("ann")
    with pytest.raises(Refused, match="Retrieve it first"):
        table.use("ann", "Poison a blade")
    table.take("ann", "retrieve", dice=[3, 3])
    table.use("ann", "Poison a blade")
    table.draw("ann")
    table.take("ann", "hit", dice=[5, 5, 2, 2, 1])
    assert (table.stamina("orc"), table["ann"].conditions) == (30 - 6, [])

import pytest

from rules.engine.commands import MoveRow
from rules.engine.rows import numbered
from rules.games.troika import inventory
from rules.games.troika.sheet import Item
from rules.games.troika.weapons import Kind
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import hero


@pytest.mark.parametrize(("dice", "acting"), [([3, 4], ["ann"]), ([3, 3], [])])
def test_retrieving_needs_the_items_position_or_it_takes_the_turn(table, dice, acting):
    table["ann"].sheet.items += [Item(slots=5, count=1), Item(name="Rope")]
    table.turn("ann")
    table.take("ann", "retrieve", item=table.row("ann", "items", "Rope"), dice=dice)
    assert (table["ann"].sheet.items[2].ready, table.acting) == (True, acting)


def test_double_one_fails_even_for_the_top_of_the_pack(table):
    table["ann"].sheet.items.append(Item(name="Rope"))
    rope, sword = (table.row("ann", "items", name) for name in ("Rope", "Sword"))
    table.do(MoveRow(character="ann", path="sheet.items", row=rope, to=sword))
    table.turn("ann")
    assert table.forecast("ann", "retrieve") == {"Find Rope in time": "97.2%"}
    table.take("ann", "retrieve", dice=[1, 1])
    assert table.acting == []


def test_a_packed_weapon_is_retrieved_on_the_way_to_a_hit_and_frees_the_hands_it_needs(table):
    table["ann"].sheet.items.append(item(Kind.GREATSWORD))
    table.take(
        "ann", "hit", weapon=table.row("ann", "items", "Greatsword"), dice=[1, 2, 5, 5, 2, 2, 6]
    )
    assert table.stamina("orc") == 16
    assert [each.ready for each in table["ann"].sheet.items] == [False, True]


def test_putting_something_away_keeps_the_turn(table):
    table.turn("ann")
    table.take("ann", "stow")
    assert (table["ann"].sheet.items[0].ready, table.acting) == (False, ["ann"])


def test_a_remedy_saves_a_dying_friend_and_is_used_up(table):
    table.add("Bo", hero(stamina=0), (2, 5))
    table["ann"].sheet.items = [item(Kind.REMEDY, ready=True)]
    table.take("ann", "use", target="bo", dice=[4])
    assert (table.stamina("bo"), table["ann"].sheet.items) == (4, [])


def test_a_lucky_charm_gives_back_one_luck(table):
    table["ann"].sheet.items = [item(Kind.LUCKY_CHARM, ready=True)]
    table.take("ann", "use")
    assert table["ann"].sheet.luck == 1


@pytest.mark.parametrize(("ranks", "target"), [({"Locks": 1}, 7), ({}, 5)])
def test_a_tool_adds_one_only_for_the_trained(table, ranks, target):
    table["ann"].sheet = hero(skills=stock.skills(ranks), items=[stock.tool("Picks", "Locks")])
    table.take("ann", "use", dice=[3, 3, 3, 3])
    assert table.events[-1].rolls[0].roll.bonus == target


def test_any_other_use_goes_to_the_gm(table):
    table.turn("ann")
    table.take("ann", "use", how="wedge the door")
    assert "wedge the door" in table.wording(None)
    table.answer(None, "roll", check="skill", modifier=2, dice=[3, 4])
    assert "tests Skill and succeeds" in table.log
    assert table.acting == []


def test_a_d6_of_slots_can_be_shed_onto_the_ground(table):
    table["ann"].sheet.items += [Item(name=f"Brick {n}") for n in range(15)]
    packed = list(numbered(table["ann"].sheet.items))
    table.turn("ann")
    table.take("ann", "shed", dice=[3])
    assert table["ann"].sheet.items == packed[:-3]
    (pile,) = table.state.scene.piles
    assert (pile.at, {each.name for each in pile.items}) == (
        table["ann"].at,
        {each.name for each in packed[-3:]},
    )


@pytest.mark.parametrize(("action", "dice"), [("retrieve", [3, 3]), ("stow", [])])
def test_there_is_no_delay_after_doing_something(table, action, dice):
    table["ann"].sheet.items.append(Item(name="Rope"))
    table.turn("ann")
    table.take("ann", action, dice=dice)
    assert table.reason("ann", "delay") == "The turn has begun"  # L27


@pytest.fixture
def with_plate(table):
    table["ann"].sheet.items.append(Item(name="Plate", kind=Kind.HEAVY_ARMOUR, slots=6))
    return table


def test_retrieved_armour_is_in_hand_and_not_worn(with_plate):
    with_plate.take("ann", "retrieve", dice=[3, 3])  # L35
    sheet = with_plate["ann"].sheet
    assert [each.name for each in inventory.in_hand(sheet)] == ["Plate"]
    assert inventory.armour(sheet) == 0


def test_armour_is_put_on_by_using_it(with_plate):
    with_plate.take("ann", "use", dice=[3, 3])  # L39
    sheet = with_plate["ann"].sheet
    assert (inventory.armour(sheet), inventory.in_hand(sheet)) == (3, [])


@pytest.mark.parametrize(("ruling", "armour"), [("usual", 3), ("no", 0)])
def test_in_a_fight_the_gm_says_whether_armour_goes_on(with_plate, ruling, armour):
    with_plate.turn("ann")
    with_plate.take("ann", "use", dice=[3, 3])  # L39
    with_plate.answer(None, ruling)
    assert (inventory.armour(with_plate["ann"].sheet), with_plate.acting) == (armour, [])


def test_an_item_with_a_use_can_be_put_to_another(table):
    table["ann"].sheet = hero(stamina=5, items=[item(Kind.REMEDY, ready=True)])
    table.take("ann", "use", how="bribe the guard")  # L39
    table.answer(None, "yes")
    assert (table.stamina("ann"), "It works" in table.log) == (5, True)


@pytest.mark.parametrize(("ruling", "dice", "left"), [("yes", [2, 2], 13), ("no", [2], 15)])
def test_shedding_in_haste_is_the_gms_call(table, ruling, dice, left):
    table["ann"].sheet.items += [Item() for _ in range(16)]
    table.turn("ann")
    table.take("ann", "shed", hasty=True)  # core L113
    table.answer(None, ruling, dice=dice)
    assert len(table["ann"].sheet.items) == left

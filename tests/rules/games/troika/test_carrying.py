import pytest

from rules.engine.commands import MoveItem
from rules.engine.commands.items import GROUND
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.items import Pile
from rules.games.troika import GAME
from rules.games.troika.sheet import Item, Trait
from tests.rules.games.troika import stock
from tests.rules.games.troika.support import hero


def move(table, name, to, dice=(), source="ann"):
    key = f"items.{table.row(source, 'items', name)}"
    table.do(MoveItem(character="ann", source=source, item=key, to=to), dice=dice)


def held(table, who):
    return [(each.name, each.ready) for each in table[who].sheet.items]


@pytest.fixture(autouse=True)
def friend(table):
    table.add("Bo", hero(items=[]), (4, 5))


@pytest.mark.parametrize(("dice", "given"), [([1, 2], [("Rope", False)]), ([1, 1], [])])
def test_giving_something_packed_takes_the_turn_and_a_roll_to_find_it(table, dice, given):
    table["ann"].sheet.items.append(stock.gear("Rope"))
    table.turn("ann")
    move(table, "Rope", "bo", dice)  # L35
    assert (held(table, "bo"), table.acting) == (given, [])


def test_letting_go_of_what_is_in_hand_is_free(table):
    table.turn("ann")
    move(table, "Sword", GROUND)
    assert (held(table, "ann"), table.acting) == ([], ["ann"])


def test_worn_armour_stays_on_in_a_fight_and_a_horn_always_does(table):
    horn = Item(name="Horn", trait=Trait.INNATE, ready=True)
    table["ann"].sheet.items += [stock.gear("Light Armour", ready=True), horn]
    with pytest.raises(Refused):
        move(table, "Horn", "bo")
    table.turn("ann")
    with pytest.raises(Refused, match="No time"):
        move(table, "Light Armour", "bo")


def test_a_fallen_creature_is_looted(table):
    table["orc"].sheet = GAME.creature("Goblin").sheet
    table["orc"].sheet.stamina = -1
    move(table, "Spear", "ann", source="orc")
    assert held(table, "ann") == [("Sword", True), ("Spear", False)]


@pytest.mark.parametrize(("dice", "secret"), [([2, 3], False), ([3, 3], True)])
def test_a_search_rolls_under_awareness_for_a_secret_pile(table, dice, secret):
    table.state.scene.piles.append(Pile(id="cache", at=Point(7, 7), secret=True, coins=3))
    table.take("ann", "search", dice=dice)
    assert table.state.scene.piles[0].secret == secret

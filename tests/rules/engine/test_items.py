from typing import Annotated

import pytest
from msgspec import Meta

from rules.engine import commands as c
from rules.engine import locks, piles, transfers
from rules.engine.abilities import Ability
from rules.engine.carrying import Carrying, Way
from rules.engine.effects.language import Cost, Heal, Script, Who
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.items import Item, Pile
from rules.engine.play import Play
from rules.engine.state import Side
from rules.engine.tape import Tape
from tests.rules.engine import skirmish
from tests.rules.harness import Table


class Gear(Item, kw_only=True):
    held: bool = False
    blade: bool = False
    cursed: bool = False


class Sheet(skirmish.Sheet):
    pack: Annotated[list[Gear], Meta(title="Pack")] = []
    gold: int = 0


class Packs(Carrying):
    """In a fight all but a drop costs a point, and taking needs a 4 on a d6."""

    coin_field = "gold"

    def stacks(self, item):
        return not item.blade

    def objection(self, table, transfer):
        return "It is cursed" if transfer.item and transfer.item.cursed else None

    def cost(self, table, transfer):
        return None if transfer.way is Way.DROP else Cost(points=1, pool="points")

    def attempt(self, play, transfer):
        if transfer.way is not Way.TAKE:
            return True
        return (yield from play.roll("d6", "Grab", transfer.actor)).total >= 4

    def put_away(self, item):
        item.held = False


class Looting(skirmish.Skirmish):
    sheet_type, item_lists, carrying_type, coin = Sheet, {"pack": Gear}, Packs, "gold"
    bestiary = ()

    def pools(self, table, character):
        points = skirmish.Pool("Points", "points", character.sheet.points, 3)
        return [*super().pools(table, character), points]


@pytest.fixture
def table():
    """Ann has a sword (r1) and six arrows (r2). Bo is beside her, and Cy far off."""
    table = Table(Looting())
    pack = [Gear(name="Sword", blade=True, held=True), Gear(name="Arrow", count=6)]
    table.add("Ann", Sheet(pack=pack, gold=10, points=1), (1, 1))
    table.add("Bo", Sheet(pack=[Gear(name="Arrow", count=2)]), (1, 2))
    table.add("Cy", Sheet(), (9, 9))
    table.add("Orc", Sheet(pack=[Gear(name="Key")], gold=3), (2, 1), foe=True)
    return table


def move(table, who, source, item, to, dice=(), **more):
    table.do(c.MoveItem(character=who, source=source, item=item, to=to, **more), dice=dice)


def pack(table, who):
    return [(each.name, each.count) for each in table[who].sheet.pack]


def chest(table, *items, **fields):
    stowed = [transfers.stowed(each, "pack") for each in items]
    pile = Pile(id="box", at=Point(0, 1), chest=True, items=stowed, **fields)
    table.state.scene.piles.append(pile)


def test_part_of_a_stack_joins_a_friends(table):
    move(table, "ann", "ann", "pack.r2", "bo", count=4)
    assert (pack(table, "ann")[1], pack(table, "bo")) == (("Arrow", 2), [("Arrow", 6)])
    assert table.public_log == "Ann gives 4 × Arrow to Bo."


def test_what_is_dropped_is_picked_up_once_with_its_own_fields(table):
    move(table, "ann", "ann", "pack.r1", "ground")
    (pile,) = table.state.scene.piles
    (key,) = transfers.held_by(table.game, pile)
    with pytest.raises(Refused, match="out of reach"):
        move(table, "cy", pile.id, key, "cy")
    move(table, "bo", pile.id, key, "bo")
    with pytest.raises(Refused, match="no longer there"):
        move(table, "ann", pile.id, key, "ann")
    sword = table["bo"].sheet.pack[1]
    assert (sword.blade, sword.held, table.state.scene.piles) == (True, False, [])


def test_one_coin_is_singular():
    assert [transfers.money("coins", n) for n in (0, 1, 2)] == ["0 coins", "1 coin", "2 coins"]


def test_a_stack_splits_into_two_rows(table):
    move(table, "ann", "ann", "pack.r2", "ann", count=2)
    assert pack(table, "ann")[1:] == [("Arrow", 4), ("Arrow", 2)]
    with pytest.raises(Refused, match="fewer than the whole"):
        move(table, "ann", "ann", "pack.r2", "ann", count=4)
    with pytest.raises(Refused, match="more than there is: 4 × Arrow"):
        move(table, "ann", "ann", "pack.r2", "bo", count=5)


def test_a_foe_is_looted_only_when_it_is_down(table):
    with pytest.raises(Refused, match="out of reach"):
        move(table, "ann", "orc", "pack.r1", "ann")
    table["orc"].sheet.health = 0
    table.do(c.TakeAll(character="ann", source="orc"))
    assert (pack(table, "orc"), table["ann"].sheet.gold) == ([], 13)
    assert table.public_log == "Ann takes Key, 3 gold from Orc."
    assert table.events[-1].finds == ("Key", "3 gold")


def test_nobody_moves_things_between_two_others(table):
    with pytest.raises(Refused, match="out of reach"):
        move(table, "ann", "bo", "pack.r1", "cy")


def test_a_bundle_stays_whole_and_what_is_bought_gets_its_own_rows(table):
    darts = [Gear(name="Dart", count=5, blade=True, price=1)]
    table.add("Nell", Sheet(pack=darts), (2, 2), side=Side.NPC, sells=True)
    table.do(c.Buy(character="ann", source="nell", item="pack.r1", count=2))
    move(table, None, "nell", "pack.r1", "cy")
    assert (pack(table, "ann")[2:], pack(table, "cy")) == ([("Dart", 1)] * 2, [("Dart", 3)])


def test_what_does_not_stack_stays_apart_and_what_is_forbidden_stays_behind(table):
    knives = (Gear(id=key, name="Knife", blade=True) for key in "ab")
    chest(table, *knives, Gear(id="c", cursed=True))
    table.do(c.TakeAll(character="bo", source="box"))
    assert pack(table, "bo")[1:] == [("Knife", 1), ("Knife", 1)]
    with pytest.raises(Refused, match=r"It is cursed\."):
        table.do(c.TakeAll(character="bo", source="box"))


@pytest.mark.parametrize("barrier", ["secret", "locked"])
def test_a_secret_or_locked_chest_answers_like_none(table, barrier):
    with pytest.raises(Refused) as none:
        table.do(c.TakeAll(character="ann", source="box"))
    chest(table, Gear(id="a"), **{barrier: True})
    with pytest.raises(Refused) as barred:
        table.do(c.TakeAll(character="ann", source="box"))
    assert str(barred.value) == str(none.value)


def test_the_stash_and_purse_are_out_of_reach_in_a_fight(table):
    move(table, "ann", "ann", "coins", "stash", count=4)
    move(table, "cy", "stash", "coins", "cy", count=1)
    assert (table["ann"].sheet.gold, table.state.stash.coins, table["cy"].sheet.gold) == (6, 3, 1)
    table.start_fight()
    with pytest.raises(Refused, match="out of reach"):
        move(table, "ann", "stash", "coins", "ann")


def test_a_fight_asks_for_the_turn_the_reach_and_the_cost(table):
    table.start_fight()
    with pytest.raises(Refused, match="not Bo's turn"):
        move(table, "bo", "bo", "pack.r1", "ann")
    with pytest.raises(Refused, match="out of reach"):
        move(table, "ann", "ann", "pack.r1", "cy")
    move(table, "ann", "ann", "pack.r1", "bo")
    with pytest.raises(Refused, match="Points"):
        move(table, "ann", "ann", "pack.r2", "bo")
    move(table, "ann", "ann", "pack.r2", "ground")
    assert (table["ann"].sheet.points, pack(table, "ann")) == (0, [])


@pytest.mark.parametrize(("face", "left"), [(3, 1), (4, 0)])
def test_an_attempt_is_paid_for_whether_or_not_it_works(table, face, left):
    chest(table, Gear(id="a"))
    table.start_fight()
    move(table, "ann", "box", "pack.a", "ann", dice=[face])
    assert (table["ann"].sheet.points, len(table.state.scene.piles[0].items)) == (0, left)


def test_a_shop_sells_what_has_a_price_to_those_at_hand(table):
    wares = [Gear(name="Rope", count=3, price=4), Gear(name="Apron")]
    table.add("Nell", Sheet(pack=wares), (3, 2), side=Side.NPC, sells=True)
    rope = {"source": "nell", "item": "pack.r1"}
    for order, refusal in [
        (c.Buy(character="cy", **rope), "out of reach"),
        (c.Buy(character="ann", source="nell", item="pack.r2"), "sold out"),
        (c.Buy(character="ann", count=3, **rope), "takes 12 gold, and there are only 10"),
        (c.Buy(character="ann", price=3, **rope), "now costs 4 gold"),
        (c.Buy(character="ann", from_purse=True, **rope), "there are only 0"),
    ]:
        with pytest.raises(Refused, match=refusal):
            table.do(order)
    table.do(c.Buy(character="ann", count=2, price=4, **rope))
    assert (table["ann"].sheet.gold, table["nell"].sheet.gold) == (2, 8)
    assert (pack(table, "ann")[-1], pack(table, "nell")[0]) == (("Rope", 2), ("Rope", 1))


def test_what_the_gm_moves_out_of_the_partys_sight_is_secret(table):
    chest(table)
    move(table, None, "orc", "pack.r1", "box")
    assert "Key" in table.log
    assert table.public_log == ""


def test_a_search_finds_what_is_in_reach_and_a_picked_lock_opens(table):
    chest(table, secret=True, locked=True)
    play, (box,) = Play(table.game, table.state, Tape("", None)), table.state.scene.piles
    locks.unlock_nearest(play, table["ann"])
    assert (piles.discover(play, table["cy"], 3), box.locked) == ([], True)
    assert piles.discover(play, table["ann"], 3) == [box]
    locks.unlock_nearest(play, table["ann"])
    assert piles.beside(play, table["ann"]) == [box]


def test_a_wand_stays_spent_when_it_is_dropped_and_picked_up(table):
    once = Script(cost=Cost(uses=1, per="round"), effects=(Heal("1", who=Who.ACTOR),))
    table["ann"].sheet.pack[0].abilities = [Ability(id="zap", name="Zap", script=once)]

    def zap():
        table.take("ann", table.situation.actions_of(table["ann"])[-1].id)

    table.start_fight()
    zap()
    move(table, "ann", "ann", "pack.r1", "ground")
    (pile,) = table.state.scene.piles
    move(table, "ann", pile.id, *transfers.held_by(table.game, pile), "ann", dice=[6])
    with pytest.raises(Refused, match="No uses left"):
        zap()


def test_a_thing_that_goes_while_a_roll_waits_is_not_taken_as_well(table):
    chest(table, Gear(id="a", name="Gem"))
    table.start_fight()
    table.state.options.real_dice = True
    move(table, "ann", "box", "pack.a", "ann")
    table.do(c.RemovePile(pile="box"))
    table.answer("ann", dice=[6])
    assert "Gem" not in dict(pack(table, "ann"))
    assert "Ann moves nothing" in table.public_log

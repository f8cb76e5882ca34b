"""Scenes that play side by side, those who leave one, and NPCs."""

import pytest

from rules.engine.changes import plain
from rules.engine.commands import LeaveFight, Remove
from rules.engine.errors import Refused
from rules.engine.state import Side
from rules.games.troika import GAME
from rules.games.troika.local import Local
from rules.games.troika.sheet import Item
from rules.games.troika.stack import END_OF_ROUND, ENEMY
from rules.games.troika.weapons import Kind
from rules.games.troika.world import Mishap
from tests.rules.games.troika import stock
from tests.rules.games.troika.stock import item
from tests.rules.games.troika.support import Troika, hero, orc


def test_two_scenes_share_the_oops_table_but_not_the_stack(table):
    table.state.world.oops.append(Mishap(id="spoons", number=15, name="It rains spoons."))
    table.turn("ann")
    cellar = Troika(GAME)
    cellar.state.world = table.state.world
    cellar.add("Bo", hero(spells=stock.spells({"Light": 1})), (1, 1))
    cellar.turn("bo")
    cellar.take("bo", "cast", dice=[6, 6, 1, 5])
    table.state.world = cellar.state.world
    assert "It rains spoons." in cellar.log
    assert (cellar.stack.bag, cellar.acting) == (["bo", END_OF_ROUND], [])
    assert (table.stack.bag.count(ENEMY), table.acting) == (3, ["ann"])


def test_someone_who_leaves_the_fight_takes_their_tokens(table):
    table["ann"].sheet.items += [Item(name=f"Brick {n}") for n in range(15)]
    table.turn("ann")
    table.take("ann", "shed", dice=[3])
    table.do(LeaveFight(character="ann"))
    left = plain(table.state.local)
    assert left["stack"].pop("drawn_of_leavers") == {"ann": 1}
    assert "ann" not in str(left)


def test_someone_removed_while_shedding_leaves_nothing_behind(table):
    table["ann"].sheet.items += [Item(name=f"Brick {n}") for n in range(15)]
    table.turn("ann")
    table.state.options.review = True
    table.take("ann", "shed", dice=[3])
    table.do(Remove(characters=("ann",)))
    table.answer(None)
    left = plain(table.state.local)
    assert left["stack"].pop("drawn_of_leavers") == {"ann": 1}
    assert "ann" not in str(left)


def test_a_target_removed_in_mid_blow_stays_out_of_the_stack(table):
    table["ann"].sheet.luck = 8
    table.turn("ann")
    table.take("ann", "hit", dice=[5, 5, 2, 2])
    table.do(Remove(characters=("orc",)))
    table.answer("ann", "keep", dice=[1])
    assert (table.state.fight.members, table.stack.bag.count(ENEMY)) == (["ann"], 0)


def test_an_npc_puts_in_no_token_and_is_nobodys_target(table):
    table.add("Clerk", orc(), (5, 6), side=Side.NPC)
    table.turn("ann")
    assert table.stack.bag.count(ENEMY) == 3
    with pytest.raises(Refused, match="choose one of those offered"):
        table.take("ann", "hit", target="clerk")


def test_an_npc_beside_the_target_makes_no_melee(table):
    table.add("Clerk", orc(), (7, 5), side=Side.NPC)
    table["ann"].sheet.items = [item(Kind.ARROWS, count=2), item(Kind.BOW, ready=True)]
    assert "Into a melee" not in table.forecast("ann", "shoot")


def test_an_npc_can_be_tended_dosed_and_enchanted_and_keeps_its_numbers_secret(table):
    table.add("Clerk", orc(stamina=0), (5, 6), side=Side.NPC)
    table["ann"].sheet = hero(
        items=[item(Kind.REMEDY, ready=True)], spells=stock.spells({"Ironhand": 2})
    )
    table.take("ann", "tend", dice=[2, 3])
    table.take("ann", "use", target="clerk", dice=[4])
    table.take("ann", "cast", target="clerk", dice=[3, 4])
    assert (table.stamina("clerk"), len(table["clerk"].conditions)) == (5, 1)
    assert "Clerk regains Stamina." in table.public_log
    assert table.state.local == Local()


def test_a_sneeze_catches_an_npc(table):
    table.add("Clerk", orc(), (6, 6), side=Side.NPC)
    table["ann"].sheet.spells = stock.spells({"Jolt": 2})
    table.take("ann", "cast", dice=[6, 6, 6, 5, 2, 2, 5, 5, 4])
    assert table.stamina("orc", "clerk") == (30, 26)

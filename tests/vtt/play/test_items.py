"""Who is shown what of piles, loot and shops, and how Undo treats a transfer."""

import json

import pytest

from rules.engine import commands as c
from rules.engine import transfers
from rules.engine.errors import Refused
from tests.vtt.routes import post_command
from vtt.play.audiences import PUBLIC
from vtt.play.commands.base import Forbidden

FAR = {"x": 0, "y": 0}


@pytest.fixture
def table(sit):
    """A Troika! table outside a fight. Ada plays `hero`, and Ben `friend`."""
    sitting = sit("troika")
    sitting.do(c.EndFight())
    sitting.hero, sitting.friend = sitting.party[:2]
    return sitting


def page(table, seat, path):
    return table.client(seat).get(seat.get_absolute_url() + path).content.decode()


def keys(table, holder, scene=None):
    situation = table.situation(scene)
    places = {each.id: each for each in (*situation.present, *situation.board.piles)}
    held = transfers.held_by(situation.game, places.get(holder, situation.state.stash))
    return {row.name: key for key, row in held.items()}


def put_chest(table, **fields):
    underfoot = {"x": table.hero.at.x, "y": table.hero.at.y}
    table.do(c.AddPile(key="c0ffee", chest=True, **underfoot | fields))
    table.do(c.StockItem(entry="Moon opal", to="c0ffee"))


def take(table, who, source, name):
    return c.MoveItem(character=who.id, source=source, item=keys(table, source)[name], to=who.id)


def test_a_secret_chest_sends_players_and_spectators_nothing(table):
    watchers = (table.ada, table.ben, PUBLIC)
    sent, drawer = [len(table.frames(each)) for each in watchers], page(table, table.ada, "items/")
    put_chest(table, secret=True)
    table.do(c.SetStore(holder="c0ffee", path="coins", value="9"))
    assert [len(table.frames(each)) for each in watchers] == sent
    assert page(table, table.ada, "items/?at=c0ffee") == page(table, table.ada, "items/?at=none")
    assert page(table, table.ada, "items/") == drawer
    assert "c0ffee" not in json.dumps(table.snapshot(table.ada))

    table.do(c.SetStore(holder="c0ffee", path="secret", value="false"))
    assert table.snapshot(table.ada)["data"]["piles"][0]["name"] == "Chest"
    assert "Moon opal" in page(table, table.ada, "items/?at=c0ffee")
    assert "Moon opal" not in json.dumps([table.frames(each) for each in watchers])


def test_a_chest_shows_and_announces_its_contents_only_to_whoever_is_beside_it(table):
    put_chest(table)
    table.do(c.Place(character=table.friend.id, at=table.hero.at.shifted(0, 4)))
    sent = len(table.frames(table.ben))
    table.do(c.StockItem(entry="Sword", to="c0ffee"))
    assert table.frames(table.ada)[-1]["changed"] == ["items"]
    assert len(table.frames(table.ben)) == sent
    far_off = page(table, table.ben, "items/?at=c0ffee")
    assert "stand next to it" in far_off
    assert "Moon opal" not in far_off


def test_a_foes_things_show_once_it_is_down_and_someone_is_beside_it(table):
    foe = table.foes[0]
    table.do(c.StockItem(entry="Moon opal", to=foe.id))

    def shown():
        return "Moon opal" in page(table, table.ada, f"items/?at={foe.id}")

    table.do(c.Place(character=foe.id, at=table.hero.at.shifted(1, 0)))
    assert not shown()
    table.do(c.Adjust(characters=(foe.id,), change=-99))
    assert shown()
    assert f'hx-get="items/?at={foe.id}"' in page(table, table.ada, f"character/{foe.id}/")
    table.do(c.Place(character=foe.id, at=table.hero.at.shifted(3, 0)))
    assert not shown()
    assert "Moon opal" not in table.log(table.ada)


def test_a_shop_lists_only_its_wares_and_only_nearby(table):
    seller = table.foes[0].id
    table.do(c.SetSide(characters=(seller,), side="npc"))
    table.do(c.StockItem(entry="Moon opal", to=seller, price=3))
    table.do(c.StockItem(entry="Love letter", to=seller))
    table.do(c.SetShop(character=seller, sells=True))
    table.do(c.Place(character=seller, at=table.hero.at.shifted(5, 0)))
    assert "Moon opal" not in page(table, table.ada, f"items/?at={seller}")
    table.do(c.Place(character=seller, at=table.hero.at.shifted(1, 0)))
    shop = page(table, table.ada, f"items/?at={seller}")
    assert "Moon opal" in shop
    assert "Love letter" not in shop


def test_two_who_grab_one_thing_get_one_and_undo_puts_it_back(table):
    table.do(c.Place(character=table.friend.id, at=table.hero.at.shifted(0, 1)))
    put_chest(table)
    before = table.state
    first, second = (take(table, who, "c0ffee", "Moon opal") for who in (table.hero, table.friend))
    table.do(first, by=table.ada)
    with pytest.raises(Refused, match="no longer there"):
        table.do(second, by=table.ben)
    assert "Moon opal" in keys(table, table.hero.id)
    assert "takes Moon opal from the chest" in table.log(table.ben)
    table.undo()
    assert table.state == before


def test_a_player_takes_back_a_drop_until_someone_has_picked_it_up(table):
    table.do(c.Place(character=table.friend.id, at=table.hero.at.shifted(0, 1)))
    hero, before = table.hero.id, table.state
    name, key = next(iter(keys(table, hero).items()))
    table.do(c.MoveItem(character=hero, source=hero, item=key, to="ground"), by=table.ada)
    table.undo(by=table.ada)
    assert table.state == before
    table.redo(by=table.ada)
    table.do(take(table, table.friend, table.situation().board.piles[0].id, name), by=table.ben)
    with pytest.raises(Refused, match="changed again since"):
        table.undo(by=table.ada)


def test_undo_cannot_fetch_back_what_another_scene_took_from_the_stash(table):
    here, cellar = table.scene, table.add_scene()
    table.send_to(cellar, table.friend)
    table.do(c.StockItem(entry="Moon opal", to=table.hero.id), scene=here)
    opal = keys(table, table.hero.id, here)["Moon opal"]
    table.do(c.MoveItem(character=table.hero.id, source=table.hero.id, item=opal, to="stash"))
    table.do(take(table, table.friend, "stash", "Moon opal"), by=table.ben)
    with pytest.raises(Refused, match="changed on another scene"):
        table.undo(scene=here, force=True)


def test_in_a_fight_the_list_says_what_taking_a_thing_costs(table):
    put_chest(table)
    assert "A token" not in page(table, table.ada, "items/")
    table.do(c.StartFight())
    assert "A token" in page(table, table.ada, "items/")


def test_a_player_cannot_move_things_by_hand(table):
    put_chest(table, **FAR)
    order = {"source": "c0ffee", "item": keys(table, "c0ffee")["Moon opal"], "to": table.hero.id}
    for waiver in ({}, {"character": table.hero.id, "overrule": True}):
        with pytest.raises(Forbidden):
            table.do(c.MoveItem(**order, **waiver), by=table.ada)


@pytest.mark.parametrize(("typed", "left"), [("", 0), (" 1000 ", 200)])
def test_a_count_is_read_as_people_type_it(table, typed, left):
    table.do(c.StockItem(entry="Bead", to="stash", count=1200))
    form = {"source": "stash", "item": keys(table, "stash")["Bead"], "count": typed}
    table.do(c.AddPile(key="c0ffee", chest=True, **FAR))
    assert post_command(table, table.gm, "move_item", form | {"to": "c0ffee"}).status_code == 204
    assert sum(each.count for each in table.situation().state.stash.items) == left


def test_the_gm_adds_swords_one_to_a_row_and_wares_or_beads_as_a_stack(table):
    table.do(c.StockItem(entry="sword", to="stash", count=2))
    table.do(c.StockItem(entry=" Glass  bead ", to="stash", count=9))
    table.do(c.StockItem(entry="sword", to=table.foes[0].id, count=4, price=7))
    rows = [(each.name, each.count) for each in table.situation().state.stash.items]
    assert rows == [("Sword", 1), ("Sword", 1), ("Glass bead", 9)]
    assert table.foes[0].sheet.items[-1].count == 4


def test_every_drawer_opens_for_the_gm(table):
    put_chest(table)
    hero, opal = table.hero.id, keys(table, "c0ffee")["Moon opal"]
    name, key = next(iter(keys(table, hero).items()))
    assert "Moon opal" in page(table, table.gm, "items/?at=c0ffee")
    assert table.friend.name in page(table, table.gm, f"items/c0ffee/?item={opal}")
    assert name in page(table, table.gm, f"character/{hero}/carried/")
    dialog = page(table, table.gm, f"character/{hero}/hand-over/?item={key}")
    assert f"Give to {table.friend.name}" in dialog

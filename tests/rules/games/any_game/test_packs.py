"""The two games that ship as packs."""

import json
from pathlib import Path

import pytest

from rules.engine import commands as c
from rules.engine import packs
from rules.engine.custom import tuned
from rules.engine.effects.checking import check_around
from rules.engine.errors import Refused
from rules.engine.fields import kind_key, made
from rules.engine.game import BLANK
from rules.engine.play import Play
from rules.engine.slots import Slot
from rules.engine.tape import Tape
from rules.games import any_game
from rules.games.any_game import GAME
from tests.rules.games.any_game.support import D20, POOLS, Taught

FILE = Path(any_game.__file__).with_name("packs") / "steel-and-sigil.json"


@pytest.fixture
def duel():
    table = Taught(D20)
    table.enter("Ilse", (1, 1), "Sigilist")
    table.enter("Warlock", (5, 1), "Hedge Warlock", foe=True)
    table.start_fight(dice=[15, 5])
    return table


@pytest.fixture
def guarded():
    table = Taught(D20)
    table.enter("Ilse", (1, 1), "Sigilist")
    table.enter("Guard", (2, 1), "Barrow Guard", foe=True, might=2)
    return table


def test_a_foe_who_leaves_ones_reach_is_struck_once(guarded):
    guarded.start_fight(dice=[15, 5])
    guarded.take("ilse", "move", path=[(1, 2)])
    assert not guarded.prompts
    guarded.take("ilse", "move", path=[(1, 4)])
    guarded.react("guard", "Parting Blow", dice=[15])
    guarded.answer("ilse", "pass", dice=[5])
    assert (guarded.value("ilse", "health"), guarded["ilse"].at.y) == (13 - 7, 4)
    guarded.take("ilse", "move", path=[(1, 2)])
    guarded.take("ilse", "move", path=[(1, 3)])
    assert not guarded.prompts


@pytest.mark.parametrize(("face", "damage", "health"), [(12, [], 13), (13, [3], 8)])
def test_a_ward_turns_a_narrow_hit_into_a_miss(guarded, face, damage, health):
    guarded.start_fight(dice=[5, 15])
    guarded.take("guard", "attack", dice=[face])  # With 4 added, against 12 and then 17.
    guarded.react("ilse", "Ward", dice=damage)
    assert (guarded.value("ilse", "health"), guarded.value("ilse", "mana")) == (health, 4)
    assert ("the hit has become a miss" in guarded.public_log) == (not damage)
    guarded.do(c.EndTurn())
    assert guarded.value("ilse", "guard") == 12


def test_a_counterspell_stops_a_spell(duel):
    duel.use("ilse", "Cinder Lance")
    duel.react("warlock", "Counterspell")
    duel.answer("ilse", "pass")
    assert "Ilse's Cinder Lance is lost: Warlock's Counterspell stops it" in duel.public_log
    assert (duel.value("ilse", "mana"), duel.value("warlock", "health")) == (4, 20)


def test_a_counterspell_can_be_countered(duel):
    duel.use("ilse", "Cinder Lance")
    duel.react("warlock", "Counterspell")
    duel.react("ilse", "Counterspell", dice=[20, 1, 2, 3, 4])
    assert "Warlock's Counterspell is lost: Ilse's Counterspell stops it" in duel.public_log
    assert (duel.value("ilse", "mana"), duel.value("warlock", "health")) == (3, 10)
    assert duel["warlock"].has("burning")


@pytest.fixture
def brawl():
    table = Taught(POOLS)
    table.enter("Lew", (1, 1), brawn=2, brawling=1)
    table.enter("Thug", (2, 1), foe=True, brawn=4, finesse=1)
    table.start_fight()
    return table


def test_each_extra_success_is_a_point_of_harm(brawl):
    assert brawl.odds("lew", "attack")["To succeed"] == "78.4%"  # 1 - 0.6 ** 3
    brawl.take("lew", "attack", dice=[7, 10, 8])
    brawl.answer("thug", "pass")
    assert brawl.value("thug", "max_health") - brawl.value("thug", "health") == 3


def test_ducking_takes_a_success_away_and_steadying_adds_dice(brawl):
    brawl.use("lew", "Steady")
    brawl.take("lew", "attack", dice=[7, 10, 8, 1, 2, 6])
    brawl.react("thug", "Duck")
    assert brawl.value("thug", "max_health") - brawl.value("thug", "health") == 2


def test_the_size_of_a_foes_pool_stays_secret(brawl):
    brawl.do(c.RollCheck(character="thug", check="brawn"), dice=[1, 2, 3, 9])
    assert "4d10" not in repr([each.rolls for each in brawl.events if not each.secret])


class Form:
    """Makes one struct like another, with only the edits that a form sends."""

    def __init__(self, game, blank, wanted):
        self.game, self.value = game, blank
        self.play = Play(game, game.new_state(""), Tape("salt", None))
        self.play.adopt(game)
        self.copy(game.slot(wanted, ""), "")

    def at(self, path):
        return self.game.slot(self.value, path)

    def edit(self, command):
        command.change(self.play, slot := self.at(command.path))
        check_around(self.game, slot)
        self.value = slot.root.value

    def copy(self, model, path):
        if model.is_rows:
            self.copy_rows(model, path)
        elif model.is_group:
            if model.field.kinds:
                self.edit(c.SetValue(path=path, value=kind_key(type(model.value))))
            for child in (each for each in model.children if each.applies):
                self.copy(child, f"{path}.{child.key}".lstrip("."))
        elif self.at(path).value != model.value:
            self.edit(c.SetValue(path=path, value=str(model.value)))

    def copy_rows(self, model, path):
        earlier = self.at(path).children
        for row in model.children:
            self.edit(c.AddRow(path=path, stock=kind_key(type(row.value)) * bool(row.field.kinds)))
            self.copy(row, self.at(path).children[-1].path)
        for row in earlier:
            self.edit(c.RemoveRow(path=path, row=row.key))


def without_ids(game, value):
    def read(slot):
        if not (slot.is_rows or slot.is_group):
            return slot.value
        return type(slot.value), [read(each) for each in slot.children]

    return read(game.slot(value, ""))


@pytest.mark.parametrize("pack", [D20, POOLS], ids=lambda pack: pack.name)
def test_a_pack_is_made_only_of_what_the_editors_can_make(pack):
    table, wanted = Taught(), pack.definition
    lists = [each for each in Slot.at(wanted, "").children if each.is_rows]
    for rows in lists:
        there = [each.id for each in getattr(table.rules, rows.key)]
        for row in (each for each in rows.value if each.id not in there):
            table.new(rows.key, row.name)
        for key in set(there) - {each.id for each in rows.value}:
            table.remove(rows.key, key)
        assert {each.id for each in getattr(table.rules, rows.key)} == {r.id for r in rows.value}
    game = table.situation.game
    assert without_ids(game, Form(game, table.rules, wanted).value) == without_ids(game, wanted)

    game = GAME.taught(wanted)
    blank = game.originals[BLANK]
    things = [(blank, tuned(blank, each)) for each in pack.actions]
    things += [(made(type(each.value)), each.value) for each in pack.entries]
    for start, thing in things:
        assert without_ids(game, Form(game, start, thing).value) == without_ids(game, thing)
    assert all(each.icon for each in (*pack.entries, *wanted.conditions))
    assert all(each.changes["icon"] for each in pack.actions)


def spoiled(change):
    data = json.loads(FILE.read_text(encoding="utf-8"))
    change(data["rules"])
    return packs.parse(json.dumps(data).encode())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r["derived"][0].update(value="@guard"), "circle"),
        (lambda r: r["derived"][0].update(value="@agilty"), "Guard.*no field @agilty"),
        (lambda r: r["numbers"].append({"name": "might"}), "already one called Might"),
        (lambda r: r["numbers"].append({"name": "X", "id": "a.b"}), "needs an id"),
        (lambda r: r.update(pools=[]), "length >= 1.*pools"),
        (lambda r: r.update(pols=[]), "Unknown field `pols`"),
    ],
)
def test_bad_rules_in_a_pack_are_refused_with_the_cause(change, message):
    with pytest.raises(Refused, match=f"The rules of “Steel and Sigil”: .*{message}"):
        packs.whole(GAME, spoiled(change))

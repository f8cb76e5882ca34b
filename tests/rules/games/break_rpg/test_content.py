"""Rank tables, a group's own entries, things that change hands, and bosses."""

import pytest

from rules.engine.bosses import Boss, Part
from rules.engine.commands import LeaveFight, MoveItem, SetValue, TakeEntry
from rules.engine.effects.language import GiveCondition, Outcome, Script
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.items import Pile
from rules.engine.rows import numbered
from rules.games.break_rpg import GAME
from rules.games.break_rpg.conditions import Status
from rules.games.break_rpg.sheet import Carried, Speed
from tests.rules.games.break_rpg.support import known, sheet
from tests.rules.games.own_content import ability_id, create, enter, part_of
from tests.rules.harness import Table

WARDEN = {
    "name": "Warden",
    "weapons": ["club"],
    "ranks": [
        {"rank": 1, "attack_bonus": 1, "max_hearts": 2, "grit": 10},
        {"rank": 2, "xp": 6, "attack_bonus": 2},
        {"rank": 3, "max_hearts": 4, "max_mana": 2, "grit": 11, "abilities": ["glare"]},
    ],
}
MOTHKIN = {"name": "Mothkin", "grit": -1, "speed": "fast", "abilities": [{"name": "Wings"}]}


@pytest.fixture
def table():
    return enter(Table(GAME), calling=[WARDEN], species=[MOTHKIN])


def numbers(table, who):
    made = table[who].sheet
    names = [each.name for each in made.abilities]
    return made.attack_bonus, made.hearts, made.max_hearts, made.mana, made.aptitudes.grit, names


def edit(table, who, path, value):
    table.do(SetValue(character=who, path=f"sheet.{path}", value=str(value)))


def test_creation_offers_and_applies_what_the_table_has(table):
    vi = create(table, calling="warden", species="mothkin", rank=3, talent="grit")
    assert numbers(table, vi) == (2, 4, 4, 2, 11 - 1 + 2, ["Glare", "Wings"])
    assert (table[vi].sheet.speed, table[vi].sheet.weapons[0].name) == (Speed.FAST, "Club")


def test_rank_moves_the_sheet_both_ways_and_keeps_adjustments(table):
    vi = create(table, calling="warden", rank=1)
    edit(table, vi, "attack_bonus", 5)
    edit(table, vi, "rank", 3)
    assert numbers(table, vi) == (6, 4, 4, 2, 11, ["Glare"])
    edit(table, vi, "rank", 1)
    assert numbers(table, vi) == (5, 2, 2, 0, 10, [])


def test_an_ability_that_the_player_has_rewritten_outlasts_its_rank(table):
    vi = create(table, calling="warden", rank=3)
    edit(table, vi, f"abilities.{table[vi].sheet.abilities[0].id}.description", "Mine")
    edit(table, vi, "rank", 2)
    assert numbers(table, vi)[-1] == ["Glare"]


def test_a_new_calling_replaces_the_numbers_of_the_old(table):
    vi = create(table, calling="mystic", rank=1)
    table.do(TakeEntry(character=vi, kind="calling", entry="warden"))
    assert numbers(table, vi) == (1, 2, 2, 0, 10, [])


def test_naming_a_secret_calling_gets_a_player_nothing():
    table = enter(Table(GAME), calling=[WARDEN | {"secret": True}])
    table.add("Vi", sheet(calling="Warden"), (1, 1))
    edit(table, "vi", "rank", 3)
    assert numbers(table, "vi") == (0, 3, 3, 0, 8, [])


def test_advancing_takes_the_tables_xp_or_else_the_gms_word(table):
    vi = create(table, calling="warden", rank=1)
    with pytest.raises(Refused, match="Needs 6 XP"):
        table.take(vi, "advance")
    edit(table, vi, "xp", 6)
    table.take(vi, "advance")
    for answer, rank in (("no", 2), ("yes", 3)):
        table.take(vi, "advance")
        table.answer(None, answer)
        assert table[vi].sheet.rank == rank
    assert numbers(table, vi) == (2, 4, 4, 2, 11, ["Glare"])
    with pytest.raises(Refused, match="no higher Rank"):
        table.take(vi, "advance")


def test_an_ability_of_words_alone_takes_the_action(duel):  # L143
    enter(duel, ability=[{"name": "Howl"}]).do(
        TakeEntry(character="ann", kind="ability", entry="howl")
    )
    duel.take("ann", "ability")
    assert duel.why_not("ann", "attack") == "No Action left this turn"


def test_an_ability_can_be_readied_and_another_needs_no_readying(duel):
    duel["ann"].sheet.abilities = numbered(known("Ember Dart", "Slip Aside"))
    duel.take("ann", "react", when="acts", response=ability_id(duel, "ann", "Ember Dart"))
    duel.take("orc", "attack")
    duel.answer("ann", "now", dice=[13, 12])
    duel.answer("ann", ability_id(duel, "ann", "Slip Aside"))
    assert (duel.hearts("orc"), duel.hearts("ann")) == (2, 3)


def test_a_golem_bursts_as_it_falls(duel):
    golem = GAME.creature("kiln-golem").sheet
    duel["orc"].sheet, golem.hearts = golem, 1
    duel.take("ann", "attack", dice=[15, 12])
    assert duel.hearts("ann") == 2


def test_dropping_is_free_and_taking_is_the_action(duel):
    key = f"weapons.{duel['ann'].sheet.weapons[0].id}"
    duel.do(MoveItem(character="ann", source="ann", item=key, to="ground"))
    assert (duel.lying, duel.why_not("ann", "attack")) == (["Sword"], None)
    [pile] = duel.state.scene.piles
    duel.do(MoveItem(character="ann", source=pile.id, item=f"weapons.{pile.items[0].id}", to="ann"))
    assert duel["ann"].sheet.weapons[0].carried is Carried.MAIN_HAND
    assert duel.why_not("ann", "attack") == "No Action left this turn"


@pytest.mark.parametrize(("face", "secret"), [(12, True), (13, False)])
def test_an_insight_check_finds_a_secret_pile(duel, face, secret):
    duel.state.scene.piles.append(Pile(id="cache", at=Point(3, 5), chest=True, secret=True))
    duel.take("ann", "check", aptitude="insight", dice=[face])
    assert duel.state.scene.piles[0].secret is secret


def test_a_part_of_a_boss_is_destroyed_with_no_injury(duel):
    duel["orc"].sheet.boss = numbered(Boss(parts=[Part(name="Tail", health=1)]))
    duel.turn_of("ann")
    duel.take("ann", "attack", target=part_of(duel, "orc"), dice=[12])
    assert (part_of(duel, "orc"), duel.hearts("orc")) == (None, 3)


def test_a_timed_effect_outside_a_fight_ends_when_a_moment_passes():
    table = Table(GAME)
    table.add("Ann", sheet(abilities=known("Glare"), mana=1), (5, 5))
    table.add("Orc", sheet(), (6, 5), foe=True)
    table.take("ann", "ability", dice=[13])
    assert table["orc"].has(Status.BLINDED)
    table.operate("wait")
    assert not table["orc"].has(Status.BLINDED)


def test_whoever_leaves_the_scene_in_a_fight_has_their_hearts_back(melee):
    melee["bo"].sheet.hearts = 1
    melee.do(LeaveFight(character="bo"))
    assert melee.hearts("bo") == 1
    GAME.leave_scene(melee.situation, melee["bo"])
    assert melee.hearts("bo") == 3


def test_a_fall_brings_one_down_and_no_part_falls_by_itself(duel):
    duel["orc"].sheet.boss = numbered(Boss(parts=[Part(name="Tail", health=1)]))
    duel["ann"].height = 30
    duel.operate("fall", target="ann", feet=20, dice=[8])
    assert duel["ann"].height == 10
    with pytest.raises(Refused):
        duel.operate("fall", target=part_of(duel, "orc"), feet=20)


def test_a_copy_of_ability_or_magic_follows_the_spell_with_its_own_outcome(duel):
    duel["ann"].sheet.abilities, duel["ann"].sheet.mana = numbered(known("Glare")), 1
    script = Script(outcomes=(Outcome("success", (GiveCondition(Status.SNARED),)),))
    duel.invent("Hex", script, base="ability")
    duel.take("ann", "hex", dice=[13])
    assert duel["orc"].has(Status.BLINDED)
    assert duel["orc"].has(Status.SNARED)

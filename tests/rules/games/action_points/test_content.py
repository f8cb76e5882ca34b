"""A group's own entries, abilities, things that change hands, and bosses."""

import pytest

from rules.engine.bosses import Boss, Part
from rules.engine.commands import MoveItem, TakeEntry
from rules.engine.grids import Point
from rules.engine.items import Pile
from rules.engine.rows import numbered
from rules.games.action_points import GAME
from rules.games.action_points.sheet import Cover, Hiding
from tests.rules.games.action_points.support import SWORD, Field, alone, duel, rolls, sheet
from tests.rules.games.own_content import ability_id, create, enter, part_of

SMITH = {"name": "Smith", "skills": {"metalwork": 24}, "weapons": ["maul"], "armor": "leather"}
TROLL = {"name": "Troll", "size": 6, "max_health": 30, "skills": {"metalwork": -6}}


def test_creation_applies_a_calling_and_a_species_and_a_new_one_replaces_it():
    field = enter(Field(), calling=[SMITH], species=[TROLL, {"name": "Human"}])
    vi = create(field, calling="smith", species="troll", talent="metalwork")
    made = field[vi].sheet
    assert (made.skills.metalwork, made.health, made.body.size) == (24 - 6 + 12, 90, 6)
    assert (made.weapons[0].name, made.armor.rating, made.kit.load) == ("Maul", 9, 10)
    field.do(TakeEntry(character=vi, kind="species", entry="human"))
    made = field[vi].sheet
    assert (made.skills.metalwork, made.max_health, made.body.size) == (36, 60, 0)


def test_an_ability_costs_its_points():
    field = duel(GAME.creature("fire-eater").sheet)
    field.take("ann", ability_id(field, "ann", "Spit Fire"), dice=rolls(10))
    assert (field["ann"].sheet.ap, field["orc"].sheet.health) == (8, 88)


def test_a_giant_topples_on_its_neighbours():
    giant = GAME.creature("pageant-giant").sheet
    giant.health = 1
    field = duel(orc=giant)
    field.take("ann", "melee", dice=rolls(30, 10))
    assert field["ann"].has("prone")


@pytest.mark.parametrize(("to", "ap"), [("ground", 12), ("bo", 10)])
def test_dropping_is_free_and_giving_costs_what_drawing_does(to, ap):
    field = Field()
    for place, name in enumerate(("Ann", "Bo", "Orc")):
        field.add(name, sheet(SWORD), (2 + place, 5), foe=name == "Orc")
    key = f"weapons.{field.fight(ann=12)['ann'].sheet.weapons[0].id}"
    field.do(MoveItem(character="ann", source="ann", item=key, to=to))
    assert (field["ann"].sheet.weapons, field["ann"].sheet.ap) == ([], ap)
    assert not any(each.held for each in field["bo"].sheet.weapons[1:])


@pytest.mark.parametrize(("total", "secret"), [(32, True), (33, False)])
def test_looking_around_finds_a_secret_pile(total, secret):
    field = alone()
    field.state.scene.piles.append(Pile(id="cache", at=Point(4, 5), chest=True, secret=True))
    field.take("ann", "notice", sense="sight", dice=rolls(total))
    assert field.state.scene.piles[0].secret is secret


def test_a_part_of_a_boss_is_destroyed_apart():
    field = duel(orc=sheet(boss=numbered(Boss(parts=[Part(name="Tail", health=20)]))))
    field.take("ann", "melee", target=part_of(field, "orc"), dice=rolls(30))
    assert (part_of(field, "orc"), field["orc"].sheet.health) == (None, 100)


def tailed(**fields):
    return sheet(SWORD, boss=numbered(Boss(parts=[Part(name="Tail", health=20)])), **fields)


def test_a_boss_defends_a_part_out_of_its_own_points():  # L108, L110
    field = duel(orc=tailed(), orc_ap=3)
    field[tail := part_of(field, "orc")].sheet.ap = 0
    field.take("ann", "melee", target=tail)
    field.answer("orc", "parry", dice=rolls(50, 30))
    assert (field["orc"].sheet.ap, field[tail].sheet.health) == (2, 20)


def test_a_part_stops_sneaking_with_its_boss():
    field = duel(orc=tailed(), ap=1, orc_ap=8)
    for each in ("orc", tail := part_of(field, "orc")):
        field[each].sheet.hiding = Hiding(99, Cover.FOLIAGE)
    field.end_turn()
    field.take("orc", "step_out")
    assert field[tail].sheet.hiding is None

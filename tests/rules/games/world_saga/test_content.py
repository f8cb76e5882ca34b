"""A group's own entries, abilities, things that change hands, and bosses."""

import pytest

from rules.engine.bosses import Boss, Part
from rules.engine.commands import MoveItem, SetValue, TakeEntry
from rules.engine.grids import Point
from rules.engine.items import Pile
from rules.games.world_saga import GAME
from rules.games.world_saga.terms import Group, Skill
from tests.rules.games.own_content import ability_id, create, enter, part_of
from tests.rules.games.world_saga.support import Saga, ordinary, paragon

DROVER = {"name": "Drover", "training": [{"skill": "survival", "rank": 6}], "pack": ["rope"]}
DWARF = {"name": "Dwarf", "speed": -1, "attributes": {"endurance": 2}}


def facing(hero, foe):
    saga = Saga(loaded=True)
    saga.add("Hero", hero, (5, 5))
    saga.add("Foe", foe, (6, 5), foe=True)
    return saga.fight()


def test_creation_applies_a_calling_and_a_species_and_a_new_one_replaces_it():
    saga = enter(Saga(), calling=[DROVER], species=[DWARF, {"name": "Human"}])
    plain = saga.state.house.tests.stamina_bonus + 8
    vi = create(saga, calling="drover", species="dwarf")
    made = saga[vi].sheet
    assert (made.kind, made.speed, made.tolerances.max_stamina) == ("Dwarf", 4, plain + 2)
    assert (made.trained(Skill.SURVIVAL), made.pack[0].name) == (6, "Rope")
    saga.do(TakeEntry(character=vi, kind="species", entry="human"))
    assert (saga[vi].sheet.speed, saga[vi].sheet.tolerances.max_stamina) == (5, plain)


def test_tools_that_have_no_name_of_their_own_are_called_what_they_are():
    vi = create(saga := Saga())
    saga.do(
        SetValue(character=vi, path=f"sheet.kits.{saga[vi].sheet.kits[0].id}.tool", value="saw")
    )
    assert saga[vi].sheet.kits[0].name == "Saw"


def test_an_ability_can_be_readied():
    saga = facing(paragon(Group.AXES), ordinary(Group.AXES))
    saga["hero"].sheet.abilities = GAME.creature("plough-ogre").sheet.abilities
    saga.take("hero", "ready", when="acts", response=ability_id(saga, "hero", "Bellow"))
    saga.take("foe", "strike")
    saga.answer("hero", "now")
    assert saga["foe"].sheet.tolerances.courage == 18


def test_an_items_ability_waits_for_its_activity_and_uses_it_up():
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.do(TakeEntry(character="hero", kind="item", entry="cordial"))
    saga.take("hero", ability_id(saga, "hero", "Drink cordial"))
    saga.operate("next_activity")
    assert (saga["hero"].sheet.tolerances.courage, saga["hero"].sheet.pack) == (22, [])


def test_dropping_is_free_and_picking_up_is_an_action():  # L51, L52
    saga = facing(paragon(Group.AXES), ordinary())
    key = f"weapons.{saga['hero'].sheet.weapons[0].id}"
    saga.do(MoveItem(character="hero", source="hero", item=key, to="ground"))
    assert not saga.local.turn.acted
    [pile] = saga.state.scene.piles
    key = f"weapons.{pile.items[0].id}"
    saga.do(MoveItem(character="hero", source=pile.id, item=key, to="hero"))
    assert (saga.local.turn.acted, saga["hero"].sheet.weapons[0].held) == (True, True)


@pytest.mark.parametrize(("face", "secret"), [(9, True), (7, False)])
def test_a_search_finds_a_secret_pile(face, secret):
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.state.scene.piles.append(Pile(id="cache", at=Point(6, 5), chest=True, secret=True))
    saga.at_once("hero", "search", dice=[face])
    if saga.asked:
        saga.answer(None)
    assert saga.state.scene.piles[0].secret is secret


def test_a_part_of_a_boss_is_destroyed_with_its_stamina():
    saga = facing(paragon(Group.AXES), ordinary(boss=Boss(parts=[Part(name="Tail", health=1)])))
    saga.take("hero", "strike", target=part_of(saga, "foe"), dice=[15])
    while saga.asked:
        saga.answer(saga.asked[0])
    assert (part_of(saga, "foe"), saga.stamina("foe")) == (None, 20)

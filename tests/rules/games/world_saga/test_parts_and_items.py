"""Where the chapter meets a boss's parts, stacks of items, and abilities."""

import pytest

from rules.engine.abilities import Ability
from rules.engine.bosses import Boss, Part
from rules.engine.commands import MoveItem
from rules.engine.effects.language import Aim, At, Cost, GameTest, Heal, Script, Who
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.world_saga.sheet import Belonging, Kit, Weapon, Wear
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Mode, Skill, Store, Tool
from tests.rules.games.own_content import ability_id
from tests.rules.games.world_saga.support import Saga, duel, ordinary
from tests.rules.games.world_saga.test_time import party

TONIC = Ability(id="a", name="Tonic", script=Script(effects=(Heal("2", "stamina", Who.ACTOR),)))


@pytest.fixture
def saga():
    """A hero beside a boss that has two parts."""
    parts = [Part(id="left", name="Left"), Part(id="right", name="Right")]
    saga = Saga(loaded=True)
    saga.add("Hero", ordinary(Group.AXES), (5, 5))
    saga.add("Foe", ordinary(boss=Boss(parts=parts)), (6, 5), foe=True)
    return saga.fight()


def limbs(saga):
    return [each for each in saga.state.characters.values() if each.part_of]


def test_a_boss_and_its_parts_are_one_opponent_to_withdraw_from(saga):  # L65
    assert len(limbs(saga)) == 2
    saga.take("hero", "withdraw", skill="dodge", dice=[5])
    assert saga.target_number("Dodge") == 8


def test_and_one_to_tumble_through(saga):  # L290
    saga.take("hero", "tumble", path=[(6, 5), (7, 5)], dice=[5])
    assert [roll.bonus for roll in saga.rolls("Dodge")] == [8]
    assert saga["hero"].at == Point(7, 5)


def test_and_one_to_sneak_past(saga):  # L489
    saga.mark("hero", Is.HIDDEN)
    saga.take("hero", "sneak", path=(4, 5), dice=[5])
    assert len(saga.rolls("Investigate")) == 1


def test_a_shove_at_a_part_moves_the_whole(saga):  # L175
    saga.take("hero", "shove", target=limbs(saga)[0].id, dice=[5, 19])
    saga.answer("hero")
    assert {each.at for each in (saga["foe"], *limbs(saga))} == {Point(7, 5)}


def test_the_parts_of_a_hidden_boss_are_hidden_too(saga):  # L486
    saga.mark("foe", Is.HIDDEN)
    with pytest.raises(Refused, match="Nobody to use it on"):
        saga.take("hero", "strike", target=limbs(saga)[0].id)


def test_a_part_is_no_ally_to_motivate(saga):  # L199
    saga.add("Minion", ordinary(), (7, 5), foe=True)
    saga.at_once("minion", "lead", dice=[8])
    assert not saga.asked
    assert [each.id for each in saga.state.characters.values() if each.has(Is.MOTIVATED)] == ["foe"]


def test_splitting_a_stack_is_no_free_draw():  # L46
    hero = ordinary()
    hero.weapons = [Weapon("Javelin", Group.THROWN, count=3, id="j")]
    saga = duel(hero)
    saga.do(MoveItem(character="hero", source="hero", item="weapons.j", to="hero", count=1))
    assert [weapon.held for weapon in saga["hero"].sheet.weapons] == [False, True]
    assert saga.local.turn.acted


def test_ensnaring_without_supplies_takes_one_set_of_tools():  # L234
    saga = party(Mode.JOURNEY, ordinary(kits=[Kit(tool=Tool.ENSNARING, count=3)]))
    saga.local.journey.tracking = 5
    for store in Store:
        saga.world.stores[store] = 0
    saga.at_once("hero", "ensnare", dice=[5, 19])
    assert [kit.count for kit in saga["hero"].sheet.kits] == [2]


def test_tools_of_which_none_are_left_do_not_serve():  # L550
    saga = duel(ordinary(kits=[Kit(tool=Tool.THIEVERY, count=0)]))
    with pytest.raises(Refused, match="No Thievery Tools"):
        saga.take("hero", "pick_lock")


def test_broken_tools_give_no_ability():  # L244
    saga = duel(ordinary(kits=[Kit(id="k", abilities=[TONIC])]))
    assert "Tonic" in [each.name for each in saga.situation.actions_of(saga["hero"])]
    saga["hero"].sheet.kits[0].wear = Wear.BROKEN
    assert "Tonic" not in [each.name for each in saga.situation.actions_of(saga["hero"])]


@pytest.mark.parametrize("mode", [Mode.JOURNEY, Mode.SOJOURN])
def test_an_ability_belongs_to_every_mode(mode):
    saga = party(mode, ordinary(pack=[Belonging(id="flask", abilities=[TONIC])]))
    saga.take("hero", ability_id(saga, "hero", "Tonic"))
    saga.operate("next_activity")
    assert saga.stamina("hero") == 22


def test_stress_bears_on_an_ability_that_costs_attention():
    cost, roll = Cost("action", 1, "attention"), GameTest(Skill.ARCANA, Skill.RESOLVE)
    hex = Ability(id="a", name="Hex", script=Script(aim=Aim(At.FOE), cost=cost, roll=roll))
    saga = duel(ordinary(abilities=[hex]), loaded=True)
    saga.mark("hero", Is.STRESSED)
    saga.take("hero", ability_id(saga, "hero", "Hex"))
    assert saga.target_number("(Arcana)") == 8 - 2

"""Traps, theft and hiding."""

import pytest

from rules.engine import zones
from rules.engine.commands import Drag
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.lights import Lighting
from rules.engine.state import Side
from rules.games.world_saga.sheet import Belonging, Kit, Weapon
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Mode, Tool
from tests.rules.games.world_saga.support import duel, ordinary
from tests.rules.games.world_saga.test_time import party


def trapped(*places):
    saga = party(Mode.EXPLORATION)
    for at in places:
        saga.trap(Side.FOE, at, d6=2)
    return saga


def traps_shown(saga):
    return [zones.is_known(saga.situation, trap) for trap in saga.traps]


@pytest.mark.parametrize(("dice", "lost"), [([20, 19, 3, 4], 2 + 3 + 4), ([20, 5], 0)])
def test_a_fumbled_disable_sets_the_trap_off(dice, lost):
    saga = trapped((6, 5))
    saga.at_once("hero", "disable", dice=dice)  # L543
    assert (saga.stamina("hero"), saga.traps) == (20 - lost, [])


@pytest.mark.parametrize(("dice", "x", "lost"), [([19, 3, 4], 7, 2 + 3 + 4), ([5], 9, 0)])
def test_a_trap_catches_whoever_walks_over_it_outside_a_fight(dice, x, lost):
    saga = trapped((7, 5))
    saga.do(Drag(character="hero", path=(Point(9, 5),)), dice=dice)  # L252
    assert (saga["hero"].at.x, saga.stamina("hero"), saga.traps) == (x, 20 - lost, [])


def test_one_disable_makes_one_trap_safe():
    saga = trapped((6, 5), (4, 5))
    saga.at_once("hero", "disable", dice=[5])  # L539
    assert len(saga.traps) == 1


def test_after_a_complication_the_trap_resets_in_an_activity():
    saga = trapped((6, 5))
    saga.take("hero", "disable")
    saga.operate("next_activity", dice=[1])  # L541
    assert saga.traps[0].key == Is.JAMMED_TRAP
    saga.operate("next_activity")
    assert saga.traps[0].key == Is.TRAP


def test_a_search_makes_a_near_trap_known():
    saga = trapped((8, 5), (15, 5))
    assert traps_shown(saga) == [False, False]
    saga.at_once("hero", "search", dice=[5])  # L391, L539
    saga.answer(None)
    assert traps_shown(saga) == [True, False]


def test_a_foes_trap_costs_the_party_nothing():
    saga = party(Mode.EXPLORATION)
    saga.add("Foe", ordinary(kits=[Kit(tool=Tool.ENSNARING)]), (9, 5), foe=True)
    saga.world.stores.wood = 1
    saga.at_once("foe", "trap", dice=[5])  # L252
    assert (traps_shown(saga), saga.world.stores.wood) == ([False], 1)


@pytest.fixture
def street():
    saga = party(Mode.EXPLORATION)
    sheet = ordinary(pack=[Belonging("Key")], kits=[Kit(tool=Tool.SAW)])
    sheet.weapons = [Weapon("Knife"), Weapon("Club", held=True)]
    saga.add("Guard", sheet, (6, 5), side=Side.NPC)
    return saga


def owned(saga, who):
    sheet = saga[who].sheet
    return [thing.name for thing in (*sheet.pack, *sheet.kits, *sheet.weapons)]


@pytest.mark.parametrize("loot", ["Key", "Saw", "Knife"])
def test_what_is_stolen_changes_hands(street, loot):
    before = owned(street, "hero").count(loot)
    street.at_once("hero", "steal", target="guard", loot=loot.lower(), dice=[5, 19])  # L544
    assert (owned(street, "hero").count(loot), owned(street, "guard").count(loot)) == (
        before + 1,
        0,
    )


@pytest.mark.parametrize(
    ("ruling", "gained", "kept"), [(0, ["Brass thing"], 1), (1, [], 1), (2, ["Key"], 0)]
)
def test_the_gm_says_what_is_meant_by_a_name_that_is_not_on_the_sheet(street, ruling, gained, kept):
    street.at_once("hero", "steal", target="guard", loot="Brass thing", dice=[5, 19])
    (offered,) = street.question(None).inputs
    assert "Club" not in [option.label for option in offered.options]
    street.answer(None, loot=offered.options[ruling].value)
    assert [thing.name for thing in street["hero"].sheet.pack] == gained
    assert len(street["guard"].sheet.pack) == kept


def test_only_someone_on_the_alert_opposes_a_theft(street):
    street.at_once("hero", "steal", target="guard", loot="Key", unaware=True, dice=[1])  # L544
    assert street.conditions("guard") == {"Suspicious"}  # L546
    street.at_once("hero", "steal", target="guard", loot="Saw", unaware=True, dice=[5, 7, 19])
    assert "Saw" in owned(street, "guard")


def test_a_hidden_foe_can_be_sought_outside_a_fight():
    saga = party(Mode.EXPLORATION)
    saga.add("Foe", ordinary(), (9, 5), foe=True)
    saga.mark("foe", Is.HIDDEN)
    assert "seek" in saga.tray("hero")  # L486
    saga.take("hero", "seek")
    saga.operate("next_activity", dice=[5, 19])
    assert not saga["foe"].has(Is.HIDDEN)


def test_nobody_hides_from_the_hand_that_holds_them():
    saga = duel()
    saga.state.scene.lighting = Lighting.DIM
    saga.mark("hero", Is.GRAPPLED, by="foe")
    with pytest.raises(Refused, match="Grappled"):  # L161, L486
        saga.take("hero", "hide")


def test_the_threat_sees_a_scout_on_a_complication():
    saga = party(Mode.JOURNEY)
    saga.add("Foe", ordinary(), (9, 5), foe=True)
    saga.at_once("hero", "scout", target="foe", dice=[1, 19])  # L399
    saga.answer(None)
    assert saga.conditions("foe") == {"Suspicious"}

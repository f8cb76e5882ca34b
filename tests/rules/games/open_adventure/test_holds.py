"""The Grab chain. In an opposed Check the opponent's dice come first."""

import pytest

from rules.engine.commands import (
    Adjust,
    DrawWall,
    EndFight,
    EndTurn,
)
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.state import CustomAction
from rules.games.open_adventure import GAME
from rules.games.open_adventure.house import Rulings
from rules.games.open_adventure.sheet import (
    Gear,
    Tool,
    Weapon,
)
from rules.games.open_adventure.status import Status


@pytest.fixture
def held(t):
    t.take("ann", "grab", dice=[3])
    return t


@pytest.fixture
def pinned(held):
    held.take("ann", "restrain", dice=[3, 4])
    return held


def test_the_grabbed_can_act_and_grab_back_but_not_move(held):
    assert held.why_not("orc", "move") == "Grabbed"
    held.take("orc", "grab", target="ann", dice=[3])
    assert held["ann"].has(Status.GRABBED)
    assert held["orc"].has(Status.GRABBED)


def test_a_grab_without_two_free_hands_has_a_drawback(t):
    t["ann"].sheet.weapons = [Weapon()]
    t.take("ann", "grab", dice=[3])
    assert not t["orc"].has(Status.GRABBED)


@pytest.mark.parametrize("action", ["drag", "harm", "restrain", "takedown", "throw_opponent"])
def test_a_follow_up_needs_a_grab(t, action):
    assert t.why_not("ann", action) == "Needs a Grab first"


def test_a_hold_lasts_while_a_major_action_maintains_it(held):
    held.fight()
    held.take("ann", "maintain")
    held.turn_of("ann")
    assert held["orc"].has(Status.GRABBED)
    held.do(EndTurn())
    assert not held["orc"].has(Status.GRABBED)


def test_a_hold_ends_when_the_holder_does_something_else(held):
    held.take("ann", "attack", dice=[2])
    assert not held["orc"].has(Status.GRABBED)


def test_a_hold_ends_when_the_holder_falls(held):
    held.do(Adjust(characters=("ann",), change=-9), dice=[3])
    assert not held["orc"].has(Status.GRABBED)


def test_harm_ignores_armor(held):
    held["orc"].sheet.armor.body = 4
    held.take("ann", "harm", dice=[2, 6])
    assert (held.stats("orc").points, held["orc"].has(Status.GRABBED)) == (8, True)


def test_harm_wounds_with_no_death_check(t):
    t.stats("ann").points.body = 1
    t.take("orc", "grab", target="ann", dice=[3])
    t.take("orc", "harm", dice=[2, 6])
    assert (t.stats("ann").wounds.body, t["ann"].has(Status.DYING)) == (1, False)


def test_drag_moves_both_and_keeps_the_grab(held):
    held.take("ann", "drag", to=(9, 5), dice=[5, 2])
    assert (held["orc"].at, held["orc"].has(Status.GRABBED)) == (Point(6, 5), True)
    held.take("ann", "drag", to=(9, 5), dice=[2, 5])
    assert (held["ann"].at, held["orc"].at, held["orc"].has(Status.GRABBED)) == (
        Point(8, 5),
        Point(9, 5),
        True,
    )


@pytest.mark.parametrize(("choice", "x", "grabbed"), [("hold", 9, True), ("release", 5, False)])
def test_the_grabbed_drag_a_holder_who_does_not_let_go(held, choice, x, grabbed):
    held.take("orc", "drag", to=(10, 5), dice=[2, 5])
    held.answer("ann", choice)
    assert (held["orc"].at.x, held["ann"].at.x, held["orc"].has(Status.GRABBED)) == (10, x, grabbed)


def test_the_restrained_can_only_escape_and_the_holder_is_kept_busy(pinned):
    assert [
        a.id
        for a in GAME.actions
        if a.listed(pinned.situation, pinned["orc"]) and not pinned.why_not("orc", a.id)
    ] == ["escape"]
    assert pinned.why_not("ann", "throw_opponent") == "Busy Restraining someone"


def test_a_prone_target_is_easier_to_restrain(held):
    held.mark("orc", Status.PRONE)
    assert held.score("ann", "restrain") == 4


@pytest.mark.parametrize("action", ["harm", "takedown"])
@pytest.mark.parametrize(
    ("face", "left"), [(9, [Status.RESTRAINED]), (2, [Status.GRABBED]), (1, [])]
)
def test_hurting_the_restrained_has_a_benefit_and_risks_the_hold(pinned, action, face, left):
    pinned.take("ann", action, dice=[5, face])
    assert [each.key for each in pinned["orc"].conditions if each.key != Status.PRONE] == left


def test_escape_goes_from_restrained_to_grabbed_to_free(pinned):
    pinned.take("orc", "escape", dice=[3, 4])
    assert [each.key for each in pinned["orc"].conditions] == [Status.GRABBED]
    pinned.take("orc", "escape", dice=[3, 4])
    assert not pinned["orc"].conditions


def test_ropes_are_escaped_against_a_set_difficulty(t):
    t.mark("ann", Status.GRABBED)
    t.take("ann", "escape", dice=[6])
    assert not t["ann"].conditions


def test_loosening_is_minor_and_releasing_is_free(pinned):
    pinned.fight()
    pinned.take("ann", "loosen")
    assert (pinned["orc"].has(Status.GRABBED), pinned.state.local.minor) == (True, False)
    pinned.take("ann", "release")
    assert (pinned["orc"].conditions, pinned.state.local.major) == ([], True)


@pytest.mark.parametrize("follow", [True, False])
def test_a_takedown_keeps_the_grab_only_by_going_down_too(held, follow):
    held["orc"].sheet.armor.body = 1
    held.take("ann", "takedown", follow=follow, dice=[2, 6])
    assert (held.stats("orc").points, held["orc"].has(Status.PRONE)) == (9, True)
    assert held["ann"].has(Status.PRONE) == held["orc"].has(Status.GRABBED) == follow


def test_the_thrown_land_prone_hurt_and_free(held):
    held["orc"].sheet.armor.body = 1
    held.take("ann", "throw_opponent", to=(5, 1), dice=[2, 6])
    assert (held["orc"].at, held.stats("orc").points) == (Point(5, 1), 9)
    assert [each.key for each in held["orc"].conditions] == [Status.PRONE]


@pytest.fixture
def tug(t):
    t["orc"].sheet.gear = [Gear(name="Chalice", armor=1, held=True, id="cup")]
    t.take("ann", "grab", item="orc/gear:cup", dice=[3])
    return t


def test_an_item_that_is_torn_away_takes_the_effect_less_its_armor(tug):
    tug.take("ann", "take")
    tug.answer("orc", "hold", dice=[2, 6])
    assert ([item.name for item in tug["ann"].sheet.gear], tug["orc"].sheet.gear) == (
        ["Chalice"],
        [],
    )
    assert (tug["ann"].sheet.gear[0].damage, tug["ann"].conditions) == (3, [])  # L702


def test_an_item_that_is_given_up_is_unharmed(tug):
    tug.take("ann", "take")
    tug.answer("orc", "release")
    assert (len(tug["ann"].sheet.gear), tug["ann"].conditions) == (1, [])


def test_the_owner_takes_an_item_back(tug):
    tug.take("orc", "take")
    tug.answer("ann", "hold", dice=[2, 3])
    assert (len(tug["orc"].sheet.gear), tug["orc"].conditions) == (1, [])


def test_a_shove_sends_a_foe_across_the_room_unhurt(t):
    t.take("ann", "shove", dice=[4, 4])
    assert (t["orc"].at, t.stats("orc").points) == (Point(10, 5), 12)


def test_the_house_may_give_ties_to_the_opponent(t):
    t.state.house.actor_wins_ties = False
    t.take("ann", "shove", dice=[4, 4])
    assert t["orc"].at == Point(6, 5)


def test_a_shove_into_someone_does_the_effect_less_armor(t):
    t["bo"].at, t["orc"].sheet.armor.body = Point(8, 5), 1
    t.take("ann", "shove", dice=[2, 6])
    assert (t["orc"].at, t.stats("orc").points) == (Point(7, 5), 9)


def test_a_shove_into_a_wall_on_the_map_does_the_effect(t):
    t.do(DrawWall(points=((8, 0), (8, 9))))
    t.take("ann", "shove", dice=[2, 6])
    assert (t["orc"].at, t.stats("orc").points) == (Point(7, 5), 12 - 4)


def test_a_deadly_surface_adds_to_a_shove(t):
    t.take("ann", "shove", wall=True, to=(7, 5), ask=True)
    t.answer(None, "roll", deadly=3, dice=[2, 6])
    assert t.stats("orc").points == 12 - 7


def test_hypnosis_is_a_grab_with_presence_against_mind_defense(t):
    mind = {"attributes": ["presence"], "resist": ["presence"]}
    gaze = {"against": "mind_defense", "reach": "across_the_room", "hands": False}
    t.state.custom_actions = [
        CustomAction(id="hypnotize", base="grab", changes={"name": "Hypnotize", **mind, **gaze}),
        CustomAction(id="enthral", base="restrain", changes={"name": "Enthral", **mind}),
        CustomAction(id="wake", base="escape", changes={"name": "Snap out of it", **mind}),
    ]
    t.stats("ann").attributes.presence, t.stats("orc").attributes.spirit = 5, 4
    t["ann"].sheet.weapons, t["orc"].at = [Weapon()], Point(9, 5)
    t.take("ann", "hypnotize", dice=[3])
    assert not t["orc"].conditions
    assert t.forecast("ann", "hypnotize")["Presence"] == "+5"
    t.take("ann", "hypnotize", dice=[4])
    t.take("ann", "enthral", dice=[9, 11])
    assert t["orc"].has(Status.RESTRAINED)
    t.take("orc", "wake", dice=[11, 10, 2])
    t.take("orc", "wake", dice=[2, 9])
    assert not t["orc"].conditions


def test_ropes_with_a_level_have_that_difficulty_and_ask_nobody(t):  # L317
    t.state.house.rulings = Rulings.OPEN
    t.mark("ann", Status.RESTRAINED, level=7)
    t.take("ann", "escape", dice=[6])
    assert t["ann"].has(Status.RESTRAINED)


def test_letting_go_of_a_foe_does_not_give_up_an_item(held):  # L585
    held["ann"].sheet.gear = [Gear(name="Map", held=True, id="map")]
    held.take("orc", "grab", target="ann", item="ann/gear:map", dice=[3])
    held.take("ann", "release")
    assert (held["orc"].conditions, len(held["ann"].sheet.gear)) == ([], 1)


def test_the_owner_of_a_grabbed_item_can_draw_another_but_not_stow_that_one(tug):  # L330
    tug["orc"].sheet.weapons = [Weapon(held=False, id="axe")]
    tug.take("orc", "equip", item="weapon:axe")
    assert tug["orc"].sheet.weapons[0].held
    with pytest.raises(Refused, match="Someone has hold of it"):
        tug.take("orc", "equip", item="gear:cup")


def test_a_grabbed_shield_does_not_block(t):  # L330
    t["orc"].sheet.gear = [Gear(name="Shield", tool=Tool.SHIELD, held=True, id="s")]
    t.take("ann", "grab", item="orc/gear:s", dice=[4])
    assert t.forecast("bo", "attack")["Body Defense"] == "3"


def test_the_defeated_do_not_hold_on_to_an_item(tug):  # L702
    tug.stats("orc").points = 0
    tug.take("ann", "take")
    assert [(item.name, item.damage) for item in tug["ann"].sheet.gear] == [("Chalice", 0)]


def test_the_gm_approves_a_players_claim_of_something_solid(t):  # L645
    t.take("ann", "shove", wall=True)
    assert t.asked == [None]


def test_a_hold_outlasts_the_fight(held):  # L328
    held.fight()
    held.take("ann", "maintain")
    held.do(EndFight())
    assert held["orc"].has(Status.GRABBED)

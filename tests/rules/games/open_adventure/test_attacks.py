"""Attacks, and what can be done about them out of turn."""

import pytest
from msgspec.structs import replace

from rules.engine.board import Area
from rules.engine.commands import (
    CallNow,
)
from rules.engine.errors import Refused
from rules.engine.events import Deed
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.open_adventure.sheet import (
    Gear,
    Range,
    Trait,
    Trio,
    Ward,
    Weapon,
)
from rules.games.open_adventure.status import Status
from tests.rules.games.open_adventure.support import hero, ready, stat_block


@pytest.mark.parametrize(
    ("weapon", "face", "damage"), [("Shortsword", 7, 3), ("Greatsword", 7, 4), ("Shortsword", 3, 0)]
)
def test_damage_is_effect_plus_weapon_less_armor(t, weapon, face, damage):
    t["ann"].sheet.weapons = [ready(weapon)]
    t["orc"].sheet.armor.body = 2
    t.take("ann", "attack", dice=[face])
    assert t.stats("orc").points == 12 - damage


def test_a_crossbow_ignores_one_armor(t):
    t["ann"].sheet.weapons = [ready("Crossbow, light")]
    t["orc"].at, t["orc"].sheet.armor.body = Point(9, 5), 2
    t.take("ann", "attack", dice=[9])
    assert t.stats("orc").points == 12 - (6 + 2 - 1)


@pytest.mark.parametrize(("x", "drawback"), [(6, "Too close"), (10, None), (11, "Long range")])
def test_shooting_too_close_or_at_long_range_is_a_drawback(t, x, drawback):
    t["ann"].sheet.weapons = [ready("Sling")]
    t["orc"].at = Point(x, 5)
    added = [label for label, value in t.forecast("ann", "attack").items() if value == "+1 DS"]
    assert added == ([drawback] if drawback else [])


def test_a_weapon_that_cannot_reach_is_refused(t):
    t["ann"].sheet.weapons = [replace(ready(name), id=name.lower()) for name in ("Sling", "Mace")]
    t["orc"].at = Point(9, 5)
    with pytest.raises(Refused, match="Mace cannot reach Orc"):
        t.take("ann", "attack", weapon="mace")


@pytest.mark.parametrize(("ward", "damage"), [(Ward.RESISTANT, 2), (Ward.IMMUNE, 0)])
def test_resistance_halves_rounding_up_and_immunity_cancels(t, ward, damage):
    t["orc"].sheet.wards.body = ward
    t.take("ann", "attack", dice=[6])
    assert t.stats("orc").points == 12 - damage


def test_a_shield_adds_one_to_body_defense(t):
    t["ann"].sheet.gear = [ready("Medium shield")]
    assert t.forecast("orc", "attack", target="ann")["Body Defense"] == "4"


def test_three_goblins_with_one_swing_is_a_stunt_at_plus_three(t):
    t.add("Two", stat_block(), (6, 6), foe=True)
    t.add("Three", stat_block(), (6, 4), foe=True)
    t.take("ann", "attack", target="orc", targets=["two", "three"])
    t.answer(None, "roll", dice=[8, 1])
    assert [t.stats(each).points for each in ("orc", "two", "three")] == [9, 9, 9]
    assert t.stats("ann").points.body == 8


def test_a_special_attack_uses_the_matching_defense_armor_and_pool(t):
    t.stats("ann").attributes.intuition = 2
    t["ann"].sheet.armor = Trio(body=4, spirit=1)
    t.take("orc", "attack_special", target="ann", kind="spirit", dice=[6])
    assert t.stats("ann").points == Trio(9, 9, 9 - 3)


@pytest.mark.parametrize(("faces", "held"), [([4, 5], [True, False]), ([5, 4], [False, True])])
def test_the_loser_of_a_disarm_drops_their_weapon(t, faces, held):
    t["ann"].sheet.weapons, t["orc"].sheet.weapons = [Weapon()], [Weapon()]
    t.take("ann", "disarm", dice=faces)
    assert [bool(t[each].sheet.weapons) for each in ("ann", "orc")] == held
    losers = [t[each].at for each, kept in zip(("ann", "orc"), held, strict=True) if not kept]
    assert [pile.at for pile in t.state.scene.piles] == losers


def test_a_coup_de_grace_needs_a_weapon_and_a_helpless_foe(t):
    assert t.why_not("ann", "coup_de_grace") == "No weapon in hand"
    t["ann"].sheet.weapons = [Weapon()]
    assert t.why_not("ann", "coup_de_grace") == "No foe is helpless"
    t.stats("orc").points = 0
    t.take("ann", "coup_de_grace")
    assert t["orc"].has(Status.DEAD)


def blast(t):
    t["orc"].at = Point(12, 5)
    t["orc"].sheet.weapons = [Weapon(name="Bomb", range=Range.STONE_THROW, trait=Trait.AREA)]
    t.take("orc", "attack_area", at=(5, 5), dice=[8, 2])


def test_everyone_in_an_area_answers_at_once_and_dives_or_takes_the_effect(t):
    t.add("Cy", hero(armor=Trio(body=1)), (4, 5))
    blast(t)
    assert t.asked == ["ann", "bo", "cy"]
    t.answer("cy", "stay")
    t.answer("bo", "dive")
    t.answer("ann", "dive", to=(5, 1), dice=[4, 3])
    assert [t.stats(each).points.body for each in ("ann", "bo", "cy")] == [9, 5, 6]
    assert (t["ann"].at, t["bo"].at) == (Point(5, 1), Point(5, 6))


def test_dives_are_counted_apart_from_the_attack(t):
    blast(t)
    t.answer("bo", "stay")
    t.answer("ann", "dive", dice=[4])
    assert t.deeds == [Deed("attack_area", out_of_turn=False), Deed("dive", out_of_turn=True)]


def test_the_held_cannot_dive(t):
    t.mark("bo", Status.GRABBED)
    blast(t)
    t.answer("ann", "dive", to=(8, 5), dice=[4])
    assert (t["ann"].at, t.stats("bo").points.body) == (Point(8, 5), 5)


@pytest.mark.parametrize(
    ("to", "why"),
    [((5, 4), "still in the blast"), ((20, 5), "the most is"), ((5, 9), "someone is standing")],
)
def test_a_dive_to_a_bad_square_is_refused_at_once_though_others_have_yet_to_answer(t, to, why):
    t.add("Cy", hero(), (5, 9))
    blast(t)
    with pytest.raises(Refused, match=why):
        t.answer("ann", "dive", to=to)
    assert t.asked == ["ann", "bo"]


def test_a_diver_is_shown_the_blast_the_reach_and_the_distance(t):
    blast(t)
    question = t.question("ann")
    room = t.state.house.room
    assert (question.area, question.inputs[0].reach) == (Area(Point(5, 5), room / 2), room)
    assert t.foresee("ann", to=(5, 1)) == {"Distance": "8 yd"}


def test_the_second_to_dive_for_one_square_is_told_that_they_land_beside_it(t):
    blast(t)
    t.answer("ann", "dive", to=(5, 9))
    t.answer("bo", "dive", to=(5, 9), dice=[4, 4])
    assert t["ann"].at == Point(5, 9)
    assert t.state.scene.adjacent(t["ann"], t["bo"])
    assert "Bo scrambles clear, to the nearest place" in t.log


def test_an_improvised_area_attack_is_a_stunt_and_spares_nobody(t):
    t["ann"].at = Point(0, 0)
    t.take("ann", "attack_area", at=(6, 5))
    t.answer(None, "roll", dice=[8, 1])
    t.answer("bo", "stay", dice=[2])
    assert (t.stats("ann").points.body, t.stats("bo").points.body, t.stats("orc").points) == (
        8,
        6,
        9,
    )
    assert t.why_not("orc", "attack_area") == "No area weapon"


def test_a_readied_attack_is_used_once(t):
    t["orc"].at = Point(9, 4)
    t.fight()
    t.take("ann", "ready", when="adjacent", response="attack")
    assert not t.state.local.major
    t.turn_of("orc")
    t.take("orc", "move", path=[(6, 4)])
    t.answer("ann", "now", dice=[7])
    assert (t.stats("orc").points, t["ann"].readied) == (8, None)


def test_a_readied_action_lapses_at_the_owners_next_turn(t):
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("ann")
    assert t["ann"].readied is None


def test_intercept_comes_after_the_hit_and_uses_the_interceptors_armor(t):
    t["ann"].sheet.armor.body = 3
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    t.take("orc", "attack", target="bo", dice=[7])
    assert (t.asked, t.stats("bo").points.body) == (["ann"], 9)
    t.answer("ann", "now")
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (8, 9)


@pytest.mark.parametrize(("face", "at"), [(2, (5, 5)), (4, (0, 0))])
def test_intercept_is_not_offered_on_a_miss_or_from_afar(t, face, at):
    t["ann"].at = Point(*at)
    t.fight()
    t.take("ann", "ready", when="hits_ally", response="intercept")
    t.turn_of("orc")
    t.take("orc", "attack", target="bo", dice=[face])
    assert not t.asked


def test_intercept_can_cover_an_ally_in_a_blast(t):
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    blast(t)
    t.answer("ann", "stay")
    t.answer("bo", "stay")
    t.answer("ann", "now")
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (1, 9)


def test_intercept_is_not_wasted_on_the_wrong_moment(t):
    t.fight()
    with pytest.raises(Refused, match="a foe hits an ally"):
        t.take("ann", "ready", when="moves", response="intercept")
    t.take("ann", "intercept")
    t.do(CallNow(character="ann"))
    with pytest.raises(Refused, match="waits for an ally"):
        t.answer("ann", "now")


@pytest.mark.parametrize(("face", "x", "prone"), [(3, 6, True), (2, 3, False)])
def test_trip_ends_a_move_part_way_and_does_no_damage(t, face, x, prone):
    t["orc"].at = Point(8, 4)
    t.fight()
    t.take("ann", "trip")
    t.turn_of("orc")
    t.take("orc", "move", path=[(3, 4)])
    t.answer("ann", "now", dice=[face])
    assert (t["orc"].at, t["orc"].has(Status.PRONE), t.stats("orc").points) == (
        Point(x, 4),
        prone,
        12,
    )


def test_a_sacrifice_draws_attacks_with_a_benefit(t):
    t.take("ann", "sacrifice", target="bo")
    t.take("orc", "attack", target="bo", dice=[9])
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (3, 9)


def test_a_shove_ends_a_sacrifice(t):
    t.take("ann", "sacrifice", target="bo")
    t.take("orc", "shove", target="ann", dice=[2, 5])
    assert not t["ann"].has(Status.SHIELDING)


def test_an_attack_goes_down_a_line_of_sacrifices(t):  # L615
    t.add("Cy", hero(), (6, 6))
    t.take("ann", "sacrifice", target="bo")
    t.take("bo", "sacrifice", target="cy")
    t.take("orc", "attack", target="cy", dice=[9])
    assert [t.stats(each).points.body for each in ("ann", "bo", "cy")] == [3, 9, 9]


def test_of_two_who_shield_one_another_the_other_takes_the_attack(t):  # L614
    t.take("ann", "sacrifice", target="bo")
    t.take("bo", "sacrifice", target="ann")
    t.take("orc", "attack", target="bo", dice=[9])
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (3, 9)


def test_a_shielded_ally_cannot_be_disarmed_and_their_shield_is_easier_to(t):  # L251, L615, L616
    t["ann"].sheet.weapons, t["bo"].sheet.weapons = [Weapon()], [Weapon()]
    t.take("ann", "sacrifice", target="bo")
    with pytest.raises(Refused, match="Ann is in the way"):
        t.take("orc", "disarm", target="bo")
    assert t.score("orc", "disarm", target="ann") == 4


def test_both_sides_of_a_disarm_have_their_whole_attack_score(t):  # L256
    t["ann"].sheet.weapons, t["orc"].sheet.weapons = [Weapon()], [Weapon()]
    t.mark("orc", Status.HARRIED)
    t.mark("ann", Status.ASSISTED, level=1, subject="attack")
    t.mark("orc", Status.ASSISTED, level=3, subject="attack")
    facts = t.forecast("ann", "disarm")
    assert (facts["Action Score"], facts["Opposed Attack"]) == ("5 (d12!)", "2d6!")
    t.take("ann", "disarm", dice=[2, 3, 11])
    assert not t["ann"].has(Status.ASSISTED)
    assert not t["orc"].has(Status.ASSISTED)


def test_a_disarmer_who_rolls_higher_keeps_their_weapon_though_drawbacks_foil_them(t):  # L256
    t["ann"].sheet.weapons, t["orc"].sheet.weapons = [Weapon()], [Weapon()]
    t.mark("ann", Status.DRAWBACK, level=2)
    t.take("ann", "disarm", dice=[4, 5])
    assert [t[each].sheet.weapons[0].held for each in ("ann", "orc")] == [True, True]


def test_a_disarm_can_be_aimed_at_an_item(t):  # L249
    t["ann"].sheet.weapons, t["orc"].sheet.weapons = [Weapon()], [Weapon()]
    t["orc"].sheet.gear = [Gear(name="Wand", held=True, id="wand")]
    t.take("ann", "disarm", item="orc/gear:wand", dice=[4, 5])
    assert [item.name for item in t["orc"].sheet.in_hand] == ["Weapon"]


def test_harrying_one_of_several_targets_is_no_benefit_against_the_rest(t):  # L356
    t.add("Two", stat_block(), (6, 6), foe=True)
    t.mark("orc", Status.HARRIED)
    assert t.score("ann", "attack", target="orc", targets=["two"]) == 3


def test_the_farthest_of_several_targets_sets_the_range(t):  # L88
    t["ann"].sheet.weapons, t["orc"].at = [ready("Sling")], Point(9, 5)
    t.add("Two", stat_block(), (15, 5), foe=True)
    assert t.forecast("ann", "attack", target="orc", targets=["two"])["Long range"] == "+1 DS"


def test_the_prone_have_their_drawback_to_an_area_attack_too(t):  # L65
    t.mark("ann", Status.PRONE)
    assert t.forecast("ann", "attack_area", at=(9, 5))["Prone"] == "+1 DS"


def test_a_helpless_foe_who_is_hidden_cannot_be_finished_off(t):  # L185, L370
    t["ann"].sheet.weapons, t.stats("orc").points = [Weapon()], 0
    t.mark("orc", Status.HIDING, level=4)
    assert t.why_not("ann", "coup_de_grace") == "No foe is helpless"


def test_any_readied_action_can_be_spent_on_an_intercept(t):  # L432
    t.fight()
    t.take("ann", "ready", when="moves", response="attack")
    t.turn_of("orc")
    t.take("orc", "attack", target="bo", dice=[7])
    t.answer("ann", "intercept")
    assert (t.stats("ann").points.body, t.stats("bo").points.body) == (5, 9)
    assert t["ann"].readied is None


def test_a_peasant_can_be_covered_in_a_blast(t):  # L436
    t.add("Peasant", stat_block(), (4, 5), side=Side.NPC)
    t.mark("peasant", Status.GRABBED)
    t["bo"].at = Point(0, 12)
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    blast(t)
    t.answer("ann", "stay")
    t.answer("ann", "intercept")
    assert (t.stats("ann").points.body, t.stats("peasant").points) == (1, 12)


@pytest.mark.parametrize("state", [Status.GRABBED, Status.PRONE])
@pytest.mark.parametrize(("y", "asked"), [(6, ["ann"]), (7, [])])
def test_someone_who_cannot_move_intercepts_only_beside_them(t, state, y, asked):  # L327, L328
    t["bo"].at, t["orc"].at = Point(5, y), Point(6, y)
    t.mark("ann", state)
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    t.take("orc", "attack", target="bo", dice=[7])
    assert t.asked == asked


def test_nobody_trips_a_foe_who_sneaks_past(t):  # L658
    t["orc"].at = Point(8, 4)
    t.fight()
    t.take("ann", "trip")
    t.turn_of("orc")
    t.take("orc", "sneak", dice=[2, 2, 7])
    t.take("orc", "move", path=[(3, 4)])
    assert (t.asked, t["orc"].at) == ([], Point(3, 4))


def test_passing_on_one_victim_of_a_blast_leaves_the_intercept_for_the_next(t):  # L432
    t.add("Cy", hero(), (4, 5))
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    blast(t)
    for each in ("ann", "bo", "cy"):
        t.answer(each, "stay")
    t.answer("ann", "pass")
    t.answer("ann", "now")
    assert [t.stats(each).points.body for each in ("ann", "bo", "cy")] == [1, 5, 9]


def test_an_area_attack_is_an_attack_on_everyone_in_it(t):  # L65
    t.fight()
    t.take("ann", "ready", when="attacks_me", response="defend")
    t.turn_of("orc")
    t["orc"].sheet.weapons = [Weapon(range=Range.STONE_THROW, trait=Trait.AREA)]
    t.take("orc", "attack_area", at=(4, 5))
    assert t.asked == ["ann"]


def test_an_attack_on_the_spirit_cannot_be_intercepted(t):  # L432
    t.fight()
    t.take("ann", "intercept")
    t.turn_of("orc")
    t.take("orc", "attack_special", target="bo", kind="spirit", dice=[7])
    assert (t.asked, t.stats("bo").points.spirit) == ([], 5)

"""Only what is in hand strikes, shoots or blocks."""

import pytest
from msgspec.structs import replace

from rules.engine.errors import Refused
from rules.games.action_points import hands
from rules.games.action_points.sheet import Weapon, WeaponSkill
from tests.rules.games.action_points.support import (
    BOW,
    CROSSBOW,
    JAVELIN,
    SHIELD,
    SWORD,
    duel,
    rolls,
    sheet,
)


def held(character):
    return [arm.name for arm in hands.held(character)]


def test_a_change_of_weapon_is_paid_for_and_a_stowed_bow_loses_its_arrow():  # L47, L60
    field = duel(sheet(BOW, CROSSBOW), apart=6)
    field.take("ann", "crossbow", reload=False, dice=rolls(3))
    assert (field["ann"].sheet.ap, held(field["ann"])) == (12 - 2 - 2, ["Crossbow"])
    field.take("ann", "bow", reload=False, dice=rolls(3))
    assert (field["ann"].sheet.ap, held(field["ann"])) == (8 - 2 - 2 - 3, ["Bow"])


def test_a_stowed_shield_blocks_nothing():  # L108
    field = duel(sheet(BOW), sheet(BOW, SHIELD), apart=6, orc_ap=2)
    field.take("ann", "bow")
    assert [option.value for option in field.question("orc").options] == ["dodge", "pass"]


def test_an_archer_parries_bare_handed_until_the_sword_is_drawn():  # L108, L113
    field = duel(orc=sheet(BOW, SWORD), orc_ap=1)
    field.take("ann", "melee")
    assert "Parry/Block at -18" in field.wording("orc")


def test_a_blow_includes_drawing_the_weapon_and_without_the_ap_it_is_a_punch():  # L98
    field = duel(sheet(BOW, SWORD), ap=7)
    field.take("ann", "melee", dice=rolls(3))
    assert (field["ann"].sheet.ap, held(field["ann"])) == (1, ["Sword"])
    field = duel(sheet(BOW, SWORD), ap=5)
    with pytest.raises(Refused, match="Needs 6 AP"):
        field.take("ann", "melee", weapon=field["ann"].sheet.weapons[0].id)
    field.take("ann", "melee", dice=rolls(3))
    assert "(Fists)" in field.log


def test_a_thrown_weapon_is_drawn_in_its_load_time_and_takes_the_sword_hand():  # L60
    field = duel(sheet(SWORD, SHIELD, JAVELIN), apart=4)
    field.take("ann", "throw", reload=False, dice=rolls(3))
    assert (field["ann"].sheet.ap, held(field["ann"])) == (12 - 1 - 3, ["Javelin", "Shield"])


def test_a_weapon_can_be_drawn_by_itself():
    field = duel(sheet(BOW, SHIELD))
    field.take("ann", "draw")
    assert (field["ann"].sheet.ap, held(field["ann"])) == (10, ["Shield"])


def test_ticking_everything_gives_nobody_more_hands_and_teeth_need_none():
    ann = duel(sheet(BOW, CROSSBOW, SHIELD, replace(SWORD, name="Bite", hands=0)))["ann"]
    for arm in ann.sheet.arms:
        arm.held = True
    assert held(ann) == ["Bow", "Bite"]


def test_an_attacker_who_dodges_away_does_not_strike_with_a_longer_weapon_that_is_stowed():  # L98
    pike = Weapon("Pike", WeaponSkill.POLEARMS, hands=2)
    field = duel(sheet(SWORD, pike), orc_ap=4)
    field.end_turn()
    field.take("orc", "watch", when="acts", response="melee")
    field.take("ann", "melee")
    field.answer("orc", "now")
    field.answer("ann", "dodge")
    field.answer("ann", "ok", to=(1, 5), dice=rolls(60, 3))
    assert (field["orc"].sheet.health, "no longer reaches" in field.log) == (100, True)

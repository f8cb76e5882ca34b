"""Spells that hide or blind. The rule for an unaware target is in core.md, L56."""

import pytest

from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.troika import GAME
from rules.games.troika.conditions import Status
from rules.games.troika.sight import sees
from tests.rules.games.troika import stock
from tests.rules.games.troika.test_spells import UNLUCKY, WORKS, cast


def seen(table, viewer, subject):
    return sees(table.situation, table[viewer], table[subject])


@pytest.mark.parametrize(
    ("spell", "dice"), [("Invisibility", WORKS), ("Flash", [*WORKS, *UNLUCKY, 4])]
)
def test_whoever_cannot_see_their_attacker_is_unaware(table, spell, dice):
    cast(table, spell, dice)
    table.take("ann", "hit", dice=[3, 4, 4])
    assert table.stamina("orc") == 30 - 8  # 7 is under 7, and a sword does 8 on 4 + 2.


def test_the_invisible_cannot_be_shot_at_but_can_be_groped_for(table):
    table["orc"].sheet.ranged = "bow"
    cast(table, "Invisibility", WORKS)
    assert (table.reason("orc", "shoot"), table.reason("orc", "hit")) == ("Nobody in reach", None)


def test_the_blind_cast_only_by_touch(table):
    table.mark("ann", Status.BLINDED)
    with pytest.raises(Refused, match="Orc cannot be seen"):
        cast(table, "Jolt", [], target="orc")
    cast(table, "Befuddle", [5, 5, 2, 2], target="orc")
    assert table["orc"].has(Status.BEFUDDLED)


def test_darkness_hinders_both_sides_alike_until_one_has_darksee(table):
    cast(table, "Darkness", WORKS, area=(5, 5))
    assert not seen(table, "ann", "orc")
    table.take("ann", "hit", dice=[3, 4, 3, 4])
    assert "A tie" in table.log
    table.mark("ann", Status.EYELESS)
    assert (seen(table, "ann", "orc"), seen(table, "orc", "ann")) == (True, False)


def test_a_blood_shroud_deceives_only_demons(table):
    table.add("Bonshad", GAME.creature("bonshad").sheet, (8, 8), foe=True)
    cast(table, "Blood Shroud", WORKS)
    assert (seen(table, "bonshad", "ann"), seen(table, "orc", "ann")) == (False, True)


def test_farseeing_loses_sight_of_what_is_near(table):
    cast(table, "Farseeing", WORKS)
    assert not seen(table, "ann", "orc")
    table["orc"].at = Point(10, 5)
    assert seen(table, "ann", "orc")


def test_second_sight_finds_a_faded_separator(table):
    table.add("Separator", GAME.creature("separator").sheet, (8, 8), foe=True)
    table.use("separator", "Fade")
    assert not seen(table, "ann", "separator")
    table["ann"].sheet.skills = stock.skills({"Second Sight": 1})
    assert seen(table, "ann", "separator")


def test_true_seeing_picks_out_the_real_wizard_and_feels_no_fear(table):
    table.mark("orc", Status.MIRRORED)
    table.mark("ann", Status.TRUE_SEEING)
    table.take("ann", "hit", dice=[5, 5, 2, 2, 1])
    assert table.stamina("orc") == 30 - 4
    table.mark("orc", Status.TRUE_SEEING)
    cast(table, "Fear", WORKS, target="orc")
    assert not table["orc"].has(Status.TERRIFIED)

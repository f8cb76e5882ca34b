"""What a closed sheet keeps to itself, and what walls stop."""

import pytest

from rules.engine.actions import Timing, declare
from rules.engine.commands import DrawWall, SetScene
from rules.games.action_points.house import Economy
from rules.games.action_points.local import Extent, Water
from rules.games.action_points.sheet import Body, Cover, Hiding, Weapon
from tests.rules.games.action_points.support import BOW, SWORD, Field, alone, duel, rolls, sheet
from tests.rules.harness import entries

MAUL = Weapon("Maul", damage=47)


def public_forecast(field, action_id, **values):
    table, action = field.situation, field.situation.actions[action_id]
    act = declare(table, field["ann"], action, entries(values), Timing.FREE)
    facts = action.forecast(table, act)
    return {f.label: f.value for f in facts if all(each.sheet_known for each in f.reads)}


def assailed(orc, *, sheet_open=False):
    """The orc has just swung at Ann."""
    field = Field()
    field.add("Orc", orc, (3, 5), foe=True, sheet_open=sheet_open)
    field.add("Ann", sheet(SWORD), (2, 5))
    field.fight(orc=12, ann=4).take("orc", "melee")
    return field


@pytest.mark.parametrize(("attack", "hit"), [(33, True), (32, False)])
def test_a_parry_is_outweighed_without_telling_by_how_much(attack, hit):
    field = assailed(sheet(MAUL))
    assert "17" not in field.wording("ann").partition(":")[0]
    field.answer("ann", "parry", dice=rolls(50, attack))
    (parry,) = next(event.rolls for event in field.events if "tries to parry" in event.text)
    assert parry.roll.modifiers == ()
    assert (field["ann"].sheet.health < 100) is hit


def test_a_defence_prompt_gives_the_exact_chance_against_an_open_sheet():
    # Two rolls of 3d20 tie 2.76% of the time, and a tie hits.
    assert "Parry/Block at +0: 49% to avoid it" in (
        assailed(sheet(SWORD), sheet_open=True).wording("ann")
    )


def test_a_defence_prompt_is_the_same_whatever_a_closed_attackers_skill():
    texts = {assailed(sheet(SWORD, blades=skill)).wording("ann") for skill in (0, 40)}
    (text,) = texts
    assert "% to avoid an attack at +12" in text


@pytest.mark.parametrize(("action", "values"), [("bow", {}), ("track", {"quarry": "orc"})])
def test_a_forecast_is_the_same_whatever_a_closed_sheets_size(action, values):
    small, large = (
        public_forecast(duel(sheet(BOW), sheet(body=Body(size=n)), apart=8), action, **values)
        for n in (-4, 12)
    )
    assert small == large
    assert any(label.startswith("Chance") for label in small)


@pytest.mark.parametrize(("roll", "hit"), [(9, True), (8, False)])
def test_a_secret_size_still_counts_towards_the_shot(roll, hit):
    field = duel(sheet(BOW), sheet(body=Body(size=12)), apart=10, metres=1)
    field.take("ann", "bow", dice=rolls(roll))
    assert (field["orc"].sheet.health < 100) is hit
    assert [each.value for each in field.last_roll.modifiers] == [12]


def test_a_foes_move_does_not_say_what_it_cost():
    field = duel(apart=4, orc_ap=4)
    field.end_turn()
    field.take("orc", "run", path=[(5, 5)])
    assert "Orc sprints 1.5 m.\n" in field.public_log + "\n"


def walled_off():
    field = duel(apart=3)
    field.do(DrawWall(points=((4, 0), (4, 16))))
    field["orc"].sheet.hiding = Hiding(0, Cover.NONE)
    return field


def test_nobody_is_seen_through_a_wall_by_a_glance_or_a_search():
    field = walled_off()
    field.take("ann", "notice", sense="sight", dice=rolls(58))
    assert field["orc"].sheet.hiding.noticed == {}


def test_a_sneaker_who_is_heard_under_the_fog_shows_on_the_board():
    field = walled_off()
    field.do(SetScene(path="fog", value="sight"))
    field.take("ann", "notice", sense="sound", dice=rolls(58))
    assert "Ann notices Orc" in field.public_log


def test_the_current_carries_nobody_through_a_wall():
    field = alone()
    field.state.local.water = Water(Extent.SOME, current=5)
    field.do(DrawWall(points=((5, 0), (5, 16))))
    field.take("ann", "swim", path=[(3, 5)])
    assert field["ann"].at.x == 4


@pytest.mark.parametrize(("least", "ap"), [(1, 1), (0, 0)])
def test_the_slowest_opens_with_the_houses_least_ap(least, ap):
    field = Field()
    field.state.house.economy = Economy(least_opening=least)
    field.add("Ann", sheet(), (2, 5))
    field.add("Orc", sheet(), (3, 5), foe=True)
    field.start_fight(rolls(10, 58))
    assert field["ann"].sheet.ap == ap

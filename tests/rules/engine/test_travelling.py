"""Each scene's half of a journey, and of time that passes."""

import pytest

from rules.engine import commands as c
from rules.engine import play, runner, timers
from rules.engine.changes import plain
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.state import Condition
from rules.engine.statuses import Until
from tests.rules.engine.skirmish import GAME
from tests.rules.harness import Table


def depart(table, *characters):
    command = c.Depart(characters=characters)
    return runner.run(GAME, table.state, (), command, chance=table.chance, salt="away")


def test_the_fight_goes_on_until_the_last_of_the_party_leaves(table):
    assert depart(table, "ann", "bo").state.fight.members == ["cy", "orc"]
    after = depart(table, "ann", "bo", "cy").state
    assert (after.fight, list(after.characters)) == (None, ["orc"])


def test_conditions_that_need_the_fight_or_someone_left_behind_end(table):
    table["ann"].conditions = [
        Condition(key="own:cursed", source="orc"),
        Condition(key="own:carrying", other="bo"),
        Condition(key="own:holding", other="orc"),
        Condition(key="prone", until=Until("turn_start", "orc")),
        Condition(key="own:raging", until=Until(timers.FIGHT)),
    ]
    table["orc"].conditions = [Condition(key="own:held", other="ann")]
    outcome = depart(table, "ann", "bo")
    assert [each.key for each in outcome.departed[0].conditions] == ["own:cursed", "own:carrying"]
    assert outcome.state.characters["orc"].conditions == []


def test_leaving_a_fight_ends_what_was_borne_for_it(table):
    table["bo"].conditions = [
        Condition(key="own:raging", until=Until(timers.FIGHT)),
        Condition(key="prone", until=Until("turn_start", "orc")),
        Condition(key="own:burning", until=Until(timers.ROUND, count=3)),
        Condition(key="own:cursed"),
    ]
    table["orc"].conditions = [
        Condition(key="own:raging", until=Until(timers.FIGHT)),
        Condition(key="prone", until=Until("turn_start", "bo")),
    ]
    table.do(c.LeaveFight(character="bo"))
    assert [each.key for each in table["bo"].conditions] == ["own:burning", "own:cursed"]
    assert [each.key for each in table["orc"].conditions] == ["own:raging"]


@pytest.mark.parametrize("leave", [c.Depart, c.Remove])
def test_outside_a_fight_nothing_waits_for_the_turn_of_someone_who_has_left(table, leave):
    table.do(c.EndFight())
    table["bo"].conditions = [
        Condition(key="own:guarded", until=Until("turn_start", "ann")),
        Condition(key="prone", until=Until("turn_start", "cy")),
    ]
    table.do(leave(characters=("ann",)))
    assert [each.key for each in table["bo"].conditions] == ["prone"]


def test_a_condition_timed_by_a_companion_travels(table):
    table.do(c.EndFight())
    table["bo"].conditions = [Condition(key="prone", until=Until("turn_start", "ann"))]
    assert depart(table, "ann", "bo").departed[1].has("prone")


@pytest.mark.parametrize("leave", [c.Depart, c.Remove])
def test_the_game_hears_of_a_leaver_after_the_fight_and_before_they_go(table, monkeypatch, leave):
    heard = []

    def leave_scene(self, play, character):
        heard.append((character.id, play.state.is_fighting(character.id), character.gone))

    monkeypatch.setattr(type(GAME), "leave_scene", leave_scene)
    table.do(leave(characters=("ann", "bo")))
    assert heard == [("ann", False, False), ("bo", False, False)]


def test_a_blessing_for_the_next_fight_travels(table):
    table.do(c.EndFight())
    table["ann"].conditions = [Condition(key="own:blessed", until=Until(timers.FIGHT))]
    assert depart(table, "ann").departed[0].has("own:blessed")


def test_nobody_goes_on_watching_a_place_that_they_have_left(table):
    table.do(c.EndFight())
    table.take("ann", "ready", when="enters", response="trip", area=(3, 3))
    assert depart(table, "ann").departed[0].readied is None


def test_newcomers_gather_on_free_squares_and_join_the_fight_there(table):
    crypt = Table(GAME)
    crypt.do(c.AddCreatures(creature="Rat"))
    crypt.start_fight()
    (rat,) = crypt.situation.present
    crypt.do(c.Arrive(newcomers=tuple(plain(depart(table, "ann", "bo").departed)), at=rat.at))
    assert crypt.state.fight.members == [rat.id, "ann", "bo"]
    assert len({each.at for each in crypt.situation.present}) == 3
    assert all(crypt.state.scene.adjacent(rat, each) for each in crypt.situation.party)


def test_a_full_scene_takes_no_newcomers(table, monkeypatch):
    monkeypatch.setattr(play, "MAX_CHARACTERS", 1)
    newcomers = tuple(plain(depart(table, "ann", "bo").departed))
    with pytest.raises(Refused, match="at most 1 characters"):
        Table(GAME).do(c.Arrive(newcomers=newcomers, at=Point(1, 1)))


def test_time_from_another_scene_passes_even_during_a_pause(table, hit):
    table.do(c.CatchUp(span="hour"))
    table.answer("bo", "pass")
    assert [each.sheet.points for each in table.situation.present] == [1, 1, 1, 0]

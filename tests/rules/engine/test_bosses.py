import pytest

from rules.engine import commands as c
from rules.engine import reaching, runner
from rules.engine.abilities import Ability
from rules.engine.bosses import Boss, Part
from rules.engine.effects.language import Aim, At, Harm, Heal, Script, Tell, Trigger, Who
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.initiative import InitiativeGame, TurnOrder
from tests.rules.engine.skirmish import Sheet, Skirmish
from tests.rules.harness import Table


class ByPoints(TurnOrder):
    def roll(self, play, character):
        yield from ()
        return character.sheet.points


class Ordered(InitiativeGame, Skirmish):
    turn_order = ByPoints()


def turns(table, count):
    taken = []
    for _ in range(count):
        taken.append(table.state.fight.active)
        table.do(c.EndTurn())
    return " ".join(taken)


@pytest.fixture
def lair():
    lair, lash = Table(Ordered()), Ability(name="Lash", script=Script(effects=(Tell("Crack."),)))
    lair.add("Ann", Sheet(points=3), (1, 1))
    lair.add("Bo", Sheet(points=1), (1, 2))
    boss = Boss(extra_turns=2, parts=[Part(name="Tail", health=4, abilities=[lash])])
    lair.add("Wyrm", Sheet(boss=boss), (2, 1), foe=True, size=2)
    lair.start_fight()
    return lair


def tail(lair):
    return next((each for each in lair.situation.present if each.name == "Wyrm: Tail"), None)


def can_lash(lair):
    return "Lash" in [each.name for each in lair.situation.actions_of(lair["wyrm"])]


def test_extra_turns_follow_an_opponents_turn_or_else_end_the_round(lair):
    assert turns(lair, 5) == "ann bo wyrm wyrm wyrm"
    lair.do(c.SetInitiative(character="wyrm", value=9))
    assert turns(lair, 6) == "ann wyrm bo wyrm wyrm wyrm"
    assert turns(lair, 4) == "ann wyrm bo wyrm"


def test_a_part_is_hurt_apart_and_takes_its_ability_with_it(lair):
    lair.take("ann", "strike", target=tail(lair).id, dice=[6])
    assert (tail(lair).sheet.health, lair["wyrm"].sheet.health, can_lash(lair)) == (1, 10, True)
    lair.take("ann", "strike", target=tail(lair).id, dice=[6])
    assert (tail(lair), can_lash(lair)) == (None, False)
    assert "Wyrm loses a part: Tail." in lair.public_log


def test_nothing_can_be_given_to_a_part_which_would_vanish_with_it(lair):
    places = reaching.destinations(lair.situation, lair["ann"])
    assert [each.name for each in places] == ["Bo", "Wyrm"]


def test_a_part_goes_where_the_boss_does_and_is_not_in_its_way(lair):
    turns(lair, 2)
    lair.take("wyrm", "move", path=(3, 1))
    lair.do(c.Hide(characters=("wyrm",), hidden=True))
    assert (tail(lair).at, tail(lair).hidden) == (Point(3, 1), True)
    with pytest.raises(Refused, match="only defends"):
        lair.do(c.Take(character=tail(lair).id, action="strike", overrule=True))


@pytest.mark.parametrize(
    "command",
    [c.EndFight(), c.Remove(characters=("wyrm",)), c.Adjust(characters=("wyrm",), change=-10)],
)
def test_a_part_lasts_only_while_its_boss_fights(lair, command):
    lair.do(command)
    assert tail(lair) is None


def test_an_initiative_set_over_someone_elses_change_is_a_conflict(lair):
    lair.do(c.SetInitiative(character="bo", value=7, seen="1"))
    with pytest.raises(Refused, match="Someone else has changed"):
        lair.do(c.SetInitiative(character="bo", value=2, seen="1"))


def test_a_sweep_spares_the_bosss_own_parts(lair):
    lair.invent("Sweep", Script(aim=Aim(At.AROUND), effects=(Harm("1"),)))
    turns(lair, 2)
    lair.take("wyrm", "sweep")
    assert (lair["ann"].sheet.health, tail(lair).sheet.health) == (9, 4)


def test_a_delayed_turn_starts_only_once(lair):
    bleed = Script(trigger=Trigger.TURN_STARTS, unasked=True, effects=(Harm(who=Who.ACTOR),))
    lair.invent("Bleed", bleed, owner="bo")
    turns(lair, 1)
    lair.state.fight.order.delaying = ["bo"]
    turns(lair, 1)
    lair.state.fight.order.delaying, lair.state.fight.order.stepping_in = [], ["bo"]
    turns(lair, 1)
    assert (lair.state.fight.active, lair["bo"].sheet.health) == ("bo", 9)


def test_a_boss_who_falls_and_rises_at_once_keeps_its_parts(lair):
    rise = Script(trigger=Trigger.FELLED, unasked=True, effects=(Heal("5", who=Who.ACTOR),))
    lair.invent("Rise", rise, owner="wyrm")
    lair["wyrm"].sheet.health = 1
    lair.take("ann", "strike", target="wyrm", dice=[6])
    assert (lair["wyrm"].sheet.health, can_lash(lair)) == (5, True)


def depart(lair, *characters):
    command = c.Depart(characters=characters)
    return runner.run(Ordered(), lair.state, (), command, chance=lair.chance, salt="away")


def test_a_part_cannot_be_sent_to_another_scene_without_its_boss(lair):
    with pytest.raises(Refused, match="part of another"):
        depart(lair, tail(lair).id)


def test_a_part_that_is_sent_away_with_its_boss_is_neither_lost_nor_doubled(lair):
    outcome = depart(lair, tail(lair).id, "wyrm")
    [wyrm] = outcome.departed
    assert (wyrm.name, wyrm.sheet.boss.parts[0].destroyed) == ("Wyrm", False)
    assert list(outcome.state.characters) == ["ann", "bo"]

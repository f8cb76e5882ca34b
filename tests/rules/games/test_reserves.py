"""Who takes part in a fight, and when an unseen foe joins it, in every game."""

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.actions import unavailable
from rules.engine.grids import Point
from rules.engine.inputs import write_points
from rules.engine.sandbox import Sandbox
from rules.engine.state import Side
from rules.games import GAMES

ROOM, CELLAR = Point(3, 3), Point(15, 3)


class Dungeon(Sandbox):
    """Ann and a guard share a room, and a lurker waits behind its wall."""

    def __init__(self, game, *, lurker=True):
        super().__init__(game, SeededChance(1))
        self.do(c.LayOutMap(walls="LINESTRING (10 0, 10 16)"))
        self.do(c.CreateCharacter(name="Ann"))
        self.add("Guard", ROOM)
        if lurker:
            self.add("Lurker", CELLAR)

    def do(self, request):
        super().do(request, attended=False)

    def add(self, name, at):
        self.do(c.AddCreatures(creature=self.game.bestiary[0].name, name=name, hidden=True))
        self.do(c.Place(character=self[name].id, at=at))
        self.do(c.Hide(characters=(self[name].id,), hidden=False))

    def __getitem__(self, name):
        return next(each for each in self.situation.present if each.name == name)

    @property
    def fighting(self):
        return {each.name for each in self.situation.combatants}


@pytest.fixture(params=list(GAMES))
def game(request):
    return GAMES[request.param]


@pytest.fixture
def dungeon(game):
    return Dungeon(game)


def test_a_foe_that_was_never_seen_changes_nothing_in_the_fight(game):
    told = []
    for lurker in (False, True):
        dungeon = Dungeon(game, lurker=lurker)
        dungeon.events.clear()
        dungeon.do(c.StartFight())
        for _ in range(12):
            dungeon.do(c.EndTurn())
        told.append([event.text for event in dungeon.events])
    assert told[0] == told[1]


def test_it_joins_once_when_it_is_seen_and_stays_when_it_is_lost_again(dungeon):
    dungeon.do(c.StartFight())
    assert dungeon.fighting == {"Ann", "Guard"}
    for at in (Point(12, 3), Point(13, 3), Point(1, 1)):
        dungeon.do(c.Place(character=dungeon["Ann"].id, at=at))
        assert dungeon.fighting == {"Ann", "Guard", "Lurker"}
    assert [event.text for event in dungeon.events].count("Lurker joins the fight.") == 1


def test_it_joins_unannounced_when_the_gm_acts_with_it(dungeon):
    dungeon.do(c.StartFight())
    table, lurker = dungeon.situation, dungeon["Lurker"]
    move = dungeon.game.move_action(table, lurker)
    assert not unavailable(table, lurker, table.actions[move])
    dungeon.events.clear()
    path = {"path": [write_points([CELLAR.shifted(1, 0)])]}
    dungeon.do(c.Take(character=lurker.id, action=move, entries=path))
    assert "Lurker" in dungeon.fighting
    assert [event.text for event in dungeon.events if not event.secret] == []


def test_the_gm_can_add_it_or_start_the_fight_with_it(dungeon):
    lurker = dungeon["Lurker"].id
    dungeon.do(c.StartFight())
    dungeon.do(c.JoinFight(character=lurker))
    assert dungeon.fighting == {"Ann", "Guard", "Lurker"}
    dungeon.do(c.EndFight())
    dungeon.do(c.StartFight(foes=(lurker,)))
    dungeon.do(c.EndTurn())
    assert dungeon.fighting == {"Ann", "Lurker"}


def test_one_added_hidden_in_mid_fight_joins_when_it_is_revealed(dungeon):
    dungeon.do(c.StartFight())
    dungeon.do(c.AddCreatures(creature=dungeon.game.bestiary[0].name, name="Late", hidden=True))
    dungeon.do(c.Place(character=dungeon["Late"].id, at=Point(5, 5)))
    assert "Late" not in dungeon.fighting
    dungeon.do(c.Hide(characters=(dungeon["Late"].id,), hidden=False))
    assert "Late" in dungeon.fighting


def test_one_that_stops_being_a_foe_does_not_join(dungeon):
    dungeon.do(c.StartFight())
    dungeon.do(c.SetSide(characters=(dungeon["Lurker"].id,), side=Side.NPC))
    dungeon.do(c.Place(character=dungeon["Lurker"].id, at=Point(5, 5)))
    assert dungeon.fighting == {"Ann", "Guard"}


def test_a_foe_that_is_down_takes_no_part(dungeon):
    for _ in range(20):
        if not dungeon.game.is_down(dungeon["Guard"]):
            dungeon.do(c.Adjust(characters=(dungeon["Guard"].id,), change=-500))
    dungeon.do(c.StartFight())
    assert dungeon.fighting == {"Ann"}


def test_troika_a_dying_foe_stakes_no_tokens_even_if_the_gm_adds_it():
    dungeon = Dungeon(GAMES["troika"])
    guard = dungeon["Guard"].id
    dungeon.do(c.SetValue(character=guard, path="sheet.stamina", value="0"))
    dungeon.do(c.StartFight())
    dungeon.do(c.JoinFight(character=guard))
    stack = dungeon.state.local.stack
    assert "enemy" not in [*stack.bag, *stack.spent, stack.hand]


def test_action_points_hidden_foes_spring_an_ambush_but_not_those_under_the_fog():
    dungeon = Dungeon(GAMES["action_points"])
    dungeon.do(c.Hide(characters=(dungeon["Guard"].id,), hidden=True))
    dungeon.do(c.Operate(control="ambush", entries={"side": ["foe"]}))
    assert dungeon.fighting == {"Ann", "Guard"}

"""A trap stops whoever enters it, in every game."""

import pytest
from msgspec.structs import replace

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import traps, zones
from rules.engine.effects import language as e
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.ready_traps import ready_traps
from rules.engine.runner import Answer
from rules.engine.sandbox import Sandbox
from rules.engine.state import Side
from rules.engine.things import Catches, Readiness
from rules.games import GAMES
from tests.rules.harness import Table

KEY = "abc"
RINGS = (e.Tell(says="It rings for {target}."),)


def peopled(table):
    """Ann at 2,2, Bo at 2,4 and a foe, Cur, at 1,2."""
    sheet = table.game.samples[0].cast[0].creature.sheet
    table.add("Ann", sheet, (2, 2))
    table.add("Bo", sheet, (2, 4))
    table.add("Cur", sheet, (1, 2), foe=True)
    return table


@pytest.fixture
def t():
    return peopled(Table(GAMES["troika"]))


def lay(table, x=4, y=2, like="alarm", **fields):
    table.do(c.AddTrap(key=KEY, like=like, x=x + 0.5, y=y + 0.5))
    scene, laid = table.state.scene, traps.find(table.state.scene, KEY)
    scene.zones = (*scene.zones[:-1], replace(laid.zone, trap=replace(laid.trap, **fields)))


def walk(table, who, x, y=2):
    table.do(c.Drag(character=who, path=(Point(x, y),)))
    return table.state.characters[who].at.x


def public(table):
    return " ".join(each.text for each in table.events if not each.secret)


def seeded(game, seed=1):
    table = peopled(Table(GAMES[game]))
    return Sandbox(table.game, SeededChance(seed), table.state)


@pytest.mark.parametrize("game", GAMES)
def test_each_ready_made_trap_stops_a_walk_and_does_something(game):
    for like, ready in ready_traps(GAMES[game]).items():
        changed = False
        for seed in range(30):
            table = seeded(game, seed)
            lay(table, like=like)
            before = table.state.characters["ann"]
            table.do(c.Drag(character="ann", path=(Point(8, 2),)), attended=False)
            after = table.state.characters["ann"]
            assert after.at == Point(4, 2)
            assert not any("does no more" in each.text for each in table.events)
            assert (ready.name in public(table)) == ready.reveals
            changed = (after.sheet, after.conditions) != (before.sheet, before.conditions)
            if changed or like in ("ask", "alarm"):
                break
        assert changed == (like not in ("ask", "alarm")), like


@pytest.mark.parametrize("game", GAMES)
def test_it_stops_a_move_in_a_fight_on_its_very_square(game):
    table = seeded(game)
    table.state.characters["cur"].at = Point(20, 12)
    lay(table, x=3, effects=RINGS)
    table.do(c.StartFight(), attended=False)
    move = table.game.move_action(table.situation, table.state.characters["ann"])
    taking = c.Take(character="ann", action=move, entries={"path": ["5,2"]}, overrule=True)
    table.do(taking, attended=False)
    assert table.state.characters["ann"].at == Point(3, 2)
    assert "It rings for Ann." in public(table)


def test_it_fires_once_until_it_is_reset_and_never_while_disarmed(t):
    lay(t)
    assert [walk(t, "ann", x) for x in (8, 8, 2)] == [4, 8, 2]
    t.do(c.ArmTrap(key=KEY, armed=True))
    assert [walk(t, "ann", x) for x in (8, 8)] == [4, 8]
    t.do(c.ArmTrap(key=KEY, armed=True))
    t.do(c.ArmTrap(key=KEY, armed=False))
    assert walk(t, "ann", 2) == 2


def test_one_that_repeats_fires_on_each_entry_and_not_within(t):
    lay(t, repeats=True, columns=3)
    assert [walk(t, "ann", x) for x in (9, 9, 2, 2)] == [4, 9, 6, 2]


@pytest.mark.parametrize(
    ("catches", "stopped"),
    [(Catches.PARTY, ["party"]), (Catches.FOES, ["foe"]), (Catches.ANYONE, list(Side))],
)
def test_the_gm_chooses_who_sets_it_off(t, catches, stopped):
    lay(t, catches=catches, repeats=True)
    for side in Side:
        t["ann"].side, t["ann"].at = side, Point(2, 2)
        assert walk(t, "ann", 8) == (4 if side in stopped else 8)


def test_a_large_token_sets_it_off_with_any_of_its_squares(t):
    lay(t, y=3)
    t["ann"].size = 2
    assert walk(t, "ann", 8) == 3


def test_a_flier_and_the_gms_placing_set_nothing_off(t):
    lay(t)
    t.do(c.Place(character="bo", at=Point(4, 2)))
    t["ann"].height = 2
    assert walk(t, "ann", 8) == 8
    assert traps.find(t.state.scene, KEY).trap.readiness is Readiness.ARMED


def test_a_push_ends_in_it(t):
    lay(t, effects=RINGS)
    t.invent("Gust", e.Script(aim=e.Aim(at=e.At.FOE), effects=(e.Push(squares="5"),)))
    t.do(c.Take(character="cur", action="gust", entries={"target": ["ann"]}, overrule=True))
    assert t["ann"].at == Point(4, 2)
    assert "It rings for Ann." in public(t)


def test_its_own_push_drives_them_back_the_way_they_came(t):
    lay(t, x=6, effects=(e.Push(squares="2"),))
    assert walk(t, "ann", 9) == 4


def test_one_that_asks_the_gm_tells_the_players_only_that_the_walk_ended(t):
    lay(t, like="ask", name="Cursed tile")
    assert walk(t, "ann", 8) == 4
    (prompt,) = t.prompts
    assert prompt.question.to is None
    assert "Cursed tile" in prompt.question.text
    t.do(Answer(prompt=prompt.id, entries={"words": ["It is cold."]}))
    assert public(t) == "Ann stops short. The GM to Ann: “It is cold.”"
    assert not zones.is_known(t.situation, t.state.scene.zones[0])


def test_a_hidden_foe_gives_neither_itself_nor_the_trap_away(t):
    lay(t, y=6, catches=Catches.FOES, effects=(e.Tell(says="Clang."), e.Harm(amount="1")))
    t["cur"].hidden, t["cur"].at = True, Point(2, 6)
    assert walk(t, "cur", 8, 6) == 4
    assert public(t) == ""
    assert t.state.scene.zones[0].secret


def test_a_refusal_cannot_be_used_to_feel_for_one(t):
    lay(t)
    there_and_on = tuple(c.Drag(character="ann", path=(Point(x, 2),)) for x in (8, 9))
    with pytest.raises(Refused, match="moved once"):
        t.do(c.MoveSeveral(drags=there_and_on))


def test_it_waits_on_the_map_while_that_is_shown_as_a_picture(t):
    lay(t)
    t.do(c.ShowAs(picture=True))
    t.do(c.GoToPlace(character="ann", place=-2))
    t.do(c.GoToPlace(character="ann", place=0))
    t.do(c.ShowAs(picture=False))
    assert walk(t, "ann", 8) == 4

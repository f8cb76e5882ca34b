"""Eight foes that come at once are one line in the log, however they come."""

import pytest

from rules.engine import commands as c
from rules.games import GAMES
from tests.rules.games.test_reserves import CELLAR, ROOM, Dungeon


@pytest.fixture(params=GAMES)
def dungeon(request):
    return Dungeon(GAMES[request.param], lurker=False)


def told(dungeon, request):
    dungeon.events.clear()
    dungeon.do(request)
    return dungeon.events


def add(dungeon, name="Mook", count=8, at=ROOM, **how):
    creature = dungeon.game.bestiary[0].name
    return c.AddCreatures(creature=creature, name=name, count=count, x=at.x, y=at.y, **how)


def named(dungeon, name):
    return tuple(each.id for each in dungeon.situation.present if each.name.startswith(name))


@pytest.mark.parametrize("in_fight", [False, True])
def test_eight_that_are_added(dungeon, in_fight):
    if in_fight:
        dungeon.do(c.StartFight())
    (line,) = told(dungeon, add(dungeon))
    assert line.text.startswith("Mook × 8 arrive")
    assert not line.secret


def test_eight_that_hide_and_are_then_revealed_in_a_fight(dungeon):
    dungeon.do(c.StartFight())
    (line,) = told(dungeon, add(dungeon, hidden=True))
    assert (line.text, line.secret) == ("Mook × 8 arrive.", True)
    (line,) = told(dungeon, c.Hide(characters=named(dungeon, "Mook"), hidden=False))
    assert line.text.startswith("Mook × 8 appear")
    assert "join the fight" in line.text
    assert not line.secret


def test_eight_that_come_into_sight(dungeon):
    dungeon.do(add(dungeon, at=CELLAR))
    dungeon.do(c.SetScene(path="fog", value="sight"))
    dungeon.do(c.StartFight())
    lines = told(dungeon, c.Place(character=dungeon["Ann"].id, at=CELLAR.shifted(0, 5)))
    (line,) = (each for each in lines if "Mook" in each.text)
    assert line.text.startswith("Mook × 8 join the fight")


def test_the_public_line_neither_counts_nor_names_those_who_stay_unseen(dungeon):
    dungeon.do(c.SetScene(path="fog", value="sight"))
    dungeon.do(add(dungeon, "Ogre", 1, hidden=True))
    dungeon.do(add(dungeon, "Mook", 2, CELLAR, hidden=True))
    dungeon.do(add(dungeon, "Spy", 2, CELLAR, hidden=True))
    dungeon.do(add(dungeon, "Mook", 3, hidden=True))
    everyone = tuple(each.id for each in dungeon.situation.present if each.hidden)
    lines = told(dungeon, c.Hide(characters=everyone, hidden=False))
    (public,) = (each for each in lines if not each.secret)
    assert (public.text, len(public.about)) == ("Ogre and Mook × 3 appear.", 4)
    assert "Mook × 2 and Spy × 2 appear." in [each.text for each in lines if each.secret]


def test_a_secret_initiative_is_the_gms_aside():
    dungeon = Dungeon(GAMES["world_saga"], lurker=False)
    dungeon.do(c.StartFight())
    (line,) = told(dungeon, add(dungeon))
    assert (line.text, line.rolls) == ("Mook × 8 arrive.", ())
    scores = dungeon.state.fight.order.scores
    for key in named(dungeon, "Mook"):
        assert f"{dungeon.state.characters[key].name}: {scores[key]}" in line.aside


def test_open_initiative_rolls_stay_on_the_line():
    dungeon = Dungeon(GAMES["action_points"], lurker=False)
    dungeon.do(add(dungeon))
    _, line = (each for each in told(dungeon, c.StartFight()) if "initiative" in each.text)
    assert (line.text, len(line.rolls)) == ("Guard and Mook × 8 roll initiative.", 9)

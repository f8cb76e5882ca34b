"""Walls, fog, and what the players may know."""

import pytest

from rules.engine.commands import Drag, DrawWall, EndTurn
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.games.world_saga.statuses import Is
from tests.rules.games.world_saga.support import Saga, duel, ordinary


def apart():
    saga = Saga()
    saga.add("Hero", ordinary(), (5, 5))
    saga.add("Foe", ordinary(), (15, 5), foe=True)
    return saga.fight()


def test_initiative_does_not_give_away_a_foes_reflexes():
    saga = apart()
    shown = [told.name for event in saga.events if not event.secret for told in event.rolls]
    hero, foe = saga.game.panels(saga.situation)[0].items
    assert (shown, hero.detail, foe.detail, foe.aside) == (["Hero"], "28", "", "27")


def test_a_wall_is_something_to_hide_behind():
    saga = apart()
    with pytest.raises(Refused, match="No Cover"):
        saga.take("hero", "hide")
    saga.do(DrawWall(points=((8, 2), (8, 9))))
    saga.take("hero", "hide")
    saga.do(EndTurn())
    assert saga["hero"].has(Is.HIDDEN)


def test_sneaking_across_open_ground_gives_no_cover():
    saga = apart()
    saga.mark("hero", Is.HIDDEN)
    saga.do(Drag(character="hero", path=(Point(3, 5),)))
    saga.do(EndTurn())
    assert not saga.conditions("hero")


def test_a_push_drives_a_foe_out_of_cover():
    saga = duel()
    saga.mark("foe", Is.COVER)
    saga.take("hero", "shove", dice=[5, 19])
    saga.answer("hero")
    assert (saga["foe"].at, saga.conditions("foe")) == (Point(7, 5), set())

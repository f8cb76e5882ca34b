"""What the party remembers through covers, new grids, Undo and Redo."""

from uuid import UUID

import pytest

from rules.engine import commands as c
from rules.engine.grids import Point
from tests.vtt.maps.looking import is_clear, known_map, open_door
from tests.vtt.maps.making import bring_party, small_rooms, upload

EAST, CORNER, CLOSET = (8.5, 2.5), (10, 5.8), (7, 5)
"""Seen from the door, seen only from the far end, and never seen."""


@pytest.fixture
def rooms(rooms):
    """The party has looked through the door and shut it again."""
    open_door(rooms)
    rooms.do(c.UseDoor(character=rooms.party[0].id, door=rooms.door, open=False), by=rooms.ada)
    assert [is_clear(rooms, *at) for at in (EAST, CORNER, CLOSET)] == [True, False, False]
    return rooms


def cover(*at):
    return c.PaintFog(reveal=False, brush="stroke", points=(at,), radius=0.4)


def align(zoom):
    return c.AlignGrid(start=Point(0, 0), end=Point(2 / zoom, 2 / zoom), across=2)


@pytest.mark.parametrize("brush", ["stroke", "everything"])
def test_undo_of_a_cover_brings_back_what_was_explored_and_redo_takes_it_away(rooms, brush):
    rooms.do(c.PaintFog(reveal=False, brush=brush, points=(EAST,)))
    covered = known_map(rooms)
    assert not is_clear(rooms, *EAST)
    for _ in range(2):
        rooms.undo()
        assert is_clear(rooms, *EAST)
        rooms.redo()
        assert known_map(rooms) == covered


def test_undo_brings_back_one_cover_at_a_time(rooms):
    rooms.do(cover(7.5, 2.5))
    rooms.do(c.PaintFog(reveal=False, brush="everything"))
    rooms.undo()
    assert [is_clear(rooms, x, 2.5) for x in (7.5, 8.5)] == [False, True]
    rooms.undo()
    assert [is_clear(rooms, x, 2.5) for x in (7.5, 8.5)] == [True, True]


def test_redo_of_a_cover_keeps_what_a_player_has_explored_since_the_undo(rooms):
    rooms.do(c.SetDoor(door=rooms.door, open=True))
    rooms.do(cover(6, 0.5))
    rooms.undo()
    there_and_back = (Point(11, 2), Point(1, 2), Point(1, 5))
    rooms.do(c.Drag(character=rooms.party[0].id, path=there_and_back), by=rooms.ada)
    rooms.redo()
    assert (is_clear(rooms, *CORNER), is_clear(rooms, 6, 0.5)) == (True, False)


def test_fog_laid_while_the_party_is_away_covers_what_it_had_explored(rooms):
    home = rooms.scene
    bring_party(rooms, rooms.add_scene(), (1, 1))
    for x in (8.5, 9.5):
        rooms.do(cover(x, 2.5), scene=home)
    bring_party(rooms, home, (1, 1))
    assert [is_clear(rooms, x, 2.5) for x in (7.5, 8.5, 9.5)] == [True, False, False]


@pytest.mark.parametrize("zoom", [0.5, 1, 2, 8])
def test_a_new_grid_keeps_what_was_explored_on_the_same_part_of_the_picture(rooms, zoom):
    def seen(zoom):
        return [is_clear(rooms, x * zoom, y * zoom) for x, y in ((7, 2.5), CORNER, CLOSET)]

    bring_party(rooms, rooms.scene, (0, 0))
    before = known_map(rooms)
    rooms.do(align(zoom))
    assert seen(zoom) == [True, False, False]
    assert len(known_map(rooms)["walls"]) == len(before["walls"])
    rooms.undo()
    assert known_map(rooms) == before
    rooms.redo()
    assert seen(zoom) == [True, False, False]


@pytest.mark.parametrize("new_picture", [False, True])
def test_rewind_and_redo_over_a_new_grid_and_a_cover(rooms, new_picture):
    before = known_map(rooms)
    rooms.do(align(2))
    oldest = UUID(rooms.undo_buttons().undo.key)
    if new_picture:
        upload(rooms, "night.dd2vtt", small_rooms(), purpose="backdrop", target=rooms.scene)
    rooms.do(cover(17, 5))
    rooms.undo(back_to=oldest)
    assert known_map(rooms) == before
    while rooms.undo_buttons().redo:
        rooms.redo()
    assert [is_clear(rooms, *at) for at in ((15, 5), (17, 5), (14, 10))] == [True, False, False]

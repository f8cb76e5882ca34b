"""What a change to a map stores does not grow with what is already there."""

import math
from random import Random

import msgspec
import pytest
from django.apps import apps

from rules.engine import commands as c
from rules.engine.grids import Point
from tests.vtt.maps.making import bring_party

pytestmark = pytest.mark.sweep

SIDE = 100
CHANGES = 100
BYTES_A_CHANGE = 10**6 / 150
"""The target in docs/performance.md."""


def stored_bytes():
    """Every value of every row, in a database that holds one table."""
    rows = (row for model in apps.get_models() for row in model.objects.values_list())
    return sum(
        len(value) if isinstance(value, bytes | memoryview) else len(msgspec.json.encode(value))
        for row in rows
        for value in row
    )


def scribble(random, points=12):
    x, y, heading = random.uniform(8, SIDE - 8), random.uniform(8, SIDE - 8), random.uniform(0, 7)
    for _ in range(points):
        yield x, y
        heading += random.uniform(-0.7, 0.7)
        x, y = x + math.cos(heading) / 2, y + math.sin(heading) / 2


def walls(sitting, random):
    return (c.DrawWall(points=tuple(scribble(random, 4))) for _ in range(CHANGES))


def pen_lines(sitting, random):
    return (c.Sketch(points=tuple(scribble(random))) for _ in range(CHANGES))


def strokes(random, reveals):
    return (
        c.PaintFog(reveal=reveal, brush="stroke", points=tuple(scribble(random)))
        for reveal in reveals
    )


def reveals(sitting, random):
    sitting.do(c.SetScene(path="fog", value="by_hand"))
    return strokes(random, [True] * CHANGES)


def covers(sitting, random):
    return strokes(random, [False] * CHANGES)


def covers_of_explored_ground(sitting, random):
    sitting.do(c.SetScene(path="fog", value="sight"))
    sitting.do(c.DrawWall(points=((7, 0), (7, 7), (0, 7))))
    return strokes(random, [False] * CHANGES)


def steps_in_the_dark(sitting, random):
    """Two squares at a time, along two rows of pillars."""
    per_square, hero = sitting.situation().board.scale.per_square, sitting.party[0].id
    sitting.do(c.SetScene(path="sight_range", value=str(6 * per_square)))
    sitting.do(c.SetScene(path="fog", value="sight"))
    for y in (10, 30):
        for x in range(2, SIDE, 4):
            left, top = x + random.random(), y + random.choice((-3, 3)) + random.random()
            sitting.do(c.DrawWall(points=((left, top), (left + 1, top), (left + 1, top + 1))))
    places = (Point(x, y) for y in (10, 30) for x in range(0, SIDE, 2))
    return (c.Place(character=hero, at=at) for at in places)


@pytest.mark.parametrize(
    "changes", [walls, pen_lines, reveals, covers, covers_of_explored_ground, steps_in_the_dark]
)
def test_the_last_thirty_changes_store_about_as_much_as_the_first_thirty(sitting, changes):
    bring_party(sitting, sitting.add_scene(columns=SIDE, rows=SIDE), (2, 2))
    sizes, maps = {}, set()
    for done, command in enumerate(changes(sitting, Random(1))):
        if done in (0, 30, CHANGES - 30):
            sizes[done] = stored_bytes()
        sitting.do(command)
        maps.add(sitting.now.scenes[sitting.scene].explored)
    end = stored_bytes()
    first, last = sizes[30] - sizes[0], end - sizes[CHANGES - 30]
    assert len(maps) > 0.95 * CHANGES
    assert last < 1.25 * first
    assert end - sizes[0] < CHANGES * BYTES_A_CHANGE

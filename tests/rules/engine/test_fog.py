"""Fog that is painted by hand, stroke by stroke."""

from random import Random

import msgspec
import pytest
import shapely
from msgspec.structs import replace

from rules.engine import commands as c
from rules.engine import layers, shapes
from rules.engine.changes import diff, plain
from rules.engine.commands import building
from rules.engine.errors import Refused
from rules.engine.layers import Layers
from tests.rules.engine.skirmish import GAME
from tests.rules.harness import Table


@pytest.fixture
def scene():
    return Table(GAME)


def paint(scene, left, top, right, bottom, *, reveal):
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    scene.do(c.PaintFog(reveal=reveal, brush="outline", points=corners))


def revealed(scene):
    return shapes.read(scene.state.scene.revealed)


@pytest.mark.parametrize("seed", range(4))
def test_each_square_is_as_the_last_stroke_over_it_left_it(scene, seed):
    random, expected = Random(seed), set()
    scene.do(c.SetScene(path="fog", value="by_hand"))
    for _ in range(19):
        (left, right), (top, bottom) = (sorted(random.sample(range(9), 2)) for _ in "xy")
        squares = {(x, y) for x in range(left, right) for y in range(top, bottom)}
        paint(scene, left, top, right, bottom, reveal=(reveal := random.random() < 0.6))
        expected = expected | squares if reveal else expected - squares
        assert revealed(scene).area == len(expected)
        assert all(revealed(scene).contains(shapely.Point(x + 0.5, y + 0.5)) for x, y in expected)


def test_a_new_process_finds_the_same_ground_whatever_order_the_strokes_load_in(scene):
    random = Random(1)
    for _ in range(21):
        points = tuple((random.uniform(0, 12), random.uniform(0, 12)) for _ in range(3))
        scene.do(c.PaintFog(reveal=random.random() < 0.6, brush="stroke", points=points))
    warm = scene.state.scene.revealed
    layers._painted.cache_clear()
    loaded = msgspec.convert(plain(scene.state.scene.layers), Layers)
    assert replace(loaded, fog=dict(reversed(loaded.fog.items()))).revealed == warm != ""


def test_the_first_cover_on_a_clear_map_hides_only_what_it_covers(scene):
    paint(scene, 0, 0, 2, 2, reveal=False)
    assert revealed(scene).area == 24 * 16 - 4


def test_a_stroke_stores_itself_alone(scene):
    paint(scene, 0, 0, 2, 2, reveal=True)
    before = scene.state
    paint(scene, 1, 1, 3, 3, reveal=True)
    (change,) = diff(before, scene.state)
    assert shapes.read(change.after["shape"]).area == 4


@pytest.mark.parametrize("reveal", [True, False])
def test_painting_everything_begins_afresh_when_the_strokes_run_out(scene, monkeypatch, reveal):
    monkeypatch.setattr(building, "MAX_FOG_STROKES", 2)
    for x in range(2):
        paint(scene, x, 0, x + 1, 1, reveal=True)
    with pytest.raises(Refused, match="2 strokes of fog"):
        paint(scene, 5, 5, 6, 6, reveal=True)
    scene.do(c.PaintFog(reveal=reveal, brush="everything"))
    assert len(scene.state.scene.layers.fog) == 1
    assert revealed(scene).area == 24 * 16 * reveal

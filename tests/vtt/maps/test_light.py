"""The dark keeps the same secrets as the fog, down to the tiles."""

import json

import numpy as np
import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.lights import Light, Lighting
from rules.engine.transfers import held_by
from tests.vtt.maps.looking import (
    add_lurker,
    fetch_tiles,
    is_clear,
    known_map,
    open_door,
    pixels,
    shows_red,
)
from tests.vtt.maps.making import bring_party, shared, small_rooms, two_rooms, upload
from tests.vtt.sitting import Replica
from vtt.maps import reading, tiles
from vtt.play import history, loading
from vtt.play.audiences import PUBLIC
from vtt.play.commands.reading import from_data
from vtt.play.models import LayerItem
from vtt.play.pins import pins_seen

FOGS = ("off", "by_hand", "sight")


def into_the_dark(sitting, fog="sight", data=None):
    scene = upload(sitting, "rooms.dd2vtt", data or small_rooms()).result["scene"]
    sitting.do(c.SetScene(path="lighting", value="dark"), scene=scene)
    sitting.do(c.SetScene(path="fog", value=fog), scene=scene)
    if fog == "by_hand":
        sitting.do(c.PaintFog(reveal=True, brush="everything"), scene=scene)
    bring_party(sitting, scene, (1, 1))
    for number, hero in enumerate(sitting.party):
        sitting.do(c.Place(character=hero.id, at=Point(number % 2, 1 + number // 2)))
    (sitting.door,) = sitting.situation().board.doors
    return scene


def light_lantern(sitting, *, lit=True):
    hero = sitting.party[0]
    key = next(key for key, item in held_by(sitting.now.game, hero).items() if item.light)
    sitting.do(c.LightItem(character=hero.id, item=key, lit=lit), by=sitting.ada)


def seen(sitting):
    return sitting.snapshot(sitting.ada)


@pytest.mark.sweep
@pytest.mark.parametrize("fog", FOGS)
def test_nothing_unlit_reaches_a_player_or_a_spectator(sitting, fog):
    into_the_dark(sitting, fog, two_rooms())
    lurker = add_lurker(sitting, (4, 5))
    sitting.do(c.AddLight(x=4.37, y=5.21, radius=3))
    sitting.do(c.SetLight(light=next(iter(sitting.situation().board.layers.lights)), on=False))
    sitting.do(c.PaintFog(reveal=False, brush="everything"))
    sitting.do(c.SetScene(path="fog", value=fog))
    if fog == "by_hand":
        sitting.do(c.PaintFog(reveal=True, brush="everything"))

    known, public = known_map(sitting), history.seen_at(sitting.table.id, sitting.now.revision)
    assert (known["walls"], known["doors"]) == ([], {})
    assert lurker not in public.tokens
    assert public.light.glows == ()
    for secret in (lurker, "Zzyzx", "4.37"):
        assert secret not in json.dumps([seen(sitting), known])
    fetched = fetch_tiles(sitting)
    assert any(pixels(data)[..., 3].any() for data in fetched.values())
    for tile, data in fetched.items():
        shown = pixels(data)[..., 3] > 0
        east_edge = (tile.column * tiles.SIDE + np.arange(shown.shape[1]) + 1) * 2**tile.level
        assert not shown[:, east_edge > 305].any()  # An arm's length from the second column.

    light_lantern(sitting)
    assert lurker in seen(sitting)["tokens"]
    assert known_map(sitting)["doors"]
    assert not shows_red(fetch_tiles(sitting))


@pytest.mark.sweep
@pytest.mark.parametrize("fog", FOGS)
def test_tiles_and_thumbnails_are_the_same_bytes_whatever_lies_in_the_dark(sitting, fog):
    def fetched(east):
        into_the_dark(sitting, fog, two_rooms(east=east))
        thumbnail = sitting.get(sitting.ada, f"scene/{sitting.scene}/thumbnail/")
        assert thumbnail.status_code == 200
        return fetch_tiles(sitting), thumbnail.content

    assert fetched((255, 0, 0)) == fetched((0, 0, 255))


def test_a_foe_that_moves_in_the_dark_sends_nothing(sitting):
    into_the_dark(sitting, "off")
    lurker = add_lurker(sitting, (9, 1))
    before = [len(sitting.frames(who)) for who in (sitting.ada, PUBLIC)]
    sitting.do(c.Drag(character=lurker, path=(Point(7, 2),)))
    assert not any(
        len(sitting.frames(w)) > n for w, n in zip((sitting.ada, PUBLIC), before, strict=True)
    )


def test_a_light_behind_a_wall_shows_nothing_until_the_door_opens(sitting):
    into_the_dark(sitting)
    replica, before = Replica(sitting, sitting.ada), known_map(sitting)
    sitting.do(c.AddLight(x=5.83, y=0.41, radius=4))
    assert known_map(sitting) == before
    assert seen(sitting)["data"]["light"]["spills"] == []

    open_door(sitting)
    light = seen(sitting)["data"]["light"]
    assert light["spills"]
    assert not light["glows"]
    assert "5.83" not in json.dumps([light, known_map(sitting)["walls"]])
    assert is_clear(sitting, 7, 2.5)
    assert not is_clear(sitting, 11, 2.5)
    replica.catch_up()
    replica.assert_true_to_the_table()


def test_a_lantern_explores_all_along_a_walk_and_what_it_showed_is_remembered(sitting):
    into_the_dark(sitting)
    open_door(sitting)
    assert not is_clear(sitting, 11.5, 0.5)
    light_lantern(sitting)
    there_and_back = (Point(8, 2), Point(3, 2))
    sitting.do(c.Drag(character=sitting.party[0].id, path=there_and_back), by=sitting.ada)
    light_lantern(sitting, lit=False)
    assert is_clear(sitting, 11.5, 0.5)
    assert add_lurker(sitting, (11, 2)) not in seen(sitting)["tokens"]


def test_lights_set_up_with_no_fog_explore_nothing_for_later(sitting):
    into_the_dark(sitting, "off")
    sitting.do(c.AddLight(x=9, y=2))
    assert is_clear(sitting, 9, 2)
    sitting.do(c.SetScene(path="fog", value="sight"))
    assert not is_clear(sitting, 9, 2)


def test_each_light_is_a_row_and_a_step(rooms):
    rooms.do(c.AddLight(x=1, y=1))
    rooms.do(c.AddLight(x=99, y=2, radius=2, colour="#3366ff"))
    rows = LayerItem.objects.filter(layer="lights")
    first, second = rows.values_list("key", flat=True)
    rooms.do(c.SetLight(light=second, radius=7))
    rooms.do(c.RemoveLight(light=first))
    assert [(each.data["x"], each.data["radius"]) for each in rows.all()] == [(12, 7)]
    rooms.undo()
    rooms.undo()
    assert {each.key: each.data["radius"] for each in rows.all()} == {first: 4, second: 2}


@pytest.mark.parametrize(
    ("environment", "lighting", "baked"),
    [
        (None, Lighting.BRIGHT, False),
        ({"baked_lighting": False, "ambient_light": "ff101018"}, Lighting.DARK, False),
        ({"ambient_light": "FF606070"}, Lighting.DIM, False),
        ({"baked_lighting": True, "ambient_light": "ff101018"}, Lighting.BRIGHT, True),
    ],
)
def test_a_files_lights_are_imported(sitting, environment, lighting, baked):
    lamps = [
        {"position": {"x": 3, "y": 2.5}, "range": 4.7, "color": "ffFFAD58"},
        {"position": {"x": 30, "y": 2}, "range": 4},
    ]
    data = small_rooms() | {"lights": lamps, "environment": environment}
    board = sitting.situation(upload(sitting, "rooms.dd2vtt", data).result["scene"]).board
    expected = Light(x=3, y=2.5, radius=4.7, colour="#ffad58", baked=baked)
    assert (list(board.layers.lights.values()), board.lighting) == ([expected], lighting)


def test_the_cave_has_its_forty_lights():
    cave = shared("alchemist-cave-no-image.dd2vtt")
    with cave.open("rb") as file:
        assert len(reading.read(file, cave.name).lights) == 40


def test_the_gm_looks_from_a_square_of_an_empty_scene_and_nothing_is_explored(sitting):
    scene = upload(sitting, "rooms.dd2vtt", small_rooms()).result["scene"]
    sitting.do(c.SetScene(path="lighting", value="dark"), scene=scene)

    def look(**query):
        return sitting.get(sitting.gm, "scenes/as-players/", on=scene, **query)

    before = look().json()
    by_touch, by_torch = (look(x=1.2, y=2.7, glow=glow).json() for glow in (0, 6))
    assert (by_torch["tokens"]["visitor"]["x"], by_torch["tokens"]["visitor"]["y"]) == (1, 2)
    assert (len(by_touch["map"]["doors"]), len(by_torch["map"]["doors"])) == (0, 1)
    assert look().json() == before
    assert look(x="here").status_code == 400


def test_an_unlit_pin_and_pile_are_unknown_until_a_light_falls_on_them(sitting):
    def known():
        pins = pins_seen(
            sitting.table.id, loading.current(sitting.table.id, scene).scenes[scene], is_gm=False
        )
        return len(pins), len(seen(sitting)["data"]["piles"])

    scene = into_the_dark(sitting, "off")
    sitting.do(c.AddPin(page="abc", x=9, y=1))
    sitting.do(c.ShowPin(pin=next(iter(sitting.situation().board.layers.pins)), shown=True))
    lurker = add_lurker(sitting, (9, 2))
    sitting.do(c.Place(character=sitting.party[1].id, at=Point(9, 1)))
    thing = next(iter(held_by(sitting.now.game, sitting.party[1])))
    sitting.do(c.MoveItem(source=sitting.party[1].id, item=thing, to="ground"))
    sitting.do(c.Place(character=sitting.party[1].id, at=Point(1, 1)))
    sitting.do(c.PaintFog(reveal=False, brush="everything"))
    sitting.do(c.SetScene(path="fog", value="off"))
    assert known() == (0, 0)
    sitting.do(c.AddLight(x=9, y=2))
    assert known() == (1, 1)
    public = history.seen_at(sitting.table.id, sitting.now.revision)
    assert (lurker in public.tokens, len(public.light.glows)) == (True, 1)


def test_a_visitor_finds_the_shown_pins_that_are_in_view_from_the_square(sitting):
    scene = into_the_dark(sitting, "sight")
    sitting.do(c.AddPin(page="abc", x=9, y=1))
    (pin,) = sitting.situation().board.layers.pins

    def found_from(x):
        return sitting.get(sitting.gm, "scenes/as-players/", on=scene, x=x, y=1, glow=6).json()

    assert found_from(8)["pins"] == []
    sitting.do(c.ShowPin(pin=pin, shown=True))
    assert (found_from(8)["pins"], found_from(2)["pins"]) == ([pin], [])


@pytest.mark.parametrize("name", ["add_light", "set_light"])
def test_a_radius_that_is_no_number_is_refused_in_plain_words(name):
    fields = {"x": 1, "y": 1, "radius": "abc"} | ({"light": "a"} if name == "set_light" else {})
    with pytest.raises(Refused, match="Radius: expected a number"):
        from_data(name, fields)

import json
from io import BytesIO
from random import Random

import numpy as np
import pytest
import shapely
from django.http import Http404
from PIL import Image

from rules.engine import commands as c
from rules.engine.grids import Point
from rules.engine.scenery import Backdrop
from rules.engine.state import Side
from tests.vtt.maps.looking import (
    add_lurker,
    fetch_tiles,
    is_clear,
    known_map,
    map_path,
    open_door,
    pixels,
    shows_red,
)
from tests.vtt.maps.making import bring_party, encoded, shared, two_rooms, upload
from tests.vtt.sitting import Replica
from vtt.maps import art, tiles
from vtt.play import history
from vtt.play.audiences import PUBLIC
from vtt.play.models import Commit


def test_every_tile_that_a_player_can_fetch_lacks_the_fogged_pixels(tiled_rooms):
    fetched = fetch_tiles(tiled_rooms)
    assert len(fetched) == 6 + 2 + 1
    for tile, data in fetched.items():
        shown = pixels(data)[..., 3] > 0
        east_edge = (tile.column * tiles.SIDE + np.arange(shown.shape[1]) + 1) * 2**tile.level
        assert not shown[:, east_edge > 503].any()
        assert shown[10:-10, (east_edge > 20) & (east_edge < 480)].all()
    assert not shows_red(fetched)
    picture = tiled_rooms.situation().board.backdrop.picture
    assert not fetch_tiles(tiled_rooms, f"art/picture/{picture}/")
    assert tiled_rooms.get(tiled_rooms.gm, f"art/picture/{picture}/0-2-0.webp").status_code == 200
    open_door(tiled_rooms)
    assert shows_red(fetch_tiles(tiled_rooms))


def test_tiles_are_the_same_bytes_whatever_lies_under_the_fog(tiled_rooms):
    under_red = fetch_tiles(tiled_rooms)
    scene = upload(tiled_rooms, "rooms.dd2vtt", two_rooms(east=(0, 0, 255))).result["scene"]
    bring_party(tiled_rooms, scene, (2, 2))
    assert fetch_tiles(tiled_rooms) == under_red


@pytest.mark.parametrize("seed", range(6))
def test_a_pixel_is_sent_only_if_all_the_ground_under_it_is_clear(seed):
    random = Random(seed)
    list(tiles.cut(Image.new("RGB", (700, 700)), "folder"))
    blobs = [shapely.Point(random.uniform(0, 7), random.uniform(0, 7)) for _ in range(9)]
    clear = shapely.union_all([blob.buffer(random.uniform(1, 2), 2) for blob in blobs[:5]])
    clear -= shapely.union_all([blob.buffer(random.uniform(0.001, 1), 1) for blob in blobs[5:]])
    backdrop = Backdrop(picture="p", width=700, height=700, left=0.3, columns=7, rows=7)
    rows, columns = pixels(tiles.masked("folder", tiles.Tile(1, 0, 0), backdrop, clear))[
        ..., 3
    ].nonzero()
    left, top = 0.3 + columns / 50, rows / 50
    shapely.prepare(clear)
    assert len(rows)
    assert shapely.covers(clear, shapely.box(left, top, left + 1 / 50, top + 1 / 50)).all()


def test_players_get_no_unseen_wall_or_foe(rooms):
    lurker = add_lurker(rooms, (7, 2))
    assert sorted(known_map(rooms)["walls"]) == [[[5, 0], [5, 2]], [[5, 3], [5, 6]]]
    assert lurker not in json.dumps([rooms.frames(rooms.ada), rooms.snapshot(rooms.ada)])
    on_air = history.seen_at(rooms.table.id, Commit.objects.latest("revision").revision)
    assert lurker not in json.dumps(rooms.frames(PUBLIC)) + repr(on_air)
    replica = Replica(rooms, rooms.ada)
    open_door(rooms)
    replica.catch_up()
    assert replica.parts["tokens"][lurker]["name"] == "Zzyzx"
    replica.assert_true_to_the_table()


def test_changes_under_the_fog_send_the_players_nothing(rooms):
    heard = len(rooms.frames(rooms.ada))
    add_lurker(rooms, (8, 1))
    rooms.do(c.DrawWall(points=((7, 0), (7, 3))))
    rooms.do(c.DrawDoor(start=(7, 1), end=(7, 2)))
    rooms.do(c.Sketch(points=((8, 1), (10, 2)), by_gm=True))
    rooms.do(c.SetDoor(door=rooms.door, locked=True))
    assert len(rooms.frames(rooms.ada)) == heard


def test_a_secret_door_is_a_seamless_wall(rooms):
    rooms.do(c.SetDoor(door=rooms.door, secret=True))
    assert (known_map(rooms)["walls"], known_map(rooms)["doors"]) == ([[[5, 0], [5, 6]]], {})
    rooms.do(c.SetDoor(door=rooms.door, open=True))
    assert list(known_map(rooms)["doors"]) == [rooms.door]


def test_ground_passed_on_the_way_is_remembered_but_not_who_is_there(rooms):
    lurker = add_lurker(rooms, (11, 5))
    open_door(rooms)
    assert not is_clear(rooms, 10, 5.8)
    there_and_back = (Point(11, 2), Point(1, 2), Point(1, 5))
    rooms.do(c.Drag(character=rooms.party[0].id, path=there_and_back), by=rooms.ada)
    rooms.do(c.SetDoor(door=rooms.door, open=False))
    assert is_clear(rooms, 10, 5.8)
    assert not is_clear(rooms, 7, 5)
    assert lurker not in rooms.snapshot(rooms.ada)["tokens"]
    rooms.do(c.PaintFog(reveal=False, brush="stroke", points=((10, 5.5),)))
    assert not is_clear(rooms, 10, 5.8)
    assert is_clear(rooms, 10, 2)


def test_a_door_out_of_sight_stays_as_it_was_last_seen(rooms):
    rooms.do(c.DrawWall(points=((4, 0), (4, 6))))
    for hero in rooms.party:
        rooms.do(c.Place(character=hero.id, at=Point(1, 1)))
    rooms.do(c.SetDoor(door=rooms.door, open=True))
    assert "open" not in known_map(rooms)["doors"][rooms.door]
    rooms.do(c.Place(character=rooms.party[0].id, at=Point(4, 4)))
    assert known_map(rooms)["doors"][rooms.door]["open"]


def test_a_delayed_audience_gets_no_map_or_portrait_early(rooms):
    lurker = add_lurker(rooms, (7, 2))
    upload(rooms, "z.png", encoded(Image.new("RGB", (9, 9))), purpose="portrait", target=lurker)
    portrait = f"portrait/{rooms.named('Zzyzx').portrait}.webp"
    assert rooms.get(rooms.ada, f"art/{portrait}").status_code == 404
    earlier, old_map = Commit.objects.latest("revision").revision, map_path(rooms)[4:]
    open_door(rooms)

    def fetch(path, revision):
        return art.respond(rooms.table.id, path, up_to_revision=revision).content

    for path in (portrait, f"{map_path(rooms)[4:]}0-0-0.webp"):
        assert fetch(path, earlier + 2)
        with pytest.raises(Http404):
            fetch(path, earlier)
    assert not shows_red({0: fetch(f"{old_map}0-0-0.webp", earlier + 2)})


def test_ground_that_is_covered_again_cannot_be_fetched_by_its_old_key(rooms):
    rooms.do(c.PaintFog(reveal=True, brush="everything"))
    old = map_path(rooms)
    assert shows_red(fetch_tiles(rooms, old))
    rooms.do(c.PaintFog(reveal=False, brush="everything"))
    assert not shows_red(fetch_tiles(rooms, old))


def test_the_gms_pages_and_tools_are_closed_to_players(rooms):
    scene = rooms.scene
    for path in ("scenes/", "scenes/as-players/", "characters/", f"scene/{scene}/map/"):
        assert rooms.get(rooms.gm, path).status_code == 200
        assert rooms.get(rooms.ada, path).status_code == 403
    assert rooms.send(rooms.ada, "set_door", door=rooms.door, open="true").status_code == 403
    assert "no such command" in rooms.send(rooms.gm, "lay_out_map").text


@pytest.mark.sweep
def test_one_room_of_the_tomb_is_all_that_shows_after_switching_maps_and_back(sitting):
    first, name = sitting.scene, "litch-tomb-webp.dd2vtt"
    tomb = upload(sitting, name, shared(name).read_bytes()).result["scene"]
    room = ((18, 12), (28, 12), (28, 16), (18, 16))
    sitting.do(c.SetScene(path="fog", value="by_hand"), scene=tomb)
    sitting.do(c.PaintFog(reveal=True, brush="outline", points=room), scene=tomb)
    paths = []
    for scene in (tomb, first, tomb):
        bring_party(sitting, scene, (22, 13))
        paths.append(map_path(sitting))
    assert paths[0] == paths[2] != paths[1]
    overview = sitting.get(sitting.ada, f"{map_path(sitting)}4-0-0.webp").content
    left, top, right, bottom = Image.open(BytesIO(overview)).getchannel("A").getbbox()
    assert 18 * 8 <= left < right <= 28 * 8
    assert 12 * 8 <= top < bottom <= 16 * 8


def test_an_ally_who_waits_on_another_scene_is_a_secret(sitting):
    cells, creature = sitting.add_scene("The cells"), sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Zzyzx", side=Side.NPC), scene=cells)
    prince = sitting.named("Zzyzx").id
    assert "Zzyzx" not in sitting.log(sitting.ada)
    assert sitting.get(sitting.ada, f"character/{prince}/").status_code == 404
    claim = sitting.send(sitting.ada, "assign", character=prince, seat=sitting.ada.id.hex)
    assert claim.status_code == 422

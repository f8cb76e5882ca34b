import json
from io import BytesIO
from itertools import product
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
from tests.vtt.maps.making import encoded, shared, two_rooms, upload
from tests.vtt.sitting import Replica
from vtt.maps import art, tiles
from vtt.play.audiences import PUBLIC
from vtt.play.models import Commit
from vtt.play.orders.undo import Undo

EVERY_TILE = [tiles.Tile(*each) for each in product(range(4), range(4), range(3))]


def chart_path(sitting):
    return f"art/chart/{sitting.snapshot(sitting.ada)['data']['scene']['chart']}/"


def chart(sitting):
    return sitting.get(sitting.ada, chart_path(sitting)).json()


def is_clear(sitting, x, y):
    polygons = [shapely.Polygon(outline, holes) for outline, *holes in chart(sitting)["clear"]]
    return any(polygon.contains(shapely.Point(x, y)) for polygon in polygons)


def fetch_tiles(sitting, path=None):
    client = sitting.client(sitting.ada)
    base = sitting.ada.get_absolute_url() + (path or chart_path(sitting))
    responses = {tile: client.get(f"{base}{tile.stem}.webp") for tile in EVERY_TILE}
    return {tile: each.content for tile, each in responses.items() if each.status_code == 200}


def pixels(data):
    return np.asarray(Image.open(BytesIO(data)).convert("RGBA"))


def shows_red(fetched):
    return any((pixels(data)[..., 0] > 128).any() for data in fetched.values())


def open_door(sitting):
    hero = sitting.party[0].id
    sitting.do(c.Drag(character=hero, path=(Point(4, 2),)), by=sitting.ada)
    sitting.do(c.UseDoor(character=hero, door=sitting.door, open=True), by=sitting.ada)


def add_lurker(sitting, at):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Zzyzx"))
    sitting.do(c.Place(character=sitting.named("Zzyzx").id, at=Point(*at)))
    return sitting.named("Zzyzx").id


def test_every_tile_that_a_player_can_fetch_lacks_the_fogged_pixels(rooms):
    fetched = fetch_tiles(rooms)
    assert len(fetched) == 6 + 2 + 1
    for tile, data in fetched.items():
        shown = pixels(data)[..., 3] > 0
        east_edge = (tile.column * tiles.SIDE + np.arange(shown.shape[1]) + 1) * 2**tile.level
        assert not shown[:, east_edge > 503].any()
        assert shown[10:-10, (east_edge > 20) & (east_edge < 480)].all()
    assert not shows_red(fetched)
    picture = rooms.now.state.board.backdrop.picture
    assert not fetch_tiles(rooms, f"art/picture/{picture}/")
    assert rooms.get(rooms.gm, f"art/picture/{picture}/0-2-0.webp").status_code == 200
    open_door(rooms)
    assert shows_red(fetch_tiles(rooms))


def test_tiles_are_the_same_bytes_whatever_lies_under_the_fog(rooms):
    under_red = fetch_tiles(rooms)
    scene = upload(rooms, "rooms.dd2vtt", two_rooms(east=(0, 0, 255))).result["scene"]
    rooms.do(c.BringParty(scene=scene, at=Point(2, 2)))
    assert fetch_tiles(rooms) == under_red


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
    assert sorted(chart(rooms)["walls"]) == [[[5, 0], [5, 2]], [[5, 3], [5, 6]]]
    for audience in (rooms.ada, PUBLIC):
        assert lurker not in json.dumps([rooms.frames(audience), rooms.snapshot(audience)])
    replica = Replica(rooms.snapshot(rooms.ada))
    open_door(rooms)
    for frame in rooms.frames(rooms.ada)[replica.sequence :]:
        replica.apply(frame)
    assert replica.parts["tokens"][lurker]["name"] == "Zzyzx"
    replica.assert_equals(rooms.snapshot(rooms.ada))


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
    assert (chart(rooms)["walls"], chart(rooms)["doors"]) == ([[[5, 0], [5, 6]]], {})
    rooms.do(c.SetDoor(door=rooms.door, open=True))
    assert list(chart(rooms)["doors"]) == [rooms.door]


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
    assert "open" not in chart(rooms)["doors"][rooms.door]
    rooms.do(c.Place(character=rooms.party[0].id, at=Point(4, 4)))
    assert chart(rooms)["doors"][rooms.door]["open"]


def test_a_delayed_audience_gets_no_chart_or_portrait_early(rooms, rf):
    lurker = add_lurker(rooms, (7, 2))
    upload(rooms, "z.png", encoded(Image.new("RGB", (9, 9))), purpose="portrait", target=lurker)
    portrait = f"portrait/{rooms.named('Zzyzx').portrait}.webp"
    assert rooms.get(rooms.ada, f"art/{portrait}").status_code == 404
    earlier, old_chart = Commit.objects.latest("revision").revision, chart_path(rooms)[4:]
    open_door(rooms)

    def fetch(path, revision):
        return art.respond(rf.get("/"), rooms.table.id, path, up_to_revision=revision).content

    for path in (portrait, f"{chart_path(rooms)[4:]}2-0-0.webp"):
        assert fetch(path, earlier + 2)
        with pytest.raises(Http404):
            fetch(path, earlier)
    assert not shows_red({0: fetch(f"{old_chart}2-0-0.webp", earlier + 2)})


def test_ground_that_is_covered_again_cannot_be_fetched_by_its_old_key(rooms):
    rooms.do(c.PaintFog(reveal=True, brush="everything"))
    old = chart_path(rooms)
    assert shows_red(fetch_tiles(rooms, old))
    rooms.do(c.PaintFog(reveal=False, brush="everything"))
    assert not shows_red(fetch_tiles(rooms, old))


def test_the_gms_pages_and_tools_are_closed_to_players(rooms):
    scene = rooms.now.state.scene
    for path in ("scenes/", "scenes/as-players/", f"scene/{scene}/", f"scene/{scene}/plan/"):
        assert rooms.get(rooms.gm, path).status_code == 200
        assert rooms.get(rooms.ada, path).status_code == 403
    assert rooms.send(rooms.ada, "SetDoor", door=rooms.door, open="true").status_code == 403
    assert "no such order" in rooms.send(rooms.gm, "AddMap").text


def test_one_room_of_the_tomb_is_all_that_shows_after_switching_maps_and_back(sitting):
    first, name = sitting.now.state.scene, "litch-tomb-webp.dd2vtt"
    tomb = upload(sitting, name, shared(name).read_bytes()).result["scene"]
    room = ((18, 12), (28, 12), (28, 16), (18, 16))
    sitting.do(c.SetScene(scene=tomb, path="fog", value="by_hand"))
    sitting.do(c.PaintFog(scene=tomb, reveal=True, brush="outline", points=room))
    for scene in (tomb, first, tomb):
        sitting.do(c.BringParty(scene=scene, at=Point(22, 13)))
    scenes = [frame["data"].get("scene") for frame in sitting.frames(sitting.ada)]
    assert len({scene["chart"] for scene in scenes if scene and scene["id"] == tomb}) == 1
    overview = sitting.get(sitting.ada, f"{chart_path(sitting)}4-0-0.webp").content
    left, top, right, bottom = Image.open(BytesIO(overview)).getchannel("A").getbbox()
    assert 18 * 8 <= left < right <= 28 * 8
    assert 12 * 8 <= top < bottom <= 16 * 8


def explore_and_shut(rooms):
    open_door(rooms)
    rooms.do(c.UseDoor(character=rooms.party[0].id, door=rooms.door, open=False), by=rooms.ada)
    assert is_clear(rooms, 8.5, 2.5)


@pytest.mark.parametrize("brush", ["stroke", "everything"])
def test_undoing_a_cover_brings_back_what_had_been_explored(rooms, brush):
    explore_and_shut(rooms)
    rooms.do(c.PaintFog(reveal=False, brush=brush, points=((8.5, 2.5),)))
    assert not is_clear(rooms, 8.5, 2.5)
    rooms.do(Undo(newest=rooms.now.undoable.id))
    assert is_clear(rooms, 8.5, 2.5)


def test_fog_laid_while_the_party_is_away_covers_what_it_had_explored(rooms):
    explore_and_shut(rooms)
    home, known = rooms.now.state.scene, set(rooms.now.state.scenes)
    rooms.do(c.AddScene(name="Elsewhere"))
    (elsewhere,) = set(rooms.now.state.scenes) - known
    rooms.do(c.BringParty(scene=elsewhere, at=Point(1, 1)))
    for x in (8.5, 9.5):
        rooms.do(
            c.PaintFog(scene=home, reveal=False, brush="stroke", points=((x, 2.5),), radius=0.4)
        )
    rooms.do(c.BringParty(scene=home, at=Point(1, 1)))
    assert [is_clear(rooms, x, 2.5) for x in (7.5, 8.5, 9.5)] == [True, False, False]


def test_an_ally_who_waits_on_another_scene_is_a_secret(sitting):
    home = sitting.now.state.scene
    sitting.do(c.AddScene(name="The cells"))
    cells = next(key for key in sitting.now.state.scenes if key != home)
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Zzyzx", side=Side.PARTY, scene=cells))
    prince = sitting.named("Zzyzx").id
    assert "Zzyzx" not in sitting.log(sitting.ada)
    assert sitting.get(sitting.ada, f"character/{prince}/").status_code == 404
    assert (
        sitting.send(sitting.ada, "Assign", character=prince, seat=sitting.ada.id.hex).status_code
        == 422
    )

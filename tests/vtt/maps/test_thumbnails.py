"""A scene's thumbnail: whole for a GM, and for a player no more than the board shows."""

from rules.engine import commands as c
from rules.engine.commands.pictures import ShowAs
from tests.vtt.maps.looking import open_door, pixels
from tests.vtt.maps.making import bring_party, two_rooms, upload
from vtt.maps import thumbnails


def fetch(sitting, seat, scene=None):
    return sitting.get(seat, f"scene/{scene or sitting.scene}/thumbnail/")


def shows_red(response):
    return (pixels(response.content)[..., 0] > 128).any()


def test_a_player_gets_what_the_party_has_seen_and_a_gm_all(rooms):
    assert shows_red(fetch(rooms, rooms.gm))
    for response in (fetch(rooms, rooms.ada), rooms.get(rooms.ada, "thumbnail/")):
        assert (pixels(response.content)[..., 1] > 150).any()
        assert not shows_red(response)
    open_door(rooms)
    assert shows_red(fetch(rooms, rooms.ada))


def test_what_lies_under_the_fog_changes_no_byte_of_a_players(tiled_rooms):
    before = fetch(tiled_rooms, tiled_rooms.ada)
    other = upload(tiled_rooms, "blue.dd2vtt", two_rooms(east=(0, 0, 255))).result["scene"]
    assert fetch(tiled_rooms, tiled_rooms.ada, other).status_code == 404
    bring_party(tiled_rooms, other, (2, 2))
    assert fetch(tiled_rooms, tiled_rooms.ada, other).content == before.content


def test_a_secret_change_is_news_only_to_the_gm(rooms):
    before = {seat: fetch(rooms, seat)["ETag"] for seat in (rooms.gm, rooms.ada)}
    rooms.do(c.DrawWall(points=((8, 0), (8, 2))))
    path = f"scene/{rooms.scene}/thumbnail/"
    statuses = [
        rooms.client(seat).get(seat.get_absolute_url() + path, headers={"If-None-Match": etag})
        for seat, etag in before.items()
    ]
    assert [each.status_code for each in statuses] == [200, 304]


def test_a_picture_scene_is_its_picture(rooms):
    rooms.do(ShowAs(picture=True))
    west, *_, east = pixels(fetch(rooms, rooms.ada).content)[thumbnails.HEIGHT // 2]
    assert (west[1] > 150, east[0] > 200) == (True, True)


def test_a_drawn_map_shows_its_floor_and_a_blank_one_is_bare(sitting):
    assert (pixels(fetch(sitting, sitting.gm).content)[..., 3] == 255).mean() > 0.5
    blank = fetch(sitting, sitting.gm, sitting.add_scene())
    assert (pixels(blank.content)[..., 3] == 0).mean() > 0.5

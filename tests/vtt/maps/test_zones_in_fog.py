import json

from rules.engine.board import Area
from rules.engine.grids import Point
from tests.vtt.audience.watching import watch_link
from tests.vtt.maps.looking import known_map, open_door
from tests.vtt.sitting import Replica
from tests.vtt.zoning import lay_zone
from vtt.play.audiences import PUBLIC


def test_a_zone_behind_a_shut_door_is_unknown_until_the_door_opens(rooms):
    screen, explored = Replica(rooms, rooms.ada), known_map(rooms)
    zone = lay_zone(rooms, "Zzyzx", Area(Point(7, 2), 1))
    frames = [rooms.frames(rooms.ada), rooms.frames(PUBLIC), rooms.snapshot(rooms.ada)]
    got = json.dumps(frames) + watch_link(rooms).everything()
    assert ("Zzyzx" in got, zone in got) == (False, False)
    assert known_map(rooms) == explored
    assert rooms.snapshot(rooms.gm)["data"]["zones"][0]["secret"]

    open_door(rooms)
    screen.assert_true_to_the_table()
    assert [each["label"] for each in screen.parts["data"]["zones"]] == ["Zzyzx"]
    assert "Zzyzx" not in json.dumps(known_map(rooms))

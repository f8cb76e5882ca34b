"""Painted ground, low walls and windows, as they are stored and as far as they are shown."""

from rules.engine import commands as c
from tests.rules.painting import paint
from tests.vtt.maps.looking import known_map, open_door
from tests.vtt.maps.making import bring_party, shared, small_rooms, upload
from vtt.play.models import LayerItem


def test_ground_and_low_walls_are_as_secret_as_the_fog_over_them(sitting):
    scene = upload(sitting, "rooms.dd2vtt", small_rooms()).result["scene"]
    bring_party(sitting, scene, (4, 2))
    (sitting.door,) = sitting.situation().board.doors
    sent = len(sitting.frames(sitting.ada))
    paint(sitting, "water", 5, 0, 10, 6)
    sitting.do(c.DrawLowWall(points=((7, 1), (7, 4))))
    assert len(sitting.frames(sitting.ada)) == sent
    paint(sitting, "difficult", 1, 1, 3, 3)
    known = known_map(sitting)
    assert ([each["kind"] for each in known["terrain"]], known["low_walls"]) == (["difficult"], [])
    open_door(sitting)
    known = known_map(sitting)
    assert [each["kind"] for each in known["terrain"]] == ["difficult", "water"]
    assert known["low_walls"]


def test_a_stroke_is_one_row_and_one_step(sitting):
    paint(sitting, "water", 1, 1, 9, 9)
    before = sitting.state
    paint(sitting, "difficult", 4, 4, 12, 6)
    assert LayerItem.objects.filter(layer="terrain").count() == 2
    assert sitting.undo_buttons().undo.label == "Paint difficult ground"
    sitting.undo()
    assert sitting.state == before


def test_an_import_counts_its_windows(sitting):
    job = upload(sitting, "rooms.dd2vtt", shared("alchemist-rooms-no-image.dd2vtt").read_bytes())
    assert "6 doors. Windows: 13." in job.message

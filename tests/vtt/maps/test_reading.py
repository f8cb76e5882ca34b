import json
import struct
import zlib
from io import BytesIO

import pytest
from django.core.management import CommandError, call_command
from PIL import Image

from rules.engine.errors import Refused
from tests.vtt.maps.making import GREEN, HEIC, RED, encoded, shared, two_rooms
from vtt.journal.pictures import as_webp
from vtt.maps import pictures, reading


@pytest.fixture
def inspect(tmp_path):
    def inspect(name, data):
        (tmp_path / name).write_bytes(data)
        return json.loads(call_command("inspect_map", tmp_path / name, "--json"))

    return inspect


@pytest.mark.parametrize(
    ("name", "squares", "picture", "doors", "windows", "first"),
    [
        ("sample-offset-origin.dd2vtt", (10, 10), True, 2, 1, (5, 2)),
        ("small-grid-object-walls.dd2vtt", (20, 20), True, 3, 0, (11.5, 6)),
        ("red-tower-cropped.dd2vtt", (10, 12), True, 4, 0, None),
        ("litch-tomb-webp.dd2vtt", (48, 27), True, 5, 0, (26, 11)),
        ("headmaster-format-0.2.dd2vtt", (10, 10), True, 6, 0, (9.5, 2.5)),
        ("alchemist-rooms-no-image.dd2vtt", (21, 14), False, 19, 13, (3.165, 6.993)),
        ("alchemist-cave-no-image.dd2vtt", (65, 39), False, 25, 3, (36.56, 24.063)),
        ("foundry-ballroom-image-path.uvtt", (33, 46), False, 0, 0, None),
    ],
)
def test_the_sample_files_are_read(name, squares, picture, doors, windows, first):
    found = json.loads(call_command("inspect_map", shared(name), "--json"))
    assert (found["columns"], found["rows"], found["picture"]) == (*squares, picture)
    assert found["walls"] > 0
    assert len(found["doors"]) == doors
    assert sum(door.get("window", False) for door in found["doors"]) == windows
    assert not any(door["open"] for door in found["doors"])
    if first:
        assert (found["doors"][0]["x"], found["doors"][0]["y"]) == pytest.approx(first, abs=0.002)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(inspect, encoding):
    assert inspect("ROOMS.DF2VTT", json.dumps(two_rooms(), indent=2).encode(encoding)) == {
        "columns": 12,
        "rows": 6,
        "picture": True,
        "walls": 4,
        "lights": 0,
        "doors": [{"x": 5, "y": 2.5, "open": False}],
    }


def claiming(width, height):
    """A PNG whose header promises far more than follows."""
    png = encoded(Image.new("RGB", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def altered(**changes):
    return json.dumps(two_rooms() | changes).encode()


NOISE = Image.effect_noise((300, 300), 60)
BAD_FILES = {
    "empty.png": (b"", "empty"),
    "notes.png": (b"Dear diary", "not a PNG, JPEG, WebP, GIF, AVIF or HEIC"),
    "huge.png": (claiming(30_000, 30_000), "200 megapixels"),
    "cut.png": (encoded(NOISE)[:9000], "damaged"),
    "cut.jpg": (encoded(NOISE, "JPEG")[:9000], "damaged"),
    "cut.webp": (encoded(NOISE, "WEBP")[:9000], "damaged"),
    "cut.dd2vtt": (altered()[:300], "cut short"),
    "deep.dd2vtt": (b'{"a":' + b"[" * 100_000, "damaged"),
    "other.uvtt": (b'{"name": "A character"}', "missing required field `resolution`"),
    "vast.uvtt": (altered(resolution={"map_size": {"x": 9000, "y": 5}}), "1 to 500"),
    "wall.uvtt": (altered(line_of_sight=[[{"x": 1}]]), r"line_of_sight\[0\]\[0\]"),
    "image.uvtt": (altered(image=two_rooms()["image"][:400]), "damaged"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_line_that_names_the_cause(inspect, name):
    data, cause = BAD_FILES[name]
    with pytest.raises(CommandError, match=cause) as refusal:
        inspect(name, data)
    assert "\n" not in str(refusal.value)


def test_a_map_may_have_no_walls_at_all(inspect):
    assert inspect("field.uvtt", altered(line_of_sight=[], portals=None))["walls"] == 0


@pytest.mark.parametrize(
    ("name", "squares"),
    [
        ("crypt_30x20.jpg", (30, 20)),
        ("Crypt [30 X 20].JPG", (30, 20)),
        ("crypt 20×30.png", (30, 20)),
        ("crypt_4200x2800_15x10.png", (15, 10)),
        ("crypt 140ppi.webp", (30, 20)),
        ("crypt_4200x2800.png", None),
        ("crypt_10x10.png", None),
    ],
)
def test_a_name_gives_the_grid_if_it_fits_the_picture(name, squares):
    assert reading.squares_named(name, 4200, 2800) == squares


def test_a_phone_photo_comes_out_the_right_way_up():
    sensor, exif = Image.new("RGB", (60, 20), GREEN), Image.Exif()
    sensor.paste(RED, (0, 0, 30, 20))
    exif[0x0112] = 6  # Turn it a quarter clockwise, which takes the left to the top.
    photo = pictures.decode(BytesIO(encoded(sensor, "JPEG", exif=exif)))
    assert photo.size == (20, 60)
    assert photo.getpixel((10, 5)) == pytest.approx(RED, abs=8)


@pytest.mark.parametrize(("mode", "grey"), [("L", 128), ("LA", (128, 255)), ("I;16", 128 * 257)])
def test_a_grey_picture_keeps_its_grey(mode, grey):
    image = pictures.decode(BytesIO(encoded(Image.new(mode, (4, 4), grey))))
    assert image.getpixel((0, 0))[:3] == (128, 128, 128)


def green_over_red(plugin):
    image = Image.new("RGB", (64, 128), GREEN)
    image.paste(RED, (0, 64, 64, 128))
    return HEIC if plugin == "HEIF" else encoded(image, plugin)


@pytest.mark.parametrize("plugin", ["PNG", "JPEG", "WEBP", "GIF", "AVIF", "HEIF"])
def test_each_format_serves_as_a_map_a_portrait_and_a_handout(plugin):
    data = green_over_red(plugin)
    written = (pictures.portrait(BytesIO(data)), as_webp(data))
    for image in (pictures.decode(BytesIO(each)) for each in (data, *written)):
        assert image.getpixel((30, 5))[:3] == pytest.approx(GREEN, abs=12)
        assert image.getpixel((30, image.height - 5))[:3] == pytest.approx(RED, abs=12)


@pytest.mark.parametrize("plugin", ["GIF", "AVIF", "HEIF"])
def test_a_picture_that_is_cut_short_is_refused(plugin):
    data = green_over_red(plugin)
    for length in range(8, len(data) - 20, 7):
        with pytest.raises(Refused):
            pictures.decode(BytesIO(data[:length]))

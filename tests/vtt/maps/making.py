"""Map files of our own, and a seat's way of sending one."""

import json
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image

from rules.engine.grids import Point
from tests.shared_files import shared_file
from tests.vtt.jobs.waiting import ended
from vtt.jobs.models import Job

GREEN, RED = (0, 200, 0), (255, 0, 0)
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()
"""Made with pillow-heif: green beside red, 128 by 64, to be turned a quarter clockwise."""


def shared(name):
    return shared_file("maps", name)


def encoded(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def two_rooms(east=RED, *, square=100):
    """Twelve squares by six, green to the west of a wall down x = 5, with a door at row 2."""
    image = Image.new("RGB", (12 * square, 6 * square), GREEN)
    image.paste(east, (round(5.05 * square), 0, *image.size))

    def points(*pairs):
        return [{"x": x, "y": y} for x, y in pairs]

    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 12, "y": 6}},
        "line_of_sight": [
            points((5, 0), (5, 2)),
            points((5, 3), (5, 6)),
            points((5, 4), (9.37, 4), (9.37, 6)),
        ],
        "portals": [{"bounds": points((5, 2), (5, 3)), "closed": True}],
        "image": b64encode(encoded(image)).decode(),
    }


def small_rooms():
    """The same on a single tile, which is quick to store."""
    return two_rooms(square=20)


def upload(sitting, name, data, *, seat=None, purpose="scene", target="", to="uploads/"):
    """The finished job, or the response that refused the file."""
    seat = seat or sitting.gm
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    client, base = sitting.client(seat), seat.get_absolute_url() + to
    begun = client.post(
        base, {"name": name, "size": len(data), "purpose": purpose, "target": target}
    )
    if begun.status_code != 200:
        return begun
    key, chunk = begun.json()["key"], begun.json()["chunk"]
    for number, start in enumerate(range(0, len(data), chunk)):
        assert client.put(f"{base}{key}/{number}/", data[start : start + chunk]).status_code == 204
    assert client.post(f"{base}{key}/").status_code == 200
    return ended(Job.objects.last())


def bring_party(sitting, scene, at):
    sitting.send_to(scene, *sitting.party, at=Point(*at))

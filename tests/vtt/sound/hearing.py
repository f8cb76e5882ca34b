"""Half a second of a tone in each format, made with FFmpeg and tagged with the title Vampire."""

import warnings
from pathlib import Path

from tests.vtt.maps.making import upload
from vtt.sound.models import Track

FILES = Path(__file__).parent / "files"


def send(sitting, name, data):
    return upload(sitting, name, data, purpose="track", to="sound/uploads/")


def add(sitting, file="tone.ogg", name="The count awakes.ogg"):
    """Returns its key."""
    job = send(sitting, name, (FILES / file).read_bytes())
    assert job.status == "done", job.message
    return Track.objects.filter(table=sitting.table).last().key


def fetch(sitting, seat, key, **headers):
    base = f"/watch/{seat.key}/" if seat.role == "spectator" else seat.get_absolute_url()
    response = sitting.client(seat).get(f"{base}sound/tracks/{key}/", headers=headers)
    with warnings.catch_warnings(action="ignore"):  # This client reads a stream synchronously.
        response.data = b"".join(response)
    return response

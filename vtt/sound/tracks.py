"""A table's tracks. A file waits in its upload's folder until the table takes it."""

from pathlib import Path, PurePosixPath
from uuid import UUID

from django.core.files.storage import default_storage
from django.db.models import Count, Sum
from msgspec.structs import asdict

from rules.engine.errors import Refused
from rules.engine.inputs import one_line
from vtt.maps import files
from vtt.maps.reading import MEGABYTE
from vtt.play.draft import Draft
from vtt.sound import reading
from vtt.sound.models import Track
from vtt.sound.reading import Sound

MAX_TRACKS = 200
MAX_TOTAL_BYTES = 2048 * MEGABYTE
LIST = "tracks"
"""What the GM's drawers follow."""


def folder(table_id: UUID, key: str) -> str:
    return f"tables/{table_id.hex}/tracks/{key}"


def path(table_id: UUID, key: str) -> str:
    return f"{folder(table_id, key)}/sound"


def check_room(table_id: UUID, size: int) -> None:
    held = Track.objects.filter(table=table_id).aggregate(
        count=Count("id"), size=Sum("size", default=0)
    )
    if held["count"] >= MAX_TRACKS or held["size"] + size > MAX_TOTAL_BYTES:
        raise full()


def full() -> Refused:
    most = f"{MAX_TRACKS} tracks, of {MAX_TOTAL_BYTES // MEGABYTE:,} MB in all"
    return Refused(f"A table holds {most}. Delete one under Sound first.")


def name_for(file: str) -> str:
    return one_line(PurePosixPath(file).stem.replace("_", " "))[:80] or "Track"


def stage(table_id: UUID, upload: str, data: bytes) -> Sound:
    """The slow part, which needs no lock."""
    sound, untagged = reading.read(data)
    files.write(_staged(table_id, upload, sound), untagged)
    return sound


def add(draft: Draft, upload: str, sound: Sound, name: str) -> Track:
    """Take a file that `stage` left. One that the table has already keeps its name."""
    table = draft.now.table
    track = Track.objects.filter(table=table, key=sound.key).first()
    if track is None:
        check_room(table.id, sound.size)
        track = Track.objects.create(table=table, name=name, **asdict(sound))
        place = Path(default_storage.path(path(table.id, sound.key)))
        place.parent.mkdir(parents=True, exist_ok=True)
        Path(default_storage.path(_staged(table.id, upload, sound))).replace(place)
        draft.mark_changed(LIST)
    return track


def _staged(table_id: UUID, upload: str, sound: Sound) -> str:
    return f"{files.upload_folder(table_id, upload)}/track-{sound.key}"

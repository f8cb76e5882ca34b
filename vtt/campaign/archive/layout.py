"""What an archive holds: a manifest, a file of JSON lines for each kind of row, and pictures.

Rows name a seat or an episode by its place in its own file, counted from 0.
"""

from datetime import datetime
from typing import Annotated, Any, Literal

from django.conf import settings
from msgspec import Meta, Struct
from rules.engine.commands.arriving import Arrival

from rules.engine.changes import Plain
from rules.engine.events import Event
from rules.engine.pauses import Pause
from vtt.audience.models import MAX_DELAY_SECONDS
from vtt.maps.drawing import Drawn
from vtt.maps.reading import MEGABYTE
from vtt.tables.models import Seat

FORMAT = 1
MANIFEST = "manifest.json"

MAX_ROWS = 5_000_000
MAX_SEATS = 10_000
MAX_ROW_BYTES = 64 * MEGABYTE
MAX_HISTORY_BYTES = 4096 * MEGABYTE
"""All the rows, unpacked."""

LEFT_OUT = (
    "Every link and sign-in. Seats get new links, which are under Invite; replays can be shared "
    "again.",
    "Anyone who was still waiting to be let in.",
    "Bestiaries, which belong to their GMs. Saved encounters keep their foes.",
    "Uploads and other jobs under way, and the results of trying encounters.",
)
WHISPERS_LEFT_OUT = "Whispers between players, which the GM may not read."

Number = Annotated[int, Meta(ge=0, lt=2**31)]
Time = Annotated[datetime, Meta(tz=True)]
Key = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_]{1,32}\Z")]
HexKey = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
FileName = Annotated[str, Meta(pattern=r"\A(portrait\.webp|[0-9](-[0-9]{1,3}){2}\.(png|webp))\Z")]
Name = Annotated[str, Meta(max_length=60)]
Title = Annotated[str, Meta(min_length=1, max_length=80)]
LongTitle = Annotated[str, Meta(min_length=1, max_length=100)]


def max_archive_bytes() -> int:
    return int(settings.MAX_PICTURE_BYTES) + 1024 * MEGABYTE


def picture_path(key: str, name: str) -> str:
    return f"pictures/{key}/{name}"


class Label(Struct):
    """The part of a manifest that no later format may change."""

    kind: Literal["interject-table"]
    format: Annotated[int, Meta(ge=1)]


class Manifest(Label, kw_only=True):
    name: LongTitle
    game: Name
    created_at: Time
    exported_at: Time
    joinable: bool
    rows: dict[str, Number]
    """How many lines each file of rows has."""
    left_out: Annotated[list[Annotated[str, Meta(max_length=300)]], Meta(max_length=50)]


class Row(Struct, kw_only=True):
    @classmethod
    def file(cls) -> str:
        return f"{cls.__name__.removesuffix('Row').lower()}.jsonl"


class SeatRow(Row):
    name: Name
    role: Seat.Role
    is_owner: bool
    seated: bool
    has_link: bool
    created_at: Time


class LedgerRow(Row):
    revision: Annotated[int, Meta(ge=1, lt=2**30)]
    state: Plain
    pause: Pause | None
    episode: Number | None
    asked_at: Time | None
    on_hold: bool


class SceneRow(Row):
    key: Key
    data: Plain
    removed: bool


class CharacterRow(SceneRow):
    seat: Number | None
    notes: Annotated[str, Meta(max_length=50_000)]


class EpisodeRow(Row):
    label: str
    revision: Number
    undone: bool


class CommitRow(Row):
    revision: Number
    episode: Number | None
    changes: list[Any]
    public: Plain | None
    keyframe: Plain | None
    created_at: Time


class EntryRow(Row):
    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    episode: Number | None
    event: Event
    speaker: Name
    addressee: Name
    undone: bool
    is_public: bool
    for_gm: bool
    readers: list[Number]
    created_at: Time


class PictureRow(Row):
    key: HexKey
    shown_at: Number | None
    files: list[FileName]


class ChartRow(Row):
    scene: Key
    revision: Number
    key: HexKey
    drawn: Drawn
    explored: str
    survey: Number


class EncounterRow(Row):
    key: HexKey
    name: Title
    foes: list[Arrival]


class PageRow(Row):
    key: HexKey
    name: Title
    text: str
    picture: bytes
    picture_key: HexKey | None
    readers: list[Number]


class CueRow(Row):
    revision: Number
    back_soon: bool
    chat: bool
    delay: Annotated[int, Meta(ge=0, le=MAX_DELAY_SECONDS)]


class NightRow(Row):
    number: Number
    title: LongTitle
    first: Number
    last: Number | None
    chat: bool

"""What an archive holds: a manifest, a file of JSON lines for each kind of record, and media.

Records name a seat or an undo step by its place in its own file, counted from 0, and a scene or a
character by its key.
"""

from datetime import datetime
from typing import Annotated, Any, ClassVar, Literal

from django.conf import settings
from msgspec import Meta, Struct

from rules.engine.changes import Plain
from rules.engine.commands.base import Nature
from rules.engine.events import Event
from rules.engine.pauses import Pause
from vtt.audience.models import MAX_DELAY_SECONDS, MAX_SUMMARY
from vtt.journal import limits
from vtt.maps.reading import MEGABYTE
from vtt.play.seen import SoundSeen, Speech, Surroundings
from vtt.play.undo.steps import Part
from vtt.sound import tracks
from vtt.tables.models import Seat

FORMAT = 2
MANIFEST = "manifest.json"

MAX_ROWS = 5_000_000
MAX_SEATS = 10_000
MAX_ROW_BYTES = 64 * MEGABYTE
MAX_HISTORY_BYTES = 4096 * MEGABYTE
"""All the records, unpacked."""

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
SceneKey = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z_]{0,32}\Z")]
HexKey = Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
FileName = Annotated[str, Meta(pattern=r"\A(portrait\.webp|[0-9](-[0-9]{1,3}){2}\.(png|webp))\Z")]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Name = Annotated[str, Meta(max_length=60)]
Title = Annotated[str, Meta(min_length=1, max_length=80)]
LongTitle = Annotated[str, Meta(min_length=1, max_length=100)]


def max_archive_bytes() -> int:
    return int(settings.MAX_PICTURE_BYTES) + tracks.MAX_TOTAL_BYTES + 1024 * MEGABYTE


def picture_path(key: str, name: str) -> str:
    return f"pictures/{key}/{name}"


def track_path(key: str) -> str:
    return f"tracks/{key}"


class Heading(Struct):
    """The part of a manifest that no later format may change."""

    kind: Literal["interject-table"]
    format: Annotated[int, Meta(ge=1)]


class Manifest(Heading, kw_only=True):
    name: LongTitle
    game: Name
    created_at: Time
    exported_at: Time
    joinable: bool
    rows: dict[str, Number]
    """How many lines each file of records has."""
    left_out: Annotated[list[Annotated[str, Meta(max_length=300)]], Meta(max_length=50)]


class Record(Struct, kw_only=True, forbid_unknown_fields=True):
    file: ClassVar[str]
    """The file in the archive that holds one record of this kind on each line."""


class SeatRecord(Record):
    file = "seat.jsonl"

    name: Name
    role: Seat.Role
    is_owner: bool
    seated: bool
    has_link: bool
    created_at: Time


class TableStateRecord(Record):
    file = "table_state.jsonl"

    revision: Annotated[int, Meta(ge=1, lt=2**30)]
    shared: Plain
    on_air: Key
    on_hold: bool
    undo_clock: Annotated[int, Meta(ge=0, lt=2**30)]
    autoplay: Plain = {}
    sound: SoundSeen = SoundSeen()


class SceneRecord(Record):
    file = "scene.jsonl"

    key: SceneKey
    name: Title
    board: Plain
    local: Plain
    fight: Plain | None = None
    removed: bool = False
    redo_after: Number = 0


class LayerItemRecord(Record):
    file = "layer_item.jsonl"

    scene: Key
    layer: str
    key: Key
    data: Any


class TokenRecord(Record):
    """A token has no file of its own: it is a field of its character's record."""

    scene: SceneKey
    x: Coordinate
    y: Coordinate
    size: int
    hidden: bool


class CharacterRecord(Record):
    file = "character.jsonl"

    key: Key
    name: str
    side: str
    data: Plain
    token: TokenRecord
    removed: bool
    seat: Number | None
    notes: Annotated[str, Meta(max_length=50_000)]
    notes_set_aside: Annotated[str, Meta(max_length=50_000)] = ""


class UndoStepRecord(Record):
    file = "undo_step.jsonl"

    key: Number
    """The place of the step's first row. It has one for each scene that it changed."""
    scene: SceneKey
    label: str
    nature: Nature
    player: Number | None
    parts: list[Part]
    began_at: Number
    ended_at: Number
    undone_at: Number | None
    undone_by_player: bool


class PausedActionRecord(Record):
    file = "paused_action.jsonl"

    scene: Key
    step: Number | None
    pause: Pause
    asked_at: Time
    ended_by: Number | None = None


class CommitRecord(Record):
    file = "commit.jsonl"

    revision: Number
    public: Plain | None
    keyframe: Plain | None
    created_at: Time


class LogEntryRecord(Record):
    file = "log_entry.jsonl"

    key: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    scene_key: SceneKey
    step: Number | None
    event: Event
    speaker: Name
    addressee: Name
    undone: bool
    for_gm: bool
    for_all_players: bool
    for_spectators: bool
    readers: list[Number]
    witnesses: list[Key]
    created_at: Time
    speech: Speech | None = None
    surroundings: Surroundings | None = None


class PictureRecord(Record):
    file = "picture.jsonl"

    key: HexKey
    shown_at: Number | None
    files: list[FileName]


class TrackRecord(Record):
    file = "track.jsonl"

    key: HexKey
    name: Title


class ExploredMapRecord(Record):
    """Packed as in the database, since whole maps would grow with the square of their number."""

    file = "explored_map.jsonl"

    scene: Key
    revision: Number
    key: HexKey
    exploration: Number
    depth: Number
    drawn: bytes
    ground: bytes
    shown_at: Number | None = None


class EncounterRecord(Record):
    file = "encounter.jsonl"

    key: HexKey
    name: Title
    foes: list[Plain]
    """Each is a `portable.Placed`, with its portrait in Base64."""


class LoadedPackRecord(Record):
    file = "loaded_pack.jsonl"

    key: HexKey
    name: Title
    description: Annotated[str, Meta(max_length=2000)]
    entries: list[tuple[str, Plain]]
    """The kind and the fields of each."""
    actions: list[Key]


class OwnEntryRecord(Record):
    file = "own_entry.jsonl"

    key: HexKey
    kind: str
    data: Plain


class PageRecord(Record, kw_only=True):
    file = "page.jsonl"

    key: HexKey
    name: Title
    text: Annotated[str, Meta(max_length=1_000_000)]
    aliases: Annotated[list[Title], Meta(max_length=limits.MAX_ALIASES)] = []
    folder: Annotated[str, Meta(max_length=limits.MAX_FOLDER)] = ""
    position: Number = 0
    author: Number | None = None
    for_all_players: bool = False
    readers: list[Number]


class PageVersionRecord(Record):
    file = "page_version.jsonl"

    key: HexKey
    page: HexKey
    name: Title
    text: Annotated[str, Meta(max_length=1_000_000)]
    aliases: Annotated[list[Title], Meta(max_length=limits.MAX_ALIASES)]
    folder: Annotated[str, Meta(max_length=limits.MAX_FOLDER)]
    position: Number
    author: Number | None
    created_at: Time


class PagePictureRecord(Record):
    file = "page_picture.jsonl"

    key: HexKey
    data: bytes


class AiredHandoutRecord(Record):
    file = "aired_handout.jsonl"

    revision: Number
    page: SceneKey
    name: Annotated[str, Meta(max_length=80)]
    text: Annotated[str, Meta(max_length=1_000_000)]


class BroadcastSettingsRecord(Record):
    file = "broadcast_settings.jsonl"

    revision: Number
    back_soon: bool
    chat: bool
    delay: Annotated[int, Meta(ge=0, le=MAX_DELAY_SECONDS)]


class NightRecord(Record):
    file = "night.jsonl"

    number: Number
    title: LongTitle
    first: Number
    last: Number | None
    chat: bool
    summary: Annotated[str, Meta(max_length=MAX_SUMMARY)] = ""
    by_hand: bool = True
    dropped: bool = False

"""What a pack holds under `adventure`. Pictures, maps and tracks are files beside `pack.json`."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.engine.changes import Plain
from rules.engine.commands.pins import MAX_PINS
from rules.engine.grids import Coordinate
from rules.engine.play import MAX_CHARACTERS
from rules.engine.progress import MAX_PROGRESS_CLOCKS, ProgressName, Segments, Ticks
from vtt.journal import limits
from vtt.library.commands.base import MAX_ROWS_OF_A_KIND
from vtt.play.setup import MAX_SCENES
from vtt.sound.tracks import MAX_TRACKS

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Cast = Annotated[list[Plain], Meta(max_length=MAX_CHARACTERS)]
"""Each is a `portable.Placed`, with a `picture` file for its portrait. With `creature`, it starts
from that entry."""


class Record(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class PageRecord(Record):
    name: Name
    id: str = ""
    """Tells pages of one name apart, for pins."""
    folder: str = ""
    aliases: list[str] = []
    position: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    text: str = ""
    file: str = ""
    """A Markdown file that holds the text."""


class PinRecord(Record):
    page: str
    """Its id or its name."""
    x: Coordinate
    y: Coordinate
    shown: bool = False


class SceneRecord(Record):
    name: Name
    id: str = ""
    """Tells scenes of one name apart, for stairs."""
    board: Plain = {}
    """Fields of the engine's `Scene`. Those that are left out are as on a blank one."""
    settings: Plain = {}
    """What its game keeps for a scene: any of `Game.scene_settings`."""
    map: str = ""
    """A picture, or with a slash at its end a folder of the tiles of `board.backdrop`."""
    track: str = ""
    """A file of sound, which it loops."""
    pins: Annotated[list[PinRecord], Meta(max_length=MAX_PINS)] = []
    cast: Cast = []


class EncounterRecord(Record):
    name: Name
    foes: Cast


class TrackRecord(Record):
    name: Name
    file: str


class ClockRecord(Record):
    name: ProgressName
    segments: Segments = 4
    ticks: Ticks = 0
    secret: bool = True


class Adventure(Record):
    pages: Annotated[list[PageRecord], Meta(max_length=limits.MAX_PAGES)] = []
    scenes: Annotated[list[SceneRecord], Meta(max_length=MAX_SCENES)] = []
    encounters: Annotated[list[EncounterRecord], Meta(max_length=MAX_ROWS_OF_A_KIND)] = []
    tracks: Annotated[list[TrackRecord], Meta(max_length=MAX_TRACKS)] = []
    clocks: Annotated[list[ClockRecord], Meta(max_length=MAX_PROGRESS_CLOCKS)] = []

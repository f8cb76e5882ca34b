"""Writes what a GM has prepared at a table into a pack. Nothing of the party's goes with it."""

from collections.abc import Collection
from dataclasses import dataclass
from zipfile import ZIP_STORED, ZipFile

from msgspec.structs import replace

from rules.engine.changes import Plain, plain
from rules.engine.errors import Refused
from rules.engine.scenery import Backdrop
from vtt.journal import pictures
from vtt.journal.models import Page, PagePicture
from vtt.journal.words import natural
from vtt.library import copying
from vtt.library.encounters import foes_of
from vtt.library.models import Encounter
from vtt.library.portable import AnyPlaced
from vtt.maps import files, portraits, tiles
from vtt.packs.adventure import layout
from vtt.packs.reading import MAX_BYTES
from vtt.play import loading
from vtt.play.loaded import LoadedTable
from vtt.sound import tracks
from vtt.sound.models import Track
from vtt.sound.reading import EXTENSIONS


@dataclass(frozen=True)
class Choice:
    folders: Collection[str]
    """Top folders of the journal. The empty name is for the pages that are in none."""
    scenes: Collection[str]
    encounters: bool
    clocks: bool
    tracks: bool
    """Whether all go, and not only those that the scenes loop."""


def top_folders(table: LoadedTable) -> list[str]:
    folders = Page.objects.filter(table=table.table, author=None).values_list("folder", flat=True)
    return sorted({each.partition("/")[0] for each in folders}, key=natural)


def write(table: LoadedTable, choice: Choice, zipped: ZipFile) -> Plain:
    """Returns the pack's `adventure`, having put the files that it names in the zip."""
    writer = _Writer(table, zipped)
    own = Page.objects.filter(table=table.table, author=None).defer("words", "open_words")
    chosen = (each for each in own.iterator(20) if each.folder.partition("/")[0] in choice.folders)
    pages = [writer.page(each) for each in chosen]
    keys = {page.id for page in pages}
    saved = Encounter.objects.filter(table=table.table) if choice.encounters else ()
    adventure = layout.Adventure(
        pages=pages,
        scenes=[writer.scene(key, keys) for key in table.index.scenes if key in choice.scenes],
        encounters=[writer.encounter(each) for each in saved],
        clocks=[
            layout.ClockRecord(name=c.name, segments=c.segments, ticks=c.filled, secret=c.secret)
            for c in (table.shared.progress if choice.clocks else ())
        ],
        tracks=writer.tracks(every=choice.tracks),
    )
    written: Plain = plain(adventure)
    return written


def _file_of(track: Track) -> str:
    return f"tracks/{track.key}.{EXTENSIONS[track.content_type]}"


class _Writer:
    def __init__(self, table: LoadedTable, zipped: ZipFile) -> None:
        self.table, self.zipped = table, zipped
        self.written = set(zipped.namelist())
        self.held = {each.key: each for each in Track.objects.filter(table=table.table)}
        self.looped: set[str] = set()

    def _put(self, path: str, data: bytes) -> str:
        if path not in self.written:
            self.written.add(path)
            self.zipped.writestr(path, data, ZIP_STORED)
        return path

    def page(self, page: Page) -> layout.PageRecord:
        shown = PagePicture.objects.filter(table=page.table_id, key__in=pictures.keys_in(page.text))
        for picture in shown.iterator(5):
            self._put(f"pictures/{picture.key}.webp", bytes(picture.data))
        path = f"pages/{page.key}.md"
        self.zipped.writestr(path, pictures.ADDRESS.sub(r"../pictures/\1.webp", page.text))
        return layout.PageRecord(
            name=page.name,
            id=page.key,
            folder=page.folder,
            aliases=page.aliases,
            position=page.position,
            file=path,
        )

    def scene(self, key: str, pages: Collection[str]) -> layout.SceneRecord:
        table = loading.at_one_revision(self.table.table.id, lambda t: loading.with_scenes(t, key))
        scene, layers = table.scenes[key], table.scenes[key].board.layers
        # A zone that hangs on a character or a turn belongs to the fight, which stays behind.
        zones = tuple(each for each in scene.board.zones if not (each.source or each.until))
        marker = scene.board.marker and replace(scene.board.marker, trail=(), progress=0.0)
        board = plain(
            replace(scene.board, zones=zones, marker=marker, layers=replace(layers, pins={}))
        )
        del board["id"], board["name"], board["exploration"], board["track"]
        track = self.held.get(scene.board.track)
        self.looped.add(scene.board.track)
        return layout.SceneRecord(
            name=scene.board.name,
            id=key,
            board=board,
            settings={name: plain(scene.local)[name] for name in table.game.scene_settings},
            map=self._map(scene.board.backdrop, scene.board.name),
            track=_file_of(track) if track else "",
            pins=[
                layout.PinRecord(**plain(pin)) for pin in layers.pins.values() if pin.page in pages
            ],
            cast=[
                self._placed(copying.copy_of(table, c).placed(c.side, hidden=c.hidden, at=c.at))
                for c in scene.characters.values()
                if not (c.in_party or c.gone or c.part_of)
            ],
        )

    def _map(self, backdrop: Backdrop | None, name: str) -> str:
        """Its tiles are copied, since joining them up again could take a gigabyte."""
        if backdrop is None:
            return ""
        stored = files.picture_folder(self.table.table.id, backdrop.picture)
        folder = f"maps/{backdrop.picture}/"
        try:
            for tile in tiles.finest(backdrop.width, backdrop.height):
                self._put(f"{folder}{tile.stem}.webp", tiles.whole(stored, tile))
        except FileNotFoundError:
            raise Refused(f"The picture of {name} is no longer on the server.") from None
        return folder

    def tracks(self, *, every: bool) -> list[layout.TrackRecord]:
        chosen = [each for each in self.held.values() if every or each.key in self.looped]
        if sum(each.size for each in chosen) > MAX_BYTES:
            raise Refused("Its tracks are more than one pack holds. Tick fewer scenes or tracks.")
        for track in chosen:
            try:
                self._put(_file_of(track), files.read(tracks.path(track.table_id, track.key)))
            except FileNotFoundError:
                raise Refused(f"The track {track.name} is no longer on the server.") from None
        return [layout.TrackRecord(name=each.name, file=_file_of(each)) for each in chosen]

    def encounter(self, saved: Encounter) -> layout.EncounterRecord:
        foes = [self._placed(each) for each in foes_of(self.table.game, saved)]
        return layout.EncounterRecord(name=saved.name, foes=foes)

    def _placed(self, character: AnyPlaced) -> Plain:
        data = character.stored()
        del data["portrait"], data["player_notes"]
        if webp := character.portrait:
            data["picture"] = self._put(f"pictures/{portraits.key_of(webp)}.webp", webp)
        return data

"""Checks a pack's adventure and stores its pictures, which is the slow part of loading it."""

import posixpath
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from io import BytesIO

import msgspec
from msgspec import Struct

from rules.engine.changes import Plain, digest, plain
from rules.engine.content import CREATURE
from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.packs import blaming
from rules.engine.state import Side
from vtt.jobs.tasks import Progress
from vtt.journal import limits
from vtt.journal import pictures as page_pictures
from vtt.journal.importing import columns_of
from vtt.journal.readers.attachments import Attachments
from vtt.journal.readers.notes import Note, Notes, decoded, tidied
from vtt.journal.words import folded
from vtt.library import copying, portable
from vtt.library.commands.base import titled
from vtt.maps import files, pictures, portraits, tiles, uploads
from vtt.packs.adventure import boards, layout
from vtt.packs.reading import MAX_PICTURE_BYTES, PackFile
from vtt.play.loaded import LoadedTable
from vtt.sound import reading as sounds
from vtt.sound import tracks


class CheckedPin(Struct):
    page: int
    """Its place among the pages."""
    pin: layout.PinRecord


class CheckedScene(Struct, kw_only=True):
    board: Plain
    local: Plain
    map_size: int
    pins: list[CheckedPin]
    cast: list[Plain]


class CheckedTrack(Struct):
    name: str
    sound: sounds.Sound


class CheckedAdventure(Struct, kw_only=True):
    pages: list[Plain]
    scenes: list[CheckedScene]
    scenes_kept: int
    """How many the table has from an earlier load of this pack."""
    encounters: list[layout.EncounterRecord]
    clocks: list[layout.ClockRecord]
    tracks: list[CheckedTrack]
    upload: str
    """The key under which the tracks are staged."""


class Reader:
    def __init__(self, table: LoadedTable, game: AnyGame, file: PackFile, job_key: str) -> None:
        """`game` has the pack's entries. Each map is stored under a key that begins `job_key`."""
        self.table, self.game, self.file, self.job_key = table, game, file, job_key
        self.places: dict[str, int] = {}
        self.scene_keys: dict[str, str] = {}
        self.tracks: dict[str, CheckedTrack] = {}
        self.room = uploads.room_left(table.table.id)
        self.portrait = cache(self._portrait)

    def read(self, progress: Progress) -> CheckedAdventure:
        try:
            adventure = msgspec.convert(self.file.pack.adventure, layout.Adventure)
        except msgspec.ValidationError as error:
            raise Refused(f"Its adventure cannot be read: {error}.") from None
        pages, scenes, keys = self._pages(adventure.pages), [], self._keys(adventure.scenes)
        for track in adventure.tracks:
            self._track(track.file, track.name)
        for number, (record, key) in enumerate(zip(adventure.scenes, keys, strict=True)):
            progress(number / len(adventure.scenes))
            if key not in self.table.index.scenes:
                with blaming("Scene", record.name):
                    scenes.append(self._scene(record, key, f"{self.job_key}{number:02x}"))
        return CheckedAdventure(
            pages=pages,
            scenes=scenes,
            scenes_kept=len(adventure.scenes) - len(scenes),
            encounters=[self._encounter(each) for each in adventure.encounters],
            clocks=adventure.clocks,
            tracks=list(self.tracks.values()),
            upload=self.job_key,
        )

    def _keys(self, records: list[layout.SceneRecord]) -> list[str]:
        """Each scene's key, which is the same whenever this table loads the pack."""
        keys, names = [], Counter[str]()
        for record in records:
            names[record.name] += 1
            which = (self.table.table.id.hex, self.file.pack.name, record.name, names[record.name])
            keys.append(digest(which)[:12])
            for name in filter(None, (record.id, record.name)):
                self.scene_keys.setdefault(name, keys[-1])
        return keys

    def _pages(self, records: list[layout.PageRecord]) -> list[Plain]:
        members = self.file.zipped.members if self.file.zipped else {}
        names = (each.removeprefix(self.file.folder) for each in members)
        held = {name: partial(self.file.read, name, MAX_PICTURE_BYTES) for name in names}
        notes, size, pages = Notes(), 0, list[Plain]()
        attachments = Attachments(held, partial(page_pictures.keep, self.table.table.id), notes)
        for record in records:
            with blaming("Page", record.name):
                text = record.text
                if record.file:
                    text = decoded(self.file.read(record.file, limits.MAX_NOTE_BYTES))
                if (size := size + len(text)) > limits.MAX_IMPORTED_BYTES:
                    most = limits.MAX_IMPORTED_BYTES // limits.MEGABYTE
                    raise Refused(f"The pages come to over {most} MB.")
                text = attachments.attach(text, posixpath.dirname(record.file))
                if notes.remarks:
                    raise Refused(notes.remarks[0])
                for name in (record.id, record.name):
                    self.places.setdefault(folded(name), len(pages))
                own = {name: getattr(record, name) for name in ("folder", "aliases", "position")}
                pages += map(columns_of, tidied(Note(title=record.name, text=text, **own)))
        return pages

    def _scene(self, record: layout.SceneRecord, key: str, map_key: str) -> CheckedScene:
        board, size = boards.board_of(self.game, key, record), 0
        boards.relink(board, self.scene_keys)
        local = boards.local_of(self.game, record)
        pins = [CheckedPin(self._place_of(pin.page), pin) for pin in record.pins]
        cast = [self._placed(each) for each in record.cast]
        board.track = record.track and self._track(record.track, tracks.name_for(record.track))
        if record.map:
            board.backdrop, image = boards.map_of(self.file, record.map, board, map_key)
            for stored in tiles.cut(image, files.picture_folder(self.table.table.id, map_key)):
                size, self.room = size + stored, self.room - stored
                if self.room < 0:
                    raise uploads.full()
        elif board.backdrop:
            raise Refused("Its board has a backdrop, and it names no map.")
        return CheckedScene(board=plain(board), local=local, map_size=size, pins=pins, cast=cast)

    def _track(self, path: str, name: str) -> str:
        """Returns its key."""
        if path not in self.tracks:
            with blaming("Track", name):
                data = self.file.read(path, sounds.MAX_BYTES)
                staged = sum(each.sound.size for each in self.tracks.values())
                if staged + len(data) > tracks.MAX_TOTAL_BYTES:
                    raise tracks.full()
                sound = tracks.stage(self.table.table.id, self.job_key, data)
                self.tracks[path] = CheckedTrack(titled(name), sound)
        return self.tracks[path].sound.key

    def _place_of(self, page: str) -> int:
        if not page or folded(page) not in self.places:
            raise Refused(f"A pin leads to “{page[:60]}”, and the pack has no such page.")
        return self.places[folded(page)]

    def _encounter(self, record: layout.EncounterRecord) -> layout.EncounterRecord:
        with blaming("Encounter", record.name):
            foes = [self._placed(each) for each in record.foes]
            return layout.EncounterRecord(name=titled(record.name), foes=foes)

    def _placed(self, given: Plain) -> Plain:
        data, webp = dict(given), b""
        path, creature = str(data.pop("picture", "")), str(data.pop("creature", ""))
        if creature:
            entry = self.game.content.get(self.game.kind(CREATURE), creature)
            if entry.source == self.file.pack.name:
                path = path or entry.picture
            else:
                webp = portraits.read(self.table.table.id, entry.picture)
            start = copying.portable_of(self.table, replace(entry, picture="")).stored()
            changes = data.pop("sheet", {})
            sheet = start["sheet"] | changes if isinstance(changes, dict) else changes
            data = start | data | {"sheet": sheet}
        character = portable.read_placed(self.game, data)
        if character.side is Side.PARTY:
            raise Refused(f"{character.name} is of the party, which no adventure brings.")
        character.portrait = self.portrait(path) if path else webp
        return character.stored()

    def _portrait(self, path: str) -> bytes:
        return pictures.portrait(BytesIO(self.file.read(path, MAX_PICTURE_BYTES)))

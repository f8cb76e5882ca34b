"""Loads what a GM has prepared: content, encounters, the journal, pictures and tracks."""

from uuid import uuid4

from msgspec.structs import asdict

from rules.engine.errors import Refused
from rules.engine.game import AnyGame
from rules.engine.inputs import plain_text
from vtt.campaign.archive import checks, layout
from vtt.campaign.archive.checks import require
from vtt.campaign.archive.reading import blaming
from vtt.campaign.archive.saver import BATCH_OF_LARGE, Saver
from vtt.journal.limits import LONGEST_SIDE
from vtt.journal.models import AiredHandout, Page, PagePicture, PageVersion, Parsed
from vtt.library import portable
from vtt.library.models import Encounter
from vtt.maps import files, tiles
from vtt.maps.models import Picture
from vtt.markup.secrets import has_secrets
from vtt.play import content
from vtt.play.models import LoadedPack, OwnEntry, TableState
from vtt.sound import reading as sounds
from vtt.sound import tracks
from vtt.sound.models import Track


class LibraryLoader:
    def __init__(self, saver: Saver, game: AnyGame, state: TableState) -> None:
        self.saver, self.game, self.state = saver, game, state
        self.archive, self.table = saver.archive, saver.table
        self.content_bytes = 0

    def load(self) -> None:
        each = self.saver.each
        each(layout.LoadedPackRecord, self._pack, batch=1)
        each(layout.OwnEntryRecord, self._own_entry)
        each(layout.EncounterRecord, self._encounter)
        each(layout.PageRecord, self._page, self.saver.add_readers, batch=BATCH_OF_LARGE)
        each(layout.PageVersionRecord, self._page_version, batch=BATCH_OF_LARGE)
        each(layout.PagePictureRecord, self._page_picture, batch=BATCH_OF_LARGE)
        each(layout.AiredHandoutRecord, lambda row: self.saver.model(AiredHandout, row))
        each(layout.PictureRecord, self._picture, batch=1)
        each(layout.TrackRecord, self._track, batch=1)

    def _encounter(self, row: layout.EncounterRecord) -> Encounter:
        try:
            foes = [portable.read_placed(self.game, foe) for foe in row.foes]
            for foe in foes:
                foe.rewrite_portrait()
        except Refused as refusal:
            raise ValueError(str(refusal).removesuffix(".")) from None
        return self.saver.model(Encounter, row, foes=[foe.stored() for foe in foes])

    def _pack(self, row: layout.LoadedPackRecord) -> LoadedPack:
        pack = self.saver.model(LoadedPack, row, size=self._content_size(row.entries))
        checks.content(self.game, lambda: content.of_pack(self.game, pack))
        return pack

    def _own_entry(self, row: layout.OwnEntryRecord) -> OwnEntry:
        entry = self.saver.model(OwnEntry, row, size=self._content_size(row.data))
        checks.content(self.game, lambda: [content.of_own(self.game, entry)])
        return entry

    def _content_size(self, data: object) -> int:
        self.state.content_version, size = uuid4(), content.size_of(data)
        self.content_bytes += size
        require(self.content_bytes <= content.MAX_BYTES, "the table has no room for its entries")
        return size

    def _page(self, row: layout.PageRecord) -> Page:
        require(row.author is None or not has_secrets(row.text), "a player's page holds a secret")
        author, text = self.saver.seat_at(row.author), plain_text(row.text)
        return self.saver.model(Page, row, author=author).derive(Parsed.of(text))

    def _page_version(self, row: layout.PageVersionRecord) -> PageVersion:
        author, text = self.saver.seat_at(row.author), plain_text(row.text)
        return self.saver.model(PageVersion, row, author=author, text=text)

    def _page_picture(self, row: layout.PagePictureRecord) -> PagePicture:
        checks.picture(row.data, "WEBP", LONGEST_SIDE)
        return self.saver.model(PagePicture, row, size=len(row.data), created_at=self.saver.now)

    def _picture(self, row: layout.PictureRecord) -> Picture:
        folder, size = files.picture_folder(self.table.id, row.key), 0
        for name in set(row.files):
            path = layout.picture_path(row.key, name)
            data = self.archive.read(path)
            with blaming(path):
                checks.picture(data, name.rpartition(".")[2].upper(), tiles.SIDE)
            files.write(f"{folder}/{name}", data)
            size += len(data)
            self.saver.note_progress()
        return self.saver.model(Picture, row, size=size)

    def _track(self, row: layout.TrackRecord) -> Track:
        data = self.archive.read(layout.track_path(row.key), sounds.MAX_BYTES)
        tracks.check_room(self.table.id, len(data))
        try:
            sound, data = sounds.read(data)
        except Refused as refusal:
            raise ValueError(str(refusal)) from None
        files.write(tracks.path(self.table.id, row.key), data)
        return self.saver.model(Track, row, **asdict(sound) | {"key": row.key})

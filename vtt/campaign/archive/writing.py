"""A table as it stood at one revision, written row by row while play goes on."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, TypeVar
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgspec
from django.core.files.storage import default_storage
from django.db import connection
from django.db.models import Prefetch
from django.utils import timezone

from rules.engine.decoding import FORMAT
from rules.engine.events import Event
from rules.engine.pauses import Pause
from vtt.audience.models import BroadcastSettings, Night
from vtt.campaign.archive import layout
from vtt.jobs.tasks import Progress
from vtt.journal import pictures as page_pictures
from vtt.journal.models import AiredHandout, Page, PagePicture, PageVersion
from vtt.library.models import Encounter
from vtt.maps import explored, files
from vtt.maps.models import Picture
from vtt.play import loading
from vtt.play.models import (
    Character,
    Commit,
    LayerItem,
    LoadedPack,
    LogEntry,
    OwnEntry,
    PausedAction,
    Scene,
    UndoStep,
)
from vtt.sound import tracks
from vtt.sound.models import Track
from vtt.tables.models import Seat

R = TypeVar("R", bound=layout.Record)

# Not `atomic`, which on SQLite takes the lock that every table needs in order to play.
BEGIN_READING = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ",
}


def write(
    table_id: UUID, file: IO[bytes], *, whispers: bool, progress: Progress = lambda share: None
) -> layout.Manifest:
    with _one_moment(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        return _Writer(table_id, archive, whispers).write(progress)


@contextmanager
def _one_moment() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(BEGIN_READING[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("COMMIT")


def _row(kind: type[R], model: object, **given: object) -> R:
    """Whatever is not given comes from the model's field of the same name."""
    fields = {name: getattr(model, name) for name in kind.__struct_fields__ if name not in given}
    return kind(**fields, **given)


class _Writer:
    def __init__(self, table_id: UUID, archive: ZipFile, whispers: bool) -> None:
        self.archive, self.whispers = archive, whispers
        self.state = loading.state_row(table_id)
        self.table = self.state.table
        if self.state.format != FORMAT:
            raise loading.Unreadable(f"it has format {self.state.format}, not {FORMAT}")
        scenes = Scene.objects.filter(table=self.table)
        self.scenes: dict[int, str] = dict(scenes.values_list("id", "key"))
        self.counts: dict[str, int] = {}
        self.left_out = [*([] if whispers else [layout.WHISPERS_LEFT_OUT]), *layout.LEFT_OUT]
        self.seats: dict[UUID | None, int] = {}
        self.steps: dict[int | None, int] = {}

    def write(self, progress: Progress) -> layout.Manifest:
        table = self.table
        self._put(layout.SeatRecord, self._seats())
        self._put(layout.TableStateRecord, [_row(layout.TableStateRecord, self.state)])
        self._put(layout.LayerItemRecord, self._layer_items())
        self._put(layout.CharacterRecord, self._characters())
        self._put(layout.UndoStepRecord, self._steps())
        self._put(layout.PausedActionRecord, self._paused_actions())
        self._put(layout.CommitRecord, self._commits(progress))
        self._put(layout.LogEntryRecord, self._log_entries())
        maps = explored.packed_rows_of(table.id)
        self._put(layout.ExploredMapRecord, (_row(layout.ExploredMapRecord, each) for each in maps))
        self._put(layout.EncounterRecord, self._encounters())
        self._put(layout.PageRecord, self._pages())
        self._put(layout.PageVersionRecord, self._page_versions())
        self._put(layout.PagePictureRecord, self._page_pictures())
        for kind, rows in (
            (layout.SceneRecord, Scene.objects.filter(table=table)),
            (layout.BroadcastSettingsRecord, BroadcastSettings.objects.filter(table=table)),
            (layout.AiredHandoutRecord, AiredHandout.objects.filter(table=table)),
            (layout.LoadedPackRecord, LoadedPack.objects.filter(table=table)),
            (layout.OwnEntryRecord, OwnEntry.objects.filter(table=table)),
            (layout.NightRecord, Night.objects.filter(table=table)),
        ):
            self._put(kind, (_row(kind, each) for each in rows.iterator(20)))
        self._put(layout.PictureRecord, self._pictures(progress))
        self._put(layout.TrackRecord, self._tracks())
        manifest = layout.Manifest(
            "interject-table",
            layout.FORMAT,
            name=table.name,
            game=table.game,
            created_at=table.created_at,
            exported_at=timezone.now(),
            joinable=table.join_key is not None,
            rows=self.counts,
            left_out=self.left_out,
        )
        self.archive.writestr(layout.MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
        return manifest

    def _put(self, kind: type[layout.Record], rows: Iterable[layout.Record]) -> None:
        self.counts[kind.file] = 0
        with self.archive.open(kind.file, "w", force_zip64=True) as file:
            for row in rows:
                file.write(msgspec.json.encode(row) + b"\n")
                self.counts[kind.file] += 1

    def _seats(self) -> Iterator[layout.SeatRecord]:
        for place, seat in enumerate(self.table.seats.all()):
            self.seats[seat.id] = place
            yield _row(
                layout.SeatRecord,
                seat,
                is_owner=seat.user_id is not None,
                seated=seat.status == Seat.Status.SEATED,
                has_link=seat.key is not None,
            )

    def _layer_items(self) -> Iterator[layout.LayerItemRecord]:
        for item in LayerItem.objects.filter(scene__table=self.table).iterator(500):
            yield _row(layout.LayerItemRecord, item, scene=self.scenes[item.scene_id])

    def _characters(self) -> Iterator[layout.CharacterRecord]:
        characters = Character.objects.filter(table=self.table).select_related("token")
        for each in characters.iterator(200):
            token = _row(layout.TokenRecord, each.token, scene=self.scenes[each.token.scene_id])
            yield _row(layout.CharacterRecord, each, token=token, seat=self.seats.get(each.seat_id))

    def _steps(self) -> Iterator[layout.UndoStepRecord]:
        steps = UndoStep.objects.filter(scene__table=self.table).order_by("id")
        first_places: dict[UUID, int] = {}
        for place, step in enumerate(steps.iterator(100)):
            self.steps[step.id] = place
            yield _row(
                layout.UndoStepRecord,
                step,
                key=first_places.setdefault(step.key, place),
                scene=self.scenes[step.scene_id],
                player=self.seats.get(step.player_id),
            )

    def _paused_actions(self) -> Iterator[layout.PausedActionRecord]:
        for each in PausedAction.objects.filter(table=self.table).iterator(20):
            yield _row(
                layout.PausedActionRecord,
                each,
                scene=self.scenes[each.scene_id],
                step=self.steps.get(each.step_id),
                ended_by=self.steps.get(each.ended_by_id),
                pause=msgspec.json.decode(each.pause, type=Pause),
            )

    def _commits(self, progress: Progress) -> Iterator[layout.CommitRecord]:
        for each in Commit.objects.filter(table=self.table).order_by("revision").iterator(100):
            if each.revision % 500 == 0:
                progress(0.4 * each.revision / self.state.revision)
            yield _row(layout.CommitRecord, each)

    def _log_entries(self) -> Iterator[layout.LogEntryRecord]:
        witnesses = Prefetch("witnesses", Character.objects.only("key"))
        entries = LogEntry.objects.filter(table=self.table).prefetch_related("readers", witnesses)
        for entry in (entries if self.whispers else entries.filter(for_gm=True)).iterator(500):
            yield _row(
                layout.LogEntryRecord,
                entry,
                key=entry.key.hex,
                step=self.steps.get(entry.step_id),
                event=msgspec.convert(entry.event, Event),
                readers=self._places(entry.readers.all()),
                witnesses=[character.key for character in entry.witnesses.all()],
            )

    def _encounters(self) -> Iterator[layout.EncounterRecord]:
        for each in Encounter.objects.filter(table=self.table).iterator(20):
            yield _row(layout.EncounterRecord, each)

    def _pages(self) -> Iterator[layout.PageRecord]:
        for page in Page.objects.filter(table=self.table).prefetch_related("readers").iterator(50):
            readers, author = self._places(page.readers.all()), self.seats.get(page.author_id)
            yield _row(layout.PageRecord, page, readers=readers, author=author)

    def _page_versions(self) -> Iterator[layout.PageVersionRecord]:
        for each in PageVersion.objects.filter(table=self.table).iterator(50):
            yield _row(layout.PageVersionRecord, each, author=self.seats.get(each.author_id))

    def _page_pictures(self) -> Iterator[layout.PagePictureRecord]:
        used = page_pictures.used(self.table.id)
        for each in PagePicture.objects.filter(table=self.table).iterator(10):
            if each.key in used:
                yield _row(layout.PagePictureRecord, each)

    def _places(self, seats: Iterable[Seat]) -> list[int]:
        return sorted(self.seats[seat.id] for seat in seats)

    def _pictures(self, progress: Progress) -> list[layout.PictureRecord]:
        pictures, rows = list(Picture.objects.filter(table=self.table).order_by("id")), []
        for done, picture in enumerate(pictures):
            progress(0.5 + 0.5 * done / len(pictures))
            folder = files.picture_folder(self.table.id, picture.key)
            try:
                names = sorted(default_storage.listdir(folder)[1])
                for name in names:
                    data = files.read(f"{folder}/{name}")
                    self.archive.writestr(layout.picture_path(picture.key, name), data, ZIP_STORED)
            except FileNotFoundError:
                continue
            rows.append(_row(layout.PictureRecord, picture, files=names))
        if lost := len(pictures) - len(rows):
            self.left_out.append(f"{lost} of its pictures, whose files were not on the server.")
        return rows

    def _tracks(self) -> list[layout.TrackRecord]:
        held, rows = list(Track.objects.filter(table=self.table)), []
        for track in held:
            with suppress(FileNotFoundError):
                file = default_storage.path(tracks.path(self.table.id, track.key))
                self.archive.write(file, layout.track_path(track.key), ZIP_STORED)
                rows.append(_row(layout.TrackRecord, track))
        if lost := len(held) - len(rows):
            self.left_out.append(f"{lost} of its tracks, whose files were not on the server.")
        return rows

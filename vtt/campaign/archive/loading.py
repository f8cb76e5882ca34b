"""Builds a table from an archive.

The table is closed while it is built, so that it can be written in many short transactions, and
other tables play on. Whoever calls `load` then reopens it, or purges it.
"""

import gzip
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.db import DataError, IntegrityError, transaction
from django.db.models import Model
from django.utils import timezone
from msgspec.structs import asdict

from rules.engine import board, state
from rules.engine.changes import Plain, plain
from rules.engine.errors import Refused
from rules.games import GAMES
from vtt.accounts.models import User
from vtt.audience.models import BroadcastSettings, Night
from vtt.campaign import closing
from vtt.campaign.archive import checks, layout
from vtt.campaign.archive.checks import require
from vtt.campaign.archive.reading import Archive, Damaged, blaming
from vtt.campaign.models import ClosedTable
from vtt.jobs.tasks import Progress
from vtt.keys import new_key
from vtt.library.models import Encounter, Page
from vtt.library.pictures import LONGEST_SIDE
from vtt.maps import files, tiles
from vtt.maps.models import ExploredMap as Chart, Picture
from vtt.play import updates
from vtt.play.audiences import PUBLIC, Audience
from vtt.play.models import Character, Commit, LogEntry as Entry, UndoStep as Episode, TableState as Ledger, Scene
from vtt.play.commands.talk import ROW_BYTES
PIECES = ()
from vtt.tables.models import Seat, Table

M = TypeVar("M", bound=Model)
R = TypeVar("R", bound=layout.Row)
T = TypeVar("T")

BATCH = 100
BATCH_OF_LARGE = 5


def load(
    archive: Archive, table_id: UUID, owner: User, progress: Progress = lambda share: None
) -> None:
    if archive.manifest.game not in GAMES:
        raise Refused(f"That table plays “{archive.manifest.game}”, which this server lacks.")
    _Loader(archive, table_id, owner, progress).load()


def _at(items: Sequence[T], place: int, what: str) -> T:
    require(place < len(items), f"there is no {what} {place}")
    return items[place]


class _Loader:
    def __init__(self, archive: Archive, table_id: UUID, owner: User, progress: Progress) -> None:
        self.archive, self.progress, self.now = archive, progress, timezone.now()
        manifest = archive.manifest
        self.game = GAMES[manifest.game]
        self.table = Table(
            id=table_id,
            owner=owner,
            name=manifest.name,
            game=manifest.game,
            created_at=manifest.created_at,
        )
        self.ways_in = closing.WaysIn(new_key() if manifest.joinable else None, {})
        self.seats: list[Seat] = []
        self.episodes: list[int] = []
        self.pieces: dict[str, Plain] = {name: {} for name in PIECES}
        self.revision = self.chat_bytes = 0
        self.work = sum(member.file_size for member in archive.members.values())
        self.done = 0.0

    def load(self) -> None:
        with transaction.atomic():
            self._save(layout.MANIFEST, self.table)
            closing.close(self.table.id, ClosedTable.Reason.ARRIVING, self.ways_in)
        self._each(layout.SeatRow, self._seat)
        gm = self._check_seats()
        closing.close(self.table.id, ClosedTable.Reason.ARRIVING, self.ways_in)
        self._each(
            layout.EpisodeRow, self._episode, lambda _, saved: self.episodes.append(saved.id)
        )
        self._each(layout.SceneRow, self._scene, batch=BATCH_OF_LARGE)
        self._each(layout.CharacterRow, self._character)
        self._each(layout.CommitRow, self._commit)
        self._each(layout.EntryRow, self._entry, self._add_readers)
        self._each(layout.LedgerRow, self._ledger)
        self._each(layout.ChartRow, self._chart, batch=BATCH_OF_LARGE)
        self._each(layout.EncounterRow, self._encounter)
        self._each(layout.PageRow, self._page, self._add_readers, batch=BATCH_OF_LARGE)
        self._each(layout.CueRow, lambda row: self._model(BroadcastSettings, row))
        self._each(layout.NightRow, self._night)
        self._each(layout.PictureRow, self._picture, batch=1)
        try:
            for audience in (Audience.of(gm), PUBLIC):
                updates.snapshot(self.table.id, audience)
        except Exception as error:  # Only a game's own code knows what its state must agree on.
            raise Damaged(f"its table cannot be shown ({error!r})") from error

    def _each(
        self,
        kind: type[R],
        build: Callable[[R], M],
        then: Callable[[R, M], None] = lambda row, saved: None,
        batch: int = BATCH,
    ) -> None:
        """Check and build a batch of rows, and only then take the lock to save them."""
        rows, name = self.archive.rows(kind), kind.file()
        while True:
            built = []
            for place, row in islice(rows, batch):
                with blaming(place):
                    built.append((place, row, build(row)))
            if not built:
                return
            with transaction.atomic():
                for place, row, model in built:
                    self._save(place, model)
                    with blaming(place):
                        then(row, model)
            share = len(built) / max(self.archive.manifest.rows.get(name, 0), 1)
            self._advance(share * self.archive.members[name].file_size)

    def _save(self, place: str, model: Model) -> None:
        try:
            # Raw, as a fixture is loaded, so that each row keeps its own time.
            model.save_base(raw=True, force_insert=True)
        except IntegrityError:
            raise Damaged(f"{place} repeats an earlier line") from None
        except (DataError, OverflowError):
            raise Damaged(f"{place} holds a value that the database cannot keep") from None

    def _advance(self, size: float) -> None:
        self.done += size
        self.progress(min(self.done / self.work, 1))

    def _model(self, model: type[M], row: layout.Row, **given: Any) -> M:
        """A row's fields go to the model's plain fields of the same names, unless given."""
        plain_fields = {field.attname for field in model._meta.fields}
        fields = {name: value for name, value in asdict(row).items() if name in plain_fields}
        if "created_at" in fields:
            # A clock that ran ahead would keep the spectators' delay waiting for it.
            fields["created_at"] = min(fields["created_at"], self.now)
        return model(table=self.table, **fields | given)

    def _episode_id(self, place: int | None) -> int | None:
        return None if place is None else _at(self.episodes, place, "episode")

    def _add_readers(self, row: layout.EntryRow | layout.PageRow, saved: Entry | Page) -> None:
        if row.readers:
            saved.readers.add(*(_at(self.seats, place, "seat") for place in set(row.readers)))

    def _seat(self, row: layout.SeatRow) -> Seat:
        user = self.table.owner if row.is_owner else None
        seat = self._model(Seat, row, user=user, status=Seat.Status.REMOVED)
        if row.seated:
            key = new_key() if row.has_link and not row.is_owner else None
            self.ways_in.seats[seat.id] = (Seat.Status.SEATED, key)
        self.seats.append(seat)
        return seat

    def _check_seats(self) -> Seat:
        seated = [seat for seat in self.seats if seat.id in self.ways_in.seats]
        gm = next((seat for seat in seated if seat.user_id and seat.role == Seat.Role.GM), None)
        if gm is None or all(seat.role != Seat.Role.SPECTATOR for seat in seated):
            raise Damaged("the GM's seat or the spectators' is missing")
        return gm

    def _episode(self, row: layout.EpisodeRow) -> Episode:
        return self._model(Episode, row)

    def _piece(self, name: str, row: layout.SceneRow, typed: Any) -> Plain:
        require(typed.id == row.key, "it is filed under another id")
        data = plain(typed)
        if not row.removed:
            self.pieces[name][row.key] = data
        return data

    def _scene(self, row: layout.SceneRow) -> Scene:
        typed = msgspec.convert(row.data, board.Scene)
        checks.scene(typed)
        return self._model(Scene, row, data=self._piece("scenes", row, typed))

    def _character(self, row: layout.CharacterRow) -> Character:
        typed = msgspec.convert(row.data, state.Character[self.game.sheet_type])  # type: ignore[name-defined]
        seat = None if row.seat is None else _at(self.seats, row.seat, "seat")
        return self._model(Character, row, data=self._piece("characters", row, typed), seat=seat)

    def _commit(self, row: layout.CommitRow) -> Commit:
        self.revision += 1
        checks.commit(row, self.revision)
        return self._model(Commit, row, episode_id=self._episode_id(row.episode))

    def _entry(self, row: layout.EntryRow) -> Entry:
        if row.speaker and not row.event.rolls:
            self.chat_bytes += len(row.event.text.encode()) + ROW_BYTES
        episode_id = self._episode_id(row.episode)
        return self._model(Entry, row, event=plain(row.event), episode_id=episode_id)

    def _ledger(self, row: layout.LedgerRow) -> Ledger:
        require(row.revision == self.revision, f"the commits end at revision {self.revision}")
        require((row.pause is None) == (row.episode is None), "a paused action needs its episode")
        typed = msgspec.convert(row.state | self.pieces, self.game.state_type)
        checks.state(self.game, typed)
        if row.pause:
            checks.pause(self.game, row.pause)
        return self._model(
            Ledger,
            row,
            state={name: value for name, value in plain(typed).items() if name not in PIECES},
            pause=plain(row.pause) if row.pause else None,
            episode_id=self._episode_id(row.episode),
            chat_bytes=self.chat_bytes,
        )

    def _chart(self, row: layout.ChartRow) -> Chart:
        checks.chart(row)
        drawn = gzip.compress(msgspec.json.encode(row.drawn), 3)
        explored = gzip.compress(row.explored.encode(), 3)
        return self._model(Chart, row, drawn=drawn, explored=explored)

    def _encounter(self, row: layout.EncounterRow) -> Encounter:
        for foe in row.foes:
            msgspec.convert(foe.sheet, self.game.sheet_type)
        return self._model(Encounter, row, foes=msgspec.to_builtins(row.foes))

    def _page(self, row: layout.PageRow) -> Page:
        if row.picture or row.picture_key:
            checks.picture(row.picture, "WEBP", LONGEST_SIDE)
        return self._model(Page, row, picture_key=row.picture_key or "")

    def _night(self, row: layout.NightRow) -> Night:
        last = self.revision if row.last is None else row.last
        require(1 <= row.first <= last <= self.revision, "the night lies outside the history")
        return self._model(Night, row)

    def _picture(self, row: layout.PictureRow) -> Picture:
        folder, size = files.picture_folder(self.table.id, row.key), 0
        for name in set(row.files):
            path = layout.picture_path(row.key, name)
            data = self.archive.read(path)
            with blaming(path):
                checks.picture(data, name.rpartition(".")[2].upper(), tiles.SIDE)
            files.write(f"{folder}/{name}", data)
            size += len(data)
            self._advance(len(data))
        return self._model(Picture, row, size=size)

"""Builds a table from an archive.

The table is closed while it is built, so that it can be written in many short transactions, and
other tables play on. Whoever calls `load` then reopens it, or purges it.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from uuid import UUID, uuid5

import msgspec
import shapely
from msgspec.structs import asdict

from rules.engine import board
from rules.engine.changes import plain
from rules.engine.decoding import strictly
from rules.engine.errors import Refused
from rules.engine.rows import numbered
from rules.engine.state import Fight
from rules.games import GAMES
from vtt.accounts.models import User
from vtt.audience.models import BroadcastSettings, Night
from vtt.campaign import closing, upgrading
from vtt.campaign.archive import checks, layout
from vtt.campaign.archive.checks import require
from vtt.campaign.archive.loading_library import LibraryLoader
from vtt.campaign.archive.reading import Archive, Damaged, blaming
from vtt.campaign.archive.saver import BATCH_OF_LARGE, Saver, at_place
from vtt.campaign.models import ClosedTable
from vtt.jobs.tasks import Progress
from vtt.keys import new_key
from vtt.maps import explored
from vtt.play import frames, loading, saving
from vtt.play.autoplay import Autoplay
from vtt.play.commands.talk import ROW_BYTES, counts_as_chat
from vtt.play.loaded import Shared
from vtt.play.models import (
    OFF_SCENE,
    Character,
    Commit,
    LayerItem,
    LogEntry,
    PausedAction,
    Scene,
    TableState,
    Token,
    UndoStep,
)
from vtt.play.undo.steps import MAX_LABEL
from vtt.play.view_builder import ViewBuilder
from vtt.tables.models import Seat, Table
from vtt.transactions import atomic_write


def load(
    archive: Archive, table_id: UUID, owner: User, progress: Progress = lambda share: None
) -> None:
    if archive.manifest.game not in GAMES:
        raise Refused(f"That table plays “{archive.manifest.game}”, which this server lacks.")
    _Loader(archive, table_id, owner, progress).load()


def _named(ids: Mapping[str, int], key: str, what: str) -> int:
    require(key in ids, f"there is no {what} {key!r}")
    return ids[key]


class _Loader:
    def __init__(self, archive: Archive, table_id: UUID, owner: User, progress: Progress) -> None:
        self.archive, manifest = archive, archive.manifest
        self.game = GAMES[manifest.game]
        self.table = Table(
            id=table_id,
            owner=owner,
            name=manifest.name,
            game=manifest.game,
            created_at=manifest.created_at,
        )
        self.links = closing.Links(new_key() if manifest.joinable else None, {})
        self.saver = Saver(archive, self.table, progress)
        self.steps: list[int] = []
        self.scenes: dict[str, int] = {}
        self.characters: dict[str, int] = {}
        self.revision = 0
        self.state = self._table_state()

    def load(self) -> None:
        each = self.saver.each
        with atomic_write():
            self.saver.save(layout.MANIFEST, self.table)
            closing.close(self.table.id, ClosedTable.Reason.ARRIVING, self.links)
        each(layout.SeatRecord, self._seat)
        gm = self._check_seats()
        closing.close(self.table.id, ClosedTable.Reason.ARRIVING, self.links)
        each(layout.SceneRecord, self._scene, self._note_scene, batch=BATCH_OF_LARGE)
        each(layout.LayerItemRecord, self._layer_item)
        each(layout.CharacterRecord, self._character, self._add_token)
        each(layout.UndoStepRecord, self._step, lambda _, saved: self.steps.append(saved.id))
        each(layout.PausedActionRecord, self._paused_action, batch=BATCH_OF_LARGE)
        each(layout.CommitRecord, self._commit)
        if self.revision != self.state.revision:
            raise Damaged(f"the commits end at revision {self.revision}")
        each(layout.LogEntryRecord, self._log_entry, self._add_readers_and_witnesses)
        self._add_explored_maps()
        each(layout.BroadcastSettingsRecord, lambda row: self.saver.model(BroadcastSettings, row))
        each(layout.NightRecord, self._night)
        LibraryLoader(self.saver, self.game, self.state).load()
        self.saver.save(layout.TableStateRecord.file, self.state)
        try:
            self._check_scenes()
            if self.archive.manifest.format < layout.FORMAT:
                upgrading.redraw(self.table.id)
            frames.snapshot(gm)
        except Damaged:
            raise
        except Exception as error:  # Only a game's own code knows what its state must agree on.
            raise Damaged(f"its table cannot be shown ({error!r})") from error

    def _step_id(self, place: int | None) -> int | None:
        return None if place is None else at_place(self.steps, place, "undo step")

    def _scene_id(self, key: str) -> int:
        return _named(self.scenes, key, "scene")

    # Seats

    def _seat(self, row: layout.SeatRecord) -> Seat:
        user = self.table.owner if row.is_owner else None
        seat = self.saver.model(Seat, row, user=user, status=Seat.Status.REMOVED)
        if row.seated:
            key = new_key() if row.has_link and not row.is_owner else None
            self.links.seats[seat.id] = (Seat.Status.SEATED, key)
        self.saver.seats.append(seat)
        return seat

    def _check_seats(self) -> Seat:
        seated = [seat for seat in self.saver.seats if seat.id in self.links.seats]
        gm = next((seat for seat in seated if seat.user_id and seat.role == Seat.Role.GM), None)
        if gm is None or all(seat.role != Seat.Role.SPECTATOR for seat in seated):
            raise Damaged("the GM's seat or the spectators' is missing")
        return gm

    # Rules state

    def _table_state(self) -> TableState:
        found = list(islice(self.archive.rows(layout.TableStateRecord), 2))
        if len(found) != 1:
            raise Damaged(f"{layout.TableStateRecord.file} should have one line")
        [(place, row)] = found
        with blaming(place):
            shared = strictly(row.shared, Shared[self.game.world_type, self.game.house_type])  # type: ignore[name-defined]
            autoplay = strictly(row.autoplay, dict[str, Autoplay])
        return self.saver.model(
            TableState,
            row,
            shared=plain(numbered(shared)),
            autoplay=plain({key: each.copied() for key, each in autoplay.items()}),
            sound=plain(row.sound),
        )

    def _scene(self, row: layout.SceneRecord) -> Scene:
        require(row.redo_after <= self.state.undo_clock, "it is later than the table's undo clock")
        grid = strictly(row.board | {"id": row.key, "name": row.name}, board.Scene)
        return self.saver.model(
            Scene,
            row,
            fight=row.fight if row.fight is None else plain(strictly(row.fight, Fight)),
            local=plain(numbered(strictly(row.local, self.game.local_type))),
            **saving.scene_columns(grid),
        )

    def _note_scene(self, row: layout.SceneRecord, saved: Scene) -> None:
        self.scenes[row.key] = saved.id

    def _layer_item(self, row: layout.LayerItemRecord) -> LayerItem:
        checks.layer_item(row)
        scene_id = self._scene_id(row.scene)
        return LayerItem(scene_id=scene_id, layer=row.layer, key=row.key, data=row.data)

    def _character(self, row: layout.CharacterRecord) -> Character:
        token, columns = row.token, {"id": row.key, "name": row.name, "side": row.side}
        place = {"at": [token.x, token.y], "size": token.size, "hidden": token.hidden}
        typed = numbered(strictly(row.data | columns | place, self.game.character_type))
        seat = self.saver.seat_at(row.seat)
        return self.saver.model(Character, row, seat=seat, **saving.character_columns(typed))

    def _add_token(self, row: layout.CharacterRecord, saved: Character) -> None:
        self.characters[row.key] = saved.id
        columns = asdict(row.token)
        scene_id = self._scene_id(columns.pop("scene"))
        Token.objects.create(character=saved, scene_id=scene_id, **columns)

    def _check_scenes(self) -> None:
        table = loading.current(self.table.id)
        hidden = Scene.objects.filter(table=self.table, key=OFF_SCENE, removed=False)
        if table.on_air not in table.index.scenes or not hidden.exists():
            raise Damaged("the scene on air, or the row for those on no scene, is missing")
        for key in self.scenes:
            opened = loading.with_scenes(table, key)
            with blaming(f"the scene {opened.scenes[key].board.name}"):
                checks.state(self.game, opened.state(key))
            for is_gm in (True, False):
                ViewBuilder(opened, key, is_gm).play_parts()

    # Actions and Undo

    def _step(self, row: layout.UndoStepRecord) -> UndoStep:
        checks.undo_step(row, self.scenes, self.state.undo_clock)
        return self.saver.model(
            UndoStep,
            row,
            # Steps are looked up by key alone, so no two tables may share one.
            key=uuid5(self.table.id, str(row.key)),
            scene_id=self._scene_id(row.scene),
            label=row.label[:MAX_LABEL],
            player=self.saver.seat_at(row.player),
            parts=plain(row.parts),
        )

    def _paused_action(self, row: layout.PausedActionRecord) -> PausedAction:
        checks.pause(self.game, row.pause)
        return self.saver.model(
            PausedAction,
            row,
            scene_id=self._scene_id(row.scene),
            key=row.pause.id,
            step_id=self._step_id(row.step),
            ended_by_id=self._step_id(row.ended_by),
            pause=msgspec.json.encode(row.pause).decode(),
            asked={prompt.id: prompt.question.to for prompt in row.pause.prompts},
            asked_at=min(row.asked_at, self.saver.now),
        )

    # History

    def _commit(self, row: layout.CommitRecord) -> Commit:
        self.revision += 1
        checks.commit(row, self.revision)
        return self.saver.model(Commit, row)

    def _log_entry(self, row: layout.LogEntryRecord) -> LogEntry:
        if row.speaker and counts_as_chat(row.event, row.speech):
            self.state.chat_bytes += len(row.event.text.encode()) + ROW_BYTES
        return self.saver.model(
            LogEntry,
            row,
            event=plain(row.event),
            speech=msgspec.to_builtins(row.speech),
            surroundings=msgspec.to_builtins(row.surroundings),
            step_id=self._step_id(row.step),
        )

    def _add_readers_and_witnesses(self, row: layout.LogEntryRecord, saved: LogEntry) -> None:
        self.saver.add_readers(row, saved)
        if row.witnesses:
            saved.witnesses.add(*(_named(self.characters, k, "character") for k in row.witnesses))

    def _add_explored_maps(self) -> None:
        place, newest = "", dict[str, int]()

        def packed() -> Iterator[explored.PackedRow]:
            nonlocal place
            for place, row in self.archive.rows(layout.ExploredMapRecord):  # noqa: B007
                yield explored.PackedRow(**asdict(row))

        rows = explored.unpack(packed())
        while True:
            try:
                if (row := next(rows, None)) is None:
                    return
            except (ValueError, msgspec.MsgspecError, RecursionError) as error:
                raise Damaged(f"{place}: {error}") from None
            with blaming(place):
                self._scene_id(row.scene)
                require(newest.get(row.scene, 0) < row.revision <= self.revision, "it is misplaced")
                shapely.from_wkt(row.ground or "POLYGON EMPTY")
            newest[row.scene] = row.revision
            explored.add(self.table.id, row)
            self.saver.note_progress()

    def _night(self, row: layout.NightRecord) -> Night:
        last = self.revision if row.last is None else row.last
        require(1 <= row.first <= last <= self.revision, "the night lies outside the history")
        return self.saver.model(Night, row)

"""The one way that a table changes: lock it, change a draft, commit, and only then tell anyone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from uuid import UUID, uuid4

from django.db import transaction
from django.forms import model_to_dict
from django.utils import timezone

from rules.engine.changes import plain
from rules.engine.errors import Refused
from vtt import statements
from vtt.maps import explored, exploring, portraits
from vtt.play import (
    autoplay,
    broadcast,
    cache,
    history,
    loading,
    log,
    saving,
    surroundings,
    updates,
)
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedScene, LoadedTable
from vtt.play.models import OFF_SCENE, Commit, PausedAction, TableState
from vtt.play.undo import steps
from vtt.tables.models import Table
from vtt.transactions import atomic_write


def begin(table_id: UUID) -> Draft:
    """Lock a table, inside a transaction."""
    return Draft(loading.state_row(table_id, lock=True))


@contextmanager
def changing(table_id: UUID) -> Iterator[Draft]:
    """Draft and commit a change that no seat asked for, such as someone knocking."""
    with atomic_write():
        draft = begin(table_id)
        draft.stale = True
        yield draft
        commit(draft, uuid4())


def commit(draft: Draft, command_id: UUID) -> None:
    draft.settle()
    _follow_the_party(draft)
    _check_removals(draft)
    _open_what_is_watched(draft)
    _schedule_bots(draft)
    before, after, row = draft.before, _save(draft), draft.row

    lines = [line for line, _ in draft.lines]
    for line, step in draft.lines:
        entry = line.entry
        entry.step_id = step.row_id if step else None
        entry.for_spectators |= entry.scene_key == after.on_air and not entry.event["secret"]
    surroundings.note(lines, after)
    log.write(lines, before, after)

    comparison = updates.Comparison(before, after, draft.cues)
    to_send = updates.between(comparison, lines, draft.revised, draft.changed)
    public = history.between(comparison, lines, draft.revised)
    portraits.note_shown(row.table_id, draft.revision, history.portraits_in(public))
    if aired := public.parts.get("scene"):
        explored.note_shown(row.table_id, draft.revision, aired.explored)
    saved = Commit(
        table_id=row.table_id,
        revision=draft.revision,
        command_id=command_id,
        public=history.record(public),
        keyframe=history.keyframe(after) if history.is_keyframe(draft.revision) else None,
    )
    statements.insert(saved)
    row.revision = draft.revision
    row.sequences = row.sequences | {
        audience.key: row.sequences.get(audience.key, 0) + 1 for audience in to_send
    }
    columns = model_to_dict(row, exclude=["table"])
    statements.update(TableState, row.pk, **updates.changed(draft.row_as_locked, columns))
    after = replace(after, revision=row.revision, sequences=row.sequences)
    transaction.on_commit(lambda: cache.keep_table(after))
    # If the channel layer is down the change still stands, and the heartbeat brings it round.
    transaction.on_commit(lambda: broadcast.publish(saved, after, to_send), robust=True)


def _has_party(scene: LoadedScene) -> bool:
    return any(character.in_party for character in scene.characters.values())


def _follow_the_party(draft: Draft) -> None:
    """Spectators go with the last of the party to leave the scene that is on air."""
    key, before, now = draft.row.on_air, draft.before.scenes, draft.now.scenes
    if key not in now or now[key] is before[key]:
        return
    left = {k for k, c in before[key].characters.items() if c.in_party} - now[key].characters.keys()
    went_to = [k for k, scene in now.items() if k != OFF_SCENE and left & scene.characters.keys()]
    # An Undo takes them back only from a scene that they had followed the whole party to.
    if went_to and not _has_party(now[key]) and (draft.steps or not _has_party(before[went_to[0]])):
        draft.row.on_air = went_to[0]


def _check_removals(draft: Draft) -> None:
    """Checked here and not in the command, since a Redo removes a scene too."""
    for key, scene in draft.now.scenes.items():
        if scene.removed and not draft.before.scenes[key].removed:
            if _has_party(scene):
                raise Refused("Some of the party are on that scene. Send them to another first.")
            if scene.pauses:
                raise Refused("That scene is waiting for an answer. Give it, or abandon it.")
            if key == draft.row.on_air:
                raise Refused("That scene is on air. Put another on air first.")


def _open_what_is_watched(draft: Draft) -> None:
    """A change to the whole table alters what is seen on scenes that it did not touch."""
    row, before = draft.row, draft.before
    draft.now = replace(draft.now, on_air=row.on_air, on_hold=row.on_hold)
    if draft.stale or draft.now.shared != before.shared or row.on_hold != before.on_hold:
        draft.open_all([*before.index.party_scenes, row.on_air])
    if draft.now.shared.progress != before.shared.progress:
        draft.open(OFF_SCENE)  # A player with nobody on a scene sees the clocks too.
    if row.on_air != before.on_air or history.is_keyframe(draft.revision):
        draft.open_all([before.on_air, row.on_air])


def _schedule_bots(draft: Draft) -> None:
    for key in draft.now.autoplay.keys() & draft.now.scenes.keys():
        draft.set_autoplay(key, autoplay.scheduled(*draft.now.bots_on(key), timezone.now()))
    if draft.now.autoplay != draft.before.autoplay:
        draft.row.autoplay = plain(draft.now.autoplay)


def _save(draft: Draft) -> LoadedTable:
    """Write all that the draft has changed, and return the table as it would now be loaded."""
    before, row = draft.before, draft.row
    saving.save_characters(before, draft.now, draft.new_characters)
    after = _save_scenes(draft, _save_steps(draft))
    pairs = [(before.scenes[key], scene) for key, scene in after.scenes.items()]
    if after.shared != before.shared:
        row.shared = plain(after.shared)
    if restarted := _timer_restarts(before, after):
        PausedAction.objects.filter(table=row.table_id).update(asked_at=timezone.now())
    if restarted or any(old.pauses != new.pauses for old, new in pairs):
        after = replace(after, waiting=loading.load_waiting(row.table_id))
    if draft.stale or any(_indexed(old) != _indexed(new) for old, new in pairs if old is not new):
        row.index_version = uuid4()
        after = replace(after, index=loading.load_index(row))
    if draft.stale:
        table = Table.objects.get(id=row.table_id)
        after = replace(after, table=table, seats=loading.load_seats(row.table_id))
    return after


def _save_steps(draft: Draft) -> LoadedTable:
    table = draft.now
    for step in draft.steps:
        summary = steps.save(table, step, draft.tick())
        for key in step.scenes:
            scene = table.scenes[key]
            table = table.with_scene(key, replace(scene, undo=scene.undo.pushed(summary)))
    return table


def _save_scenes(draft: Draft, table: LoadedTable) -> LoadedTable:
    for key, scene in table.scenes.items():
        earlier, is_new = draft.before.scenes[key], not scene.explored and key != OFF_SCENE
        if scene is not earlier or is_new:
            saving.save_pauses(draft.before, earlier, scene, draft.steps)
            scene = saving.save_scene(earlier, _explored(draft, key, scene))
            cache.keep_scene(table.table.id, key, scene)
            table = table.with_scene(key, scene)
    return table


def _explored(draft: Draft, key: str, scene: LoadedScene) -> LoadedScene:
    if key == OFF_SCENE:
        return scene
    was, now = draft.before.state(key) if scene.explored else None, draft.now.state(key)
    passed = draft.passed.get(key, ())
    found = exploring.record(draft.row.table_id, draft.revision, was, now, passed)
    return replace(scene, explored=found or scene.explored)


def _indexed(scene: LoadedScene) -> object:
    """What `loading.load_index` reads of a scene."""
    party = [(each.id, each.name) for each in scene.characters.values() if each.in_party]
    return scene.board.name, scene.board.name_told, scene.removed, scene.fight is None, party


def _timer_restarts(before: LoadedTable, after: LoadedTable) -> bool:
    was, now = ((t.on_hold, t.shared.options.prompt_seconds) for t in (before, after))
    return was != now

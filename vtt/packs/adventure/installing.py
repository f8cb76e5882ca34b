"""Puts a checked adventure on a table. It is preparation, and so no undo step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from secrets import token_hex
from uuid import UUID

import msgspec
from django.core.files.storage import default_storage
from django.template.defaultfilters import pluralize

from rules.engine.board import Scene
from rules.engine.commands import AddProgress
from rules.engine.decoding import strictly
from rules.engine.layers import Pin
from rules.engine.packs import blaming
from vtt.journal.importing import add_pages
from vtt.journal.words import folded
from vtt.library import copying, portable
from vtt.library.commands.base import check_limit
from vtt.library.models import Encounter
from vtt.maps import files, uploads
from vtt.maps.models import Picture
from vtt.packs.adventure.boards import relink
from vtt.packs.adventure.layout import ClockRecord, EncounterRecord
from vtt.packs.adventure.reading import CheckedAdventure, CheckedScene
from vtt.play import models
from vtt.play.draft import Draft
from vtt.play.setup import add_scene
from vtt.sound import tracks


def install(draft: Draft, adventure: CheckedAdventure) -> str:
    """Returns what it brought, in words."""
    pages = add_pages(draft, adventure.pages)
    for track in adventure.tracks:
        tracks.add(draft, adventure.upload, track.sound, track.name)
    keys = _keys(draft, adventure.scenes)
    for scene in adventure.scenes:
        _scene(draft, scene, pages, keys)
    for encounter in adventure.encounters:
        _encounter(draft, encounter)
    clocks = sum(_clock(draft, each) for each in adventure.clocks)
    draft.forget_step()
    scenes, encounters = len(adventure.scenes), len(adventure.encounters)
    counts = {"page": len(pages), "scene": scenes, "encounter": encounters}
    counts |= {"track": len(adventure.tracks), "clock": clocks}
    said = [f"{count:,} {kind}{pluralize(count)}" for kind, count in counts.items() if count]
    brought = f"The adventure brings {', '.join(said) or 'nothing new'}."
    if kept := adventure.scenes_kept:
        return f"{brought} The table keeps {kept} scene{pluralize(kept)} from an earlier load."
    return brought


def _keys(draft: Draft, scenes: Sequence[CheckedScene]) -> dict[str, str]:
    """A scene that was removed keeps its key for Undo, so its new copy takes another."""
    rows = models.Scene.objects.filter(table=draft.now.table, removed=True)
    removed = set(rows.values_list("key", flat=True))
    wanted = (*draft.now.index.scenes, *(each.board["id"] for each in scenes))
    return {key: token_hex(6) if key in removed else key for key in wanted}


def _scene(
    draft: Draft, checked: CheckedScene, pages: Sequence[str], keys: Mapping[str, str]
) -> None:
    board, table = strictly(checked.board, Scene), draft.now.table
    board.id = keys[board.id]
    relink(board, keys)
    if board.backdrop:
        if checked.map_size > uploads.room_left(table.id):
            raise uploads.full()
        Picture.objects.create(table=table, key=board.backdrop.picture, size=checked.map_size)
    pins = {
        token_hex(6): Pin(**msgspec.structs.asdict(each.pin) | {"page": pages[each.page]})
        for each in checked.pins
    }
    board.layers = msgspec.structs.replace(board.layers, pins=pins)
    add_scene(draft, board.id, name=board.name, columns=board.columns, rows=board.rows)
    local = strictly(checked.local, draft.now.game.local_type)
    scene = replace(draft.open(board.id), board=board, local=local)
    draft.now = draft.now.with_scene(board.id, scene)
    if cast := [portable.read_placed(draft.now.game, each) for each in checked.cast]:
        said = len(draft.lines)
        copying.bring(draft, board.id, cast)
        # Their arrivals are no part of the table's story.
        del draft.lines[said:]


def _encounter(draft: Draft, record: EncounterRecord) -> None:
    saved = Encounter.objects.filter(table=draft.now.table)
    if all(each.foes != record.foes for each in saved.filter(name=record.name)):
        check_limit(saved, "encounters")
        Encounter.objects.create(table=draft.now.table, name=record.name, foes=record.foes)
        draft.mark_changed("encounters")


def _clock(draft: Draft, record: ClockRecord) -> bool:
    """Whether it is new. One of the same name stays as it is."""
    if any(folded(each.name) == folded(record.name) for each in draft.now.shared.progress):
        return False
    with blaming("Clock", record.name):
        draft.run(AddProgress(**msgspec.structs.asdict(record)), silent=True)
    return True


def discard_maps(table_id: UUID, job_key: str) -> None:
    """Remove the tiles that a load cut before it failed."""
    parent = files.picture_folder(table_id, "")
    for key in default_storage.listdir(parent)[0] if default_storage.exists(parent) else ():
        if key.startswith(job_key):
            files.remove(parent + key)

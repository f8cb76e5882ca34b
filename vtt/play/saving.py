"""Writes the rows in which two loaded tables differ. `loading.py` is the way back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4

import msgspec
from django.db.models import F, QuerySet
from django.utils import timezone

from rules.engine import board
from rules.engine.changes import Plain, plain
from rules.engine.layers import Layers
from rules.engine.pauses import Pause
from rules.engine.state import AnyCharacter
from vtt import statements
from vtt.play.loaded import LoadedScene, LoadedTable
from vtt.play.models import Character, LayerItem, PausedAction, Scene, Token
from vtt.play.undo.steps import NewStep

BATCH = 500
ROLLS_KEPT = 30
"""Undo asks again for this many of a scene's last requested rolls."""


def scene_columns(grid: board.Scene) -> Plain:
    data = plain(msgspec.structs.replace(grid, layers=Layers()))
    del data["id"], data["layers"]
    return {"name": data.pop("name"), "board": data}


def character_columns(character: AnyCharacter) -> Plain:
    data = plain(character)
    for name in ("id", "at", "size", "hidden", "gone"):
        del data[name]
    return {"name": data.pop("name"), "side": data.pop("side"), "data": data}


def token_columns(character: AnyCharacter, scene_row: int) -> Plain:
    at, size, hidden = character.at, character.size, character.hidden
    return {"scene_id": scene_row, "x": at.x, "y": at.y, "size": size, "hidden": hidden}


def save_characters(before: LoadedTable, after: LoadedTable, extras: Mapping[str, Plain]) -> None:
    """`extras` are further columns for those who are new, by key."""
    old, new = _placed(before, after), _placed(after, before)
    for key in old.keys() - new.keys():
        Character.objects.filter(table=after.table, key=key).update(removed=True)
    for key, (character, scene) in new.items():
        if key not in old:
            _add_character(after.table.id, character, scene.row_id, extras.get(key, {}))
            continue
        earlier, earlier_scene = old[key]
        row_id = earlier_scene.character_rows[key]
        if character is earlier and scene.row_id == earlier_scene.row_id:
            continue
        was = token_columns(earlier, earlier_scene.row_id)
        _update(Token, row_id, was, token_columns(character, scene.row_id))
        if not character.same_but_for_place(earlier):
            _update(Character, row_id, character_columns(earlier), character_columns(character))
        if character.in_party != earlier.in_party:
            # What the GM wrote about an NPC must not reach whoever goes on to play them.
            swapped = {"notes": F("notes_set_aside"), "notes_set_aside": F("notes")}
            Character.objects.filter(pk=row_id).update(**swapped)


def _update(model: type[Character | Token], row_id: int, old: Plain, new: Plain) -> None:
    if columns := {name: value for name, value in new.items() if old[name] != value}:
        statements.update(model, row_id, **columns)


def _placed(table: LoadedTable, other: LoadedTable) -> dict[str, tuple[AnyCharacter, LoadedScene]]:
    """Everyone on those scenes whose characters are not the very same in the other table."""
    return {
        character.id: (character, scene)
        for key, scene in table.scenes.items()
        if scene.characters is not other.scenes[key].characters
        for character in scene.characters.values()
    }


def _add_character(table_id: UUID, character: AnyCharacter, scene_row: int, extras: Plain) -> None:
    """One who comes back by Undo or Redo has a row already."""
    columns = character_columns(character) | extras | {"removed": False}
    place = token_columns(character, scene_row)
    rows = Character.objects.filter(table=table_id, key=character.id)
    if rows.update(**columns):
        Token.objects.filter(character__in=rows).update(**place)
    else:
        row = Character.objects.create(table_id=table_id, key=character.id, **columns)
        Token.objects.create(character=row, **place)


def save_scene(before: LoadedScene, after: LoadedScene) -> LoadedScene:
    """Its characters must have been saved. Returns it as it would now be loaded."""
    after, columns = replace(after, version=uuid4()), dict[str, Any]()
    if after.board.layers != before.board.layers:
        _save_layers(after.row_id, before.board.layers, after.board.layers)
        after = replace(after, layers_version=uuid4())
    if after.board != before.board:
        columns |= scene_columns(after.board)
    for name in ("fight", "local", "removed"):
        if getattr(after, name) != getattr(before, name):
            columns[name] = plain(getattr(after, name))
    statements.update(
        Scene,
        after.row_id,
        version=after.version,
        layers_version=after.layers_version,
        redo_after=after.undo.redo_after,
        **columns,
    )
    if list(after.characters) == list(before.characters):
        return after
    standing = Token.objects.filter(scene=after.row_id, character__removed=False).order_by("pk")
    rows = dict(standing.values_list("character__key", "pk"))
    return replace(after, character_rows=rows, characters={k: after.characters[k] for k in rows})


def _save_layers(scene_row: int, before: Layers, after: Layers) -> None:
    for layer in Layers.__struct_fields__:
        old, new = getattr(before, layer), getattr(after, layer)
        outdated = [key for key, item in old.items() if new.get(key) != item]
        for start in range(0, len(outdated), BATCH):
            keys = outdated[start : start + BATCH]
            LayerItem.objects.filter(scene=scene_row, layer=layer, key__in=keys).delete()
        LayerItem.objects.bulk_create(
            [
                LayerItem(scene_id=scene_row, layer=layer, key=key, data=plain(item))
                for key, item in new.items()
                if old.get(key) != item
            ],
            BATCH,
        )


def save_pauses(
    table: LoadedTable, before: LoadedScene, after: LoadedScene, steps: Sequence[NewStep]
) -> None:
    """An action that has gone on gets a new row. One that was undone keeps its own, for Redo."""
    if after.pauses == before.pauses:
        return
    earlier = {pause.id: pause for pause in before.pauses}
    for step in steps:
        for pause in (earlier[key] for key in step.resumed if key in earlier):
            if pause.holds_play:
                statements.delete(PausedAction, scene=after.row_id, key=pause.id)
            else:
                _row_of(after, pause).update(ended_by=step.row_id)
                _forget_old_rolls(after.row_id)
    step_rows = {key: step.row_id for step in steps for key in step.pauses}
    for pause in (each for each in after.pauses if each is not earlier.get(each.id)):
        text, asked = msgspec.json.encode(pause).decode(), _asked(pause)
        since = next(
            (
                w.asked_at
                for w in table.waiting
                if w.key == pause.id and asked.keys() <= set(w.asked)
            ),
            timezone.now(),
        )
        if pause.id in step_rows:
            row = PausedAction(
                table_id=table.table.id,
                scene_id=after.row_id,
                key=pause.id,
                step_id=step_rows[pause.id],
                pause=text,
                asked=asked,
                asked_at=since,
            )
            statements.insert(row)
        else:
            _row_of(after, pause).update(pause=text, asked_at=since)


def _row_of(scene: LoadedScene, pause: Pause) -> QuerySet[PausedAction]:
    return PausedAction.objects.waiting().filter(scene=scene.row_id, key=pause.id)


def _asked(pause: Pause) -> dict[str, str | None]:
    return {prompt.id: prompt.question.to for prompt in pause.prompts}


def _forget_old_rolls(scene_row: int) -> None:
    ended = PausedAction.objects.filter(scene=scene_row, ended_by__isnull=False)
    newest_first = ended.filter(ended_by__undone_at=None).order_by("-ended_by__ended_at")
    ended.filter(pk__in=list(newest_first.values_list("pk", flat=True)[ROLLS_KEPT:])).delete()

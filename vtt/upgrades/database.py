"""Takes a 0.1.0 database through the steps of `format_2.py`. Models come from the migrations."""

import gzip
import json
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.apps.registry import Apps
from django.db import DatabaseError, transaction
from django.db.migrations import Migration
from django.db.models import F

from rules.engine.changes import Plain
from rules.engine.upgrades import ToFormat2
from rules.games import GAMES
from vtt.upgrades import format_2

logger = logging.getLogger(__name__)

BATCH = 100
COPY_FILE = "interject-0.1.0.sqlite3"
NOT_YET_LOADED = UUID(int=0)
"""The `index_version` of a table that has been upgraded, until today's code has drawn its views."""


def is_untouched_0_1_0(plan: Sequence[tuple[Migration, bool]]) -> bool:
    """Whether migrations are about to run on a database that is as 0.1.0 left it."""
    due = {(each.app_label, each.name[:4]) for each, backwards in plan if not backwards}
    changed = ("audience", "campaign", "library", "maps", "play")
    return all((app, "0002") in due and (app, "0001") not in due for app in changed)


def is_migrated(apps: Apps) -> bool:
    """Someone may have migrated only part of the way."""
    models = {model._meta.label for model in apps.get_models()}
    return "play.TableState" in models and "play.Episode" not in models


def upgrade(apps: Apps) -> None:
    states = apps.get_model("play", "TableState").objects
    for table_id in list(states.values_list("pk", flat=True)):
        _table(apps, states.get(pk=table_id))
    _history(apps)
    apps.get_model("play", "LogEntry").objects.update(for_spectators=F("for_all_players"))
    _jobs(apps)
    for entry in _in_batches(apps.get_model("library", "BestiaryEntry").objects.all()):
        entry.data["format"] = 1
        entry.save(update_fields=["data"])
    upgrade_games(apps)


def upgrade_games(apps: Apps) -> None:
    """Do each game's part. What belongs to a missing game keeps format 1, for a later call."""
    states = apps.get_model("play", "TableState").objects.select_related("table")
    for state in _in_batches(states.filter(format=1)):
        with trying(f"The table “{state.table.name}”"):
            _game_table(apps, state)
    entries = apps.get_model("library", "BestiaryEntry").objects.filter(data__format=1)
    for game in set(entries.values_list("game", flat=True)):
        with trying("A bestiary"):
            for entry in _in_batches(entries.filter(game=game)):
                del entry.data["format"]
                format_2.creature(_game_steps(game), entry.data)
                entry.save(update_fields=["data"])


@contextmanager
def trying(what: str) -> Iterator[None]:
    """A game's code may raise anything, and must neither damage its own data nor stop the rest."""
    try:
        with transaction.atomic():
            yield
    except DatabaseError:
        raise
    except Exception as error:
        logger.warning("%s is not upgraded yet, and is tried again at each start: %r", what, error)


def _game_steps(game: str) -> ToFormat2:
    if game not in GAMES:
        raise LookupError(f"The game {game} is not installed.")
    return GAMES[game].to_format_2


def _in_batches(rows: Any) -> Iterator[Any]:
    """Unlike `iterator`, this lets SQLite write to the table meanwhile."""
    rest = rows.order_by("pk")
    while batch := list(rest[:BATCH]):
        yield from batch
        rest = rows.filter(pk__gt=batch[-1].pk).order_by("pk")


def _update(row: Any, **columns: object) -> None:
    type(row).objects.filter(pk=row.pk).update(**columns)


def _table(apps: Apps, state: Any) -> None:
    scene_rows = _scenes(apps, state)
    names, gone = {}, []
    for row in _in_batches(apps.get_model("play", "Character").objects.filter(table=state.pk)):
        names[row.key] = row.data["name"]
        if row.data["gone"] and not row.removed:
            gone.append(row.data["name"])
        columns = format_2.character(row.data)
        token = columns.pop("token")
        apps.get_model("play", "Token").objects.create(
            character=row, scene_id=scene_rows[token.pop("scene")], **token
        )
        _update(row, **columns)
    if state.pause:
        pause = format_2.pause(state.pause, names, gone)
        apps.get_model("play", "PausedAction").objects.create(
            table_id=state.pk,
            scene_id=scene_rows[state.shared["scene"]],
            key=pause["id"],
            pause=json.dumps(pause),
            asked={prompt["id"]: None for prompt in pause["prompts"]},
            asked_at=state.asked_at,
        )
    _update(state, format=1, index_version=NOT_YET_LOADED, **format_2.table_state(state.shared))


def _scenes(apps: Apps, state: Any) -> dict[str, int]:
    """Returns the id of each scene's row, by key."""
    scenes, LayerItem = apps.get_model("play", "Scene").objects, apps.get_model("play", "LayerItem")
    rows = dict(scenes.filter(table=state.pk).values_list("key", "pk"))
    for key, row_id in rows.items():
        row = scenes.get(pk=row_id)
        items = (LayerItem(scene=row, **item) for item in format_2.layer_items(row.board))
        LayerItem.objects.bulk_create(items, BATCH)
        _explored_map(apps, state, row.board)
        if key == state.shared["scene"]:
            scenes.create(table_id=state.pk, **format_2.off_scene(row.board))
        _update(row, **format_2.scene(row.board, state.shared))
    return rows


def _explored_map(apps: Apps, state: Any, scene: Plain) -> None:
    every = apps.get_model("maps", "ExploredMap").objects
    maps = every.filter(table=state.pk, scene=scene["id"]).order_by("revision")

    def last_of(survey: int) -> tuple[Plain, str] | None:
        if (row := maps.filter(exploration=survey).last()) is None:
            return None
        return json.loads(gzip.decompress(row.drawn)), gzip.decompress(row.ground).decode()

    newest = maps.values_list("exploration", flat=True).last()
    if columns := format_2.explored_map(scene, newest, last_of):
        every.create(table_id=state.pk, scene=scene["id"], revision=state.revision, **columns)


def _history(apps: Apps) -> None:
    commits = apps.get_model("play", "Commit").objects.exclude(
        public__isnull=True, keyframe__isnull=True
    )
    for row in _in_batches(commits.only("public", "keyframe")):
        public, keyframe = format_2.public_update(row.public), format_2.keyframe(row.keyframe)
        _update(row, public=public, keyframe=keyframe)


def _jobs(apps: Apps) -> None:
    jobs, states = apps.get_model("jobs", "Job").objects, apps.get_model("play", "TableState")
    jobs.filter(kind="vtt.maps.importing.Import").update(kind="vtt.scenes.importing.Import")
    for job in _in_batches(jobs.filter(kind="vtt.campaign.tasks.Import")):
        _update(job, fields={"upload": job.fields["delivery"]})
    for job in _in_batches(jobs.filter(kind="vtt.library.trials.Trial")):
        scene = states.objects.values_list("on_air", flat=True).get(table=job.fields["table"])
        _update(job, fields=job.fields | {"scene": scene})


def _game_table(apps: Apps, state: Any) -> None:
    game = _game_steps(state.table.game)
    characters = apps.get_model("play", "Character").objects.filter(table=state.pk)
    for row in _in_batches(characters.select_related("token__scene")):
        token = {name: getattr(row.token, name) for name in ("x", "y", "size", "hidden")}
        columns = {name: getattr(row, name) for name in ("key", "name", "side", "data", "removed")}
        columns["token"] = token | {"scene": row.token.scene.key}
        _update(row, data=format_2.game_character(game, columns, state.shared["world"]))
    scenes = apps.get_model("play", "Scene").objects.filter(table=state.pk)
    keys = list(scenes.filter(removed=False).exclude(key="").values_list("key", flat=True))
    in_play = scenes.filter(key=state.on_air)
    fight = in_play.values_list("fight", flat=True).get()
    for key, local in format_2.game_state(game, state.shared, fight, keys, state.on_air).items():
        board = scenes.values_list("board", flat=True).get(key=key)
        scenes.filter(key=key).update(**format_2.game_scene(board, local))
    if fight:
        in_play.update(fight=fight)
    for row in _in_batches(apps.get_model("library", "Encounter").objects.filter(table=state.pk)):
        for foe in row.foes:
            format_2.encounter_foe(game, foe)
        _update(row, foes=row.foes)
    _update(state, format=2, shared=state.shared)

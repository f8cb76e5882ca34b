"""What an upgrade needs besides its migrations: a copy before them, and today's views after."""

import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

from django.apps.registry import Apps
from django.core.management import CommandError
from django.db import connection
from django.db.migrations import Migration

from rules.engine.changes import plain
from rules.engine.decoding import FORMAT
from vtt.campaign import backups
from vtt.maps import explored, exploring, portraits
from vtt.play import history, loading, updates
from vtt.play.models import Commit, Scene, TableState
from vtt.play.view_builder import ViewBuilder
from vtt.tables.models import Table
from vtt.transactions import atomic_write
from vtt.upgrades import database

Plan = Sequence[tuple[Migration, bool]]


def keep_a_copy(plan: Plan, **signal: Any) -> None:
    if connection.vendor == "sqlite" and database.is_untouched_0_1_0(plan):
        file = Path(connection.settings_dict["NAME"]).with_name(database.COPY_FILE)
        try:
            backups.copy_sqlite(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Nothing was upgraded: {file} cannot be made ({error}).") from None


def finish(apps: Apps | None = None, **signal: Any) -> None:
    """Finish an upgrade. This runs at every start, to take up what an earlier one left undone."""
    if apps is None or not database.is_migrated(apps):
        return
    database.upgrade_games(apps)
    upgraded = TableState.objects.filter(format=FORMAT, index_version=database.NOT_YET_LOADED)
    for table in Table.objects.filter(state__in=upgraded):
        with database.trying(f"The table “{table}”"):
            redraw(table.id)


@atomic_write()
def redraw(table_id: UUID) -> None:
    """Make one commit that brings the explored maps and the spectators' view up to today's rules.

    Both are stored, and later commits add only what they change.
    """
    row = loading.state_row(table_id, lock=True)
    table, revision = loading.load_table(row), row.revision + 1
    for key in table.index.scenes:
        opened = loading.with_scenes(table, key)
        drawn = exploring.record(table_id, revision, None, opened.state(key), ())
        if key == table.on_air:
            table = opened.with_scene(key, replace(opened.scenes[key], explored=drawn))
    Scene.objects.filter(table=table_id).update(version=uuid4())

    parts = ViewBuilder(table, table.on_air, is_gm=False).play_parts()
    stored = history.seen_at(table_id, row.revision)
    tokens = parts.pop("tokens")
    update = history.PublicUpdate(
        parts={k: part for k, part in parts.items() if plain(part) != plain(getattr(stored, k))},
        tokens=dict.fromkeys(stored.tokens.keys() - tokens)
        | updates.changed(stored.tokens, tokens),
    )
    portraits.note_shown(table_id, revision, history.portraits_in(update))
    explored.note_shown(table_id, revision, parts["scene"].explored)
    Commit.objects.create(
        table_id=table_id,
        revision=revision,
        public=history.record(update),
        keyframe=history.keyframe(table) if history.is_keyframe(revision) else None,
    )
    row.revision, row.index_version = revision, uuid4()
    row.save()

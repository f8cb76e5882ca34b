"""Adds the tables and columns of format 2. The next migration fills them."""

from uuid import uuid4

from django.db import migrations, models


def big_id() -> tuple[str, "models.BigAutoField[int, int]"]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


TABLE_STATE = [
    migrations.RenameModel("Ledger", "TableState"),
    migrations.RenameField("TableState", "state", "shared"),
    migrations.AlterField(
        "TableState",
        "table",
        models.OneToOneField(
            "tables.table", models.CASCADE, primary_key=True, related_name="state", serialize=False
        ),
    ),
    migrations.AddField("TableState", "format", models.PositiveSmallIntegerField(default=2)),
    migrations.AddField(
        "TableState", "on_air", models.CharField(max_length=32, default=""), preserve_default=False
    ),
    migrations.AddField("TableState", "undo_clock", models.PositiveIntegerField(default=0)),
    migrations.AddField("TableState", "index_version", models.UUIDField(default=uuid4)),
]

SCENES = [
    migrations.RenameField("Scene", "data", "board"),
    migrations.AlterField(
        "Scene", "table", models.ForeignKey("tables.table", models.CASCADE, db_index=False)
    ),
    migrations.AddField(
        "Scene", "name", models.CharField(max_length=80, default=""), preserve_default=False
    ),
    migrations.AddField("Scene", "fight", models.JSONField(null=True)),
    migrations.AddField("Scene", "local", models.JSONField(default=dict), preserve_default=False),
    migrations.AddField("Scene", "redo_after", models.PositiveIntegerField(default=0)),
    migrations.AddField("Scene", "version", models.UUIDField(default=uuid4)),
    migrations.AddField("Scene", "layers_version", models.UUIDField(default=uuid4)),
    migrations.CreateModel(
        "LayerItem",
        [
            big_id(),
            (
                "scene",
                models.ForeignKey(
                    "play.scene", models.CASCADE, related_name="items", db_index=False
                ),
            ),
            (
                "layer",
                models.CharField(
                    max_length=8,
                    choices=[("walls", "Walls"), ("fog", "Fog"), ("drawings", "Drawings")],
                ),
            ),
            ("key", models.CharField(max_length=32)),
            ("data", models.JSONField()),
        ],
        options={
            "ordering": ["id"],
            "constraints": [
                models.UniqueConstraint(
                    fields=("scene", "layer", "key"), name="one_layer_item_a_key"
                )
            ],
        },
    ),
]

CHARACTERS = [
    migrations.AlterField(
        "Character", "table", models.ForeignKey("tables.table", models.CASCADE, db_index=False)
    ),
    migrations.AddField(
        "Character", "name", models.CharField(max_length=60, default=""), preserve_default=False
    ),
    migrations.AddField(
        "Character", "side", models.CharField(max_length=8, default=""), preserve_default=False
    ),
    migrations.CreateModel(
        "Token",
        [
            (
                "character",
                models.OneToOneField(
                    "play.character", models.CASCADE, primary_key=True, serialize=False
                ),
            ),
            ("scene", models.ForeignKey("play.scene", models.CASCADE, related_name="tokens")),
            ("x", models.FloatField()),
            ("y", models.FloatField()),
            ("size", models.PositiveSmallIntegerField(default=1)),
            ("hidden", models.BooleanField(default=False)),
        ],
    ),
]

STEPS = [
    migrations.CreateModel(
        "UndoStep",
        [
            big_id(),
            ("table", models.ForeignKey("tables.table", models.CASCADE, db_index=False)),
            (
                "scene",
                models.ForeignKey(
                    "play.scene", models.CASCADE, related_name="steps", db_index=False
                ),
            ),
            ("key", models.UUIDField(default=uuid4, db_index=True)),
            ("label", models.CharField(max_length=200)),
            ("nature", models.CharField(max_length=8)),
            (
                "player",
                models.ForeignKey(
                    "tables.seat", models.SET_NULL, null=True, related_name="+", db_index=False
                ),
            ),
            ("parts", models.JSONField()),
            ("began_at", models.PositiveIntegerField()),
            ("ended_at", models.PositiveIntegerField()),
            ("undone_at", models.PositiveIntegerField(null=True)),
            ("undone_by_player", models.BooleanField(default=False)),
        ],
        options={"ordering": ["-ended_at"]},
    ),
    migrations.CreateModel(
        "PausedAction",
        [
            big_id(),
            ("table", models.ForeignKey("tables.table", models.CASCADE)),
            (
                "scene",
                models.ForeignKey("play.scene", models.CASCADE, related_name="paused_actions"),
            ),
            ("key", models.CharField(max_length=32)),
            (
                "step",
                models.ForeignKey("play.undostep", models.CASCADE, null=True, related_name="+"),
            ),
            ("pause", models.TextField()),
            ("asked", models.JSONField()),
            ("asked_at", models.DateTimeField()),
        ],
        options={"ordering": ["id"]},
    ),
]

LOG = [
    migrations.RenameModel("Entry", "LogEntry"),
    migrations.AlterModelOptions(
        "LogEntry", {"ordering": ["id"], "verbose_name_plural": "log entries"}
    ),
    migrations.RenameIndex("LogEntry", "log_of_a_table", "play_entry_table_i_5c636f_idx"),
    migrations.RenameField("LogEntry", "is_public", "for_all_players"),
    migrations.AddField(
        "LogEntry", "for_spectators", models.BooleanField(default=False), preserve_default=False
    ),
    migrations.AddField("LogEntry", "scene_key", models.CharField(max_length=32, blank=True)),
    migrations.AddField(
        "LogEntry",
        "step",
        models.ForeignKey("play.undostep", models.SET_NULL, null=True, related_name="entries"),
    ),
    migrations.AddField(
        "LogEntry", "witnesses", models.ManyToManyField("play.character", related_name="+")
    ),
]


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [*TABLE_STATE, *SCENES, *CHARACTERS, *STEPS, *LOG]

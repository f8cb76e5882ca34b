"""Drops what only 0.1.0 used: its one paused action, and its record for Undo."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0003_fill_format_2")]

    operations = [
        migrations.RemoveField("TableState", "pause"),
        migrations.RemoveField("TableState", "asked_at"),
        migrations.RemoveField("TableState", "episode"),
        migrations.RemoveField("LogEntry", "episode"),
        migrations.RemoveField("Commit", "changes"),
        migrations.RemoveField("Commit", "episode"),
        migrations.DeleteModel("Episode"),
        # Until now, the episodes' index had this name.
        migrations.AddIndex(
            "UndoStep", models.Index(fields=["scene", "undone_at", "-ended_at"], name="undo_stack")
        ),
        migrations.RemoveConstraint("Commit", "one_commit_an_order"),
        migrations.RenameField("Commit", "order_id", "command_id"),
        migrations.AddConstraint(
            "Commit",
            models.UniqueConstraint(fields=("table", "command_id"), name="one_commit_a_command"),
        ),
    ]

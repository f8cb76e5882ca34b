"""Raises the data that 0.1.0 stored.

It is a migration by itself because PostgreSQL alters no table in the transaction that wrote to it.
"""

from django.apps.registry import Apps
from django.db import migrations

from vtt.upgrades import database


def upgrade(apps: Apps, schema_editor: object) -> None:
    database.upgrade(apps)


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0002_add_format_2"),
        ("jobs", "0001_initial"),
        ("library", "0002_plain_names"),
        ("maps", "0002_explored_maps"),
    ]

    operations = [migrations.RunPython(upgrade)]

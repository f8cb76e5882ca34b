import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0006_pins"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="tablestate",
            name="content_version",
            field=models.UUIDField(null=True),
        ),
        migrations.CreateModel(
            name="LoadedPack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("version", models.UUIDField(default=uuid.uuid4)),
                ("size", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                ("entries", models.JSONField()),
                ("actions", models.JSONField(default=list)),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_loadedpack_a_key")
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("version", models.UUIDField(default=uuid.uuid4)),
                ("size", models.PositiveIntegerField()),
                ("kind", models.CharField(max_length=40)),
                ("data", models.JSONField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_ownentry_a_key")
                ],
            },
        ),
    ]

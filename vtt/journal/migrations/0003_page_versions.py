import django.db.models.deletion
import django.utils.timezone
import vtt.library.models
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("journal", "0002_pages_from_notes"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PageVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=vtt.library.models.new_key, max_length=32)),
                ("page", models.CharField(max_length=32)),
                ("name", models.CharField(max_length=80)),
                ("aliases", models.JSONField(default=list)),
                ("folder", models.CharField(blank=True, max_length=400)),
                ("position", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField(blank=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.seat",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "indexes": [models.Index(fields=["table", "page"], name="versions_of_a_page")],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_page_version_a_key")
                ],
            },
        ),
    ]

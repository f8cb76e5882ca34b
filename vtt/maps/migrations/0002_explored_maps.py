from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_as_shown(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Version 0.1.0 recorded only the scene that spectators were watching."""
    maps = apps.get_model("maps", "ExploredMap").objects.using(schema_editor.connection.alias)
    maps.update(shown_at=models.F("revision"))


class Migration(migrations.Migration):
    dependencies = [("maps", "0001_initial")]

    operations = [
        migrations.RenameModel("Chart", "ExploredMap"),
        migrations.RenameField("ExploredMap", "survey", "exploration"),
        migrations.RenameField("ExploredMap", "explored", "ground"),
        migrations.RenameIndex(
            "ExploredMap", "explored_maps_of_a_scene", "maps_chart_table_i_b0fd54_idx"
        ),
        migrations.RenameIndex(
            "ExploredMap", "explored_maps_by_key", "maps_chart_table_i_3c3624_idx"
        ),
        migrations.AddField("ExploredMap", "depth", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("ExploredMap", "shown_at", models.PositiveIntegerField(null=True)),
        migrations.RunPython(mark_as_shown, migrations.RunPython.noop),
    ]

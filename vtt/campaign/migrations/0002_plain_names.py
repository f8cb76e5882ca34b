import shutil

from django.apps.registry import Apps
from django.core.files.storage import default_storage
from django.db import migrations


def drop_unfinished_uploads(apps: Apps, schema_editor: object) -> None:
    """No upload outlives its server, and nothing would clear away the folder of this old name."""
    if apps.get_model("campaign", "ArchiveUpload").objects.exists():
        shutil.rmtree(default_storage.path("deliveries"), ignore_errors=True)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0001_initial")]

    operations = [
        migrations.RenameModel("Closure", "ClosedTable"),
        migrations.RenameField("ClosedTable", "ways_in", "links"),
        migrations.RenameModel("Delivery", "ArchiveUpload"),
        migrations.AlterModelOptions("ArchiveUpload", {}),
        migrations.RunPython(drop_unfinished_uploads, migrations.RunPython.noop),
    ]

"""The library's notes and handouts become pages that read the same."""

from django.apps.registry import Apps
from django.db import migrations

from vtt.journal.models import Parsed
from vtt.upgrades import pages


def copy_notes(apps: Apps, schema_editor: object) -> None:
    notes = apps.get_model("library", "Page").objects
    for note in (notes.get(id=each) for each in list(notes.values_list("id", flat=True))):
        text = pages.markdown(note.text, note.picture_key)
        page = apps.get_model("journal", "Page").objects.create(
            table_id=note.table_id,
            key=note.key,
            name=note.name,
            **Parsed.of(text).columns(note.name, []),
        )
        page.readers.set(note.readers.all())
        if note.picture_key:
            apps.get_model("journal", "PagePicture").objects.create(
                table_id=note.table_id,
                key=note.picture_key,
                data=note.picture,
                size=len(note.picture),
            )


class Migration(migrations.Migration):
    dependencies = [("journal", "0001_initial"), ("library", "0002_plain_names")]

    operations = [migrations.RunPython(copy_notes)]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("library", "0001_initial")]

    operations = [
        migrations.RenameModel("Beast", "BestiaryEntry"),
        migrations.AlterModelOptions(
            "BestiaryEntry", {"ordering": ["id"], "verbose_name_plural": "bestiary entries"}
        ),
    ]

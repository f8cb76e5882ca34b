from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("maps", "0001_initial")]

    operations = [
        migrations.RenameModel("Chart", "ExploredMap"),
        migrations.RenameField("ExploredMap", "survey", "exploration"),
        migrations.RenameField("ExploredMap", "explored", "ground"),
    ]

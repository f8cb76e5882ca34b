from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("audience", "0001_initial")]

    operations = [
        migrations.RenameModel("Cue", "BroadcastSettings"),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.DeleteModel("Entry"),
        migrations.DeleteModel("Commit"),
        migrations.DeleteModel("Ledger"),
        migrations.DeleteModel("Episode"),
        migrations.DeleteModel("Scene"),
        migrations.DeleteModel("Character"),
    ]

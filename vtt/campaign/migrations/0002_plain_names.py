from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaign", "0001_initial")]

    operations = [
        migrations.RenameModel("Closure", "ClosedTable"),
        migrations.RenameModel("Delivery", "ArchiveUpload"),
    ]

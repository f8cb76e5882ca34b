from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("library", "0002_plain_names"), ("journal", "0002_pages_from_notes")]

    operations = [migrations.DeleteModel("Page")]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("maps", "0003_journal_uploads"),
    ]

    operations = [
        migrations.AlterField(
            model_name="upload",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("scene", "Scene"),
                    ("backdrop", "Backdrop"),
                    ("portrait", "Portrait"),
                    ("notes", "Notes"),
                    ("picture", "Picture"),
                    ("pack", "Pack"),
                ],
                max_length=8,
            ),
        ),
    ]

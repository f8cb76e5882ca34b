from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0004_drop_format_1")]

    operations = [
        migrations.AddField(
            "character", "notes_set_aside", models.TextField(blank=True, db_default="")
        ),
        migrations.AddField(
            "pausedaction",
            "ended_by",
            models.ForeignKey("play.undostep", models.CASCADE, null=True, related_name="+"),
        ),
    ]

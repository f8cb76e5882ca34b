from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audience", "0001_initial")]

    operations = [
        migrations.RenameModel("Cue", "BroadcastSettings"),
        migrations.AlterModelOptions(
            "BroadcastSettings",
            {"ordering": ["revision"], "verbose_name_plural": "broadcast settings"},
        ),
        migrations.AlterField(
            "BroadcastSettings",
            "table",
            models.ForeignKey("tables.table", models.CASCADE, db_index=False),
        ),
        migrations.RemoveConstraint("BroadcastSettings", "one_cue_a_revision"),
        migrations.AddConstraint(
            "BroadcastSettings",
            models.UniqueConstraint(fields=("table", "revision"), name="one_setting_a_revision"),
        ),
    ]

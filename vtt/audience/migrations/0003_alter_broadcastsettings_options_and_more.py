import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('audience', '0002_plain_names'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='broadcastsettings',
            options={'ordering': ['revision'], 'verbose_name_plural': 'broadcast settings'},
        ),
        migrations.RemoveConstraint(
            model_name='broadcastsettings',
            name='one_cue_a_revision',
        ),
        migrations.AlterField(
            model_name='broadcastsettings',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table'),
        ),
        migrations.AddConstraint(
            model_name='broadcastsettings',
            constraint=models.UniqueConstraint(fields=('table', 'revision'), name='one_setting_a_revision'),
        ),
    ]

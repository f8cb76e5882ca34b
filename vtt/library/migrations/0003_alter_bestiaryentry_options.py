from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('library', '0002_plain_names'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='bestiaryentry',
            options={'ordering': ['id'], 'verbose_name_plural': 'bestiary entries'},
        ),
    ]

from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('campaign', '0002_plain_names'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='archiveupload',
            options={},
        ),
    ]

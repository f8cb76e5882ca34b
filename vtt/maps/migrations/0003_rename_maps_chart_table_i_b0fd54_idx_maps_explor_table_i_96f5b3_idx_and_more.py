from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('maps', '0002_plain_names'),
    ]

    operations = [
        migrations.RenameIndex(
            model_name='exploredmap',
            new_name='maps_explor_table_i_96f5b3_idx',
            old_name='maps_chart_table_i_b0fd54_idx',
        ),
        migrations.RenameIndex(
            model_name='exploredmap',
            new_name='maps_explor_table_i_9a2c26_idx',
            old_name='maps_chart_table_i_3c3624_idx',
        ),
    ]

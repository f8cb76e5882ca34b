import django.db.models.deletion
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('play', '0002_provisional'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Character',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=32)),
                ('name', models.CharField(max_length=60)),
                ('side', models.CharField(max_length=8)),
                ('data', models.JSONField()),
                ('removed', models.BooleanField(default=False)),
                ('notes', models.TextField(blank=True)),
                ('seat', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='characters', to='tables.seat')),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='TableState',
            fields=[
                ('table', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='state', serialize=False, to='tables.table')),
                ('format', models.PositiveSmallIntegerField(default=2)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('shared', models.JSONField()),
                ('on_air', models.CharField(max_length=32)),
                ('on_hold', models.BooleanField(default=False)),
                ('chat_bytes', models.PositiveBigIntegerField(default=0)),
                ('sequences', models.JSONField(default=dict)),
                ('undo_clock', models.PositiveIntegerField(default=0)),
                ('index_version', models.UUIDField(default=uuid.uuid4)),
            ],
        ),
        migrations.CreateModel(
            name='Commit',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('revision', models.PositiveIntegerField()),
                ('command_id', models.UUIDField(default=uuid.uuid4)),
                ('public', models.JSONField(null=True)),
                ('keyframe', models.JSONField(null=True)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
            ],
        ),
        migrations.CreateModel(
            name='Scene',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=32)),
                ('name', models.CharField(max_length=80)),
                ('board', models.JSONField()),
                ('fight', models.JSONField(null=True)),
                ('local', models.JSONField()),
                ('removed', models.BooleanField(default=False)),
                ('redo_after', models.PositiveIntegerField(default=0)),
                ('version', models.UUIDField(default=uuid.uuid4)),
                ('layers_version', models.UUIDField(default=uuid.uuid4)),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='LayerItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('layer', models.CharField(choices=[('walls', 'Walls'), ('fog', 'Fog'), ('drawings', 'Drawings')], max_length=8)),
                ('key', models.CharField(max_length=32)),
                ('data', models.JSONField()),
                ('scene', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='items', to='play.scene')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='UndoStep',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.UUIDField(db_index=True, default=uuid.uuid4)),
                ('label', models.CharField(max_length=200)),
                ('nature', models.CharField(max_length=8)),
                ('parts', models.JSONField()),
                ('began_at', models.PositiveIntegerField()),
                ('ended_at', models.PositiveIntegerField()),
                ('undone_at', models.PositiveIntegerField(null=True)),
                ('undone_by_player', models.BooleanField(default=False)),
                ('player', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='tables.seat')),
                ('scene', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='steps', to='play.scene')),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
            ],
            options={
                'ordering': ['-ended_at'],
            },
        ),
        migrations.CreateModel(
            name='PausedAction',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=32)),
                ('pause', models.TextField()),
                ('asked', models.JSONField()),
                ('asked_at', models.DateTimeField()),
                ('table', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
                ('scene', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='paused_actions', to='play.scene')),
                ('step', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='play.undostep')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='LogEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.UUIDField(default=uuid.uuid4)),
                ('scene_key', models.CharField(blank=True, max_length=32)),
                ('event', models.JSONField()),
                ('speaker', models.CharField(blank=True, max_length=60)),
                ('addressee', models.CharField(blank=True, max_length=60)),
                ('undone', models.BooleanField(default=False)),
                ('for_gm', models.BooleanField()),
                ('for_all_players', models.BooleanField()),
                ('for_spectators', models.BooleanField()),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('readers', models.ManyToManyField(related_name='+', to='tables.seat')),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, to='tables.table')),
                ('witnesses', models.ManyToManyField(related_name='+', to='play.character')),
                ('step', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='entries', to='play.undostep')),
            ],
            options={
                'verbose_name_plural': 'log entries',
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Token',
            fields=[
                ('character', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, serialize=False, to='play.character')),
                ('x', models.FloatField()),
                ('y', models.FloatField()),
                ('size', models.PositiveSmallIntegerField(default=1)),
                ('hidden', models.BooleanField(default=False)),
                ('scene', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tokens', to='play.scene')),
            ],
        ),
        migrations.AddConstraint(
            model_name='character',
            constraint=models.UniqueConstraint(fields=('table', 'key'), name='one_character_a_key'),
        ),
        migrations.AddIndex(
            model_name='commit',
            index=models.Index(fields=['table', 'created_at'], name='play_commit_table_i_15b9e5_idx'),
        ),
        migrations.AddConstraint(
            model_name='commit',
            constraint=models.UniqueConstraint(fields=('table', 'revision'), name='one_commit_a_revision'),
        ),
        migrations.AddConstraint(
            model_name='commit',
            constraint=models.UniqueConstraint(fields=('table', 'command_id'), name='one_commit_a_command'),
        ),
        migrations.AddConstraint(
            model_name='scene',
            constraint=models.UniqueConstraint(fields=('table', 'key'), name='one_scene_a_key'),
        ),
        migrations.AddConstraint(
            model_name='layeritem',
            constraint=models.UniqueConstraint(fields=('scene', 'layer', 'key'), name='one_layer_item_a_key'),
        ),
        migrations.AddIndex(
            model_name='undostep',
            index=models.Index(fields=['scene', 'undone_at', '-ended_at'], name='undo_stack'),
        ),
        migrations.AddIndex(
            model_name='logentry',
            index=models.Index(fields=['table', 'id'], name='log_of_a_table'),
        ),
    ]

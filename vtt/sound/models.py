from django.db import models

from vtt.tables.models import Table


class Track(models.Model):
    """A file of sound, kept at `tracks.path`. Only GMs learn its name."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    """A digest of the file, so that it is stored once however often it is brought."""
    name = models.CharField(max_length=80)
    content_type = models.CharField(max_length=16)
    size = models.PositiveBigIntegerField()
    seconds = models.FloatField()
    """0 where the file does not say, as in a recording that a browser made."""

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_track_a_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def length(self) -> str:
        minutes, seconds = divmod(max(round(self.seconds), 1), 60)
        return f"{minutes}:{seconds:02}" if self.seconds else ""

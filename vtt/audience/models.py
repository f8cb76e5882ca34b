"""What the GM has decided about the audience. Rows name commits by revision."""

from django.db import models

from vtt.tables.models import Table, key_field

MAX_DELAY_SECONDS = 300


class BroadcastSettings(models.Model):
    """The settings from one revision until the next row. A row is never edited."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    revision = models.PositiveIntegerField()
    back_soon = models.BooleanField(default=False)
    chat = models.BooleanField(default=True)
    delay = models.PositiveSmallIntegerField(default=0)
    """How many seconds spectators are behind the table."""

    class Meta:
        ordering = ["revision"]
        verbose_name_plural = "broadcast settings"
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_setting_a_revision")
        ]

    def __str__(self) -> str:
        return f"Settings from revision {self.revision}"


class Night(models.Model):
    """A stretch of a table's history that the GM has marked."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="nights", db_index=False)
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=100)
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField(null=True)
    """The night's last revision, or null while it is being played."""
    chat = models.BooleanField(default=True)
    """Whether its replay and recap hold the chat that spectators could read."""
    key = key_field()

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_night_a_number"),
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(last=None), name="one_night_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return self.title

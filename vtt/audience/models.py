"""What the GM has decided about the audience. Rows name commits by revision."""

from django.db import models

from vtt.tables.models import Table, key_field

MAX_DELAY_SECONDS = 300
MAX_SUMMARY = 5000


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
    """A stretch of a table's history. See `nights.py` for those that have no row yet."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="nights", db_index=False)
    number = models.PositiveIntegerField()
    title = models.CharField(max_length=100)
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField(null=True)
    """The night's last revision, or null while it is being played."""
    chat = models.BooleanField(default=True)
    """Whether its replay and recap hold the chat that spectators could read."""
    summary = models.TextField(blank=True, db_default="", default="")
    """The GM's own, in the chat's Markdown."""
    by_hand = models.BooleanField(default=True, db_default=True)
    """Only in a night that the GM started can live spectators wind back to its beginning."""
    dropped = models.BooleanField(default=False, db_default=False)
    """The GM says that it was no night. The row stays, so that it is not found again."""
    key = key_field()

    class Meta:
        ordering = ["-first", "-number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_night_a_number"),
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(last=None), name="one_night_at_a_time"
            ),
        ]

    def __str__(self) -> str:
        return self.title

from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from vtt.tables.models import Table

KEPT_FOR = timedelta(days=30)


class ClosedTable(models.Model):
    """A table that nobody can reach. Its seats are removed, and its links are kept here."""

    class Reason(models.TextChoices):
        DELETED = "deleted"
        ARRIVING = "arriving"

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    reason = models.CharField(max_length=8, choices=Reason)
    since = models.DateTimeField(default=timezone.now)
    links = models.JSONField()
    """A `closing.Links`."""

    class Meta:
        ordering = ["-since"]

    def __str__(self) -> str:
        return f"{self.table}, {self.reason}"

    @property
    def until(self) -> datetime:
        return self.since + KEPT_FOR


class ArchiveUpload(models.Model):
    """An archive on its way in, chunk by chunk. Its table takes over its id."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    size = models.PositiveBigIntegerField()
    complete = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def folder(self) -> str:
        return f"imports/{self.id.hex}"

from typing import TYPE_CHECKING
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from vtt.tables.models import Seat

if TYPE_CHECKING:
    from vtt.jobs.tasks import Task


class Job(models.Model):
    """One run of a `Task`, for the seat that asked for it or, in the lobby, the account."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"
        CANCELLED = "cancelled"

    UNFINISHED = (Status.WAITING, Status.RUNNING)

    id = models.UUIDField(primary_key=True, default=uuid4)
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="jobs")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    label = models.CharField(max_length=200)
    kind = models.CharField(max_length=200)
    """The dotted path of the task's class."""
    fields = models.JSONField()
    status = models.CharField(max_length=9, choices=Status, default=Status.WAITING)
    progress = models.FloatField(default=0)
    message = models.TextField(blank=True)
    """Why it failed, or what came of it."""
    result = models.JSONField(null=True)
    heard_at = models.DateTimeField(default=timezone.now, null=True, db_index=True)
    """The last heartbeat of the server process that runs the job, or null after its clean-up."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        if self.seat_id:
            return reverse("jobs:progress", args=[self.seat_id, self.id])
        return reverse("jobs:progress", args=[self.id])

    @property
    def task(self) -> "Task":
        from vtt.jobs.tasks import restore

        return restore(self.kind, self.fields)

    @property
    def unfinished(self) -> bool:
        return self.status in self.UNFINISHED

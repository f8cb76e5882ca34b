"""Who is at which table, and the keys of the links that lead there."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse


def key_field() -> "models.CharField[str | None, str | None]":
    """The secret of a link, or null while that link is switched off."""
    return models.CharField(max_length=64, unique=True, null=True, blank=True, editable=False)


class Table(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    name = models.CharField(max_length=100)
    game = models.CharField(max_length=40)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tables")
    created_at = models.DateTimeField(auto_now_add=True)
    join_key = key_field()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def gm_seat(self) -> "Seat":
        """The owner's seat. A co-GM's has a key in place of a user."""
        return self.seats.get(role=Seat.Role.GM, user=self.owner_id)

    @property
    def is_closed(self) -> bool:
        """Whether it is deleted or still being imported. Only then is every seat removed."""
        return not self.seats.exclude(status=Seat.Status.REMOVED).exists()

    @property
    def spectator_seat(self) -> "Seat":
        """The one seat that all spectators share."""
        return self.seats.get(role=Seat.Role.SPECTATOR)


class Seat(models.Model):
    """A place at a table, proved either by its user's session or by its key."""

    class Role(models.TextChoices):
        GM = "gm", "GM"
        PLAYER = "player"
        SPECTATOR = "spectator"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SEATED = "seated"
        REMOVED = "removed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=10, choices=Role)
    status = models.CharField(max_length=10, choices=Status, default=Status.SEATED)
    name = models.CharField(max_length=60)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="seats"
    )
    key = key_field()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["table"], condition=models.Q(role="spectator"), name="one_spectator_seat"
            ),
            models.UniqueConstraint(fields=["table", "user"], name="one_seat_per_user"),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("play:table", kwargs={"seat_id": self.id})

"""What is on a table, and how it came to be there. `tabletop.py` maps these to rules state."""

from uuid import uuid4

from django.db import models

from vtt.tables.models import Seat, Table


class Ledger(models.Model):
    """The state that belongs to the whole table. Every write locks this row first."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    revision = models.PositiveIntegerField(default=0)
    state = models.JSONField()
    pause = models.JSONField(null=True)
    episode = models.ForeignKey("Episode", models.SET_NULL, null=True, related_name="+")
    """The action that is paused."""
    asked_at = models.DateTimeField(null=True)
    """When the open prompts began to wait, or play was last resumed."""
    on_hold = models.BooleanField(default=False)
    chat_bytes = models.PositiveBigIntegerField(default=0)
    sequences = models.JSONField(default=dict)
    """How many updates each audience has been sent."""

    def __str__(self) -> str:
        return f"{self.table} at revision {self.revision}"


class Piece(models.Model):
    """One entry of a mapping in the rules state."""

    table = models.ForeignKey(Table, models.CASCADE)
    key = models.CharField(max_length=32)
    data = models.JSONField()
    removed = models.BooleanField(default=False)
    """The row stays, so that an undo brings back whatever hangs on it."""

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_%(class)s_a_key")]

    def __str__(self) -> str:
        return str(self.data["name"])


class Scene(Piece):
    pass


class Character(Piece):
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    notes = models.TextField(blank=True)
    """Private to the player and the GM, and no business of the rules."""


class Episode(models.Model):
    """One action with all its reactions: what an undo takes back."""

    table = models.ForeignKey(Table, models.CASCADE)
    label = models.TextField()
    revision = models.PositiveIntegerField()
    """That of its latest commit."""
    undone = models.BooleanField(default=False)

    class Meta:
        ordering = ["-revision"]
        indexes = [
            models.Index(
                fields=["table", "-revision"], condition=models.Q(undone=False), name="undo_stack"
            )
        ]

    def __str__(self) -> str:
        return self.label


class Commit(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    revision = models.PositiveIntegerField()
    order_id = models.UUIDField(default=uuid4)
    """Chosen by the sender, so that a retry is recognised."""
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="commits")
    changes = models.JSONField()
    """Each field of the rules state that changed, before and after."""
    public = models.JSONField(null=True)
    """What the public saw change; see `history.py`."""
    keyframe = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_commit_a_revision"),
            models.UniqueConstraint(fields=["table", "order_id"], name="one_commit_an_order"),
        ]
        indexes = [models.Index(fields=["table", "created_at"])]

    def __str__(self) -> str:
        return f"Revision {self.revision}"


class Entry(models.Model):
    """A line of the log: something that happened, or that someone said."""

    key = models.UUIDField(default=uuid4)
    """Its id in a page, where a running number would count the secret lines."""
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    episode = models.ForeignKey(Episode, models.CASCADE, null=True, related_name="entries")
    event = models.JSONField()
    speaker = models.CharField(max_length=60, blank=True)
    addressee = models.CharField(max_length=60, blank=True)
    undone = models.BooleanField(default=False)
    is_public = models.BooleanField()
    for_gm = models.BooleanField()
    readers = models.ManyToManyField(Seat, related_name="+")
    """The players who may read it although it is not public."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["table", "id"])]
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return str(self.event["text"])

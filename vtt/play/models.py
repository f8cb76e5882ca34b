"""What is on a table, and how it came to be there. `loading.py` makes rules state of these."""

from uuid import uuid4

from django.db import models

from rules.engine.decoding import FORMAT
from vtt.tables.models import Seat, Table

OFF_SCENE = ""
"""The key of the row that holds whoever is on no scene. Every table has it, and nobody sees it."""


class TableState(models.Model):
    """What belongs to the whole table. Every write locks this row first."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="state")
    format = models.PositiveSmallIntegerField(default=FORMAT)
    """The version of all the rules state that this table stores."""
    revision = models.PositiveIntegerField(default=0)
    shared = models.JSONField()
    """A `loaded.Shared`."""
    on_air = models.CharField(max_length=32)
    """The key of the scene that spectators see."""
    on_hold = models.BooleanField(default=False)
    autoplay = models.JSONField(default=dict, db_default={})
    """An `autoplay.Autoplay` for each scene that has one, by the scene's key."""
    sound = models.JSONField(default=dict, db_default={})
    """A `seen.SoundSeen`: what the GM plays for the whole table."""
    chat_bytes = models.PositiveBigIntegerField(default=0)
    sequences = models.JSONField(default=dict)
    """How many updates each audience has been sent."""
    undo_clock = models.PositiveIntegerField(default=0)
    """Counts every step, undo and redo, to put them in order."""
    index_version = models.UUIDField(default=uuid4)
    """Replaced whenever `loaded.Index` would differ, so that a process may keep its copy."""
    content_version = models.UUIDField(null=True)
    """Replaced whenever its packs or own entries change. It is null until it has had any."""

    def __str__(self) -> str:
        return f"{self.table} at revision {self.revision}"


class Scene(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    name = models.CharField(max_length=80)
    board = models.JSONField()
    """The engine's `Scene`, without its id, its name and its layers."""
    fight = models.JSONField(null=True)
    local = models.JSONField()
    """What the game keeps for this scene."""
    removed = models.BooleanField(default=False)
    """The row stays, with everything on it, for Undo."""
    redo_after = models.PositiveIntegerField(default=0)
    """What was undone before this tick of the undo clock can no longer be redone."""
    version = models.UUIDField(default=uuid4)
    """Replaced whenever `loaded.LoadedScene` would differ, so that a process may keep its copy."""
    layers_version = models.UUIDField(default=uuid4)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_scene_a_key")]

    def __str__(self) -> str:
        return self.name


class LayerItem(models.Model):
    """One wall, stroke of fog, drawing, pin or light."""

    scene = models.ForeignKey(Scene, models.CASCADE, related_name="items", db_index=False)
    layer = models.CharField(max_length=16)
    """The name of a field of `Layers`."""
    key = models.CharField(max_length=32)
    data = models.JSONField()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["scene", "layer", "key"], name="one_layer_item_a_key")
        ]

    def __str__(self) -> str:
        return f"{self.layer} {self.key}"


class Character(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    name = models.CharField(max_length=60)
    side = models.CharField(max_length=8)
    data = models.JSONField()
    """The engine's `Character`, without what the other columns and the token hold."""
    removed = models.BooleanField(default=False)
    """The row stays, so that Undo brings back its seat and its notes."""
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    notes = models.TextField(blank=True)
    """Private to the player and the GM, and no business of the rules."""
    notes_set_aside = models.TextField(blank=True, db_default="")
    """For the GM alone. It changes places with `notes` on joining or leaving the party."""

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_character_a_key")]

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """Where a character is."""

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True)
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="tokens")
    x = models.FloatField()
    y = models.FloatField()
    size = models.PositiveSmallIntegerField(default=1)
    hidden = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.character} on {self.scene}"


class UndoStep(models.Model):
    """What one Undo takes back: an action with all its reactions, a drag, a stroke, an edit.

    A step that changed several scenes has a row for each, with the same key.
    """

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="steps", db_index=False)
    key = models.UUIDField(default=uuid4, db_index=True)
    label = models.CharField(max_length=200)
    nature = models.CharField(max_length=8)
    """One of the engine's `Nature`."""
    player = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+", db_index=False)
    """Who made it, unless a GM did."""
    parts = models.JSONField()
    """A list of `steps.Part`: one, or one for each time that an action went on after a pause."""
    began_at = models.PositiveIntegerField()
    ended_at = models.PositiveIntegerField()
    undone_at = models.PositiveIntegerField(null=True)
    """Like `began_at` and `ended_at`, a tick of the table's undo clock."""
    undone_by_player = models.BooleanField(default=False)

    class Meta:
        ordering = ["-ended_at"]
        indexes = [models.Index(fields=["scene", "undone_at", "-ended_at"], name="undo_stack")]

    def __str__(self) -> str:
        return self.label


class PausedActionQuerySet(models.QuerySet["PausedAction"]):
    def waiting(self) -> "PausedActionQuerySet":
        not_ended = models.Q(ended_by=None) | models.Q(ended_by__undone_at__isnull=False)
        return self.filter(not_ended, step__undone_at=None)


class PausedAction(models.Model):
    """An action that waits for an answer. While its step is undone it is kept for Redo."""

    table = models.ForeignKey(Table, models.CASCADE)
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="paused_actions")
    key = models.CharField(max_length=32)
    step = models.ForeignKey(UndoStep, models.CASCADE, null=True, related_name="+")
    ended_by = models.ForeignKey(UndoStep, models.CASCADE, null=True, related_name="+")
    """A roll that was owed is kept after its answer, and is owed again if that is undone."""
    pause = models.TextField()
    """The engine's `Pause`, as JSON text so that no database reorders it."""
    asked = models.JSONField()
    """For each of its prompts, the key of the character who is asked, or null for the GM."""
    asked_at = models.DateTimeField()
    """When its prompts began to wait, or play was last resumed."""

    objects = PausedActionQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"An action on {self.scene}"


class Commit(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    revision = models.PositiveIntegerField()
    command_id = models.UUIDField(default=uuid4)
    """Chosen by the sender, so that a retry is recognised."""
    public = models.JSONField(null=True)
    """What the spectators saw change; see `history.py`."""
    keyframe = models.JSONField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_commit_a_revision"),
            models.UniqueConstraint(fields=["table", "command_id"], name="one_commit_a_command"),
        ]
        indexes = [models.Index(fields=["table", "created_at"])]

    def __str__(self) -> str:
        return f"Revision {self.revision}"


class LogEntry(models.Model):
    """A line of the log: something that happened, or that someone said."""

    key = models.UUIDField(default=uuid4)
    """Its id in a page, where a running number would count the secret lines."""
    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    scene_key = models.CharField(max_length=32, blank=True)
    """Where it happened. Empty for what concerns the whole table."""
    step = models.ForeignKey(UndoStep, models.SET_NULL, null=True, related_name="entries")
    event = models.JSONField()
    speaker = models.CharField(max_length=60, blank=True)
    addressee = models.CharField(max_length=60, blank=True)
    speech = models.JSONField(null=True)
    """A `seen.Speech`."""
    surroundings = models.JSONField(null=True)
    """A `seen.Surroundings`."""
    undone = models.BooleanField(default=False)
    for_gm = models.BooleanField()
    for_all_players = models.BooleanField()
    for_spectators = models.BooleanField()
    readers = models.ManyToManyField(Seat, related_name="+")
    """The players who were told it in private."""
    witnesses = models.ManyToManyField(Character, related_name="+")
    """Those of the party who saw it happen. Whoever plays one of them may read it."""
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["table", "id"], name="log_of_a_table"),
            models.Index(fields=["table", "created_at"], name="log_by_time"),
        ]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return str(self.event["text"])


class ContentRow(models.Model):
    """Some of a table's content. `content.py` adds it to the game's own."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    version = models.UUIDField(default=uuid4)
    """Replaced whenever its entries change, so that a process may keep its copy."""
    size = models.PositiveIntegerField()
    """Of its entries, in bytes."""

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_%(class)s_a_key")]


class LoadedPack(ContentRow):
    name = models.CharField(max_length=80)
    description = models.TextField(blank=True)
    entries = models.JSONField()
    """A list of each entry's kind, and its fields as `entries.written` gives them."""
    actions = models.JSONField(default=list)
    """The ids of the custom actions that came with it."""

    def __str__(self) -> str:
        return self.name


class OwnEntry(ContentRow):
    """One that a GM entered at this table."""

    kind = models.CharField(max_length=40)
    data = models.JSONField()
    """As `entries.stored` gives it."""

    def __str__(self) -> str:
        return str(self.data["name"])

"""Rules state names these by table-scoped keys, so a table can be copied row for row."""

from secrets import token_hex

from django.db import models

from vtt.tables.models import Seat, Table


def new_key() -> str:
    return token_hex(8)


class Picture(models.Model):
    """A map's tiles or a portrait, kept in `files.picture_folder`."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    key = models.CharField(max_length=32)
    size = models.PositiveBigIntegerField()
    """In bytes, as stored."""
    shown_at = models.PositiveIntegerField(null=True)
    """For a portrait, the revision at which the public first saw a token wear it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_picture_a_key")]

    def __str__(self) -> str:
        return self.key


class Upload(models.Model):
    """A file on its way in, chunk by chunk. Its picture takes over its key."""

    class Purpose(models.TextChoices):
        SCENE = "scene"
        BACKDROP = "backdrop"
        PORTRAIT = "portrait"
        NOTES = "notes"
        PICTURE = "picture"
        PACK = "pack"
        TRACK = "track"

    key = models.CharField(primary_key=True, max_length=32, default=new_key)
    table = models.ForeignKey(Table, models.CASCADE)
    seat = models.ForeignKey(Seat, models.CASCADE)
    name = models.CharField(max_length=255)
    size = models.PositiveBigIntegerField()
    purpose = models.CharField(max_length=8, choices=Purpose)
    target = models.CharField(max_length=32, blank=True)
    """The key of the scene, the character or the page that it is for."""
    complete = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class ExploredMap(models.Model):
    """All that the players on a scene knew of its map, from one revision until the next row."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False)
    scene = models.CharField(max_length=32)
    revision = models.PositiveIntegerField()
    key = models.CharField(max_length=32)
    """A digest of the scene's key and `drawn`, so that it counts no secret changes."""
    depth = models.PositiveSmallIntegerField(default=0)
    """At 0 the row is whole. Otherwise it is a difference from the scene's row before it, and this
    many rows after a whole one. `packing.py` reads both kinds."""
    drawn = models.BinaryField()
    """A `drawing.Drawn`, as packed JSON."""
    ground = models.BinaryField()
    """The ground that the party has had in sight, as packed WKT."""
    exploration = models.PositiveIntegerField()
    """The scene's `exploration` at the time."""
    shown_at = models.PositiveIntegerField(null=True)
    """The revision at which spectators were first shown it."""

    class Meta:
        ordering = ["revision"]
        indexes = [
            models.Index(fields=["table", "scene", "revision"], name="explored_maps_of_a_scene"),
            models.Index(fields=["table", "key"], name="explored_maps_by_key"),
        ]

    def __str__(self) -> str:
        return f"{self.scene} at revision {self.revision}"

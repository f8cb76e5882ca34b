"""A table's journal. None of it is rules state."""

from typing import NamedTuple

from django.db import models
from django.utils import timezone

from vtt.journal import limits
from vtt.journal.words import searchable
from vtt.library.models import new_key
from vtt.markup.secrets import without_secrets
from vtt.markup.tables import tables_of
from vtt.tables.models import Seat, Table


class Parsed(NamedTuple):
    """A text, and what is slow to work out from it. No table should be locked meanwhile."""

    text: str
    open_text: str
    table_names: list[str]

    @classmethod
    def of(cls, text: str) -> "Parsed":
        names = [each.name for each in tables_of(text[: limits.MAX_TEXT], "")]
        return cls(text, without_secrets(text), names)

    def columns(self, name: str, aliases: list[str]) -> dict[str, object]:
        return self._asdict() | {
            "words": searchable("\n".join([name, *aliases, self.text])),
            "open_words": searchable(f"{name}\n{self.open_text}"),
        }


class Page(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=32)
    name = models.CharField(max_length=limits.MAX_TITLE)
    aliases = models.JSONField(default=list)
    """Other names that links know it by, such as those from before it was renamed."""
    folder = models.CharField(max_length=limits.MAX_FOLDER, blank=True)
    position = models.PositiveIntegerField(default=0)
    """Keeps imported pages in the order of their book. Equals go by name."""
    text = models.TextField(blank=True)
    """Markdown, secrets included."""
    author = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    """The player who began it. Without one it is the GMs', and no player may edit it."""
    for_all_players = models.BooleanField(default=False)
    readers = models.ManyToManyField(Seat, related_name="+")

    # These follow from the others, in `derive`.
    open_text = models.TextField(blank=True)
    """Without its secrets. All that a player is given comes from this."""
    words = models.TextField(blank=True)
    open_words = models.TextField(blank=True)
    table_names = models.JSONField(default=list)
    """Empty for a table that goes by the page's title."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_journal_page_a_key")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def tables_named(self) -> list[str]:
        return [each or self.name for each in self.table_names]

    def derive(self, parsed: Parsed | None = None) -> "Page":
        """Call it after any change to the names. A new text must come parsed."""
        parsed = parsed or Parsed(self.text, self.open_text, self.table_names)
        for name, value in parsed.columns(self.name, self.aliases).items():
            setattr(self, name, value)
        return self


class PageVersion(models.Model):
    """What a page held before it was written over or deleted. A row is never edited."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=32, default=new_key)
    page = models.CharField(max_length=32)
    """The page's key."""
    name = models.CharField(max_length=limits.MAX_TITLE)
    aliases = models.JSONField(default=list)
    folder = models.CharField(max_length=limits.MAX_FOLDER, blank=True)
    position = models.PositiveIntegerField(default=0)
    author = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["table", "page"], name="versions_of_a_page")]
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_page_version_a_key")
        ]

    def __str__(self) -> str:
        return self.name


class PagePicture(models.Model):
    """Whoever may read a text that shows it may fetch it."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=32)
    size = models.PositiveIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)
    data = models.BinaryField()
    """WebP, as `pictures.py` wrote it."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_page_picture_a_key")
        ]

    def __str__(self) -> str:
        return self.key


class AiredHandout(models.Model):
    """What spectators are shown from one revision until the next row. A row is never edited."""

    table = models.ForeignKey(Table, models.CASCADE, db_index=False, related_name="+")
    revision = models.PositiveIntegerField()
    page = models.CharField(max_length=32, blank=True)
    """The key of the page that it is a copy of. Empty once that is taken back."""
    name = models.CharField(max_length=limits.MAX_TITLE, blank=True)
    text = models.TextField(blank=True)

    class Meta:
        ordering = ["revision"]
        constraints = [
            models.UniqueConstraint(fields=["table", "revision"], name="one_handout_a_revision")
        ]

    def __str__(self) -> str:
        return self.name

"""A table's journal. None of it is rules state."""

from django.db import models

from vtt.journal import limits
from vtt.journal.words import searchable
from vtt.markup.secrets import without_secrets
from vtt.markup.tables import tables_of
from vtt.tables.models import Seat, Table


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

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["table", "key"], name="one_journal_page_a_key")
        ]

    def __str__(self) -> str:
        return self.name

    def derive(self) -> "Page":
        """Call it after any change to the text or the names."""
        for name, value in derived(self.name, self.aliases, self.text).items():
            setattr(self, name, value)
        return self


def derived(name: str, aliases: list[str], text: str) -> dict[str, object]:
    open_text = without_secrets(text)
    return {
        "open_text": open_text,
        "words": searchable("\n".join([name, *aliases, text])),
        "open_words": searchable(f"{name}\n{open_text}"),
        "table_names": [each.name for each in tables_of(text, name)],
    }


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

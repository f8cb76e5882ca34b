from django.db import models

from vtt.journal.models import Page
from vtt.tables.models import Table, key_field


class Television(models.Model):
    """The link for a screen in the room. The row goes when that is switched off."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    key = key_field()
    """Null while the table is deleted."""
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    """The handout that lies over the map."""

    def __str__(self) -> str:
        return f"The television of {self.table}"

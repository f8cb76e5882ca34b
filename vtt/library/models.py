"""What a GM prepares. None of it is rules state, and each row is known by its `key`."""

from secrets import token_hex

from django.conf import settings
from django.db import models

from vtt.tables.models import Seat, Table


def new_key() -> str:
    return token_hex(8)


class BestiaryQuerySet(models.QuerySet["BestiaryEntry"]):
    def kept_by(self, seat: Seat) -> "BestiaryQuerySet":
        return self.filter(**BestiaryEntry.owner_fields(seat))


class BestiaryEntry(models.Model):
    """An entry in one GM's bestiary. It follows their account, or a co-GM's seat."""

    key = models.CharField(max_length=32, default=new_key, unique=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    game = models.CharField(max_length=40)
    data = models.JSONField()
    """A `portable.Portable`."""

    objects = BestiaryQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "bestiary entries"

    def __str__(self) -> str:
        return str(self.data["name"])

    @staticmethod
    def owner_fields(seat: Seat) -> dict[str, object]:
        if seat.user_id:
            return {"game": seat.table.game, "user_id": seat.user_id}
        return {"game": seat.table.game, "seat_id": seat.id}


class Prepared(models.Model):
    table = models.ForeignKey(Table, models.CASCADE)
    key = models.CharField(max_length=32, default=new_key)
    name = models.CharField(max_length=80)

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_%(class)s_a_key")]

    def __str__(self) -> str:
        return self.name


class Encounter(Prepared):
    foes = models.JSONField()
    """A list of `portable.Placed`."""

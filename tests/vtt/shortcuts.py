"""Steps that several tests take at a `Sitting`."""

from datetime import timedelta

from django.db.models import F

from vtt.play import cache
from vtt.play.commands.seating import AddCoGm
from vtt.play.models import PausedAction
from vtt.tables.models import Seat


def add_co_gm(sitting):
    sitting.do(AddCoGm())
    return sitting.table.seats.filter(role=Seat.Role.GM, user=None).last()


def age_prompts(seconds, *scenes):
    """Make the prompts on these scenes that much older."""
    paused = PausedAction.objects.filter(scene__key__in=scenes)
    paused.update(asked_at=F("asked_at") - timedelta(seconds=seconds))
    cache.clear()

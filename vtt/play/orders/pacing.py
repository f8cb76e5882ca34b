"""Pausing the game, and the timer on players' prompts."""

from datetime import datetime
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from rules.engine.events import Event, Tone
from rules.engine.runner import Answer
from vtt.play.orders.base import Order
from vtt.play.writing import Draft, begin
from vtt.tables.models import Seat


class Hold(Order, frozen=True, kw_only=True):
    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.ledger.on_hold = self.on
        if draft.now.pause:
            draft.ledger.asked_at = timezone.now()
        draft.stale = True


@transaction.atomic
def expire(table_id: UUID) -> datetime | None:
    """Let overdue prompts take their defaults, and return the next deadline.

    Any process may call this at any time: it does nothing unless the deadline has passed.
    """
    draft = begin(table_id)
    if draft.now.deadline and draft.now.deadline <= timezone.now():
        draft.tell(Event(text="Time is up.", tone=Tone.MINOR))
        for prompt in draft.now.timed_prompts:
            draft.run(Answer(prompt=prompt.id))
        draft.commit(uuid4())
    return draft.now.deadline

"""Pausing the game, and what falls due by the clock: players' prompts and automatic foes."""

from contextlib import suppress
from datetime import datetime
from uuid import UUID, uuid4

from django.utils import timezone

from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from rules.engine.runner import Answer
from vtt.play import loading, writing
from vtt.play.commands import automatic
from vtt.play.commands.base import TableCommand, table_command
from vtt.play.draft import Draft
from vtt.tables.models import Seat
from vtt.transactions import atomic_write


@table_command("hold")
class Hold(TableCommand, frozen=True, kw_only=True):
    on: bool

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.row.on_hold = self.on


def expire(table_id: UUID) -> datetime | None:
    """Let overdue prompts take their defaults and automatic foes act, and return the next deadline.

    Any process may call this at any time: it does nothing unless a deadline has passed.
    """
    table = loading.current(table_id)
    for waiting in table.waiting:
        # An action that is out of step is the GM's to settle, and must not stop the others.
        with suppress(Refused):
            _expire(table_id, waiting.key)
    for scene in table.bots_due:
        _let_bots_act(table_id, scene)
    table = loading.current(table_id)
    deadlines = filter(None, map(table.deadline_of, table.waiting))
    coming = [each for each in deadlines if each > timezone.now()]
    return min([*coming, *table.bots_due.values()], default=None)


def _let_bots_act(table_id: UUID, scene: str) -> None:
    with atomic_write():
        draft = writing.begin(table_id)
        if (due := draft.now.bots_due.get(scene)) and due <= timezone.now():
            draft.scene = scene
            automatic.act(draft, scene)
            writing.commit(draft, uuid4())


def _expire(table_id: UUID, action: str) -> None:
    with atomic_write():
        draft = writing.begin(table_id)
        for waiting in (each for each in draft.now.waiting if each.key == action):
            deadline = draft.now.deadline_of(waiting)
            if deadline and deadline <= timezone.now():
                pause = next(each for each in draft.open(waiting.scene).pauses if each.id == action)
                time_up = Event(text="Time is up.", tone=Tone.MINOR, secret=pause.is_secret)
                draft.tell(time_up, scene=waiting.scene)
                for prompt in draft.now.timed_prompts(waiting):
                    draft.run(Answer(prompt=prompt))
                writing.commit(draft, uuid4())

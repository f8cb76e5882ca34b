from collections.abc import Collection
from copy import deepcopy
from typing import Annotated

import msgspec
from django.db.models import Q, QuerySet
from msgspec import Meta

from rules.engine.changes import Change, Plain, revert
from rules.engine.errors import Refused
from rules.engine.events import Event, Tone
from vtt.play.log import Addressed
from vtt.play.models import Commit, Entry, Episode, Ledger
from vtt.play.orders.base import NeedsConsent, Order
from vtt.play.tabletop import Tabletop
from vtt.play.writing import Draft
from vtt.tables.models import Seat

Id = Annotated[int, Meta(ge=1, le=2**63 - 1)]


def episodes_back_to(ledger: Ledger, oldest: int) -> QuerySet[Episode]:
    """An action and all that must be undone before it. A paused one counts as the newest."""
    standing = Episode.objects.filter(table=ledger.table_id, undone=False)
    if oldest == ledger.episode_id:
        return standing.filter(id=oldest)
    since = Q(revision__gte=standing.filter(id=oldest).values("revision")[:1])
    return standing.filter(since | Q(id=ledger.episode_id))


def without(tabletop: Tabletop, episodes: Collection[Episode]) -> tuple[Plain, list[str]]:
    """The rules state with these actions taken back, and the names of later edits lost by that."""
    commits = Commit.objects.filter(episode__in=episodes).order_by("revision")
    changes = [each for saved in commits.values_list("changes", flat=True) for each in saved]
    data = deepcopy(tabletop.data)
    overtaken = revert(data, msgspec.convert(changes, list[Change]))
    return data, list(dict.fromkeys(_name(tabletop, change) for change in overtaken))


class Undo(Order, frozen=True, kw_only=True):
    newest: Id
    """The action that the GM saw as the last, so that a late click undoes no other."""
    back_to: Id | None = None
    force: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        if draft.now.undoable is None or draft.now.undoable.id != self.newest:
            raise Refused("The table has moved on since. Look at the log, then undo again.")
        episodes = list(episodes_back_to(draft.ledger, self.back_to or self.newest))
        if self.back_to and all(episode.id != self.back_to for episode in episodes):
            raise Refused("That action has already been undone.")

        data, overtaken = without(draft.now, episodes)
        if overtaken and not self.force:
            fields = ", ".join(overtaken)
            raise NeedsConsent(f"Changed again since: {fields}. Undo anyway, and lose that too?")

        draft.ledger.episode = None
        draft.put(data, None)
        draft.stale = True
        Episode.objects.filter(id__in=[episode.id for episode in episodes]).update(undone=True)
        entries = Entry.objects.filter(episode__in=episodes)
        entries.update(undone=True)
        draft.revised = [
            Addressed(entry, [reader.id for reader in entry.readers.all()])
            for entry in entries.prefetch_related("readers")
        ]
        unseen = not any(line.entry.is_public for line in draft.revised)
        draft.tell(Event(text="The GM takes that back.", tone=Tone.MINOR, secret=unseen))


def _name(tabletop: Tabletop, change: Change) -> str:
    field = {"at": "position"}.get(change.path[-1], change.path[-1].replace("_", " "))
    if change.path[0] != "characters":
        return f"the {field}"
    character = tabletop.state.characters.get(change.path[1])
    name = character.name if character else "a removed character"
    return f"{name}’s {field}" if len(change.path) > 2 else name

"""What the feed of the screens in the room reads, in place of the broadcast."""

from uuid import UUID

from rules.engine.changes import digest
from vtt.live.spectator_feed import FeedState, updates_between
from vtt.television.access import present
from vtt.television.models import Television


def read(table_id: UUID, before: FeedState | None) -> FeedState | None:
    """Its key is among no commit's passes, so the feed calls this after each commit."""
    rows = Television.objects.filter(table=table_id, key__isnull=False)
    columns = ("key", "table__state__revision", "table__state__on_air")
    if (row := rows.values_list(*columns, "page__name", "page__open_text").first()) is None:
        return None
    key, revision, scene, *page = row
    now, handout = present(table_id, revision), digest(page)
    # A screen fetches the handout again after each snapshot.
    follows_on = before and before.handout == handout
    updates = updates_between(before.replay_range, now) if before and follows_on else None
    return FeedState(now, key, None, updates, scene, handout)

"""Which portraits the spectators have been shown."""

from collections.abc import Collection
from uuid import UUID

from vtt.maps.models import Picture


def note_shown(table_id: UUID, revision: int, keys: Collection[str]) -> None:
    if keys:
        unseen = Picture.objects.filter(table=table_id, key__in=keys, shown_at=None)
        unseen.update(shown_at=revision)

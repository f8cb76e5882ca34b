"""The GM's settings for the audience, as they stood at any revision."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import pairwise
from uuid import UUID

from django.db.models import Q

from vtt.audience.models import BroadcastSettings


class SettingsHistory:
    def __init__(self, table_id: UUID, rows: Iterable[BroadcastSettings] | None = None) -> None:
        rows = BroadcastSettings.objects.filter(table=table_id) if rows is None else rows
        self.all = [BroadcastSettings(table_id=table_id, revision=0), *rows]
        self.now = self.all[-1]

    def at(self, revision: int) -> BroadcastSettings:
        return self.all[bisect_right(self.all, revision, key=lambda row: row.revision) - 1]

    def since(self, revision: int) -> list[BroadcastSettings]:
        return [self.at(revision), *(row for row in self.all if row.revision > revision)]

    def break_edges(self, after: int, up_to: int) -> list[int]:
        """The revisions at which the "back soon" card went up or came down."""
        return [
            row.revision
            for row in self.all
            if after < row.revision <= up_to
            and row.back_soon != self.at(row.revision - 1).back_soon
        ]

    def outside_breaks(self, after: int, up_to: int) -> Q:
        """A filter for the commits in this range that were made while "back soon" was off."""
        picked = Q(revision__gt=after, revision__lte=up_to)
        edges = [after, *self.break_edges(after, up_to), up_to + 1]
        for start, end in pairwise(edges):
            if self.at(start).back_soon:
                picked &= ~Q(revision__gte=start, revision__lt=end)
        return picked

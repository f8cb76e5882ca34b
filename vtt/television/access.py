"""What the television's link opens: the public view as it is now, and nothing that came before."""

import time
from functools import cached_property
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse

from vtt.audience.ranges import ReplayRange
from vtt.audience.settings_history import SettingsHistory
from vtt.audience.views.guards import Access
from vtt.play.models import TableState
from vtt.television.models import Television


def present(table_id: UUID, revision: int) -> ReplayRange:
    """The delay and "Back soon" are for those outside the room, so neither applies."""
    return ReplayRange(
        table_id=table_id,
        settings=SettingsHistory(table_id, rows=()),
        first=revision,
        last=revision,
        ends=time.time(),
        chat=False,
        log_from=revision + 1,
    )


class TelevisionAccess(Access):
    @cached_property
    def replay_range(self) -> ReplayRange:
        revisions = TableState.objects.values_list("revision", flat=True)
        return present(self.table.id, revisions.get(table=self.table))


def television_access(request: HttpRequest, key: str) -> Access | None:
    found = Television.objects.select_related("table").filter(key=key).first()
    base = reverse("television:screen", args=[key])
    return TelevisionAccess(found.table, base) if found else None

"""A night's recap, as a page and as a file."""

import re
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from vtt.audience.recap import Recap
from vtt.audience.views.guards import Access, reads_history

NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x20\x7f/\\:*?"<>|]+')


@reads_history
def page(request: HttpRequest, access: Access) -> HttpResponse:
    context = {"access": access, "recap": Recap(access.replay_range), "began": _began(access)}
    return render(request, "audience/recap.html", context)


@reads_history
def markdown(request: HttpRequest, access: Access) -> HttpResponse:
    assert access.night
    name = NOT_IN_FILE_NAMES.sub(" ", access.night.title).strip(" .") or "Recap"
    return HttpResponse(
        Recap(access.replay_range).markdown(access.night.title, _subtitle(access)),
        content_type="text/markdown; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.md")},
    )


def _began(access: Access) -> datetime:
    return datetime.fromtimestamp(access.replay_range.starts, UTC)


def _subtitle(access: Access) -> str:
    began = _began(access)
    return f"{access.table.name} · {began.day} {began:%B %Y, %H:%M} UTC"

"""A night's recap, as a page and as a file."""

import re
from datetime import UTC, datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from vtt.audience.recap import Recap
from vtt.audience.views.guards import Ticket, reads_history

NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x20\x7f/\\:*?"<>|]+')


@reads_history
def page(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    context = {"ticket": ticket, "recap": Recap(ticket.reel), "subtitle": _subtitle(ticket)}
    return render(request, "audience/recap.html", context)


@reads_history
def markdown(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    assert ticket.night
    name = NOT_IN_FILE_NAMES.sub(" ", ticket.night.title).strip(" .") or "Recap"
    return HttpResponse(
        Recap(ticket.reel).markdown(ticket.night.title, _subtitle(ticket)),
        content_type="text/markdown; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.md")},
    )


def _subtitle(ticket: Ticket) -> str:
    began = datetime.fromtimestamp(ticket.reel.starts, UTC)
    return f"{ticket.table.name} · {began.day} {began:%B %Y, %H:%M} UTC"

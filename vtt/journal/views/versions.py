"""A page's earlier texts, and the pages that were deleted."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from vtt.journal import versions
from vtt.journal.access import Journal
from vtt.journal.views.guards import reads_journal


@reads_journal
def earlier(request: HttpRequest, journal: Journal, key: str) -> HttpResponse:
    page = get_object_or_404(journal.pages, key=key)
    found = journal.versions & versions.of(page)
    return render(request, "journal/versions.html", {"page": page, "versions": found.reverse()})


@reads_journal
def deleted(request: HttpRequest, journal: Journal) -> HttpResponse:
    found = versions.deleted(journal.versions)
    return render(request, "journal/versions.html", {"versions": found.reverse()})


@reads_journal
def version(request: HttpRequest, journal: Journal, key: str) -> HttpResponse:
    found = get_object_or_404(journal.versions, key=key)
    return render(request, "journal/version.html", {"version": found})

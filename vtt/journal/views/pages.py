"""The journal's pane: its list, a search, and a page to read or to edit."""

from tempfile import TemporaryFile
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control, never_cache

from vtt.journal import download, pictures, search, versions
from vtt.journal.access import Journal
from vtt.journal.commands.base import shown_pins
from vtt.journal.commands.sharing import page_on_air
from vtt.journal.links import Links
from vtt.journal.models import Page, PagePicture
from vtt.journal.outline import outline
from vtt.journal.rendering import PageRenderer
from vtt.journal.views.guards import reads_journal
from vtt.play import throttle
from vtt.play.views.guards import viewer_for
from vtt.play.views.responses import refused

DOWNLOADS_PER_WINDOW = 3


@reads_journal
def contents(request: HttpRequest, journal: Journal) -> HttpResponse:
    typed = request.GET.get("q", "")
    context: dict[str, object] = {"journal": journal, "typed": typed[: search.MAX_LENGTH]}
    if words := search.words_in(typed):
        context["found"] = {
            "pages": search.pages(journal, words),
            "entries": search.entries(journal, words),
            "lines": search.lines(journal, words),
        }
    else:
        handed = Page.readers.through.objects.filter(page__table=journal.seat.table_id)
        context["has_deleted"] = versions.deleted(journal.versions).exists()
        context["outline"] = list(outline(journal))
        context["handed"] = set(handed.values_list("page", flat=True)) if journal.is_gm else ()
    return render(request, "journal/contents.html", context)


@reads_journal
def page(request: HttpRequest, journal: Journal, key: str) -> HttpResponse:
    found = get_object_or_404(journal.pages, key=key)
    context = _about(journal, found) | {"body": PageRenderer(journal, found).body}
    if journal.is_gm:
        players = journal.table.players
        context["readers"] = players if found.for_all_players else list(found.readers.all())
        context["on_air"] = page_on_air(found.table_id) == key
        context["is_pinned_openly"] = _is_pinned_openly(found)
        scene = viewer_for(request, journal.seat, {}).scene.board
        context["scene"] = scene.id
        context["pins"] = [each for each in scene.layers.pins.items() if each[1].page == key]
    return render(request, "journal/page.html", context)


@reads_journal
def edit(request: HttpRequest, journal: Journal, key: str) -> HttpResponse:
    found = get_object_or_404(journal.pages, key=key)
    if not journal.may_edit(found):
        raise PermissionDenied
    filed = journal.pages if journal.is_gm else journal.pages.exclude(author=None)
    context = _about(journal, found) | {
        "folders": sorted(set(filed.values_list("folder", flat=True)) - {""}),
        "is_read": found.for_all_players or found.readers.exists() or _is_pinned_openly(found),
    }
    return render(request, "journal/edit.html", context)


def _is_pinned_openly(page: Page) -> bool:
    return shown_pins(page.table_id).filter(data__page=page.key).exists()


def _about(journal: Journal, page: Page) -> dict[str, object]:
    return {
        "journal": journal,
        "page": page,
        "may_edit": journal.may_edit(page),
        "owns": journal.owns(page),
    }


@reads_journal
def link_targets(request: HttpRequest, journal: Journal) -> HttpResponse:
    """The names that the editor offers for a link."""
    pages = list(journal.pages)
    names = {page.name: "page" for page in pages}
    if journal.is_gm:
        names |= {
            name: "table" for page in pages for name in page.tables_named if name not in names
        }
    for kind, named in Links(journal).others.items():
        names |= {(f"{kind}: {name}" if name in names else name): kind for name, _ in named}
    return JsonResponse(names)


@cache_control(private=True, no_cache=True)
@reads_journal
def picture(request: HttpRequest, journal: Journal, key: str, picture_key: str) -> HttpResponse:
    found = get_object_or_404(journal.pages, key=key)
    return picture_in(journal.text_of(found), found.table_id, picture_key)


def picture_in(text: str, table_id: UUID, key: str) -> HttpResponse:
    if key not in pictures.keys_in(text):
        raise Http404
    found = get_object_or_404(PagePicture, table=table_id, key=key)
    return HttpResponse(found.data, content_type="image/webp")


@never_cache
@reads_journal
def as_markdown(request: HttpRequest, journal: Journal) -> HttpResponse | FileResponse:
    try:
        throttle.count(f"journal-download-{journal.seat.id}", DOWNLOADS_PER_WINDOW)
    except throttle.TooFast as refusal:
        return refused(refusal)
    file = TemporaryFile()  # noqa: SIM115
    download.write(journal, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename="Journal.zip")

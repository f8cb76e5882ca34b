"""The compendium, and the GM's forms for a table's own entries."""

from collections import Counter

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control

from rules.engine.entries import forms, spreadsheets
from rules.engine.entries.facts import in_words
from vtt.library import compendium
from vtt.library.compendium import Found
from vtt.library.models import new_key
from vtt.maps import portraits
from vtt.play import content
from vtt.play.models import OwnEntry
from vtt.play.sheets import Editor, widget_for
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to

PAGE = 60


@shown_to(GM, PLAYER)
def search(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    words, kind = request.GET.get("words", "")[:200], request.GET.get("kind", "")
    found = compendium.search(viewer.table, viewer.own_seat, words)
    counts = Counter(each.entry.kind for each in found)
    found = [each for each in found if kind in ("", each.entry.kind)]
    pages = request.GET.get("pages", "")[:3]
    pages_shown = max(int(pages) if pages.isdecimal() else 1, 1)
    listed = found[: PAGE * pages_shown]
    kinds = [each for each in viewer.game.entry_kinds.values() if viewer.is_gm or not each.gm_only]
    context = {
        "viewer": viewer,
        "words": words,
        "kind": kind,
        "kinds": [(each, counts[each.key]) for each in kinds],
        "listed": listed,
        "count": len(found),
        "more": len(found) - len(listed),
        "next_pages": pages_shown + 1,
    }
    if opened := next((each for each in listed if each.address == request.GET.get("open")), None):
        context |= _opened(viewer, opened) | {"sheet": request.GET.get("sheet")}
    return render(request, "library/compendium.html", context)


def _opened(viewer: Viewer, found: Found) -> dict[str, object]:
    entry, party = found.entry, viewer.table.index.party
    takers = {key: party[key].name for key in viewer.table.characters_of(viewer.own_seat.id)}
    context: dict[str, object] = {
        "opened": found,
        "part": in_words(viewer.game, entry, to_gm=viewer.is_gm),
    }
    if viewer.is_gm:
        takers = {key: each.name for key, each in party.items()}
        takers |= {each.id: each.name for each in viewer.situation.present if not each.part_of}
        own = OwnEntry.objects.filter(table=viewer.table.table, kind=entry.kind, data__id=entry.id)
        context |= {"own": own.first(), "new_key": new_key()}
    return context | {"takers": takers}


@cache_control(private=True, max_age=3600)
@shown_to(GM, PLAYER)
def picture(request: HttpRequest, viewer: Viewer, picture: str) -> HttpResponse:
    known = compendium.known_to(viewer.table, viewer.own_seat).content
    if all(each.picture != picture for each in known):
        raise Http404
    return HttpResponse(portraits.read(viewer.table.table.id, picture), content_type="image/webp")


@shown_to(GM)
def add(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    kinds = viewer.game.entry_kinds
    kind = kinds.get(request.GET.get("kind", "")) or next(iter(kinds.values()))
    context = {
        "viewer": viewer,
        "kinds": kinds.values(),
        "kind": kind,
        "columns": spreadsheets.columns(viewer.game, kind).values(),
        "own": OwnEntry.objects.filter(table=viewer.table.table, kind=kind.key).order_by("-id"),
        "new_key": new_key(),
    }
    return render(request, "library/add_entries.html", context)


@shown_to(GM)
def own_entry(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    row = get_object_or_404(OwnEntry, table=viewer.table.table, key=key)
    entry, kind = content.of_own(viewer.game, row), viewer.game.kind(row.kind)
    slots = forms.slots(viewer.game, kind, forms.form_of(entry))
    context = {
        "viewer": viewer,
        "row": row,
        "kind": kind,
        "found": Found(entry, kind),
        "editor": Editor("edit_entry", key),
        "widgets": [widget_for(each, viewer.game, for_gm=True) for each in slots if each.applies],
    }
    return render(request, "library/own_entry.html", context)

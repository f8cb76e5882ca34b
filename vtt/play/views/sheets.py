"""A character's sheet: the page to read, the form, and the GM's choice of what is known."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine.reading import Reading
from rules.engine.state import AnyCharacter
from vtt.play import sheet_page
from vtt.play.models import Character
from vtt.play.sheets import Widget
from vtt.play.trays import about
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to


def _private(viewer: Viewer, character: AnyCharacter) -> dict[str, Any]:
    """What only the GM and the character's player see."""
    row = Character.objects.get(table=viewer.table.table, key=character.id)
    return {
        "notes": row.notes,
        "notes_set_aside": row.notes_set_aside if viewer.is_gm else "",
        "owner": row.seat_id,
        "standing": character.standing,
    }


def _widget(viewer: Viewer, character: AnyCharacter, path: str) -> Widget:
    return Widget(viewer.game.slot(character, path), viewer.game, viewer.is_gm)


@shown_to(GM, PLAYER)
def page(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = viewer.character(character_id)
    context, plays = about(viewer, character), viewer.plays(character)
    if viewer.reads(character):
        context["character"] = character
        context["page"] = sheet_page.SheetPage(viewer, character, plays=plays)
    else:
        context["known"] = sheet_page.known(viewer, character)
    if plays:
        context |= _private(viewer, character)
    return render(request, "play/drawer/sheet.html", context)


@shown_to(GM, PLAYER)
def form(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = viewer.actor(character_id)
    basics = ["name", "icon", "colour" if character.in_party else "sheet_open"]
    basics += ["size", "height", "description"] if viewer.is_gm else ["description"]
    context = about(viewer, character) | _private(viewer, character)
    context["basics"] = [_widget(viewer, character, path) for path in basics]
    context["sheet"] = _widget(viewer, character, "sheet")
    return render(request, "play/drawer/sheet_form.html", context)


@shown_to(GM)
def known(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    character = viewer.character(character_id)
    context = about(viewer, character) | {
        "blocks": Reading(viewer.situation, character, to_gm=False).knowable,
        "known": set(character.known),
        "basics": [_widget(viewer, character, path) for path in ("sheet_open", "description")],
    }
    return render(request, "play/drawer/sheet_known.html", context)

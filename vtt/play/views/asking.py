"""The GM's forms that ask for a roll and oppose two characters."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from msgspec.structs import replace

from rules.engine.commands.asking import RIVALS
from vtt.play.models import OFF_SCENE
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to


def _context(viewer: Viewer) -> dict[str, Any]:
    table, asking = viewer.situation, viewer.game.asking
    return {
        "asking": asking,
        "skills": list(asking.skills(table).items()),
        "party": table.party,
        "others": [each for each in table.present if not (each.in_party or each.part_of)],
    }


@shown_to(GM)
def ask_roll(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    asking, here = viewer.game.asking, viewer.state.scene.id
    party = viewer.table.index.party.values()
    context = _context(viewer) | {
        "elsewhere": [each for each in party if each.scene not in (here, OFF_SCENE)],
        "inputs": [*asking.difficulty, *asking.circumstances],
    }
    return render(request, "play/drawer/ask_roll.html", context)


@shown_to(GM)
def oppose(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context, inputs = _context(viewer), viewer.game.asking.circumstances
    everyone = [*context["party"], *context["others"]]
    context |= {
        "everyone": everyone,
        "rival": next((each for each in everyone[1:] if not each.in_party), None)
        or next(reversed(everyone), None),
        "inputs": inputs,
        "rival_inputs": [replace(each, name=RIVALS + each.name) for each in inputs],
    }
    return render(request, "play/drawer/oppose.html", context)

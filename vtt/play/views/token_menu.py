"""The menu of a token: what this seat may do to that character, or with them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine.actions import AnyAction, unavailable
from rules.engine.inputs import Target
from rules.engine.state import AnyCharacter
from vtt.play.trays import about
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to

MOST_ATTACKS = 3


@shown_to(GM, PLAYER)
def token_menu(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    """`actor` names the character in the sender's dock, who may attack or walk to this one."""
    if viewer.off_scene:
        raise Http404
    character = viewer.character(character_id)
    in_dock = viewer.situation.find(request.GET.get("actor"))
    actor = in_dock if in_dock and in_dock is not character and viewer.plays(in_dock) else None
    table = viewer.situation
    context = about(viewer, character) | {
        "in_dock": in_dock is character,
        "may_act": table.in_fight and table.may_act(character),
        "automatic": viewer.table.autoplay_of(table.board.id).includes(character),
        "actor": actor,
        "attacks": _attacks(viewer, actor, character) if actor else (),
        "walks": actor is not None
        and (not table.in_fight or table.may_act(actor))
        and not table.board.adjacent(actor, character),
    }
    return render(request, "play/token_menu.html", context)


def _attacks(viewer: Viewer, actor: AnyCharacter, target: AnyCharacter) -> list[AnyAction]:
    """The first few that the actor can make on the target just now."""
    table = viewer.situation

    def reaches(action: AnyAction) -> bool:
        fields = (each for each in action.form(table, actor) if isinstance(each, Target))
        return any(target.id in field.available for field in fields)

    attacks = (
        each for each in table.actions_of(actor) if each.attack and each.listed(table, actor)
    )
    ready = (each for each in attacks if not unavailable(table, actor, each))
    return [] if actor.allied_with(target) else list(filter(reaches, ready))[:MOST_ATTACKS]

"""What a screen fetches for the character in its tray: the list of actions, and their forms."""

from collections.abc import Iterable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from msgspec.structs import replace

from rules.engine.actions import AnyAction, unavailable
from rules.engine.inputs import AnyInput, Choice, Entries
from rules.engine.state import AnyCharacter
from rules.engine.survey import Survey
from vtt.play import forecasts, loading, sheet_page, trays
from vtt.play.commands.reading import entries_in
from vtt.play.offers import Offers
from vtt.play.perspective import Perspective
from vtt.play.trays import about
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to


@shown_to(GM, PLAYER)
def choose_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return HttpResponse(trays.for_nobody(viewer))


@shown_to(GM, PLAYER)
def introduction(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """Who a free character is. A newcomer's tray has none of the party's scenes to read it from."""
    member, words = viewer.table.index.party.get(key), ""
    if member and not viewer.table.player_of(key):
        table = loading.current(viewer.table.table.id, member.scene)
        words = sheet_page.introduction(Perspective(table, member.scene, is_gm=False), key)
    return HttpResponse(format_html("<span>{}</span>", words))


@shown_to(GM, PLAYER)
def all_actions(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    actor = viewer.actor_on_a_scene(character_id)
    offers = Offers(viewer, actor, Survey(viewer.situation))
    context = about(viewer, actor) | {
        "groups": offers.by_group(),
        "rolls": offers.rolls,
        "off_turn": offers.off_turn,
    }
    return render(request, "play/dock/actions.html", context)


def _action(table: Survey, actor: AnyCharacter, action_id: str) -> AnyAction:
    action = next((each for each in table.actions_of(actor) if each.id == action_id), None)
    if action is None or not action.listed(table, actor):
        raise Http404
    return action


def _preset(inputs: Iterable[AnyInput], picked: Entries) -> list[AnyInput]:
    """A form that is opened from a row of the sheet starts with that row chosen."""
    return [
        replace(each, default=picked[each.name][-1])
        if isinstance(each, Choice) and picked.get(each.name)
        else each
        for each in inputs
    ]


@shown_to(GM, PLAYER)
def action_form(
    request: HttpRequest, viewer: Viewer, character_id: str, action_id: str
) -> HttpResponse:
    actor, table = viewer.actor_on_a_scene(character_id), Survey(viewer.situation)
    action = _action(table, actor, action_id)
    reason = unavailable(table, actor, action)
    blocked = unavailable(table, actor, action, overruled=True) if viewer.is_gm else reason
    picked = entries_in(request.GET)
    context = about(viewer, actor) | {
        "action": action,
        "description": forecasts.description(viewer, action),
        "price": viewer.say(action.full_price(table, actor)),
        "reason": viewer.say(reason or ""),
        "blocked": bool(blocked),
        "far": forecasts.out_of_reach(viewer, table, actor, action),
        "inputs": ()
        if blocked
        else _preset(viewer.inputs(table.form_of(action, actor), actor), picked),
        "forecast": forecasts.forecast(viewer, table, actor, action, picked),
    }
    return render(request, "play/dock/action.html", context)


@shown_to(GM, PLAYER)
def forecast(
    request: HttpRequest, viewer: Viewer, character_id: str, action_id: str
) -> HttpResponse:
    actor, table = viewer.actor_on_a_scene(character_id), Survey(viewer.situation)
    action, entries = _action(table, actor, action_id), entries_in(request.GET)
    overruled = viewer.is_gm and "overrule" in request.GET
    result = forecasts.forecast(viewer, table, actor, action, entries, overruled=overruled)
    return render(request, "play/dock/forecast.html", {"forecast": result})


@shown_to(GM, PLAYER)
def answer_forecast(
    request: HttpRequest, viewer: Viewer, character_id: str, prompt_id: str
) -> HttpResponse:
    actor = viewer.actor_on_a_scene(character_id)
    result = forecasts.answer_forecast(viewer, actor, prompt_id, entries_in(request.GET))
    return render(request, "play/dock/forecast.html", {"forecast": result})


@shown_to(GM, PLAYER)
def improvise(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return render(
        request, "play/dock/improvise.html", about(viewer, viewer.actor_on_a_scene(character_id))
    )


@shown_to(GM, PLAYER)
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    inputs = viewer.inputs(viewer.game.creation_inputs(viewer.situation))
    return render(request, "play/drawer/new_character.html", {"viewer": viewer, "inputs": inputs})

"""What each screen fetches for the character that it has picked: tray and action forms."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from msgspec.structs import replace

from rules.engine.actions import AnyAction, unavailable
from rules.engine.commands.stairs import may_lead_party
from rules.engine.inputs import AnyInput, Choice, Entries
from rules.engine.state import AnyCharacter
from rules.engine.survey import Survey
from rules.engine.things import Stairs
from vtt.play import tray
from vtt.play.commands.reading import entries_in
from vtt.play.offers import SLOTS, Offers
from vtt.play.things import stairs_offered
from vtt.play.views.guards import GM, PLAYER, Viewer, shown_to

SLOTS_BESIDE_A_NOTE = 4
"""A readied or a declared action takes up the room of the others."""


def about(viewer: Viewer, character: AnyCharacter) -> dict[str, Any]:
    fight = viewer.state.fight
    return {
        "viewer": viewer,
        "card": viewer.card(character),
        "plays": viewer.plays(character),
        "in_fight": fight is not None,
        "fighting": fight is not None and character.id in fight.members,
    }


def _on_a_scene(viewer: Viewer, character_id: str) -> AnyCharacter:
    """Someone who is on no scene has a sheet, but no actions."""
    if viewer.off_scene:
        raise Http404
    return viewer.actor(character_id)


@shown_to(GM, PLAYER)
def nobody(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The dock while no character is picked."""
    table = viewer.table
    free = [member for member in table.index.party.values() if not table.player_of(member.key)]
    context = {"viewer": viewer, "free": free, "empty": not viewer.situation.present}
    return render(request, "play/dock/nobody.html", context)


@shown_to(GM, PLAYER)
def likeliest(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    actor, scene = _on_a_scene(viewer, character_id), viewer.situation
    table = Survey(scene) if scene.in_fight else Survey.around(scene, actor)
    offers, plans = Offers(viewer, actor, table), viewer.game.plans_note(scene, actor)
    stairs = stairs_offered(viewer.table, scene.board, actor, is_gm=viewer.is_gm)
    slots = SLOTS_BESIDE_A_NOTE if plans or actor.readied or stairs else SLOTS
    actions, rolls = offers.likeliest(set(request.GET.getlist("favourite")), slots)
    same_turn = table.may_act(actor) and request.GET.get("turn") == table.turn
    earlier = request.GET.getlist("slot") if same_turn and slots == SLOTS else ()
    context = about(viewer, actor) | {
        "offers": offers.in_place(actions, earlier),
        "rolls": rolls,
        "off_turn": offers.off_turn,
        "note": viewer.say(viewer.game.turn_note(table, actor)) if table.may_act(actor) else "",
        "plans": viewer.say(plans),
        "reach": offers.allowance,
        "stairs": [(key, each, _can_lead(viewer, actor, each)) for key, each in stairs.items()],
        "turn": table.turn if table.may_act(actor) else None,
        "paused": viewer.pause is not None,
        "muted": actor.readied is not None and actor.readied.muted,
    }
    return render(request, "play/dock/tray.html", context)


def _can_lead(viewer: Viewer, actor: AnyCharacter, stairs: Stairs) -> bool:
    has_company = actor.in_party and len(viewer.situation.party) > 1
    return has_company and may_lead_party(viewer.state, stairs, for_gm=viewer.is_gm)


@shown_to(GM, PLAYER)
def all_actions(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    actor = _on_a_scene(viewer, character_id)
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
    actor, table = _on_a_scene(viewer, character_id), Survey(viewer.situation)
    action = _action(table, actor, action_id)
    reason = unavailable(table, actor, action)
    blocked = unavailable(table, actor, action, overruled=True) if viewer.is_gm else reason
    picked = entries_in(request.GET)
    context = about(viewer, actor) | {
        "action": action,
        "description": tray.description(viewer, action),
        "price": viewer.say(action.full_price(table, actor)),
        "reason": viewer.say(reason or ""),
        "blocked": bool(blocked),
        "far": tray.out_of_reach(viewer, table, actor, action),
        "inputs": ()
        if blocked
        else _preset(viewer.inputs(table.form_of(action, actor), actor), picked),
        "forecast": tray.forecast(viewer, table, actor, action, picked),
    }
    return render(request, "play/dock/action.html", context)


@shown_to(GM, PLAYER)
def forecast(
    request: HttpRequest, viewer: Viewer, character_id: str, action_id: str
) -> HttpResponse:
    actor, table = _on_a_scene(viewer, character_id), Survey(viewer.situation)
    action, entries = _action(table, actor, action_id), entries_in(request.GET)
    overruled = viewer.is_gm and "overrule" in request.GET
    result = tray.forecast(viewer, table, actor, action, entries, overruled=overruled)
    return render(request, "play/dock/forecast.html", {"forecast": result})


@shown_to(GM, PLAYER)
def answer_forecast(
    request: HttpRequest, viewer: Viewer, character_id: str, prompt_id: str
) -> HttpResponse:
    actor = _on_a_scene(viewer, character_id)
    result = tray.answer_forecast(viewer, actor, prompt_id, entries_in(request.GET))
    return render(request, "play/dock/forecast.html", {"forecast": result})


@shown_to(GM, PLAYER)
def improvise(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return render(
        request, "play/dock/improvise.html", about(viewer, _on_a_scene(viewer, character_id))
    )


@shown_to(GM, PLAYER)
def new_character(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    inputs = viewer.inputs(viewer.game.creation_inputs(viewer.situation))
    return render(request, "play/drawer/new_character.html", {"viewer": viewer, "inputs": inputs})

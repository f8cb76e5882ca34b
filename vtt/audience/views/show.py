"""The broadcast view and the overlays, and what they fetch to wind back or replay."""

from functools import partial

import msgspec
from django import forms
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render

from rules.games import GAMES
from vtt.audience import frames, marks
from vtt.audience.views.guards import Ticket, reads_history, ticket_required
from vtt.maps.art import respond

OVERLAYS = {
    "order": "Turn order or bag",
    "party": "Party",
    "roll": "Latest roll",
    "interrupt": "Interrupt banner",
}


class When(forms.Form):
    at = forms.FloatField(min_value=0, max_value=2**32)


@ticket_required
def broadcast(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    context = {"ticket": ticket, "game": GAMES.get(ticket.table.game)}
    return render(request, "audience/broadcast.html", context)


def _blank(request: HttpRequest) -> HttpResponse:
    """A dead link's notice would cover the stream."""
    return HttpResponse(status=404)


@partial(ticket_required, refusal=_blank)
def overlay(request: HttpRequest, ticket: Ticket, name: str) -> HttpResponse:
    if name not in OVERLAYS:
        raise Http404
    context = {"ticket": ticket, "overlay": name, "title": OVERLAYS[name]}
    return render(request, "audience/overlay.html", context)


@ticket_required
def door(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    """Polled by a screen whose socket will not open."""
    return HttpResponse(status=204)


@ticket_required
def art(request: HttpRequest, ticket: Ticket, path: str) -> HttpResponse:
    if ticket.reel.curtained:
        raise Http404
    return respond(ticket.table.id, path, up_to_revision=ticket.reel.last)


@reads_history
def timeline(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    reel = ticket.reel
    return _json({"starts": reel.starts, "ends": reel.ends, "marks": marks.on(reel)})


@reads_history
def seek(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    """A snapshot of one moment, or of the nearest that the link may show."""
    if not (form := When(request.GET)).is_valid():
        return _no_time()
    reel = ticket.reel
    at = min(max(form.cleaned_data["at"], reel.starts), reel.ends)
    return _json(frames.snapshot(reel, reel.revision_at(at), at))


@reads_history
def following(request: HttpRequest, ticket: Ticket) -> HttpResponse:
    if not (form := When(request.GET)).is_valid():
        return _no_time()
    return _json(frames.following(ticket.reel, ticket.reel.revision_at(form.cleaned_data["at"])))


def _no_time() -> HttpResponse:
    return HttpResponseBadRequest("Give `at` as a number of seconds since 1970.")


def _json(data: object) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(data), content_type="application/json")

"""The broadcast view and the overlays, and what they fetch to wind back or replay."""

from functools import partial

from django import forms
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import render

from rules.games import GAMES
from vtt.audience import frames, markers
from vtt.audience.views.guards import Access, access_required, reads_history
from vtt.maps.art import respond
from vtt.responses import json_response

OVERLAYS = {
    "order": "Turn order or bag",
    "party": "Party",
    "roll": "Latest roll",
    "interrupt": "Interrupt banner",
}


class When(forms.Form):
    at = forms.FloatField(min_value=0, max_value=2**32)


@access_required
def broadcast(request: HttpRequest, access: Access) -> HttpResponse:
    context = {"access": access, "game": GAMES.get(access.table.game)}
    return render(request, "audience/broadcast.html", context)


def _blank(request: HttpRequest) -> HttpResponse:
    """Refuse with a transparent page. For a 404 with no body, a browser shows its own."""
    return render(request, "audience/dead_overlay.html", status=404)


@partial(access_required, refusal=_blank)
def overlay(request: HttpRequest, access: Access, name: str) -> HttpResponse:
    if name not in OVERLAYS:
        return _blank(request)
    context = {"access": access, "overlay": name, "title": OVERLAYS[name]}
    return render(request, "audience/overlay.html", context)


@access_required
def link_status(request: HttpRequest, access: Access) -> HttpResponse:
    """Polled by a screen whose socket will not open."""
    return HttpResponse(status=204)


@access_required
def art(request: HttpRequest, access: Access, path: str) -> HttpResponse:
    if access.replay_range.back_soon:
        raise Http404
    return respond(access.table.id, path, up_to_revision=access.replay_range.last)


@reads_history
def timeline(request: HttpRequest, access: Access) -> HttpResponse:
    replay_range = access.replay_range
    return json_response(
        {
            "starts": replay_range.starts,
            "ends": replay_range.ends,
            "marks": markers.in_range(replay_range),
        }
    )


@reads_history
def seek(request: HttpRequest, access: Access) -> HttpResponse:
    """A snapshot at one time, or at the nearest that the link may show."""
    if not (form := When(request.GET)).is_valid():
        return _no_time()
    replay_range = access.replay_range
    at = min(max(form.cleaned_data["at"], replay_range.starts), replay_range.ends)
    return json_response(frames.snapshot(replay_range, replay_range.revision_at(at), at))


@reads_history
def following(request: HttpRequest, access: Access) -> HttpResponse:
    if not (form := When(request.GET)).is_valid():
        return _no_time()
    return json_response(
        frames.following(
            access.replay_range, access.replay_range.revision_at(form.cleaned_data["at"])
        )
    )


def _no_time() -> HttpResponse:
    return HttpResponseBadRequest("Give `at` as a number of seconds since 1970.")

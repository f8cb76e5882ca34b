from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from vtt.dashboard import fight, rewinding
from vtt.play.audiences import Audience
from vtt.play.views.guards import GM, Viewer, shown_to


@shown_to(GM)
def dashboard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    seen = viewer.seat(Audience.of(viewer.own_seat))
    defaults = [viewer.say(each.question.fallback.label) for each in viewer.tabletop.prompts]
    context = {
        "viewer": viewer,
        "helm": seen["helm"],
        "queue": list(zip(seen["prompts"], defaults, strict=True)),
        "armed": fight.armed(viewer),
        "combatants": fight.combatants(viewer),
        "options": viewer.state.options,
    }
    return render(request, "dashboard/fight.html", context)


@shown_to(GM)
def rewind(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    episodes = rewinding.recent_actions(viewer.tabletop)
    return render(request, "dashboard/rewind.html", {"episodes": episodes})


@shown_to(GM)
def preview(request: HttpRequest, viewer: Viewer, episode: str) -> HttpResponse:
    found = rewinding.preview(viewer.tabletop, int(episode))
    oldest = next((each for each in found.episodes if each.id == int(episode)), None)
    if oldest is None:
        raise Http404
    context = {"preview": found, "oldest": oldest, "newest": viewer.tabletop.undoable}
    return render(request, "dashboard/preview.html", context)

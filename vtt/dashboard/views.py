from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from vtt.audience.cues import Cues
from vtt.audience.models import Night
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
def signs(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """What a GM must not forget about the audience."""
    table = viewer.tabletop.table
    context = {
        "back_soon": Cues(table.id).now.back_soon,
        "tonight": Night.objects.filter(table=table, last=None).first(),
    }
    return render(request, "dashboard/signs.html", context)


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

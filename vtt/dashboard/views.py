from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine.errors import Refused
from vtt.dashboard import automatic, fight, rewinding
from vtt.dashboard.templatetags import dashboard as dashboard_tags
from vtt.play.audiences import Audience
from vtt.play.autoplay import Pace
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to


@shown_to(GM)
def dashboard(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    seen = viewer.own_parts(Audience.of(viewer.own_seat))
    prompts = (prompt for pause in viewer.scene.pauses for prompt in pause.prompts)
    defaults = [viewer.say(each.question.fallback.label) for each in prompts]
    context = {
        "viewer": viewer,
        "controls": seen["controls"],
        "undo": seen["undo"],
        "queue": list(zip(seen["prompts"], defaults, strict=True)),
        "readied_actions": fight.readied_actions(viewer),
        "combatants": fight.combatants(viewer),
        "options": viewer.state.options,
    }
    return render(request, "dashboard/fight.html", context)


@shown_to(GM)
def automatic_foes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {
        "autoplay": viewer.table.autoplay_of(viewer.state.scene.id),
        "groups": automatic.groups(viewer),
        "paces": list(Pace),
    }
    return render(request, "dashboard/automatic.html", context)


@shown_to(GM)
def broadcast_status(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = dashboard_tags.broadcast_status(viewer.table.table)
    return render(request, "dashboard/broadcast_status.html", context)


@shown_to(GM)
def rewind(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    steps = rewinding.recent_steps(viewer.table, viewer.state.scene.id)
    return render(request, "dashboard/rewind.html", {"steps": steps})


@shown_to(GM)
def preview(request: HttpRequest, viewer: Viewer, step: UUID) -> HttpResponse:
    context: dict[str, object] = {"newest": viewer.scene.undo.to_undo(None)}
    try:
        context["preview"] = rewinding.preview(viewer.table, viewer.state.scene.id, step)
    except Refused as refusal:
        context["problem"] = refusal
    return render(request, "dashboard/preview.html", context)

"""The GM's drawer for one prop, label, flight of stairs or trap."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from rules.engine import traps
from rules.engine.effects.describing import describe
from rules.engine.effects.language import Script
from rules.engine.slots import Slot
from rules.engine.things import Stairs
from vtt.play.sheets import Editor, Widget
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, SCENE_HEADER, shown_to


@shown_to(GM)
def thing(request: HttpRequest, viewer: Viewer, scene_id: str, key: str) -> HttpResponse:
    scene = viewer.state.scene
    laid = traps.find(scene, key)
    if (found := laid.trap if laid else scene.layers.things.get(key)) is None:
        raise Http404
    context = {
        "scene": scene,
        "is_on_screen": request.headers.get(SCENE_HEADER) == scene.id,
        "key": key,
        "thing": found,
        "kind": type(found).__name__,
        "secret": (laid.zone if laid else scene.layers.things[key]).secret,
        "form": Widget(Slot.at(found, ""), viewer.game, for_gm=True),
        "editor": Editor("edit_thing", key),
        "reading": laid and describe(viewer.game, Script(effects=laid.trap.effects)),
        "leads_to": isinstance(found, Stairs) and viewer.table.index.scenes.get(found.to_scene),
    }
    return render(request, "maps/thing.html", context)

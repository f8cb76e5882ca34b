"""A table's packs: the GM's page, a file on its way in, and one on its way out."""

from tempfile import TemporaryFile

from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from rules.engine.errors import Refused
from rules.engine.inputs import plain_text
from vtt.library.commands.base import titled
from vtt.maps.models import Upload
from vtt.packs import making, reading
from vtt.packs.adventure.writing import Choice, top_folders
from vtt.play.throttle import count_command
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to
from vtt.play.views.responses import refused
from vtt.responses import file_stem
from vtt.scenes import upload_views
from vtt.tables.models import Seat


@shown_to(GM)
def packs(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    parts = making.parts(viewer.table, viewer.own_seat)
    tallied = [(each, making.holds(viewer.table, each)) for each in parts]
    context = {
        "viewer": viewer,
        "parts": tallied,
        "loaded": [(each, holds) for each, holds in tallied if each.is_loaded_pack],
        "folders": top_folders(viewer.table),
    }
    return render(request, "packs/packs.html", context)


@never_cache
@shown_to(GM)
def download(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    ticked, description = request.GET.getlist("part"), request.GET.get("description", "")
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    try:
        count_command(viewer.own_seat)
        name = titled(request.GET.get("name", "")[:80])
        chosen = [
            each for each in making.parts(viewer.table, viewer.own_seat) if each.key in ticked
        ]
        adventure = _adventure(request.GET)
        if not (chosen or adventure):
            raise Refused("Tick something to put in it.")
        making.write(viewer.table, name, plain_text(description[:2000]), chosen, adventure, file)
    except Refused as refusal:
        file.close()
        return refused(refusal)
    file.seek(0)
    stem = file_stem(name, "pack")
    return FileResponse(file, as_attachment=True, filename=f"{stem}.zip")


def _adventure(ticked: QueryDict) -> Choice | None:
    folders, scenes = ticked.getlist("folder"), ticked.getlist("scene")
    parts = folders, scenes, "encounters" in ticked, "clocks" in ticked, "tracks" in ticked
    return Choice(*parts) if "adventure" in ticked and any(parts) else None


@require_POST
@upload_views.step
def begin_upload(request: HttpRequest, seat: Seat) -> HttpResponse:
    upload = upload_views.announced_by_gm(request, seat, Upload.Purpose.PACK, reading.MAX_BYTES)
    return upload_views.accept(upload)

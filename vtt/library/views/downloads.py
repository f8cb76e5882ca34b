"""A character's file."""

from io import BytesIO

from django.http import FileResponse, HttpRequest
from django.views.decorators.cache import never_cache

from vtt.library import copying, files
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, PLAYER, shown_to
from vtt.responses import file_stem


@never_cache
@shown_to(GM, PLAYER)
def character_file(request: HttpRequest, viewer: Viewer, character_id: str) -> FileResponse:
    character = viewer.actor(character_id)
    copy = copying.copy_of(viewer.table, character)
    if not viewer.is_gm:
        copy.gm_notes = ""
    data = files.write(viewer.game, copy)
    stem = file_stem(character.name, "character")
    return FileResponse(BytesIO(data), as_attachment=True, filename=f"{stem}.json")

"""The GM's list of tracks, and each track for those who may hear it now."""

import time
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from vtt.audience.views.guards import Access, access_required
from vtt.journal.words import natural
from vtt.maps.models import Upload
from vtt.play import history, loading
from vtt.play.loaded import LoadedTable
from vtt.play.seen import SoundSeen
from vtt.play.viewer import Viewer
from vtt.play.views.guards import GM, shown_to
from vtt.scenes import upload_views
from vtt.sound import reading, serving, tracks
from vtt.sound.models import Track
from vtt.tables.access import seat_required
from vtt.tables.models import Seat

GRACE_SECONDS = 10
"""A short track is over before a slow screen has asked for it."""


@shown_to(GM)
def drawer(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    held, sound = Track.objects.filter(table=viewer.table.table), viewer.table.sound
    left = sound.once.until - time.time() if sound.once else 0
    scene = viewer.state.scene
    context = {
        "tracks": sorted(held, key=lambda track: natural(track.name)),
        "scene": scene,
        # Undo can give a scene back a track that has since been deleted.
        "track_is_deleted": scene.track not in ("", *(track.key for track in held)),
        "looping": sound.loop,
        "playing": sound.once.track if sound.once and left > 0 else "",
        "seconds_left": left,
        "formats": reading.FORMATS,
        "largest": reading.MAX_BYTES,
    }
    return render(request, "sound/drawer.html", context)


@require_POST
@upload_views.step
def begin_upload(request: HttpRequest, seat: Seat) -> HttpResponse:
    upload = upload_views.announced_by_gm(request, seat, Upload.Purpose.TRACK, reading.MAX_BYTES)
    tracks.check_room(seat.table_id, upload.size)
    return upload_views.accept(upload)


@require_safe
@seat_required
def for_seat(request: HttpRequest, seat: Seat, track_key: str) -> HttpResponseBase:
    def heard(table: LoadedTable) -> list[SoundSeen]:
        own = table.scenes_of(seat.id)
        table = loading.with_scenes(table, *own)
        return [table.sound_on(key) for key in own]

    if seat.status != Seat.Status.SEATED:
        raise PermissionDenied
    if seat.role != GM:
        _check_heard(track_key, loading.at_one_revision(seat.table_id, heard), time.time())
    return _respond(request, seat.table_id, track_key)


@access_required
def for_spectators(request: HttpRequest, access: Access, track_key: str) -> HttpResponseBase:
    """It keeps to the delay and to "Back soon"."""
    shown = access.replay_range
    if shown.back_soon:
        raise Http404
    _check_heard(track_key, [history.seen_at(shown.table_id, shown.last).sound], shown.ends)
    return _respond(request, shown.table_id, track_key)


def _check_heard(key: str, sounds: list[SoundSeen], now: float) -> None:
    cues = (each.once for each in sounds if each.once and now < each.once.until + GRACE_SECONDS)
    if key not in {*(each.loop for each in sounds), *(cue.track for cue in cues)}:
        raise Http404


def _respond(request: HttpRequest, table_id: UUID, key: str) -> HttpResponseBase:
    return serving.respond(request, get_object_or_404(Track, table=table_id, key=key))

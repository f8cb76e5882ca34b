"""Sends a track by ranges, without which Safari neither plays nor seeks."""

import re
from pathlib import Path

from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.cache import patch_cache_control

from vtt.maps.art import WEEK
from vtt.responses import file_blocks
from vtt.sound import tracks
from vtt.sound.models import Track

MOST_AT_ONCE = 1024 * 1024
"""The answer to an open-ended range. A browser asks for the rest as it plays."""

_RANGE = re.compile(r"bytes=(?:(\d{1,18})-(\d{0,18})|-(\d{1,18}))")


def respond(request: HttpRequest, track: Track) -> HttpResponseBase:
    path = Path(default_storage.path(tracks.path(track.table_id, track.key)))
    if not path.exists():
        raise Http404
    wanted = _wanted(request.headers.get("Range", ""), track.size)
    part = range(track.size) if wanted is None else wanted
    if not part:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{track.size}"})
    headers = {"Accept-Ranges": "bytes", "Content-Length": len(part), "ETag": f'"{track.key}"'}
    if wanted:
        headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{track.size}"
    response = StreamingHttpResponse(
        file_blocks(path, part), track.content_type, status=206 if wanted else 200, headers=headers
    )
    patch_cache_control(response, private=True, max_age=WEEK, immutable=True)
    return response


def _wanted(header: str, size: int) -> range | None:
    """None for all of it: HTTP lets a server ignore a header that asks for several ranges."""
    if not (found := _RANGE.fullmatch(header.strip())):
        return None
    first, last, suffix = found.groups()
    if suffix:
        return range(max(size - int(suffix), 0), size)
    return range(int(first), min(int(last) + 1 if last else int(first) + MOST_AT_ONCE, size))

"""Announcing a file for the journal. Its chunks and its end go as a map's do."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from vtt.journal import limits, readers
from vtt.journal.access import Journal
from vtt.maps import reading
from vtt.maps.models import Upload
from vtt.play.commands.base import Forbidden
from vtt.scenes import upload_views
from vtt.tables.models import Seat


@require_POST
@upload_views.step
def begin(request: HttpRequest, seat: Seat) -> HttpResponse:
    upload, journal = upload_views.announced(request, seat), Journal.of(seat)
    page = journal.pages.filter(key=upload.target).first()
    if upload.purpose == Upload.Purpose.NOTES and journal.is_gm:
        readers.check(upload.name, upload.size)
    elif upload.purpose == Upload.Purpose.PICTURE and page and journal.may_edit(page):
        reading.check_size(upload.size, limits.MAX_PICTURE_FILE_BYTES)
    else:
        raise Forbidden
    return upload_views.accept(upload)

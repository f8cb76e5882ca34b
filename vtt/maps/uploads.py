"""Whether a table has room for a file that is on its way."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Sum
from django.utils import timezone

from rules.engine.errors import Refused
from vtt.maps import reading
from vtt.maps.models import Picture, Upload
from vtt.maps.reading import MEGABYTE

MAX_PORTRAIT_BYTES = 32 * MEGABYTE
MOST_FROM_A_SEAT = 12
ABANDONED_AFTER = timedelta(hours=6)


def room_left(table_id: UUID) -> int:
    stored = Picture.objects.filter(table=table_id).aggregate(size=Sum("size", default=0))
    return int(settings.MAX_PICTURE_BYTES - stored["size"])


def full() -> Refused:
    most = settings.MAX_PICTURE_BYTES // MEGABYTE
    return Refused(
        f"That would take this table's pictures past {most:,} MB. "
        "The GM can delete unused ones under Scenes."
    )


@transaction.atomic
def begin(upload: Upload) -> None:
    is_portrait = upload.purpose == Upload.Purpose.PORTRAIT
    reading.check_size(upload.size, MAX_PORTRAIT_BYTES if is_portrait else reading.MAX_BYTES)
    Upload.objects.filter(created_at__lt=timezone.now() - ABANDONED_AFTER).delete()
    # A closed tab leaves its upload behind, which must not count against the next try for long.
    unfinished = Upload.objects.filter(seat=upload.seat, complete=False).order_by("-created_at")
    for abandoned in unfinished[MOST_FROM_A_SEAT - 1 :]:
        abandoned.delete()
    unfinished.filter(name=upload.name, size=upload.size).delete()
    arriving = Upload.objects.filter(table=upload.table_id).aggregate(size=Sum("size", default=0))
    if arriving["size"] + upload.size > room_left(upload.table_id):
        raise full()
    upload.save()

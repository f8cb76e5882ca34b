"""The pictures in pages. Each is decoded and written again, so no uploaded byte is ever served."""

import re
from datetime import timedelta
from hashlib import blake2b
from io import BytesIO
from uuid import UUID

from django.db.models import Sum
from django.utils import timezone

from rules.engine.errors import Refused
from vtt.journal import limits
from vtt.journal.models import AiredHandout, Page, PagePicture, PageVersion
from vtt.maps import pictures
from vtt.transactions import atomic_write

ADDRESS = re.compile(r"picture:([0-9a-f]{1,32})")
UNUSED_FOR = timedelta(hours=1)
"""A picture is stored before the text that shows it."""


def as_webp(data: bytes) -> bytes:
    image = pictures.decode(BytesIO(data), limits.MAX_PICTURE_PIXELS)
    image.thumbnail((limits.LONGEST_SIDE, limits.LONGEST_SIDE))
    return pictures.webp(image)


def address_of(webp: bytes) -> str:
    """It holds a digest, so a picture is stored once however many pages show it."""
    return f"picture:{blake2b(webp, digest_size=12).hexdigest()}"


def keys_in(text: str) -> set[str]:
    return set(ADDRESS.findall(text))


def keep(table_id: UUID, data: bytes) -> str:
    """Store a picture's file, and return its address."""
    webp = as_webp(data)
    address = address_of(webp)
    key = address.removeprefix("picture:")
    stored = PagePicture.objects.filter(table=table_id)
    with atomic_write():
        if stored.filter(key=key).update(created_at=timezone.now()):
            return address
        if len(webp) > _room_left(table_id):
            delete_unused(table_id)
        if len(webp) > _room_left(table_id):
            most = limits.MAX_PICTURES_BYTES // limits.MEGABYTE
            raise Refused(f"The journal holds {most} MB of pictures. Take some out of their pages.")
        stored.get_or_create(table_id=table_id, key=key, defaults={"data": webp, "size": len(webp)})
    return address


def _room_left(table_id: UUID) -> int:
    stored = PagePicture.objects.filter(table=table_id).aggregate(size=Sum("size", default=0))
    return int(limits.MAX_PICTURES_BYTES - stored["size"])


def used(table_id: UUID, *, in_versions: bool = True) -> set[str]:
    kinds: list[type[Page | AiredHandout | PageVersion]] = [Page, AiredHandout]
    keys = set[str]()
    for kind in [*kinds, PageVersion] if in_versions else kinds:
        showing = kind.objects.filter(table=table_id, text__contains="picture:")
        for text in showing.values_list("text", flat=True).iterator():
            keys |= keys_in(text)
    return keys


def delete_unused(table_id: UUID) -> None:
    old = PagePicture.objects.filter(table=table_id, created_at__lt=timezone.now() - UNUSED_FOR)
    for key in set(old.values_list("key", flat=True)) - used(table_id, in_versions=False):
        old.filter(key=key).delete()

"""A table's portraits, and which of them the spectators have been shown."""

from collections.abc import Collection
from hashlib import blake2b
from uuid import UUID

from vtt.maps import files, uploads
from vtt.maps.models import Picture


def path(table_id: UUID, key: str) -> str:
    return f"{files.picture_folder(table_id, key)}/{files.PORTRAIT}"


def read(table_id: UUID, key: str) -> bytes:
    """Empty where there is none, or it has been deleted."""
    try:
        return files.read(path(table_id, key)) if key else b""
    except FileNotFoundError:
        return b""


def key_of(webp: bytes) -> str:
    """A digest, so that a portrait is stored once however many copies wear it."""
    return blake2b(webp, digest_size=8).hexdigest() if webp else ""


def store(table_id: UUID, webp: bytes) -> None:
    """Keep one that `pictures.portrait` wrote, under its `key_of`."""
    key = key_of(webp)
    if not key or Picture.objects.filter(table=table_id, key=key).exists():
        return
    if len(webp) > uploads.room_left(table_id):
        raise uploads.full()
    Picture.objects.create(table_id=table_id, key=key, size=len(webp))
    files.write(path(table_id, key), webp)


def note_shown(table_id: UUID, revision: int, keys: Collection[str]) -> None:
    if keys:
        unseen = Picture.objects.filter(table=table_id, key__in=keys, shown_at=None)
        unseen.update(shown_at=revision)

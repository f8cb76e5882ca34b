"""Where a table's files are in Django's storage. They go when their rows do."""

from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction

from vtt.maps.models import Picture, Upload

PORTRAIT = "portrait.webp"


def picture_folder(table_id: UUID, key: str) -> str:
    return f"tables/{table_id.hex}/pictures/{key}"


def upload_folder(table_id: UUID, key: str) -> str:
    return f"tables/{table_id.hex}/uploads/{key}"


def write(name: str, data: bytes) -> None:
    default_storage.delete(name)
    default_storage.save(name, ContentFile(data))


def read(name: str) -> bytes:
    with default_storage.open(name) as file:
        data: bytes = file.read()
    return data


def remove(folder: str) -> None:
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(folder)[1]:
            default_storage.delete(f"{folder}/{name}")
        default_storage.delete(folder)


def picture_deleted(instance: Picture, **signal: Any) -> None:
    transaction.on_commit(partial(remove, picture_folder(instance.table_id, instance.key)))


def upload_deleted(instance: Upload, **signal: Any) -> None:
    transaction.on_commit(partial(remove, upload_folder(instance.table_id, instance.key)))

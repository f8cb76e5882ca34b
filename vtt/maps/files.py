"""Where a table's files are in Django's storage. They go when their rows do."""

import shutil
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
    """Windows keeps a file that is being read. Nothing leads to it, and it goes with the table."""
    shutil.rmtree(default_storage.path(folder), ignore_errors=True)


def picture_deleted(instance: Picture, **signal: Any) -> None:
    transaction.on_commit(partial(remove, picture_folder(instance.table_id, instance.key)))


def upload_deleted(instance: Upload, **signal: Any) -> None:
    transaction.on_commit(partial(remove, upload_folder(instance.table_id, instance.key)))

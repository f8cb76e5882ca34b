"""What several apps' views need to send a file or data."""

import asyncio
import re
from collections.abc import AsyncIterator
from pathlib import Path

import msgspec
from django.http import HttpResponse

BLOCK_BYTES = 256 * 1024
NOT_IN_FILE_NAMES = re.compile(r'[\s\x00-\x1f\x7f\\/:*?"<>|]+')


def json_response(data: object) -> HttpResponse:
    """Unlike Django's `JsonResponse`, it takes structs."""
    return HttpResponse(msgspec.json.encode(data), content_type="application/json")


def file_stem(name: str, otherwise: str) -> str:
    """The name without the characters that Windows, macOS or Linux forbids in a file's."""
    return NOT_IN_FILE_NAMES.sub(" ", name).strip(" .") or otherwise


async def file_blocks(path: Path, part: range) -> AsyncIterator[bytes]:
    """Those bytes of a file, to stream. Under ASGI, Django reads all of a `FileResponse` first."""
    with path.open("rb") as file:
        file.seek(part.start)
        for start in part[::BLOCK_BYTES]:
            yield await asyncio.to_thread(file.read, min(BLOCK_BYTES, part.stop - start))

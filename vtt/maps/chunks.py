"""Files arrive in chunks, so that no request is large and memory stays flat."""

from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO

from rules.engine.errors import Refused
from vtt.maps import files
from vtt.maps.reading import MEGABYTE

CHUNK_BYTES = MEGABYTE


def receive(folder: str, size: int, number: int, chunk: bytes) -> None:
    """Store one chunk of a file of that size. Sending it again does no harm."""
    if not chunk or len(chunk) != min(size - number * CHUNK_BYTES, CHUNK_BYTES):
        raise Refused("The file changed while it was being sent. Try again.")
    files.write(f"{folder}/{number}", chunk)


@contextmanager
def assembled(folder: str, size: int) -> Iterator[IO[bytes]]:
    with TemporaryFile() as file:
        try:
            for number in range(-(-size // CHUNK_BYTES)):
                file.write(files.read(f"{folder}/{number}"))
        except FileNotFoundError:
            raise Refused("Part of the file did not arrive. Try again.") from None
        file.flush()
        yield file

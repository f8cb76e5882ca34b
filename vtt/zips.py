"""Opens a zip from anywhere, with the guards that `zipfile` lacks."""

import zlib
from os import SEEK_END, SEEK_SET
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rules.engine.errors import Refused

MAX_LIST_BYTES = 24 * 1024 * 1024
ENCRYPTED = 1
DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError)
"""What reading a damaged member raises."""


class _BoundedFile:
    """`ZipFile` reads its list of members in one piece, wherever and however long it says it is."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._size = file, file.seek(0, SEEK_END)
        self.tell, self.seekable = file.tell, file.seekable
        self.is_listing = True

    def read(self, size: int = -1, /) -> bytes:
        if self.is_listing and size > MAX_LIST_BYTES:
            raise Refused("The zip lists too many files.")
        return self._file.read(size)

    def seek(self, offset: int, whence: int = SEEK_SET, /) -> int:
        if whence == SEEK_SET and not 0 <= offset <= self._size:
            raise BadZipFile("it lies outside the file")
        return self._file.seek(offset, whence)


def open_zip(file: IO[bytes]) -> ZipFile:
    bounded = _BoundedFile(file)
    try:
        zipped = ZipFile(bounded)
    except (BadZipFile, NotImplementedError, ValueError):
        raise Refused("That is not a zip file, or it was cut short.") from None
    bounded.is_listing = False
    return zipped


def open_member(zipped: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & ENCRYPTED:
        raise Refused("The zip has a password. Zip it again without one.")
    # `zipfile` puts no bound on what one read of the other methods unpacks to.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refused("The zip uses an unusual compression. Zip it again with Deflate.")
    return zipped.open(member)

"""The files in a zip, by their paths. Nothing is unpacked to disk."""

import unicodedata
import zlib
from contextlib import suppress
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from rules.engine.errors import Refused
from vtt.journal import limits

ENCRYPTED, NAMED_IN_UTF_8 = 1, 0x800


class Zipped:
    def __init__(self, file: IO[bytes]) -> None:
        try:
            self.zip = ZipFile(file)
        except (BadZipFile, NotImplementedError, ValueError, OSError):
            raise Refused("It is not a zip file, or it was cut short.") from None
        if len(self.zip.infolist()) > limits.MAX_ZIP_MEMBERS:
            raise Refused(f"It holds over {limits.MAX_ZIP_MEMBERS:,} files.")
        named = {_path(each): each for each in self.zip.infolist() if not each.is_dir()}
        self.members = {path: each for path, each in named.items() if not _is_hidden(path)}

    def read(self, path: str, most: int) -> bytes:
        member = self.members[path]
        if member.flag_bits & ENCRYPTED:
            raise Refused("It has a password. Zip it again without one.")
        # `zipfile` puts no bound on what one read of the other methods unpacks to.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise Refused("It uses an unusual compression. Zip it again with Deflate.")
        if member.file_size > most:
            raise Refused(f"It is over {most // limits.MEGABYTE} MB.")
        try:
            with self.zip.open(member) as opened:
                return opened.read(most)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
            raise Refused("It is damaged, and cannot be unpacked.") from None


def _path(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and with each accent apart."""
    name = member.filename
    if not member.flag_bits & NAMED_IN_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/").lstrip("/")


def _is_hidden(path: str) -> bool:
    """Whether it is no part of the notes, as Obsidian's settings and its trash are not."""
    names = (name for name in path.split("/") if name.strip("."))
    return any(name.startswith(".") or name == "__MACOSX" for name in names)

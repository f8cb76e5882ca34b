"""The files in a zip, by their paths. Nothing is unpacked to disk."""

import unicodedata
from contextlib import suppress
from typing import IO
from zipfile import ZipInfo

from rules.engine.errors import Refused
from vtt import zips
from vtt.journal import limits

NAMED_IN_UTF_8 = 0x800


class Zipped:
    def __init__(self, file: IO[bytes]) -> None:
        self.zip = zips.open_zip(file)
        if len(self.zip.infolist()) > limits.MAX_ZIP_MEMBERS:
            raise Refused(f"It holds over {limits.MAX_ZIP_MEMBERS:,} files.")
        named = {_path(each): each for each in self.zip.infolist() if not each.is_dir()}
        self.members = {path: each for path, each in named.items() if not _is_hidden(path)}

    def read(self, path: str, most: int) -> bytes:
        member = self.members[path]
        if member.file_size > most:
            raise Refused(f"It is over {most // limits.MEGABYTE} MB.")
        try:
            with zips.open_member(self.zip, member) as opened:
                return opened.read(most)
        except (*zips.DAMAGE, ValueError):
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
